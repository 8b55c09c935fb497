"""Two thresholds of motion: one starts the search for a punch, and a higher lets it be reported."""

import math
from collections import deque

from sensors.motion.samples import Sample

WATCH_G = 0.4
CONFIRM_G = 1.0

_MEMORY_S = 0.3


class Trigger:
    """A measure of how far each reading is from the recent average, which is mostly gravity."""

    def __init__(self, first: Sample, gain: float) -> None:
        self._gain = gain
        self._average = first
        # It takes two samples to start watching, so that one garbled sample is never a punch.
        self._stirred = deque([-math.inf] * 2, maxlen=2)
        self._jolted = -math.inf

    @property
    def watching(self) -> bool:
        """Whether there has lately been enough motion to look for a punch."""
        return self._average.t - self._stirred[0] < _MEMORY_S

    @property
    def confirmed(self) -> bool:
        """Whether there has lately been a jolt strong enough for a punch to be reported."""
        return self._average.t - self._jolted < _MEMORY_S

    def feed(self, sample: Sample) -> None:
        """Take the next wrist-frame sample, and update `watching` and `confirmed`."""
        old = self._average
        x, y, z = sample.x - old.x, sample.y - old.y, sample.z - old.z
        motion = math.hypot(x, y, z)
        if self._gain * motion >= WATCH_G:
            self._stirred.append(sample.t)
        if self._gain * motion >= CONFIRM_G:
            self._jolted = sample.t
        part = (1 - math.exp((old.t - sample.t) / _MEMORY_S)) / max(motion, 1)
        self._average = Sample(sample.t, old.x + part * x, old.y + part * y, old.z + part * z)
