"""All that a player can do. Keys, pads, bands, bots and replays each yield `Input`s."""

from enum import StrEnum

from attrs import frozen

PLAYERS = (1, 2)


def opponent_of(player: int) -> int:
    return 3 - player


class Hand(StrEnum):
    LEFT = "left"
    RIGHT = "right"

    @property
    def other(self) -> "Hand":
        return Hand.RIGHT if self is Hand.LEFT else Hand.LEFT


class Action(StrEnum):
    STRAIGHT = "straight"
    HOOK = "hook"
    UPPERCUT = "uppercut"
    RAISE = "raise"
    LOWER = "lower"


PUNCHES = (Action.STRAIGHT, Action.HOOK, Action.UPPERCUT)


@frozen
class Input:
    """One thing that a player does with one hand: a punch, or raising or lowering it."""

    player: int
    hand: Hand
    action: Action
    correct: bool = False
    """Whether this is a sensor's correction to the kind of the last swing, and not a new swing."""


class Ally(StrEnum):
    """A command by which the second player joins or leaves, under rules that allow it."""

    JOIN = "join"
    LEAVE = "leave"


Command = Input | Ally
