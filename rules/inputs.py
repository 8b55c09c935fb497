"""All that a player can do. Keys, pads, bands, bots and replays each yield `Input`s."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Protocol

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
    player: int
    hand: Hand
    action: Action
    correct: bool = False
    """Not a new swing: a sensor changing its mind about the kind of the last one."""


class Hands(Protocol):
    """All that a device needs to know of a fight, under any rules."""

    def is_raised(self, player: int, hand: Hand) -> bool: ...


class Person(Protocol):
    """Someone on keys, a pad or bands."""

    def inputs(self, fight: Hands) -> Iterable[Input]: ...
