"""Help for one player, which both players choose and both see."""

from attrs import astuple, frozen

from rules.core.reading import Value

MOST_TICKS, MOST_PERCENT = 60, 900


@frozen
class Handicap:
    """The help that one player gets. It is false if it gives none."""

    reading_ticks: int = 0
    """The ticks added to the wind-up of each punch thrown at this player."""
    health_percent: int = 0
    """The percentage added to this player's health."""
    guard_percent: int = 0
    """The percentage taken off the damage of a punch that this player met with the wrong hand."""

    def __bool__(self) -> bool:
        return any(astuple(self))

    def __str__(self) -> str:
        words = "{} ticks more to block, {}% more health, {}% less damage past the wrong hand"
        return words.format(*astuple(self)) if self else ""


Handicaps = tuple[Handicap, Handicap]
NO_HANDICAPS: Handicaps = Handicap(), Handicap()
STEPS = (
    Handicap(),
    Handicap(3, 5, 10),
    Handicap(6, 15, 20),
    Handicap(9, 30, 30),
    Handicap(12, 50, 40),
    Handicap(16, 80, 50),
    Handicap(20, 120, 60),
    Handicap(25, 180, 70),
    Handicap(30, 280, 80),
    Handicap(36, 450, 85),
    Handicap(42, 700, 90),
)
"""The handicaps that players choose from, from none to the most help."""


def read_handicaps(pair: Value) -> Handicaps:
    first, second = map(_read_handicap, pair.pair())
    return first, second


def _read_handicap(table: Value) -> Handicap:
    fields = table.fields(required=Handicap.__match_args__)
    return Handicap(
        fields["reading_ticks"].whole(0, MOST_TICKS),
        fields["health_percent"].whole(0, MOST_PERCENT),
        fields["guard_percent"].whole(0, 100),
    )
