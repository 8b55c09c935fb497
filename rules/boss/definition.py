"""What a boss is: all of it comes from data."""

from enum import StrEnum
from fractions import Fraction

from attrs import frozen

from rules.core.inputs import Action, Hand

BODIES = ("frog", "rabbit", "bear", "robot", "tiger", "dragon")
"""The bodies that a boss may have. Each also names a piece of music."""
MOST_STARS = 6


class Guard(StrEnum):
    """The player's hands that must be up, and no others."""

    LEFT = "left"
    RIGHT = "right"
    BOTH = "both"

    @property
    def hands(self) -> tuple[Hand, ...]:
        return tuple(Hand) if self is Guard.BOTH else (Hand(self.value),)


@frozen
class Checkpoint:
    """One blow of a boss's attack: the frame on which it lands, and the guard that blocks it."""

    frame: int
    guard: Guard
    kind: Action
    """The kind of punch that is drawn. The rules ignore it."""


@frozen
class Attack:
    name: str
    """The attack's name, which is also that of its clip."""
    frames: int
    checkpoints: tuple[Checkpoint, ...]


@frozen
class Look:
    """How a boss looks: its body, the colours of its kit and hall as "#RRGGBB", and its scale."""

    body: str
    kit: str
    hall: str
    size: Fraction


@frozen
class Name:
    en: str
    zh: str


@frozen
class Boss:
    key: str
    """The name of the boss's file, without the ending."""
    name: Name
    stars: int
    look: Look
    music: str
    health: int
    damage: int
    """The damage dealt for each checkpoint that the players miss."""
    seconds: int
    """The time limit of the bout."""
    points: int
    rest_ticks: int
    """The ticks from the end of one attack to the warning of the next."""
    attacks: tuple[Attack, ...]
    special: Attack
    special_at: tuple[int, ...]
    """The percentages of its health at which the boss uses its special attack, highest first."""

    @property
    def pace(self) -> float:
        """The rough number of blows that the boss strikes in a tick."""
        blows = sum(len(attack.checkpoints) for attack in self.attacks)
        return blows / sum(attack.frames + self.rest_ticks for attack in self.attacks)
