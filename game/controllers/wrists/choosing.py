"""Choosing one slot's device from those in sight."""

from functools import partial

from attrs import Factory, define

from game.controllers.fists import Slot
from game.controllers.wrists.devices import Devices
from game.shell.scene import Page
from sensors.radio.radio import Sighting
from ui.pages.common import back_button, draw_heading
from ui.pages.wrists import choosing, pairing
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen

REFRESH_TICKS = 30
OVERTAKING_DB = 3
"""A device's signal must be this much stronger to pass the row above.

A signal wavers, and rows that changed places with it would dodge the mouse.
"""


@define
class ChoosingScene(Page):
    """The page that lists the devices in sight, strongest first, to pick one for a slot."""

    title = "Choose a device"

    _devices: Devices
    _slot: Slot
    listed: list[Sighting] = Factory(list)

    def enter(self) -> None:
        """Start scanning for devices, and list those in sight."""
        self._devices.scan(True)
        self._refresh()

    def leave(self) -> None:
        """Stop scanning for devices."""
        self._devices.scan(False)

    def buttons(self) -> list[Button]:
        rows = [
            choosing.row_button(index, self._view(band), self.age, partial(self._choose, band))
            for index, band in enumerate(self.listed)
        ]
        return [*rows, back_button(self.go_back)]

    def tick(self) -> None:
        super().tick()
        self.takes_gestures = not self._devices.missing()
        if self.age % REFRESH_TICKS == 0:
            self._refresh()

    def draw_page(self, pen: Pen) -> None:
        draw_heading(pen, "")
        wording = self._devices.wording
        choosing.draw_sheet(pen, wording, self._slot.player, self._slot.hand)
        if advice := self._devices.advice:
            with pen.at(0, -220):
                pairing.draw_advice(pen, advice)
        elif self.listed:
            choosing.draw_tip(pen, wording)
        else:
            choosing.draw_searching(pen, self._devices.icon, wording, self.age)

    def _refresh(self) -> None:
        """List the devices in sight again.

        A focus on the top row stays there, for whichever band is held closest. On a lower row, it
        follows its device.
        """
        before = [band.address for band in self.listed]
        places = {address: place for place, address in enumerate(before)}

        def rank(band: Sighting) -> int:
            return OVERTAKING_DB * places.get(band.address, 0) - band.signal_dbm

        in_sight = [] if self._devices.problem else self._devices.in_sight()
        self.listed = sorted(in_sight, key=rank)[: choosing.MOST_ROWS]
        if focus := self.menu.focus:
            # None stands for the way back, which comes after the rows.
            now = [*(band.address for band in self.listed), None]
            focused = [*before, None][focus]
            self.menu.focus = now.index(focused) if focused in now else 0

    def _view(self, band: Sighting) -> choosing.BandView:
        held = self._devices.bindings.items()
        slot = next((slot for slot, binding in held if binding.address == band.address), None)
        holder = (slot.player, slot.hand) if slot else None
        motion = self._devices.wrists[slot].motion if slot else 0
        return choosing.BandView(
            band.name, band.suffix, band.signal_dbm, holder, motion, self._devices.icon
        )

    def _choose(self, band: Sighting) -> None:
        self._devices.assign(self._slot, band)
        self.stack.back()
