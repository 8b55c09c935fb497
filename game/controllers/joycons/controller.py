"""Joy-Cons as a controller: their motion, their buttons in menus, and their rumble."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from game.controllers.fists import Slot
from game.controllers.joycons import JOY_CONS
from game.controllers.wrists.controller import WristController
from game.match.touches import Contact, Touch
from ui.phrases import wrists as phrases
from ui.toolkit import icons
from ui.toolkit.menu import MenuCommand
from ui.toolkit.stickers import Label

if TYPE_CHECKING:
    from game.controllers.joycons.devices import JoyCons

COMMANDS = {
    **{way: MenuCommand[way.upper()] for way in ("up", "down", "left", "right")},
    **dict.fromkeys(("a", "stick"), MenuCommand.CONFIRM),
    **dict.fromkeys(("plus", "minus"), MenuCommand.PAUSE),
    "b": MenuCommand.BACK,
}
SWUNG = 0.35
"""A fist whose motion is this much or more squeezes buttons without meaning to."""
RUMBLES = {
    Contact.HIT: (0.7, 0.08),
    Contact.BLOCK: (0.5, 0.06),
    Contact.PARRY: (1.0, 0.18),
    Contact.HURT: (0.6, 0.14),
}
"""The rumble for each kind of contact: its strength from 0 to 1, and its length in seconds."""


class JoyConController(WristController):
    name = JOY_CONS
    label = ally_label = Label(icons.joy_con, phrases.JOY_CONS)
    about = phrases.ABOUT_JOY_CONS

    @cached_property
    def devices(self) -> "JoyCons":
        """The Joy-Cons in their four slots, set up when first asked for."""
        from game.controllers.joycons.devices import JoyCons

        return JoyCons(warn=self._warn)

    def commands(self) -> Iterator[MenuCommand]:
        """Yield the menu commands for buttons pressed since the last call, except in a swing."""
        for wrist in self.fists():
            joycon = self.devices.in_slot(wrist.slot)
            while joycon and joycon.presses:
                if (command := COMMANDS.get(joycon.presses.popleft())) and wrist.motion < SWUNG:
                    yield command

    def rumble(self, touch: Touch) -> None:
        """Rumble the Joy-Cons in the hands that the touch names."""
        for hand in touch.hands:
            if joycon := self.devices.in_slot(Slot(touch.player, hand)):
                joycon.rumble(*RUMBLES[touch.contact])
