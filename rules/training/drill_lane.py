"""One pupil's drill of exercises, which the coach or the bag sets one at a time."""

from collections.abc import Iterator, Sequence

from rules.core.dice import Dice
from rules.core.events import Swung, Whiffed
from rules.core.inputs import Action, Hand, Input
from rules.training.config import LEVELS, TrainingConfig
from rules.training.drills import MITTS_EXERCISES, Drill, Exercise, next_exercise
from rules.training.lane import Judged, Lane, Progress, TrainingEvent
from rules.training.sparring import Sparring
from rules.versus.events import Blocked, Landed

RIGHT_FOR_A_LEVEL = 2
"""The successes in a row that raise the level.

One miss lowers it, so people settle where they get 7 in 10 right.
"""
EARLY_TICKS, LATE_TICKS = 24, 14
"""How far off its beat a punch may be."""
CLOSING_TICKS = 30


class DrillLane(Lane):
    """One pupil's side of any drill but a workout, or of a workout in a replay of version 1."""

    def __init__(self, drill: Drill, player: int, level: int, delay: int, seed: int) -> None:
        super().__init__(drill, level, Sparring(player, delay, drill.on_the_bag(0)), Progress())
        self.exercise: Exercise | None = None
        self.countering = False
        """Whether the exercise's block is done, and its counter is due."""
        self._dice = Dice(f"{seed} {drill} {player}")

    @property
    def finished(self) -> bool:
        """Whether the pupil has passed every exercise of the mitts.

        Other drills end by time only.
        """
        return self.drill is Drill.MITTS and self.progress.done == MITTS_EXERCISES

    @property
    def on_the_bag(self) -> bool:
        return self.drill.on_the_bag(max(0, self.sparring.ticks - 1))

    @property
    def called(self) -> Exercise | None:
        """The current exercise once it has begun, or else None."""
        return (
            self.exercise if self.exercise and self.sparring.ticks > self.exercise.start else None
        )

    def step(self, inputs: Sequence[Input], config: TrainingConfig) -> list[TrainingEvent]:
        sparring, windup = self.sparring, config.windup_ticks(self.level)
        self.exercise = self.exercise or next_exercise(
            self.drill, sparring.ticks, self.progress.done, windup, self._dice
        )
        swings = self._spar([*inputs, *self._coach()])
        return [*swings, *(self._record(*each) for each in self._outcomes(swings))]

    def _coach(self) -> Iterator[Input]:
        sparring, exercise = self.sparring, self.exercise
        if exercise and exercise.block and sparring.ticks == exercise.start:
            sparring.coach_windup_ticks = exercise.ticks
            sparring.awaited = exercise.hand if exercise.waits else None
            sparring.coach.opening_cooldown = 0 if exercise.counter else sparring.config.match.ticks
            fist = sparring.config.guard.hand_that_blocks(exercise.hand)
            yield Input(sparring.coach.player, fist, Action.STRAIGHT)

    def _outcomes(self, swings: Sequence[Swung | Whiffed]) -> Iterator[tuple[Hand, bool]]:
        impacts = [event for event in self.happened if isinstance(event, Landed | Blocked)]
        own = [impact.hand for impact in impacts if impact.player == self.player]
        if self.drill is Drill.BAG:
            yield from ((hand, True) for hand in own)
        elif not (exercise := self.called):
            return
        elif not exercise.block:
            lateness = self.sparring.ticks - self.sparring.delay - exercise.due
            thrown = lateness >= -EARLY_TICKS and any(each.hand is exercise.hand for each in swings)
            if thrown or lateness > LATE_TICKS:
                yield exercise.hand, thrown
        elif self.countering:
            if own or not self.sparring.coach.opening:
                yield (own or [exercise.hand])[0], bool(own)
        elif faced := [impact for impact in impacts if impact.player != self.player]:
            blocked = isinstance(faced[0], Blocked) and not faced[0].double
            self.countering = blocked and exercise.counter
            if not self.countering:
                yield exercise.hand, blocked

    def _record(self, hand: Hand, success: bool) -> Judged:
        progress, coach, before = self.progress, self.sparring.coach, self.level
        self.exercise, self.sparring.awaited, self.countering = None, None, False
        coach.opening = min(coach.opening, CLOSING_TICKS)
        self._count(success)
        if self.drill.has_levels:
            progress.best_level = max(progress.best_level, self.level * success)
            change = self.streak % RIGHT_FOR_A_LEVEL == 0 if success else -1
            self.level = min(max(self.level + change, LEVELS[0]), LEVELS[-1])
        return Judged(self.player, hand, success, self.level - before)
