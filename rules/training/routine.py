"""The combinations of a workout, and the beat on which each of their moves falls.

Replays hold only a seed, so any change to what a seed gives needs a new version of the replay.
"""

from collections.abc import Iterator
from enum import Enum

from attrs import frozen

from rules.core.dice import Dice
from rules.core.inputs import Action, Hand
from rules.training.drills import BEAT_TICKS, MINUTE

COUNT_IN_BEATS = 4
SET_BEATS = 16, 24, 24, 24, 24
"""How long each combination of a round is repeated. Only the last round has the fifth."""
NOTATION = {
    "1": (True, Action.STRAIGHT),
    "2": (False, Action.STRAIGHT),
    "3": (True, Action.HOOK),
    "4": (False, Action.HOOK),
    "5": (True, Action.UPPERCUT),
    "6": (False, Action.UPPERCUT),
    "L": (True, Action.RAISE),
    "R": (False, Action.RAISE),
}
"""Whether each sign is for the lead hand, and its move. The digits are boxing's own."""


class Combination(Enum):
    """A combination, with one sign of `NOTATION` to a beat and a dot for a pause.

    A guard has a pause on either side, since sensors are slower to report one than a punch.
    """

    JAB = "1.1."
    JAB_CROSS = "1.2."
    ONE_TWO = "12.."
    HOOKS = "34.."
    UPPERCUTS = "56.."
    ONE_TWO_HOOK = "123."
    DOUBLE_JAB_CROSS = "112."
    CROSS_HOOK_CROSS = "232."
    JAB_UPPERCUT_HOOK = "163."
    GUARD_COUNTER = "L.2.R.3."
    ONE_TWO_HOOK_CROSS = "1232.12."
    ONE_TWO_GUARD_COUNTER = "12.L.23."
    FLURRY = "121212.."


_C = Combination
WARM_UP = _C.JAB, _C.ONE_TWO, _C.ONE_TWO_HOOK, _C.GUARD_COUNTER
POOLS = (
    (_C.JAB_CROSS, _C.ONE_TWO),
    (_C.HOOKS, _C.UPPERCUTS, _C.DOUBLE_JAB_CROSS),
    (_C.ONE_TWO_HOOK, _C.CROSS_HOOK_CROSS, _C.JAB_UPPERCUT_HOOK, _C.ONE_TWO_HOOK_CROSS),
    (_C.GUARD_COUNTER, _C.ONE_TWO_GUARD_COUNTER),
)
"""The choices for each set of a later round, which builds up as the first does."""


@frozen
class Move:
    """One punch or guard of a workout."""

    due: int
    """The tick of its beat."""
    hand: Hand
    action: Action
    combination: Combination

    @property
    def is_guard(self) -> bool:
        return self.action is Action.RAISE


def routine(minutes: int, seed: int) -> tuple[Move, ...]:
    """Return a workout's moves in order. The lead changes each round, so both arms work alike."""
    dice, moves, sets = Dice(f"{seed} routine"), list[Move](), list(WARM_UP)
    for round_ in range(minutes):
        lead = Hand.RIGHT if round_ % 2 else Hand.LEFT
        finish = [Combination.FLURRY] * (round_ == minutes - 1)
        moves += _round(round_ * MINUTE, lead, sets + finish)
        sets = [dice.pick_another(pool, last) for pool, last in zip(POOLS, sets, strict=True)]
    return tuple(moves)


def _round(start: int, lead: Hand, sets: list[Combination]) -> Iterator[Move]:
    due = start + COUNT_IN_BEATS * BEAT_TICKS
    for combination, beats in zip(sets, SET_BEATS, strict=False):
        for sign in combination.value * (beats // len(combination.value)):
            if sign in NOTATION:
                leads, action = NOTATION[sign]
                yield Move(due, lead if leads else lead.other, action, combination)
            due += BEAT_TICKS
