"""A rival's habit: when one thing happens, it makes the same few moves."""

from enum import StrEnum

from attrs import frozen

from rules.core.inputs import Action, Hand
from rules.core.numbers import HOUR


class Trigger(StrEnum):
    """What sets a habit off, once the rival has rested."""

    RESTED = "rested"
    HIT = "hit"
    PUNCHED_AT = "punched_at"
    """A punch arrived, whether it landed or was blocked."""


class Move(StrEnum):
    PUNCH = "punch"
    GUARD = "guard"
    WAIT = "wait"
    TAUNT = "taunt"
    PANT = "pant"
    POINT = "point"
    BOW = "bow"
    RAGE = "rage"


GESTURES = Move.TAUNT, Move.PANT, Move.POINT, Move.BOW, Move.RAGE
"""The moves that are only for show. The rival does not guard while it makes one."""
SIDED = Move.PUNCH, Move.GUARD, Move.POINT


class Side(StrEnum):
    """A side as the player sees it, which is also that of the player's hand that answers."""

    LEFT = "left"
    RIGHT = "right"
    SAME = "same"
    """The side of the punch that set the habit off, or else one that was drawn as it began."""
    OTHER = "other"
    BOTH = "both"

    def hands(self, same: Hand) -> tuple[Hand, ...]:
        """Return the player's hands on this side, given which of them `SAME` stands for."""
        if self is Side.BOTH:
            return tuple(Hand)
        relative = {Side.SAME: same, Side.OTHER: same.other}
        return (relative.get(self) or Hand(self.value),)


class Freedom(StrEnum):
    """What a rival's bot may do by itself, besides the habit."""

    PUNCH = "punch"
    """It attacks between one run of the habit and the next."""
    COUNTER = "counter"
    """Between runs, it attacks only an opponent who is open or winded."""
    GUARD = "guard"
    """It guards between runs."""
    COVER = "cover"
    """It guards during steps that punch or wait."""


@frozen
class Step:
    move: Move
    ticks: int
    """The ticks from the start of this step to that of the next."""
    side: Side = Side.SAME
    kind: Action = Action.STRAIGHT


@frozen
class Habit:
    when: Trigger
    rest_ticks: range
    """The range of the wait, from the bell or the habit's last step, before it can be set off.

    With no rest at all, a punch sets it off afresh even while it runs.
    """
    steps: tuple[Step, ...]
    also: frozenset[Freedom]
    patience_ticks: int = HOUR
    """The ticks that the rested rival waits for `when`, before it starts the habit anyway."""


@frozen
class Gesture:
    """One of `GESTURES` as a rival made it. The rules ignore it, and the picture shows it."""

    move: Move
    ticks: int
    hand: Hand | None = None
    """The rival's own hand that points, or None for any other gesture."""
