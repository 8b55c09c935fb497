"""Leads one player through calibration. Its only clock is the samples' own.

Children mix up left and right, so the hand that punches never decides which wrist a band is on.
Two poses do, in which both arms do the same: hands on the head, then on the tummy.
"""

from collections import defaultdict
from enum import StrEnum

import numpy as np

from sensors.motion.calibration import Calibration
from sensors.motion.detector import GAP_S
from sensors.motion.gestures import Move
from sensors.motion.learner import Learner, Throw
from sensors.motion.poses import Pose, Poses
from sensors.motion.samples import SIDES, Sample, Side
from sensors.motion.stillness import Stillness


class Step(StrEnum):
    ARMS_DOWN = "arms_down"
    HANDS_ON_HEAD = "hands_on_head"
    HANDS_ON_TUMMY = "hands_on_tummy"
    GUARD = "guard"
    LEFT_PUNCHES = "left_punches"
    RIGHT_PUNCHES = "right_punches"
    STRAIGHTS = "straights"
    HOOKS = "hooks"
    UPPERCUTS = "uppercuts"
    DONE = "done"


class Hint(StrEnum):
    HOLD_STILL = "hold_still"
    COPY_FIGHTER = "copy_fighter"
    HANDS_HIGHER = "hands_higher"
    PUNCH_HARDER = "punch_harder"
    OTHER_HAND = "other_hand"


FIRST_PUNCHES = 3
EXAMPLES_PER_KIND = 6

_POSES = {
    Step.ARMS_DOWN: Pose.HANGING,
    Step.HANDS_ON_HEAD: Pose.ON_HEAD,
    Step.HANDS_ON_TUMMY: Pose.ON_TUMMY,
    Step.GUARD: Pose.GUARD,
}
_HANDS: dict[Step, Side] = {Step.LEFT_PUNCHES: "left", Step.RIGHT_PUNCHES: "right"}
_KINDS = {Step.STRAIGHTS: Move.STRAIGHT, Step.HOOKS: Move.HOOK, Step.UPPERCUTS: Move.UPPERCUT}
_OTHER: dict[Side, Side] = {"left": "right", "right": "left"}

_ARMS_DOWN_S = 3.0
"""Any still arm would pass for a hanging one, so leave time to read the screen."""
_SPILL_S = 1.2
"""A punch that ends this early in a step was thrown for the step before."""
_PATIENCE_S = 4.0
_GIVE_UP_S = 12.0
_ROUNDS_TO_DISPUTE = 2


class Calibrator:
    """The calibration of one player's two bands, step by step, driven by their samples.

    A `slot` is the wrist that a band is bound to, and a `hand` is the one that it is on.
    """

    swapped: bool
    """Whether each band is on the other's wrist. This is known once the poses are over."""

    def __init__(self, learn_kinds: bool = False) -> None:
        self.steps: tuple[Step, ...] = (*_POSES, *_HANDS, *(_KINDS if learn_kinds else ()))
        self._last_t: dict[Side, float] = {}
        self._stillness = {slot: Stillness() for slot in SIDES}
        self._start(again=False)

    @property
    def punches_wanted(self) -> int:
        """The number of punches that this step needs from each hand that has to punch."""
        if self.step in _KINDS:
            return EXAMPLES_PER_KIND
        return FIRST_PUNCHES if self.step in _HANDS else 0

    def progress(self, hand: Side) -> float:
        """Return how much of the current step this hand has done, from 0 to 1."""
        slot = self._slot(hand)
        if self.step is Step.ARMS_DOWN:
            return min(self._stillness[slot].progress, self._step_s / _ARMS_DOWN_S)
        if self.step in _POSES:
            return self._stillness[slot].progress * self._is_posed(slot)
        if self.step is Step.DONE or _HANDS.get(self.step, hand) != hand:
            return 1.0
        return len(self._throws[self.step, slot]) / self.punches_wanted

    @property
    def hint(self) -> Hint | None:
        """The advice to show a player who is stuck or using the wrong hand, or None."""
        if self._wrong_hand:
            return Hint.OTHER_HAND
        if self.step is Step.DONE or self._step_s < self._last_throw_s + _PATIENCE_S:
            return Hint.COPY_FIGHTER if self._again and self.step in _POSES else None
        if self.step not in _POSES:
            return Hint.PUNCH_HARDER
        if all(map(self._is_posed, SIDES)):
            return Hint.HOLD_STILL
        return Hint.HANDS_HIGHER if self.step is Step.GUARD else Hint.COPY_FIGHTER

    @property
    def disputed(self) -> bool:
        """Whether the player keeps using what the poses say is the wrong hand, and may be right."""
        return self._wrong_rounds >= _ROUNDS_TO_DISPUTE

    def swap_hands(self) -> None:
        """Accept the player's word on which hand is which, and start the punching steps again."""
        self.swapped = not self.swapped
        self._throws.clear()
        self._begin(Step.LEFT_PUNCHES)

    @property
    def calibrations(self) -> dict[Side, Calibration]:
        """The finished calibration of each hand. Reading it before the last step raises an error.

        If `swapped`, the bands have to change slots before these are stored.
        """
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
            self._check_pose()
        elif throw := self._learners[slot].feed(sample):
            self._count(slot, throw)
            self._check_punches()

    def _start(self, again: bool) -> None:
        self.swapped = False
        self._again = again
        self._sides_shown = False
        self._poses = {slot: Poses() for slot in SIDES}
        self._learners: dict[Side, Learner] = {}
        self._throws: dict[tuple[Step, Side], list[Throw]] = defaultdict(list)
        self._begin(Step.ARMS_DOWN)

    def _begin(self, step: Step) -> None:
        self.step = step
        self._step_s = self._last_throw_s = 0.0
        self._wrong_hand = False
        self._wrong_rounds = 0

    def _begin_next(self) -> None:
        self._begin((*self.steps, Step.DONE)[self.steps.index(self.step) + 1])

    def _slot(self, hand: Side) -> Side:
        return _OTHER[hand] if self.swapped else hand

    def _is_complete(self) -> bool:
        return all(self.progress(hand) >= 1 for hand in SIDES)

    def _is_posed(self, slot: Side) -> bool:
        return self._poses[slot].could_be(_POSES[self.step], self._stillness[slot].gravity)

    def _check_pose(self) -> None:
        if self._is_complete():
            self._keep_pose()
            self._begin_next()
        elif self.step is not Step.ARMS_DOWN and self._step_s > _GIVE_UP_S:
            if self.step is Step.GUARD:
                self._start(again=True)  # No guard can be found if the arms were not really down.
            else:
                self._begin(Step.GUARD)  # Not everyone can do these. The pairing then stands.

    def _keep_pose(self) -> None:
        for slot, poses in self._poses.items():
            poses.seen[_POSES[self.step]] = self._stillness[slot].gravity
            if self.step is Step.GUARD:
                self._learners[slot] = Learner(poses.seen[Pose.HANGING], poses.seen[Pose.GUARD])
        self._sides_shown = {poses.side for poses in self._poses.values()} == set(SIDES)
        self.swapped = self._sides_shown and self._poses["left"].side == "right"

    def _count(self, slot: Side, throw: Throw) -> None:
        asked = self.step not in _HANDS or slot == self._slot(_HANDS[self.step])
        if self._step_s < _SPILL_S and (self.step in _KINDS or not asked):
            return
        if len(throws := self._throws[self.step, slot]) < self.punches_wanted:
            throws.append(throw)
            self._last_throw_s = self._step_s
        self._wrong_hand = not asked and self._sides_shown and not self.progress(_HANDS[self.step])

    def _check_punches(self) -> None:
        if self.step in _KINDS:
            if self._is_complete():
                self._begin_next()
            return
        slot = self._slot(_HANDS[self.step])
        own, other = self._throws[self.step, slot], self._throws[self.step, _OTHER[slot]]
        # The idle arm jerks too, so compare efforts. Without the poses, both hands at once fail.
        least = _effort(other) * (0.5 if self._sides_shown else 2)
        if max(len(own), len(other)) == FIRST_PUNCHES and _effort(own) < least:
            own.clear()
            other.clear()
            self._refuse_round()
        elif self._is_complete():
            poses = self._poses[slot]
            by_punches = poses.side_by(np.mean([throw.mean for throw in own], axis=0))
            if by_punches in (None, poses.side):
                self._begin_next()
            else:
                self._start(again=True)  # What passed for a hand on the head had its palm up.

    def _refuse_round(self) -> None:
        if self._sides_shown:
            self._wrong_hand = True
            self._wrong_rounds += 1
        else:
            self._start(again=True)  # Only the poses tell a wrong hand from crossed bands.


def _effort(throws: list[Throw]) -> float:
    return sum(abs(throw.braking_g) for throw in throws)
