"""The Joy-Cons that the computer has paired. They take their slots by themselves."""

from functools import cached_property

from game.controllers.fists import Slot
from game.controllers.joycons import JOY_CONS
from game.controllers.wrists.devices import Devices
from sensors.joycon.adapter import NAMES, REFUSED, JoyConAdapter
from sensors.joycon.connection import PROFILE, JoyCon
from sensors.radio.radio import Radio
from ui.phrases import Phrase
from ui.phrases import wrists as phrases
from ui.toolkit import icons


class JoyCons(Devices):
    name = JOY_CONS
    icon = staticmethod(icons.joy_con)
    wording = phrases.OF_JOY_CONS

    def in_slot(self, slot: Slot) -> JoyCon | None:
        """Return the Joy-Con in that slot, or None unless one is sending its motion."""
        streaming = self.wrists[slot].streaming
        return self._adapter.joycons[self.bindings[slot].address] if streaming else None

    def poll(self) -> None:
        """Take in what the Joy-Cons have sent, and set each one's lights to show its player."""
        super().poll()
        for slot in self.wrists:
            if joycon := self.in_slot(slot):
                joycon.lights = slot.player

    @property
    def advice(self) -> Phrase | None:
        """What to tell the players if the system refuses access to a Joy-Con, or else None."""
        return phrases.JOY_CON_REFUSED if REFUSED in map(self.failure, self.missing()) else None

    def battery(self, slot: Slot) -> float | None:
        """Return the charge of the slot's Joy-Con from 0 to 1, or None if it is not known."""
        return joycon.battery if (joycon := self.in_slot(slot)) else None

    def fill_slots(self) -> None:
        """Give each slot in use whose Joy-Con is absent or asleep one that is awake.

        A Joy-Con that belongs to another slot in use is not taken.
        """
        self.scan(bool(self.missing()))
        awake = self.in_sight()
        for slot in self.missing():
            own = self.bindings.get(slot)
            if own and own.address in (each.address for each in awake):
                continue
            slots = (wrist.slot for wrist in self.in_use())
            taken = {self.bindings[each].address for each in slots if each in self.bindings}
            name = own.name if own else NAMES[slot.side]
            if free := [each for each in awake if each.name == name and each.address not in taken]:
                self.assign(slot, free[0])

    @cached_property
    def _adapter(self) -> JoyConAdapter:
        return JoyConAdapter()

    def _new_radio(self) -> Radio:
        return Radio(self._adapter, [PROFILE])
