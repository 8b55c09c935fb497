"""A change of one player's name. Deleting a player is changing their name to none."""

from collections.abc import Iterable

from attrs import evolve, frozen

from game.players.profile import key_of
from rules.core.seat import Seat
from rules.core.setup import Setup


@frozen
class Renaming:
    old: str
    new: str
    """Empty if the player is being deleted."""

    def __call__(self, name: str) -> str:
        return self.new if self.matches(name) else name

    def matches(self, name: str) -> bool:
        """Return whether this is the player's old name. Guests, who have none, never match."""
        return key_of(name) == key_of(self.old) != ""

    def is_among(self, names: Iterable[str]) -> bool:
        return any(map(self.matches, names))

    def in_setup(self, setup: Setup) -> Setup:
        first, second = map(self, setup.names)
        return evolve(setup, names=(first, second))

    def deletes(self, names: Iterable[str], seats: Iterable[Seat]) -> bool:
        """Return whether the record of a match goes, because no other person took part in it."""
        sides = list(zip(names, seats, strict=False))
        others = any(seat.is_person and not self.matches(name) for name, seat in sides)
        return not (self.new or others) and self.is_among(name for name, _ in sides)
