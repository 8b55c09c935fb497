"""Menus worked from across the room: a punch moves the focus, and fists held up choose."""

from collections.abc import Callable, Iterable

from game.controllers.fists import Fist, Slot
from rules.core.inputs import Hand
from ui.toolkit.menu import MenuCommand

HOLD_TICKS = 48
REST_TICKS = 40
"""A new page waits for arms to rest this long, so that a match's last punches do not work it."""
SLIP_PER_TICK = 3


class MenuGestures:
    """Turns punches and raised fists into menu commands.

    It takes every player's fists to choose, so nobody starts a match alone.
    """

    def __init__(self, fists: Callable[[], Iterable[Fist]]) -> None:
        self._fists = fists
        self.reset()

    def reset(self) -> None:
        """Forget any half-made gesture, and wait for the arms to rest before taking another."""
        self._thrown = self._punch_counts()
        self._rested = 0
        self._held = 0

    @property
    def progress(self) -> float:
        """How far the holding up of fists has got towards choosing, from 0 to 1."""
        return self._held / HOLD_TICKS

    def tick(self) -> list[MenuCommand]:
        """Watch the fists for one tick, and return the menu command that they made, if any."""
        before, self._thrown = self._thrown, self._punch_counts()
        punched = [slot for slot, count in self._thrown.items() if count > before.get(slot, count)]
        if not self._thrown:
            return []
        all_up = all(fist.raised for fist in self._fists())
        if self._rested < REST_TICKS:
            self._rested = 0 if punched or all_up else self._rested + 1
            return []
        if punched:
            self._held = 0
            return [MenuCommand.PREVIOUS if punched[0].hand is Hand.LEFT else MenuCommand.NEXT]
        self._held = self._held + 1 if all_up else max(0, self._held - SLIP_PER_TICK)
        if self._held < HOLD_TICKS:
            return []
        self.reset()
        return [MenuCommand.CONFIRM]

    def _punch_counts(self) -> dict[Slot, int]:
        return {fist.slot: fist.thrown for fist in self._fists()}
