"""The events of the last two seconds, from which a HUD draws what pops up."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from rules.core.numbers import TICKS_PER_SECOND

REMEMBERED_TICKS = 2 * TICKS_PER_SECOND

T = TypeVar("T")


class RecentEvents:
    def __init__(self) -> None:
        self.clock = 0
        self._events: list[tuple[int, object]] = []
        self._found: dict[object, list[tuple[int, Any]]] = {}

    def advance(self, events: Iterable[object]) -> None:
        """Count one more tick, and remember the events that happened in it."""
        self.clock += 1
        if new := [(self.clock, event) for event in events]:
            kept = [each for each in self._events if self.clock - each[0] < REMEMBERED_TICKS]
            self._events, self._found = kept + new, {}

    def recent(
        self,
        kind: type[T] | tuple[type[T], ...],
        player: int | None = None,
        within: int = REMEMBERED_TICKS,
    ) -> list[tuple[int, T]]:
        """List the events of this kind from the last `within` ticks, oldest first.

        Each comes as its age in ticks and the event. With a `player`, only theirs are listed.
        """
        found, clock = self._of(kind, player), self.clock
        return [(clock - tick, event) for tick, event in found if clock - tick < within]

    def since(self, kind: type | tuple[type, ...], player: int | None = None) -> int:
        """Return the ticks since the last event of this kind, at most `REMEMBERED_TICKS`.

        That limit is also the answer if there has been none.
        """
        found = self._of(kind, player)
        return min(self.clock - found[-1][0], REMEMBERED_TICKS) if found else REMEMBERED_TICKS

    def _of(self, kind: Any, player: int | None) -> Sequence[tuple[int, Any]]:
        if (found := self._found.get((kind, player))) is None:
            found = self._found[kind, player] = [
                (tick, event)
                for tick, event in self._events
                if isinstance(event, kind) and player in (None, getattr(event, "player", None))
            ]
        return found
