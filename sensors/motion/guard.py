"""Whether a forearm is raised, judged from gravity at moments when gravity is all there is."""

import math

from sensors.motion.gestures import Move
from sensors.motion.history import TICK_S

HYSTERESIS_DEG = 10.0

_SMOOTHING = 1 - math.exp(-TICK_S / 0.02)
_CALM_G = 0.2
"""A reading further than this from 1 g is mostly motion, and says little about elevation."""
_RAISE_TICKS = 6
_LOWER_TICKS = 16
"""The ticks needed to lower a guard, which are more than one cycle of a tremor."""


class Guard:
    def __init__(self, angle_deg: float) -> None:
        self._angle_deg = angle_deg
        self._raised = False
        self._gravity = (0.0, 0.0, 0.0)
        self._ticks = 0

    def update(self, x: float, y: float, z: float, *, punching: bool) -> Move | None:
        """Take one tick of wrist-frame readings, and return `RAISE` or `LOWER` on a change.

        Otherwise return None. The guard never changes while `punching`.
        """
        gx, gy, gz = self._gravity
        gx, gy, gz = self._gravity = (
            gx + _SMOOTHING * (x - gx),
            gy + _SMOOTHING * (y - gy),
            gz + _SMOOTHING * (z - gz),
        )
        elevation = math.degrees(math.atan2(gx, math.hypot(gy, gz)))
        if self._raised:
            crossed = elevation < self._angle_deg - HYSTERESIS_DEG
        else:
            crossed = elevation >= self._angle_deg
        if punching or not crossed:
            self._ticks = 0
        elif abs(math.hypot(gx, gy, gz) - 1) < _CALM_G:
            self._ticks += 1
        if self._ticks < (_LOWER_TICKS if self._raised else _RAISE_TICKS):
            return None
        self._ticks = 0
        self._raised = not self._raised
        return Move.RAISE if self._raised else Move.LOWER
