"""The last moments of a wrist on a fixed clock, whatever rate its band samples at.

Each tick holds x, y and z. With a gyroscope, the tracker's channels follow.
"""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sensors.motion.samples import MIRROR, Floats, Sample, Vector
from sensors.motion.tracking import CHANNELS_MIRRORED, Tracker

TICK_S = 0.01
WINDOW_TICKS = 80

_EARLY_S = 0.45 * TICK_S
"""A tick this soon after a sample takes that sample, and does not wait for the next."""
_MIRRORED = np.array([*MIRROR[:3], *CHANNELS_MIRRORED])


class History:
    """A wrist's latest readings, resampled to a tick every `TICK_S` seconds."""

    def __init__(self, first: Sample) -> None:
        self.last = first
        self.ticks = 0
        self._start = first.t
        still = _at_rest(first.readings)
        self._tracker = Tracker(still, TICK_S) if first.rotation else None
        # Each tick is kept twice, a window apart, so that the window is always one slice.
        self._ring = np.tile(self._tick((*still, 0, 0, 0)), (2 * WINDOW_TICKS, 1))

    @property
    def window(self) -> Floats:
        """The last `WINDOW_TICKS` ticks, oldest first."""
        oldest = self.ticks % WINDOW_TICKS
        return self._ring[oldest : oldest + WINDOW_TICKS]

    def advance(self, sample: Sample) -> Iterator[Sequence[float]]:
        """Move up to a later sample, yielding the interpolated x, y, z at each tick on the way."""
        last, self.last = self.last, sample
        pairs = list(zip(last.readings, sample.readings, strict=True))
        while (due := self._start + (self.ticks + 1) * TICK_S) <= sample.t + _EARLY_S:
            part = min((due - last.t) / (sample.t - last.t), 1.0)
            readings = [old + part * (new - old) for old, new in pairs]
            self._ring[self.ticks % WINDOW_TICKS :: WINDOW_TICKS] = self._tick(readings)
            self.ticks += 1
            yield readings[:3]

    def _tick(self, readings: Sequence[float]) -> tuple[float, ...]:
        return *readings[:3], *(self._tracker.step(*readings) if self._tracker else ())


def on_ticks(rows: Floats) -> Floats:
    """Resample a recording's rows of time and readings to one row of readings a tick."""
    times = np.arange(rows[0, 0], rows[-1, 0], TICK_S)
    return np.column_stack([np.interp(times, rows[:, 0], column) for column in rows.T[1:]])


def windows_of(rows: Floats) -> Floats:
    """Return what `History.window` would hold at each tick of a whole recording."""
    ticks = on_ticks(rows)
    if ticks.shape[1] > 3:
        step = Tracker(_at_rest(ticks[0].tolist()), TICK_S).step
        ticks = np.column_stack([ticks[:, :3], [step(*tick) for tick in ticks.tolist()]])
    padded = np.pad(ticks, ((WINDOW_TICKS - 1, 0), (0, 0)), mode="edge")
    return sliding_window_view(padded, WINDOW_TICKS, axis=0).swapaxes(1, 2)


def mirrored(window: Floats) -> Floats:
    """Return the window as the other arm would have made it."""
    return np.asarray(window * _MIRRORED[: window.shape[-1]])


def _at_rest(readings: Sequence[float]) -> Vector:
    """Return the reading cut to 1 g: before its first sample, an arm is taken to be still."""
    x, y, z = readings[:3]
    size = max(math.hypot(x, y, z), 1)
    return x / size, y / size, z / size
