"""What a mode gives the round log and its report."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic

from attrs import frozen

from game.match.type_variables import MatchT
from rules.core.inputs import Hand

Figures = Mapping[str, Any]
"""A finished match's own cells in the log, by column, and its "ticks"."""


@frozen
class Gauge:
    """One line of a chart, at one moment."""

    percent: float
    shaded: bool = False


class LogFormat(Generic[MatchT]):
    """As it stands, it logs only what every mode has: the players, the length and the rules."""

    stem = "matches"
    """How the name of a day's file begins."""
    name = "Matches"
    prefix = "[RoundEnd]"
    """Of the line that is printed."""
    columns: ClassVar[Mapping[str, type[int] | type[str] | Collection[str]]] = {}
    """Those that are read back, each a count, any text, or one of some words."""
    shares: ClassVar[Mapping[str, Callable[[Figures], bool]]] = {}
    """For the report's summary, by heading."""
    about = ""
    """For the report: what the design wants."""

    def figures(self, match: MatchT) -> dict[str, object]:
        """A column that starts with "p1_" or "p2_" goes beside that player's name."""
        return {}

    def cells(self, figures: Figures) -> Figures:
        """What is written: the figures, and any that follow from them."""
        return figures

    def is_idle(self, figures: Figures) -> bool:
        """Whether nobody really fought."""
        return False

    def outcome(self, figures: Figures, names: Sequence[str]) -> tuple[str, str]:
        """Who won, and how it ended."""
        return "finished", "over"

    def player_cells(self, figures: Figures, player: int) -> dict[str, object]:
        return {}

    def played_cells(self, match: MatchT, player: int) -> dict[str, object]:
        """More of `player_cells`, which only the replay knows."""
        return {}

    def attacks(self, match: MatchT, events: Sequence[object]) -> Iterable[tuple[int, Hand]]:
        """For each punch that has just arrived from one side: at whom, and the hand that blocks."""
        return ()

    def conditions(self, figures: Figures) -> list[str]:
        return []

    def gauges(self, match: MatchT) -> dict[str, dict[int | str, Gauge]]:
        """By the chart's title, and then by the player or by a name."""
        return {}


@frozen
class Reception:
    """How one player's wireless devices got through."""

    loss_percent: float | None = None
    """Of the worse one."""
    drops: int | None = None
