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
    """The value of one line of a report's chart at one moment."""

    percent: float
    shaded: bool = False


class LogFormat(Generic[MatchT]):
    """What a mode writes in the round log, and how the report describes its matches.

    This base class logs only what every mode has: the players, the length and the rules.
    """

    stem = "matches"
    """The start of the name of each day's log file."""
    name = "Matches"
    prefix = "[RoundEnd]"
    """The start of the line that is printed in the terminal when a match ends."""
    columns: ClassVar[Mapping[str, type[int] | type[str] | Collection[str]]] = {}
    """The mode's columns that are read back, each a count, any text, or one of some words."""
    shares: ClassVar[Mapping[str, Callable[[Figures], bool]]] = {}
    """Tests of a match's figures, by heading. The report gives the share that passes each."""
    has_handicaps = False
    """Whether the mode's players may have handicaps, which then get a column each."""
    about = ""
    """A text for the report that says what the mode's design aims for."""

    def figures(self, match: MatchT) -> dict[str, object]:
        """Return the mode's own figures for a finished match, by column of the log.

        A column that starts with "p1_" or "p2_" goes beside that player's name.
        """
        return {}

    def cells(self, figures: Figures) -> Figures:
        """Return the cells to write in the log: the figures, and any that follow from them."""
        return figures

    def is_idle(self, figures: Figures) -> bool:
        """Return whether nobody really fought in the match with these figures."""
        return False

    def outcome(self, figures: Figures, names: Sequence[str]) -> tuple[str, str]:
        """Return who won and how the match ended, as two short texts for the report."""
        return "finished", "over"

    def player_cells(self, figures: Figures, player: int) -> dict[str, object]:
        """Return one player's cells in the report's table, by heading, from the logged figures."""
        return {}

    def played_cells(self, match: MatchT, player: int) -> dict[str, object]:
        """Return more cells like `player_cells`, which only playing the replay can give."""
        return {}

    def attacks(self, match: MatchT, events: Sequence[object]) -> Iterable[tuple[int, Hand]]:
        """Yield the target and the hand that blocks, for each punch that has just arrived.

        Only punches that come from one side count. The report uses them to judge the guarding.
        """
        return ()

    def conditions(self, figures: Figures) -> list[str]:
        """Return short facts about the match and its rules, which the report lists with it."""
        return []

    def gauges(self, match: MatchT) -> dict[str, dict[int | str, Gauge]]:
        """Return the charts' values at the match's present tick.

        They are keyed by the chart's title, and then by a player or by a line's name.
        """
        return {}


@frozen
class Reception:
    """How well one player's wireless devices got through during a match."""

    loss_percent: float | None = None
    """The percentage of packets that the player's worse device lost, or None if unknown."""
    drops: int | None = None
