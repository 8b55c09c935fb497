"""One pupil's workout: the coach shows each move on its beat, and the pupil's copy is judged."""

from collections import deque
from collections.abc import Iterator, Sequence

from attrs import define, frozen

from rules.core.events import Swung, Whiffed
from rules.core.inputs import Action, Hand, Input
from rules.training.config import TrainingConfig
from rules.training.drills import Drill
from rules.training.lane import Grade, Judged, Lane, Progress, Strayed, TrainingEvent
from rules.training.routine import Move, routine
from rules.training.sparring import ShadowBoxing

ON_BEAT_TICKS, WINDOW_TICKS = 8, 18
"""How far off its beat a move may be to earn full points, and to count at all."""
LAG_MOVES, MOST_LAG = 7, 12
"""The beat shifts to the median of this many latest punches, by up to this many ticks."""
PASS_MARKS = {Grade.SUPERB: 80, Grade.WELL_DONE: 55, Grade.GOOD_TRY: 30, Grade.LOST: 0}
COACH_WINDUP_TICKS, COACH_LOCK_TICKS, COACH_GUARD_TICKS = 20, 50, 30


@frozen(kw_only=True)
class MoveJudged(Judged):
    """A pupil made or missed a move of the routine."""

    move: Move
    on_beat: bool


@define
class WorkoutProgress(Progress):
    on_beat: int = 0
    """How many of the moves that were done were on their beat."""
    strays: int = 0
    """The punches that no move asked for."""

    @property
    def percent(self) -> int:
        """The score, out of the moves judged so far."""
        return self.percent_of(self.done + self.missed)

    def percent_of(self, moves: int) -> int:
        """Return the points as a percentage of what this many moves could earn.

        A move earns two on the beat and one near it, and a stray punch costs two.
        """
        return 50 * max(0, self.done + self.on_beat - 2 * self.strays) // max(1, moves)


class Workout(Lane):
    """One pupil's side of a workout.

    A punch is judged by its hand and its time. Its kind is not judged, since sensors misname too
    many hooks and uppercuts.
    """

    progress: WorkoutProgress
    sparring: ShadowBoxing

    def __init__(self, drill: Drill, player: int, level: int, delay: int, seed: int) -> None:
        super().__init__(drill, level, ShadowBoxing(player, delay), WorkoutProgress())
        moves = routine(drill.minutes, seed)
        self.coming = deque(moves)
        """The moves that are not yet judged, in order."""
        self._unshown = deque(moves)
        self._lateness = deque([0] * LAG_MOVES, LAG_MOVES)
        self._guards: dict[Hand, int] = {}
        """The beat of the guard that the coach last showed for each of the pupil's hands."""
        self.sparring.coach_windup_ticks = COACH_WINDUP_TICKS

    @property
    def grade(self) -> Grade:
        return next(grade for grade, mark in PASS_MARKS.items() if self.progress.percent >= mark)

    @property
    def lag(self) -> int:
        """The ticks after a beat at which this pupil's move for it is expected.

        This is the controller's own delay, and whatever steady delay their punches show beyond it,
        as from a band's radio or a television.
        """
        median = sorted(self._lateness)[LAG_MOVES // 2]
        return self.sparring.delay + min(MOST_LAG, max(-MOST_LAG, median))

    def step(self, inputs: Sequence[Input], config: TrainingConfig) -> list[TrainingEvent]:
        tick = self.sparring.ticks
        swings = self._spar([*inputs, *self._coach(tick)])
        events: list[TrainingEvent] = [*swings]
        for swing in swings:
            events += self._judge_punch(swing, tick)
        return [*events, *self._judge_due_moves(tick - self.lag)]

    def _coach(self, tick: int) -> Iterator[Input]:
        """Yield the coach's inputs, with the hands swapped as in a mirror."""
        coach = self.sparring.coach.player
        for hand, due in self._guards.items():
            if tick == due + COACH_GUARD_TICKS:
                yield Input(coach, hand.other, Action.LOWER)
        if self._unshown and self._unshown[0].due - COACH_WINDUP_TICKS == tick:
            move = self._unshown.popleft()
            if move.is_guard:
                self._guards[move.hand] = move.due
            gaps = (each.due - move.due for each in self._unshown if each.hand is move.hand)
            self.sparring.coach_lock_ticks = min(COACH_LOCK_TICKS, next(gaps, COACH_LOCK_TICKS))
            yield Input(coach, move.hand.other, move.action)

    def _judge_punch(self, swing: Swung | Whiffed, tick: int) -> Iterator[TrainingEvent]:
        now = tick - self.lag
        moves = [each for each in self._open(now) if each.hand is swing.hand and not each.is_guard]
        # A camera takes some raised hands for punches, which should not cost points twice.
        guard = self._guards.get(swing.hand)
        guarding = guard is not None and abs(now - guard) <= WINDOW_TICKS
        if move := min(moves, key=lambda each: abs(each.due - now), default=None):
            self._lateness.append(tick - self.sparring.delay - move.due)
            yield self._record(move, True, on_beat=abs(move.due - now) <= ON_BEAT_TICKS)
        elif not (guarding or self.drill.rest_left(tick)):
            self.progress.strays += 1
            self.streak = 0
            yield Strayed(self.player, swing.hand)

    def _judge_due_moves(self, now: int) -> Iterator[TrainingEvent]:
        """Pass each guard that is up alone as its beat comes, and fail each move now too old."""
        raised = [hand for hand, arm in self.sparring.pupil.arms.items() if arm.raised]
        for move in list(self._open(now)):
            if move.is_guard and move.due - now <= ON_BEAT_TICKS and raised == [move.hand]:
                yield self._record(move, True, on_beat=now - move.due <= ON_BEAT_TICKS)
            elif now - move.due >= WINDOW_TICKS:
                yield self._record(move, False)

    def _open(self, now: int) -> Iterator[Move]:
        for move in self.coming:
            if move.due - now > WINDOW_TICKS:
                return
            yield move

    def _record(self, move: Move, success: bool, on_beat: bool = False) -> MoveJudged:
        self.coming.remove(move)
        self._count(success)
        self.progress.on_beat += on_beat
        return MoveJudged(self.player, move.hand, success, move=move, on_beat=on_beat)
