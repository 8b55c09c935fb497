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
    """The new name, which is empty if the player is being deleted."""

    def __call__(self, name: str) -> str:
        """Return the new name if `name` is the old one, and otherwise `name` itself."""
        return self.new if self.matches(name) else name

    def matches(self, name: str) -> bool:
        """Return whether this is the player's old name. Guests, who have none, never match."""
        return key_of(name) == key_of(self.old) != ""

    def is_among(self, names: Iterable[str]) -> bool:
        """Return whether any of `names` is the player's old name."""
        return any(map(self.matches, names))

    def in_setup(self, setup: Setup) -> Setup:
        """Return a copy of a match's setup with the player renamed."""
        first, second = map(self, setup.names)
        return evolve(setup, names=(first, second))

    def deletes(self, names: Iterable[str], seats: Iterable[Seat]) -> bool:
        """Return whether a match's record is to be deleted, given the names and seats in it.

        It is if this deletes a player who took part, and no other person did.
        """
        sides = list(zip(names, seats, strict=False))
        others = any(seat.is_person and not self.matches(name) for name, seat in sides)
        return not (self.new or others) and self.is_among(name for name, _ in sides)
