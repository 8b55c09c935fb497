"""What each drill asks for, one exercise at a time."""

from enum import StrEnum

from attrs import frozen

from rules.core.dice import Dice
from rules.core.inputs import Hand
from rules.core.numbers import TICKS_PER_SECOND
from rules.training.config import TrainingConfig

BEAT_TICKS = 30
"""The length of one beat of the workout's music."""
MINUTE = 60 * TICKS_PER_SECOND
WORK_TICKS = 46 * TICKS_PER_SECOND
"""The working part of each minute of a workout. The remainder is rest, but for the last minute."""
MITTS_LIMIT = 10 * MINUTE
LEFT, RIGHT = Hand
MITTS_BLOCKS = LEFT, LEFT, RIGHT, RIGHT, LEFT, RIGHT
MITTS_COUNTERS = LEFT, RIGHT, RIGHT, LEFT
MITTS_EXERCISES = len(MITTS_BLOCKS) + len(MITTS_COUNTERS)
COMBINATIONS = "LRLR", "LLRR", "LRRL", "RLRL"
"""The hands that a workout of version 1 calls on the bag."""
CALL_TICKS = 45
"""A workout of version 1 shows each move this long before its beat."""


class Drill(StrEnum):
    MITTS = "mitts"
    READING = "reading"
    COUNTERS = "counters"
    BAG = "bag"
    WORKOUT_3 = "workout-3"
    WORKOUT_5 = "workout-5"
    WORKOUT_10 = "workout-10"

    @property
    def minutes(self) -> int:
        """The length of a workout in minutes, or 0 for any other drill."""
        return int(self.partition("-")[2] or 0)

    @property
    def has_levels(self) -> bool:
        return self in (Drill.READING, Drill.COUNTERS)

    def ticks(self, config: TrainingConfig) -> int:
        """Return the most ticks that this drill lasts."""
        timed = self.minutes * MINUTE or config.drill_seconds * TICKS_PER_SECOND
        return MITTS_LIMIT if self is Drill.MITTS else timed

    def rest_left(self, tick: int) -> int:
        """Return the ticks left in a workout's rest at `tick`, or 0 if it is not a time of rest."""
        resting = tick % MINUTE >= WORK_TICKS and tick // MINUTE < self.minutes - 1
        return MINUTE - tick % MINUTE if resting else 0

    def on_the_bag(self, tick: int) -> bool:
        """Return whether the pupil faces the bag, and not the coach, at `tick`.

        The rounds of a workout of version 1 alternate between the two, as each rest begins.
        """
        round_ = tick // MINUTE + bool(self.rest_left(tick))
        return self is Drill.BAG or (self.minutes > 0 and round_ % 2 == 0)


@frozen
class Exercise:
    """One block or punch that a drill asks of the pupil."""

    hand: Hand
    """The hand that the pupil must use."""
    start: int
    ticks: int
    """The ticks from `start` until the coach's punch arrives, or the pupil's is due."""
    block: bool = True
    """Whether the pupil must block. Otherwise they must punch."""
    counter: bool = False
    """Whether a counter-punch must follow the block."""
    waits: bool = False
    """Whether the coach waits until the pupil has done it."""

    @property
    def due(self) -> int:
        """The tick on which the block or punch is due."""
        return self.start + self.ticks


def next_exercise(drill: Drill, tick: int, done: int, windup: int, dice: Dice) -> Exercise | None:
    """Return the drill's next exercise, or None if it asks for nothing at `tick`.

    `done` counts the exercises passed, and `windup` is the coach's wind-up at the pupil's level.
    """
    if drill is Drill.MITTS:
        hands, counter = (*MITTS_BLOCKS, *MITTS_COUNTERS), done >= len(MITTS_BLOCKS)
        if done == len(hands):
            return None
        return Exercise(hands[done], tick + 80, 36, counter=counter, waits=True)
    if drill.has_levels:
        start = tick + dice.pick(range(40, 90))
        return Exercise(dice.pick((LEFT, RIGHT)), start, windup, counter=drill is Drill.COUNTERS)
    return _on_the_beat(drill, tick, dice) if drill.minutes else None


def _on_the_beat(drill: Drill, tick: int, dice: Dice) -> Exercise | None:
    """Return the next exercise of a workout of version 1, which only stored replays hold."""
    bag = drill.on_the_bag(tick)
    period, notice = (2 * BEAT_TICKS, BEAT_TICKS) if bag else (4 * BEAT_TICKS, CALL_TICKS + 15)
    count = (tick + notice) // period + 1
    due = count * period
    if drill.rest_left(tick) or drill.rest_left(due + period):
        return None
    if not bag:
        return Exercise(dice.pick((LEFT, RIGHT)), due - CALL_TICKS, CALL_TICKS, counter=True)
    letter = COMBINATIONS[count // 8 % len(COMBINATIONS)][count % 4]
    return Exercise(LEFT if letter == "L" else RIGHT, due - CALL_TICKS, CALL_TICKS, block=False)
