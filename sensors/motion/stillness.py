"""Gravity, read from a wrist that has kept still for long enough."""

import numpy as np

from sensors.motion.samples import Floats, Sample

HOLD_S = 1.0

_SMOOTHING_S = 0.12
"""The smoothing time, which is slower than a tremor."""
_DRIFT_G = 0.15
_JOLT_G = 0.7


class Stillness:
    def __init__(self) -> None:
        self.gravity: Floats = np.zeros(3)
        self._anchor = self.gravity
        self._held_s = 0.0

    @property
    def progress(self) -> float:
        """How much of `HOLD_S` the wrist has kept still for, from 0 to 1."""
        return min(self._held_s / HOLD_S, 1.0)

    def feed(self, sample: Sample, elapsed_s: float) -> None:
        """Update `gravity` with a sample taken `elapsed_s` after the last.

        Motion resets progress.
        """
        change = np.array([sample.x, sample.y, sample.z]) - self.gravity
        self.gravity = self.gravity + change * elapsed_s / (elapsed_s + _SMOOTHING_S)
        self._held_s += elapsed_s
        moved = np.linalg.norm(self.gravity - self._anchor) > _DRIFT_G
        if moved or np.linalg.norm(change) > _JOLT_G or np.linalg.norm(self.gravity) < 0.5:
            self._anchor, self._held_s = self.gravity, 0.0
