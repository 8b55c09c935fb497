"""Leads one player through calibration. Its only clock is the samples' own."""

from collections import defaultdict
from enum import StrEnum

from sensors.motion.calibration import GUARD_RANGE_DEG, Calibration
from sensors.motion.detector import GAP_S
from sensors.motion.gestures import Move
from sensors.motion.learner import Learner, Throw
from sensors.motion.samples import SIDES, Floats, Sample, Side
from sensors.motion.stillness import Stillness
from sensors.motion.wearing import elevation_deg, forearm_axis


class Step(StrEnum):
    ARMS_DOWN = "arms_down"
    GUARD = "guard"
    LEFT_PUNCHES = "left_punches"
    RIGHT_PUNCHES = "right_punches"
    STRAIGHTS = "straights"
    HOOKS = "hooks"
    UPPERCUTS = "uppercuts"
    DONE = "done"


class Hint(StrEnum):
    HOLD_STILL = "hold_still"
    HANDS_HIGHER = "hands_higher"
    PUNCH_HARDER = "punch_harder"
    OTHER_HAND = "other_hand"


FIRST_PUNCHES = 3
EXAMPLES_PER_KIND = 6

_POSES = (Step.ARMS_DOWN, Step.GUARD)
_HANDS: dict[Step, Side] = {Step.LEFT_PUNCHES: "left", Step.RIGHT_PUNCHES: "right"}
_KINDS = {Step.STRAIGHTS: Move.STRAIGHT, Step.HOOKS: Move.HOOK, Step.UPPERCUTS: Move.UPPERCUT}
_OTHER: dict[Side, Side] = {"left": "right", "right": "left"}

_ARMS_DOWN_S = 3.0
"""Any still arm would pass for a hanging one, so leave time to read the screen."""
_SPILL_S = 1.2
"""A punch that ends this early in a step was thrown for the step before."""
_PATIENCE_S = 4.0
_START_OVER_S = 12.0
_LOWEST_GUARD_DEG = GUARD_RANGE_DEG[0] + 8


class Calibrator:
    """A `slot` is the wrist that a band is bound to, and a `hand` is the one that it is on."""

    def __init__(self, learn_kinds: bool = False) -> None:
        self.steps: tuple[Step, ...] = (*_POSES, *_HANDS, *(_KINDS if learn_kinds else ()))
        self.swapped = False
        """Whether each band is on the other's wrist. Known once `LEFT_PUNCHES` is over."""
        self._last_t: dict[Side, float] = {}
        self._stillness = {slot: Stillness() for slot in SIDES}
        self._hanging: dict[Side, Floats] = {}
        self._learners: dict[Side, Learner] = {}
        self._throws: dict[tuple[Step, Side], list[Throw]] = defaultdict(list)
        self._begin(Step.ARMS_DOWN)

    @property
    def punches_wanted(self) -> int:
        """From each hand that has to punch in this step."""
        if self.step in _KINDS:
            return EXAMPLES_PER_KIND
        return FIRST_PUNCHES if self.step in _HANDS else 0

    def progress(self, hand: Side) -> float:
        slot = self._slot(hand)
        if self.step is Step.ARMS_DOWN:
            return min(self._stillness[slot].progress, self._step_s / _ARMS_DOWN_S)
        if self.step is Step.GUARD:
            return self._stillness[slot].progress * self._is_high(slot)
        if self.step is Step.DONE or _HANDS.get(self.step, hand) != hand:
            return 1.0
        slots = SIDES if self.step is Step.LEFT_PUNCHES else (slot,)
        return max(len(self._throws[self.step, slot]) for slot in slots) / self.punches_wanted

    @property
    def hint(self) -> Hint | None:
        if self._wrong_hand:
            return Hint.OTHER_HAND
        if self.step is Step.DONE or self._step_s < self._last_throw_s + _PATIENCE_S:
            return None
        if self.step is Step.GUARD and not all(map(self._is_high, SIDES)):
            return Hint.HANDS_HIGHER
        return Hint.HOLD_STILL if self.step in _POSES else Hint.PUNCH_HARDER

    @property
    def calibrations(self) -> dict[Side, Calibration]:
        """By hand. If `swapped`, the bands have to change slots before these are stored."""
        if self.step is not Step.DONE:
            raise RuntimeError("calibration is not finished")
        calibrations = {}
        for step, hand in _HANDS.items():
            slot = self._slot(hand)
            examples = {kind: self._throws[shown, slot] for shown, kind in _KINDS.items()}
            straights = self._throws[step, slot]
            calibrations[hand] = self._learners[slot].calibration(hand, straights, examples)
        return calibrations

    def feed(self, slot: Side, sample: Sample) -> None:
        """Take a band's next sample, in the band's own axes."""
        if self.step is Step.DONE or not sample.is_possible:
            return
        elapsed = sample.t - self._last_t.get(slot, sample.t)
        self._last_t[slot] = sample.t
        elapsed = elapsed if 0 < elapsed <= GAP_S else 0.0
        self._step_s += elapsed / len(SIDES)
        if self.step in _POSES:
            self._stillness[slot].feed(sample, elapsed)
        elif throw := self._learners[slot].feed(sample):
            self._count(slot, throw)
        if all(self.progress(hand) >= 1 for hand in SIDES):
            self._finish_step()
        elif self.step is Step.GUARD and self._step_s > _START_OVER_S:
            # No guard can be found if the arms were not really down.
            self._begin(Step.ARMS_DOWN)

    def _begin(self, step: Step) -> None:
        self.step = step
        self._step_s = self._last_throw_s = 0.0
        self._wrong_hand = False

    def _slot(self, hand: Side) -> Side:
        return _OTHER[hand] if self.swapped else hand

    def _is_high(self, slot: Side) -> bool:
        forearm = forearm_axis(self._hanging[slot])
        return elevation_deg(self._stillness[slot].gravity, forearm) >= _LOWEST_GUARD_DEG

    def _count(self, slot: Side, throw: Throw) -> None:
        if self.step in _KINDS and self._step_s < _SPILL_S:
            return
        if self.step is Step.RIGHT_PUNCHES and slot != self._slot("right"):
            self._wrong_hand = self._step_s > _SPILL_S and not self.progress("right")
            return
        self._wrong_hand = False
        if len(throws := self._throws[self.step, slot]) < self.punches_wanted:
            throws.append(throw)
            self._last_throw_s = self._step_s

    def _finish_step(self) -> None:
        gravity = {slot: stillness.gravity for slot, stillness in self._stillness.items()}
        if self.step is Step.ARMS_DOWN:
            self._hanging = gravity
        elif self.step is Step.GUARD:
            self._learners = {slot: Learner(self._hanging[slot], gravity[slot]) for slot in SIDES}
        elif self.step is Step.LEFT_PUNCHES and not self._find_left_hand():
            return
        self._begin((*self.steps, Step.DONE)[self.steps.index(self.step) + 1])

    def _find_left_hand(self) -> bool:
        """The idle arm jerks too, so compare efforts. If both hands punched, count again."""
        throws = [self._throws[self.step, slot] for slot in SIDES]
        left, right = (sum(abs(throw.braking_g) for throw in own) for own in throws)
        if max(left, right) > 2 * min(left, right):
            self.swapped = right > left
            return True
        for own in throws:
            own.clear()
        self._wrong_hand = True
        return False
