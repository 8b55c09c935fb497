"""How much a player moved in a match."""

from collections.abc import Iterable

from attrs import define

from rules.core.events import Swung, Whiffed
from rules.core.numbers import TICKS_PER_SECOND

# A rough guess for a child who is shadow boxing: 5.5 kcal per kilogram per hour, at 35 kg.
KILOCALORIES_PER_SECOND = 5.5 * 35 / 3600


@define
class Effort:
    punches: int = 0
    active_ticks: int = 0
    """The number of ticks in which a hand was punching or raised."""

    def count(self, player: int, events: Iterable[object], active: bool) -> None:
        """Add one tick: the player's punches among `events`, and the tick itself if `active`."""
        self.punches += sum(
            isinstance(event, Swung | Whiffed) and event.player == player for event in events
        )
        self.active_ticks += active

    def active_seconds(self, speed: float) -> float:
        """Return the active time in real seconds, which is longer at a game `speed` below 1."""
        return self.active_ticks / TICKS_PER_SECOND / speed

    def kilocalories(self, speed: float) -> float:
        """Estimate the energy that a child used in the active time, at this game `speed`."""
        return self.active_seconds(speed) * KILOCALORIES_PER_SECOND
