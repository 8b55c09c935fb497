"""What a player should feel in their hands."""

from enum import Enum, auto

from attrs import frozen

from rules.core.inputs import Hand

BOTH = tuple(Hand)


class Contact(Enum):
    """The kinds of contact that a player can feel."""

    HIT = auto()
    """The player's punch landed."""
    BLOCK = auto()
    """The player's punch met a guard, or their guard met a punch."""
    PARRY = auto()
    """The player's guard left the attacker open."""
    HURT = auto()


@frozen
class Touch:
    """One contact that a player should feel, and the hands in which to feel it."""

    player: int
    hands: tuple[Hand, ...]
    contact: Contact
