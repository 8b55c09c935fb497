"""Turns the network's chances, frame by frame, into each arm's punches and guards.

A punch and a guard compete for the same chance, so evidence for one is evidence against the other.
"""

import math
from collections.abc import Iterator

import numpy as np
from attrs import Factory, define

from sensors.camera.guard import (
    ARM_DOWN,
    AT_HEAD,
    HIGHEST_REST,
    LEVEL,
    SLACK,
    USUAL_HEIGHT,
    Guard,
    guard_levels,
)
from sensors.camera.unseen import arms_seen
from sensors.motion.gestures import PUNCHES, Gesture, Move
from sensors.motion.samples import SIDES, Floats, Side

KINDS, GUARD = slice(1, 1 + len(PUNCHES)), 1 + len(PUNCHES)
"""The places of the punches and of the guard among an arm's chances. Rest comes first."""
UNLIKELY, AGAINST, PUNCH_S = 0.1, 1.5, 0.04
"""A punch is reported once its chance has added up over time to `PUNCH_S`.

`UNLIKELY`, and `AGAINST` times the chance of a guard, are taken from that chance first.
"""
GUARD_S = 0.05
"""A lifted fist is raised once the guard's lead over a punch, less `UNLIKELY`, adds up to this."""
DIP = 0.4
"""The next punch may be reported once the chance has fallen by this much."""
LONGEST_STEP_S, LEAST_GAP_S = 0.05, 0.16
CORRECTING_S = 0.13
GUARD_FROZEN_S = 0.3
"""How long after a punch the guard is left as it was, while the arm comes back."""
LEAST_SEEN_S = 0.09
"""An arm counts once it has been seen for this long, since the pose model's guesses flicker."""
LOST_S = 0.25
"""An arm that counts may be unseen for this long, as when its own fist hides it."""
STANCE_S = 0.4
"""Level fists below the head are a stance after this long, even if one went up as a guard."""

HandGesture = tuple[Side, Gesture]


@define
class _Arm:
    guard: Guard = Factory(Guard)
    level: float = ARM_DOWN
    counts: bool = False
    found: float = math.inf
    """When the arm's present unbroken run of frames began."""
    seen: float = -math.inf
    ready: bool = True
    peak: float = 0
    punch_evidence: float = 0
    guard_evidence: float = 0
    punched: float = -math.inf
    kind: Move = Move.STRAIGHT
    votes: Floats = Factory(lambda: np.zeros(len(PUNCHES)))

    def watch(self, t: float, is_seen: bool, level: float) -> None:
        """Note whether the arm is seen, and how high its fist is. An arm that is lost is down."""
        if t - self.seen > LOST_S:
            self.counts, self.level, self.found = False, ARM_DOWN, math.inf
        if is_seen:
            self.found, self.seen, self.level = min(self.found, t), t, level
            self.counts |= t - self.found >= LEAST_SEEN_S
        else:
            self.found = math.inf

    def punches(self, t: float, step: float, chances: Floats) -> Iterator[Gesture]:
        """Yield a new punch, or a correction to the kind of the last, if there is either."""
        kinds, age = chances[KINDS], t - self.punched
        chance, doubt = kinds.sum(), UNLIKELY + AGAINST * chances[GUARD]
        self.punch_evidence = _gathered(self.punch_evidence, chance - doubt, step)
        if self.counts and self.ready and self.punch_evidence > PUNCH_S and age > LEAST_GAP_S:
            self.ready, self.punched, self.votes = False, t, kinds
            self.kind = PUNCHES[kinds.argmax()]
            yield Gesture(t, self.kind)
        elif age <= CORRECTING_S:
            self.votes = self.votes + kinds
            if (kind := PUNCHES[self.votes.argmax()]) is not self.kind:
                self.kind = kind
                yield Gesture(t, kind, correction=True)
        # In a flurry the chance only dips between punches.
        self.peak = chance if self.ready else max(self.peak, chance)
        if not self.ready and chance < max(UNLIKELY, self.peak - DIP):
            self.ready, self.punch_evidence = True, 0


class Decider:
    """The judge of what one player's two arms are doing."""

    def __init__(self) -> None:
        self._arms = _Arm(), _Arm()
        self._last: float | None = None
        self._stance_s = 0.0

    def set_guard_height(self, height: float) -> None:
        """Set a calibrated guard height, in body sizes above the shoulders."""
        for arm in self._arms:
            arm.guard.allowance = max(0, USUAL_HEIGHT - height)

    def feed(self, t: float, joints: Floats, size: float, chances: Floats) -> list[HandGesture]:
        """Take a frame's joints, the body's size and each arm's chances; return any gestures."""
        arms, (levels, neck) = self._arms, guard_levels(joints, size)
        were_raised = [arm.guard.raised for arm in arms]
        for arm, is_seen, level in zip(arms, arms_seen(joints), levels.tolist(), strict=True):
            arm.watch(t, is_seen, level)
        if self._last is None:
            self._take_as_stance(*(arm.level for arm in arms))
        step, self._last = min(t - (self._last or 0), LONGEST_STEP_S), t
        self._pair_fists(step)
        found: list[HandGesture] = []
        for side, arm, other, its in zip(SIDES, arms, arms[::-1], chances, strict=True):
            found += ((side, each) for each in arm.punches(t, step, its))
            if arm.punched == t and arm.guard.raised and other.guard.raised:
                self._take_as_stance(other.level, other.level)
            if t - arm.punched > GUARD_FROZEN_S and not arm.punch_evidence:
                _follow_guard(arm, other.level, t, step, float(neck), its[GUARD] - its[KINDS].sum())
        for side, arm, was_raised in zip(SIDES, arms, were_raised, strict=True):
            if arm.guard.raised != was_raised:
                found.append((side, Gesture(t, Move.LOWER if was_raised else Move.RAISE)))
        return found

    def _pair_fists(self, step: float) -> None:
        """Give level fists one height, and end a guard that was only the first fist of a stance."""
        left, right = arms = self._arms
        mean, is_level = (left.level + right.level) / 2, abs(left.level - right.level) < LEVEL
        if is_level:
            left.level = right.level = mean
        is_low = mean < AT_HEAD[1] - SLACK / 2 - left.guard.allowance
        is_stance = is_level and is_low and left.guard.raised != right.guard.raised
        self._stance_s = (self._stance_s + step) * is_stance
        if self._stance_s > STANCE_S:
            self._take_as_stance(*(arm.level for arm in arms))

    def _take_as_stance(self, *levels: float) -> None:
        """Learn these as the fists' rests, unless one is far above the other, or too high.

        Two fists that someone is first seen with, or punches from, are a stance and not a guard.
        """
        if max(levels) < min(HIGHEST_REST, min(levels) + 2 * LEVEL):
            for arm, level in zip(self._arms, levels, strict=True):
                arm.guard.rest_at(level)


def _follow_guard(arm: _Arm, other: float, t: float, step: float, neck: float, lead: float) -> None:
    is_lifted = not arm.guard.raised and arm.guard.is_lifted(arm.level, other)
    arm.guard_evidence = _gathered(arm.guard_evidence, is_lifted * (lead - UNLIKELY), step)
    if arm.counts and arm.guard_evidence > GUARD_S:
        arm.guard.lift(t, other, neck)
    elif not is_lifted:
        arm.guard.follow(t, arm.level, other, neck)


def _gathered(evidence: float, excess: float, step: float) -> float:
    return evidence + excess * step if excess > 0 else 0
