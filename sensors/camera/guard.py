"""Where a player's fists rest, and whether each is lifted clearly from there to the head.

Heights are in body sizes.
"""

import math
from collections import deque

import numpy as np

from sensors.camera.joints import NOSE, WRISTS, body_size, chest
from sensors.motion.samples import Floats

USUAL_HEIGHT = -0.14
"""The guard height of a player with no calibration. One below it lowers `AT_HEAD` by as much."""
NECK = 0.35
"""The usual height of the nose above the shoulders."""
AT_HEAD, BESIDE = (-0.05, 0.1), (-0.7, -0.25)
"""The least height of a guard goes from one to the other as the other fist rises through `BESIDE`.

A fist at the chin is a guard while the other arm hangs, but two fists there are a stance.
"""
LIFT = 0.22
"""How far a guard must be above its rest."""
HIGHEST_REST, ARM_DOWN = 0.22, -1.0
SLACK, DROP, DOWN_AFTER_S = 0.06, 0.22, 0.1
"""A guard ends `SLACK` below where it began, or in a stance `DROP` below its highest."""
LEVEL = 0.15
"""Fists that are within this height of each other are level, as in a stance."""
REST_STEP_S, REST_SAMPLES, REST_SHARE = 0.1, 30, 0.7
"""The rest is the height that this share of a resting fist's latest samples are below."""


def fist_heights(joints: Floats) -> Floats:
    """Return the heights of the left and right fists above the shoulders."""
    heights: Floats = (chest(joints)[1] - joints[WRISTS, 1]) / body_size(joints)
    return heights


def guard_levels(joints: Floats, size: Floats | float) -> tuple[Floats, Floats]:
    """Return how high each fist is, and how high the nose is above the shoulders.

    A fist is measured from both the shoulders and the nose, since a shrug moves the one and a
    tucked chin the other. It is at 0 when an upright person's wrist is level with their shoulders.
    """
    shoulders, size = chest(joints)[..., 1:], np.asarray(size)[..., None]
    neck = (shoulders - joints[..., NOSE, 1:]) / size
    return (shoulders - joints[..., WRISTS, 1]) / size + (NECK - neck) / 2, neck[..., 0]


class Guard:
    """One fist's rest, which is learnt only while it is not raised, and its guard."""

    def __init__(self) -> None:
        self.raised = False
        self.allowance = 0.0
        """How much lower than usual this player's guard may be."""
        self._samples: deque[float] = deque(maxlen=REST_SAMPLES)
        self._rest, self._sampled = ARM_DOWN, -math.inf
        self._line = self._neck = 0.0
        """The height that the guard had to pass, and the nose's height, when it was raised."""
        self._highest = ARM_DOWN
        self._up_at = -math.inf

    def is_lifted(self, level: float, other: float) -> bool:
        """Return whether the fist is high enough to be raised, given the other fist's level."""
        return level > self._line_beside(other)

    def lift(self, t: float, other: float, neck: float) -> None:
        """Raise the guard."""
        self.raised, self._up_at, self._highest = True, t, ARM_DOWN
        self._line, self._neck = self._line_beside(other), neck

    def follow(self, t: float, level: float, other: float, neck: float) -> None:
        """Lower the guard if the fist has come down, or learn from the fist if it is at rest."""
        if self.raised:
            self._hold(t, level, other, neck)
        elif level < HIGHEST_REST and t - self._sampled >= REST_STEP_S:
            self._samples.append(level)
            self._rest = sorted(self._samples)[int(REST_SHARE * len(self._samples))]
            self._sampled = t

    def rest_at(self, level: float) -> None:
        """Take `level` to be the fist's rest, and not a guard."""
        self._samples.extend([level] * (REST_SAMPLES // 2))
        self.raised, self._rest = False, level

    def _hold(self, t: float, level: float, other: float, neck: float) -> None:
        self._highest = max(self._highest, level)
        # In a duck the fists go down with the head, past the shoulders.
        ducked = level + max(0, self._neck - neck) / 2
        stance = min(HIGHEST_REST, self._highest - DROP) if level - other < LEVEL else ARM_DOWN
        if ducked > max(self._line, stance) - SLACK:
            self._up_at = t
        elif t - self._up_at > DOWN_AFTER_S:
            self.raised = False
            if level > self._line:
                self.rest_at(level)

    def _line_beside(self, other: float) -> float:
        at_head = float(np.interp(other, BESIDE, AT_HEAD)) - self.allowance
        return max(at_head, self._rest + LIFT)
