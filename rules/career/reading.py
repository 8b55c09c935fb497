"""How well a player reads punches, and whether that has changed since last week."""

import math
from collections.abc import Iterable, Mapping
from datetime import date
from enum import Enum, auto
from functools import reduce
from typing import NamedTuple

from rules.versus.events import Blocked, Landed

FEWEST_PUNCHES = 50
"""A week with fewer punches than this says nothing."""
SURE = 2
"""The standard errors by which two weeks must differ. Chance gives that one time in twenty."""


class Reads(NamedTuple):
    faced: int = 0
    """The punches that came while the player was not open."""
    blocked: int = 0
    """Those of them that the player blocked with the correct hand alone."""

    @classmethod
    def of(cls, events: Iterable[object], player: int) -> "Reads":
        """Count the punches at `player` among a versus match's events."""
        at_them = (e for e in events if isinstance(e, Landed | Blocked) and e.player != player)
        fair = [each for each in at_them if not (isinstance(each, Landed) and each.in_opening)]
        return cls(len(fair), sum(isinstance(each, Blocked) and not each.double for each in fair))

    @property
    def share(self) -> float | None:
        """The share of the punches that were read, or None if there were too few to tell."""
        return self.blocked / self.faced if self.faced >= FEWEST_PUNCHES else None

    def plus(self, other: "Reads", times: int = 1) -> "Reads":
        """Return these counts with `other` added `times` times. A `times` of -1 subtracts it."""
        return Reads(self.faced + times * other.faced, self.blocked + times * other.blocked)


class Trend(Enum):
    BETTER = auto()
    SAME = auto()
    WORSE = auto()


class Weeks(NamedTuple):
    """The seven days that end today, and the seven before them."""

    this: Reads
    last: Reads

    @classmethod
    def up_to(cls, today: date, days: Mapping[date, Reads]) -> "Weeks":
        def week(ago: int) -> Reads:
            within = (reads for day, reads in days.items() if (today - day).days // 7 == ago)
            return reduce(Reads.plus, within, Reads())

        return cls(week(0), week(1))

    @property
    def trend(self) -> Trend | None:
        """How this week compares with the last, or None if either had too few punches."""
        if self.this.share is None or self.last.share is None:
            return None
        both = self.this.plus(self.last)
        share, gain = both.blocked / both.faced, self.this.share - self.last.share
        error = math.sqrt(share * (1 - share) * (1 / self.this.faced + 1 / self.last.faced))
        if abs(gain) <= SURE * error:
            return Trend.SAME
        return Trend.BETTER if gain > 0 else Trend.WORSE
