"""The last moments of a wrist on a fixed clock, whatever rate its band samples at."""

import math
from collections.abc import Iterator

import numpy as np

from sensors.motion.samples import Floats, Sample

TICK_S = 0.01
WINDOW_TICKS = 80

_EARLY_S = 0.45 * TICK_S
"""A tick this soon after a sample takes that sample, and does not wait for the next."""


class History:
    def __init__(self, first: Sample) -> None:
        self.last = first
        self.ticks = 0
        self._start = first.t
        # Before the first sample the arm is taken to have been still, so feeling just 1 g.
        still = np.array([first.x, first.y, first.z]) / max(
            math.hypot(first.x, first.y, first.z), 1
        )
        # Each reading is kept twice, a window apart, so that the window is always one slice.
        self._ring = np.tile(still, (2 * WINDOW_TICKS, 1))

    @property
    def window(self) -> Floats:
        """x, y, z at each of the last `WINDOW_TICKS` ticks, oldest first."""
        oldest = self.ticks % WINDOW_TICKS
        return self._ring[oldest : oldest + WINDOW_TICKS]

    def advance(self, sample: Sample) -> Iterator[tuple[float, float, float]]:
        """Move up to a later sample, yielding the interpolated reading at each tick on the way."""
        last, self.last = self.last, sample
        while (due := self._start + (self.ticks + 1) * TICK_S) <= sample.t + _EARLY_S:
            part = min((due - last.t) / (sample.t - last.t), 1.0)
            reading = (
                last.x + part * (sample.x - last.x),
                last.y + part * (sample.y - last.y),
                last.z + part * (sample.z - last.z),
            )
            self._ring[self.ticks % WINDOW_TICKS :: WINDOW_TICKS] = reading
            self.ticks += 1
            yield reading


def on_ticks(rows: Floats) -> Floats:
    """A whole recording's x, y, z at each tick from its first sample."""
    times = np.arange(rows[0, 0], rows[-1, 0], TICK_S)
    return np.column_stack([np.interp(times, rows[:, 0], rows[:, axis]) for axis in (1, 2, 3)])
