"""What one half of the HUD remembers of past events. Every time is an age, in ticks."""

from collections.abc import Iterable

from attrs import Factory, define

from rules.config import TICKS_PER_SECOND, Config
from rules.events import Blocked, Event, Landed
from rules.state import Fighter

TRAIL_HOLD_TICKS = 36
TRAIL_DRAIN_PER_TICK = 0.004
REMEMBERED_TICKS = TICKS_PER_SECOND


@define
class Impact:
    punch: Landed | Blocked
    repeated: bool
    """One of the same kind came in the second before, so this one must not flash as brightly."""
    age: int = 0


@define
class Memory:
    taken: list[Impact] = Factory(list)
    dealt: list[Impact] = Factory(list)
    trail: float = 1
    """The share of health that was there before the latest blows."""

    def advance(self, fighter: Fighter, config: Config, events: Iterable[Event]) -> None:
        for impacts in (self.taken, self.dealt):
            for impact in impacts:
                impact.age += 1
            impacts[:] = [impact for impact in impacts if impact.age < REMEMBERED_TICKS]
        for event in events:
            if isinstance(event, Landed | Blocked):
                impacts = self.dealt if event.player == fighter.player else self.taken
                repeated = any(type(each.punch) is type(event) and each.age for each in impacts)
                impacts.append(Impact(event, repeated))
        if all(impact.age >= TRAIL_HOLD_TICKS for impact in self.taken):
            health = fighter.health / config.match.health
            self.trail = max(health, self.trail - TRAIL_DRAIN_PER_TICK)


def latest(impacts: list[Impact], kind: type[Landed | Blocked]) -> Impact | None:
    return next((each for each in reversed(impacts) if isinstance(each.punch, kind)), None)
