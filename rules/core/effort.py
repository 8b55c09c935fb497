"""How much a player moved in a match. Pressing keys or buttons is not exercise."""

from collections.abc import Iterable

from attrs import define

from rules.core.events import Swung, Whiffed
from rules.core.numbers import TICKS_PER_SECOND

# A rough guess for a child who is shadow boxing: 5.5 kcal per kilogram per hour, at 35 kg.
KILOCALORIES_PER_SECOND = 5.5 * 35 / 3600
DAILY_PUNCHES = 200
"""The daily goal in real punches, which a workout of five minutes meets with some to spare."""


@define
class Effort:
    punches: int = 0
    """The punches thrown with any controller."""
    real_punches: int = 0
    """The punches thrown with real arms."""
    active_ticks: int = 0
    """The number of ticks in which a real hand was punching or raised."""
    physical: bool = False
    """Whether any tick was played with real arms."""

    def count(self, player: int, events: Iterable[object], active: bool, physical: bool) -> None:
        """Add one tick: the player's punches among `events`, and the tick itself if `active`.

        The tick is exercise only if the player's controller is `physical`.
        """
        punches = sum(isinstance(e, Swung | Whiffed) and e.player == player for e in events)
        self.punches += punches
        if physical:
            self.physical = True
            self.real_punches += punches
            self.active_ticks += active

    def active_seconds(self, speed: float) -> int | None:
        """Return the active time in real seconds, or None unless the player used real arms.

        The time is longer at a game `speed` below 1.
        """
        return round(self._seconds(speed)) if self.physical else None

    def kilocalories(self, speed: float) -> float | None:
        """Estimate the energy that a child used in the active time, or return None as that does."""
        return self._seconds(speed) * KILOCALORIES_PER_SECOND if self.physical else None

    def _seconds(self, speed: float) -> float:
        return self.active_ticks / TICKS_PER_SECOND / speed
