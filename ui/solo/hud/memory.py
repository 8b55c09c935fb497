"""What the HUD remembers of past events. Every time is an age, in ticks."""

from collections.abc import Iterable
from typing import TypeVar

from rules.config import TICKS_PER_SECOND
from rules.events import Swung
from rules.solo.events import AllyJoined, Glanced, Hit, Hurt, Shielded, SoloEvent
from rules.solo.fight import BossFight
from ui.hud.memory import TRAIL_DRAIN_PER_TICK, TRAIL_HOLD_TICKS

REMEMBERED = Swung | Hit | Glanced | Shielded | Hurt | AllyJoined
REMEMBERED_TICKS = 2 * TICKS_PER_SECOND
BOSS_TRAIL_CATCH_UP = 0.06

T = TypeVar("T")


class Memory:
    def __init__(self, fight: BossFight) -> None:
        self._fight = fight
        self._events: list[tuple[int, SoloEvent]] = []
        self.clock = 0
        self.team_trail = self.team_share
        self.boss_trail = self.boss_share
        """The share of health that was there before the latest blows."""

    @property
    def team_share(self) -> float:
        return self._fight.team.health / self._fight.config.health

    @property
    def boss_share(self) -> float:
        return self._fight.foe.health / self._fight.boss.health

    def advance(self, events: Iterable[SoloEvent]) -> None:
        self.clock += 1
        self._events = [each for each in self._events if self.clock - each[0] < REMEMBERED_TICKS]
        self._events += [(self.clock, event) for event in events if isinstance(event, REMEMBERED)]
        if self.since(Hurt) >= TRAIL_HOLD_TICKS:
            self.team_trail = max(self.team_share, self.team_trail - TRAIL_DRAIN_PER_TICK)
        # The boss is hit too often for its trail to wait.
        self.boss_trail += BOSS_TRAIL_CATCH_UP * (self.boss_share - self.boss_trail)

    def recent(self, kind: type[T], player: int | None = None) -> list[tuple[int, T]]:
        """Oldest first, each with its age."""
        return [
            (self.clock - tick, event)
            for tick, event in self._events
            if isinstance(event, kind) and player in (None, getattr(event, "player", None))
        ]

    def since(self, kind: type[object], player: int | None = None) -> int:
        found = self.recent(kind, player)
        return found[-1][0] if found else REMEMBERED_TICKS
