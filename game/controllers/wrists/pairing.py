"""The page on which players say which device is on which wrist."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from attrs import Factory, define

from game.audio.catalogue import Cue
from game.controllers.fists import SLOTS, Slot
from game.controllers.wrists.calibration import CalibrationScene
from game.controllers.wrists.choosing import ChoosingScene
from game.controllers.wrists.devices import Devices
from game.render.renderer import Renderer
from game.shell.scene import Page
from rules.core.inputs import PLAYERS
from sensors.radio.radio import suffix_of
from ui.pages.common import back_button, draw_heading
from ui.pages.warm_up import again_button, teach_button
from ui.pages.wrists import pairing
from ui.toolkit.menu import Button, Callback
from ui.toolkit.pen import Pen

TICKS_PER_BAR = 3


@define
class PairingScene(Page):
    """The page that assigns a device to each wrist, and leads to calibration where it is needed."""

    title = "Pairing"

    _devices: Devices
    _renderer: Renderer
    _characters: Sequence[str]
    _players: Sequence[int]
    _proceed: Callback
    _missing: list[Slot] = Factory(list)

    def __attrs_post_init__(self) -> None:
        self._slots = [slot for slot in SLOTS if slot.player in self._players]
        self._motions = {
            slot: deque([0.0] * pairing.WAVE_BARS, pairing.WAVE_BARS) for slot in self._slots
        }

    @property
    def sources(self) -> list[str]:
        """This controller's name for each player being paired, and an empty name for the other."""
        return [self._devices.name if player in self._players else "" for player in PLAYERS]

    def enter(self) -> None:
        """Connect the players' devices, and put the focus on the first empty slot, if any."""
        self._devices.use(self._players)
        self._missing = self._devices.missing()
        # Start comes first among the buttons, and the slots after it.
        unassigned = (n for n, s in enumerate(self._slots, 1) if s not in self._devices.bindings)
        self.menu.focus = next(unassigned, 0)

    def leave(self) -> None:
        """Stop scanning for devices."""
        self._devices.scan(False)

    def buttons(self) -> list[Button]:
        ready = not self._devices.missing()
        return [
            pairing.start_button(self._devices.wording, self._start if ready else None),
            *(
                pairing.slot_button(self._view(slot), self.age, partial(self._choose, slot))
                for slot in self._slots
            ),
            again_button(partial(self._calibrate, self._players) if ready else None),
            teach_button(partial(self._calibrate, self._players, True) if ready else None),
            back_button(self.go_back),
        ]

    def tick(self) -> None:
        """Fill slots that need no choosing, chime when a device connects, and note its motion."""
        super().tick()
        assigned = len(self._devices.bindings)
        self._devices.fill_slots()
        if len(self._devices.bindings) > assigned:
            self.menu.focus = 0
        before, self._missing = self._missing, self._devices.missing()
        if set(before) - set(self._missing):
            self.stack.play(Cue.CONFIRM)
        # Until a band is calibrated, nobody knows which way its "up" is.
        self.takes_gestures = not (self._missing or self._uncalibrated())
        if self.age % TICKS_PER_BAR == 0:
            for slot, motions in self._motions.items():
                motions.append(self._devices.wrists[slot].motion)

    def draw_page(self, pen: Pen) -> None:
        draw_heading(pen, self._devices.wording.heading)
        for player in PLAYERS:
            slots = [slot for slot in self._slots if slot.player == player]
            connected = [slot for slot in slots if slot not in self._missing]
            mood = "joyful" if connected == slots else "focused"
            face = self._renderer.portrait(self._characters[player - 1], player, mood)
            pairing.draw_column(pen, player, face, on_bands=bool(slots), shake=bool(connected))
        if advice := self._devices.advice:
            pairing.draw_advice(pen, advice)
        else:
            pairing.draw_safety(pen, self._devices.wording, self.age)

    def _view(self, slot: Slot) -> pairing.SlotView:
        binding = self._devices.bindings.get(slot)
        band = (binding.name, suffix_of(binding.address)) if binding else None
        connected = self._devices.wrists[slot].streaming
        return pairing.SlotView(
            slot.player,
            slot.hand,
            band,
            connected,
            self._motions[slot],
            self._devices.battery(slot),
            self._devices.wording,
        )

    def _choose(self, slot: Slot) -> None:
        self.stack.open(ChoosingScene(self._devices, slot))

    def _uncalibrated(self) -> list[int]:
        held = self._devices.bindings
        return sorted({s.player for s in self._slots if not (s in held and held[s].calibration)})

    def _start(self) -> None:
        if players := self._uncalibrated():
            self._calibrate(players)
        else:
            self._go()

    def _calibrate(self, players: Sequence[int], learn_kinds: bool = False) -> None:
        self.stack.open(
            CalibrationScene(players, self._go, self._devices, self._characters, learn_kinds)
        )

    def _go(self) -> None:
        self.stack.back()
        self._proceed()
