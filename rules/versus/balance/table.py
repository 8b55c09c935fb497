"""The balance table: what was measured, beside what the design asks for and once found."""

from collections.abc import Mapping, Sequence

from attrs import frozen

from rules.core.numbers import TICKS_PER_SECOND
from rules.core.statistics import mean_and_margin, wilson
from rules.versus.balance.duels import Duel
from rules.versus.balance.strategies import CHALLENGERS, REFERENCE

MIRROR = "reference"
LINE_UP = {**CHALLENGERS, MIRROR: REFERENCE}
"""The reference also meets itself, for the figures that describe an even match."""


@frozen
class Criterion:
    """The bounds that the design sets for one figure of the balance table."""

    words: str
    design: float
    """The figure in the design's own table, from bots that it does not describe."""
    above: float | None = None
    below: float | None = None
    inclusive: bool = False

    def is_met(self, value: float) -> bool | None:
        """Return whether `value` is within the bounds, or None if this criterion has none."""
        if self.above is None and self.below is None:
            return None
        if self.inclusive and value in (self.above, self.below):
            return True
        return (self.above is None or value > self.above) and (
            self.below is None or value < self.below
        )


CRITERIA = {
    "turtle": Criterion("< 30%", 0.065, below=0.3),
    "double-guard": Criterion("baseline", 0.4),
    "aggressive": Criterion("< 70%", 0.593, below=0.7),
    "idle": Criterion("< 20%", 0, below=0.2),
    "flail": Criterion("< 35%", 0, below=0.35),
    "reversal_share": Criterion(">= 60%", 0.62, above=0.6, inclusive=True),
    "ko_share": Criterion(">= 60%", 0.95, above=0.6, inclusive=True),
    "mean_seconds": Criterion("37.5 s +/-25%", 37.6, 28.125, 46.875, inclusive=True),
    "single_guard_share": Criterion("> 20%", 0.76, above=0.2),
}


@frozen
class Figure:
    """One measured figure of the balance table."""

    name: str
    value: float
    low: float
    high: float
    """The top of the 95% interval that begins at `low`."""

    @classmethod
    def share(cls, name: str, successes: int, trials: int) -> "Figure":
        """Return the figure for a success rate, with its 95% interval."""
        share = wilson(successes, trials)
        return cls(name, share.rate, share.low, share.high)

    @property
    def criterion(self) -> Criterion:
        return CRITERIA[self.name]

    @property
    def met(self) -> bool | None:
        """Whether the value meets its criterion, or None if that has no bounds."""
        return self.criterion.is_met(self.value)

    @property
    def borderline(self) -> bool:
        """Whether the 95% interval reaches both sides of the criterion."""
        return len({self.criterion.is_met(each) for each in (self.low, self.value, self.high)}) > 1


@frozen
class Table:
    matches: int
    win_rates: tuple[Figure, ...]
    """Each challenger's win rate against the reference bot. A draw is no win."""
    even_match: tuple[Figure, ...]
    """The figures of the reference bot's matches against itself."""

    @classmethod
    def of(cls, duels: Mapping[str, Sequence[Duel]]) -> "Table":
        """Work out the table from the matches of each bot in `LINE_UP`, by its name."""
        mirror = duels[MIRROR]
        count = len(mirror)
        mean, margin = mean_and_margin([duel.ticks / TICKS_PER_SECOND for duel in mirror])
        return cls(
            count,
            tuple(Figure.share(name, count_wins(duels[name]), count) for name in CHALLENGERS),
            (
                Figure.share("reversal_share", sum(duel.reversals > 0 for duel in mirror), count),
                Figure.share("ko_share", sum(duel.knockout for duel in mirror), count),
                Figure("mean_seconds", mean, mean - margin, mean + margin),
                Figure.share(
                    "single_guard_share",
                    sum(duel.single_blocks for duel in mirror),
                    sum(duel.blocks for duel in mirror),
                ),
            ),
        )

    @property
    def figures(self) -> tuple[Figure, ...]:
        return self.win_rates + self.even_match


def count_wins(duels: Sequence[Duel]) -> int:
    """Return how many of these matches the challenger won."""
    return sum(duel.lead > 0 for duel in duels)
