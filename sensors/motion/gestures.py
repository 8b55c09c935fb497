"""What a detector says that a wrist did."""

from collections.abc import Iterable
from enum import StrEnum

from attrs import evolve, frozen


class Move(StrEnum):
    STRAIGHT = "straight"
    HOOK = "hook"
    UPPERCUT = "uppercut"
    RAISE = "raise"
    LOWER = "lower"


PUNCHES = (Move.STRAIGHT, Move.HOOK, Move.UPPERCUT)


@frozen
class Gesture:
    t: float
    """The time of the sample at which the detector reported the gesture."""
    move: Move
    correction: bool = False
    """Whether this corrects the kind of the last swing, and is not a new swing."""


def settle(gestures: Iterable[Gesture]) -> list[Gesture]:
    """Fold corrections into their swings, which keep their time and take their final kind."""
    settled: list[Gesture] = []
    last_swing = 0
    for gesture in gestures:
        if gesture.correction:
            settled[last_swing] = evolve(settled[last_swing], move=gesture.move)
            continue
        if gesture.move in PUNCHES:
            last_swing = len(settled)
        settled.append(gesture)
    return settled
