"""Who played a match, with what, and how fast."""

from collections.abc import Callable
from fractions import Fraction

from attrs import asdict, frozen

from rules.core.config import exact_json
from rules.core.reading import Value
from rules.core.seat import SCRIPT, Occupant, Seat

MOST_SPEED = 100
SLOWEST_PERCENT = 50
"""The slowest game speed that a player may choose."""
CHARACTERS = ("female", "male")
LONGEST_LABEL, LONGEST_NAME = 200, 12
"""The most characters in a label that a file may hold, and in a name on the screen."""


@frozen
class Setup:
    """Who played a match, how they looked and at what speed. None of it changes the result."""

    sources: tuple[str, str] = (SCRIPT, SCRIPT)
    """The players' seats, as they are stored. For a match played here, they name controllers."""
    characters: tuple[str, str] = CHARACTERS
    speed: Fraction = Fraction(1)
    names: tuple[str, str] = ("", "")

    @property
    def seats(self) -> dict[int, Seat]:
        """Who plays each side, by player."""
        return {player: Seat.of(source) for player, source in enumerate(self.sources, start=1)}

    @property
    def is_linked(self) -> bool:
        """Whether the match is played between two computers."""
        return any(each.occupant is Occupant.PERSON_ELSEWHERE for each in self.seats.values())

    @property
    def people_here(self) -> tuple[int, ...]:
        """The players who are people at this computer."""
        return tuple(player for player, seat in self.seats.items() if seat.is_person_here)


def setup_table(setup: Setup) -> dict[str, object]:
    """Return the setup as a table for JSON, in the form that `read_setup` reads."""
    return asdict(setup) | {"speed": exact_json(setup.speed)}


def read_setup(table: Value) -> Setup:
    fields = table.fields(required=["sources", "characters", "speed"], optional=["names"])
    speed = fields["speed"].number()
    if not Fraction(1, MOST_SPEED) <= speed <= MOST_SPEED:
        raise fields["speed"].fault(f"must be from 1/{MOST_SPEED} to {MOST_SPEED}")
    names = _both(fields["names"], Value.label) if "names" in fields else Setup().names
    sources, characters = (_both(fields[name], Value.keyword) for name in ("sources", "characters"))
    return Setup(sources, characters, speed, names)


def _both(pair: Value, read: Callable[[Value, int], str]) -> tuple[str, str]:
    first, second = pair.pair()
    return read(first, LONGEST_LABEL), read(second, LONGEST_LABEL)
