"""Gives readings back the times at which they were taken.

Notifications come in bursts, so arrival time is not sample time. Readings are spaced evenly, at the
rate that the band really delivers, and nudged to follow the least delayed arrivals.
"""

from collections import deque
from collections.abc import Sequence
from statistics import median

from sensors.motion.samples import Sample
from sensors.radio.packets import Reading

LATE_S = 0.15
"""Readings later than this mean that either the radio is catching up or packets were lost."""
CATCH_UP_S = 0.15
"""How long late readings are held back, to learn whether the radio is catching up."""
MOST_NUDGE = 0.1
NUDGE_PER_S_LATE = 1
NUDGE_PER_S_EARLY = 10
RATE_TOLERANCE = 0.05
RATE_MEMORY_S = 5


class Timeline:
    def __init__(self, rate_hz: float) -> None:
        self._nominal_hz = rate_hz
        self._period = 1 / rate_hz
        self._last: float | None = None
        self._held: list[Reading | None] = []
        self._held_since = 0.0
        self._rates: deque[float] = deque(maxlen=RATE_MEMORY_S)
        self._counting_since = 0.0
        self._counted = 0

    def has_room(self, count: int, arrived: float) -> bool:
        """Return whether the band has had the time to take `count` more readings by `arrived`."""
        return self._lateness(count - 0.5, arrived) >= 0

    def place(self, readings: Sequence[Reading | None], arrived: float) -> list[Sample]:
        """Give times to the readings of a packet that came at `arrived`, and return the samples.

        None stands for a reading that is known to be missing. Late readings may be held back, and
        returned by a later call.
        """
        if self._last is None:
            self._last = arrived - len(readings) * self._period
            self._counting_since = arrived
        else:
            self._learn_rate(len(readings), arrived)
        if not self._held:
            self._held_since = arrived
        self._held += readings
        lateness = self._lateness(0, arrived)
        if lateness > LATE_S:
            if arrived - self._held_since < CATCH_UP_S:
                return []
            self._last += lateness  # Nothing came to fill the gap, so leave it open.
            lateness = 0
        nudge = lateness * (NUDGE_PER_S_LATE if lateness > 0 else NUDGE_PER_S_EARLY)
        step = self._period * (1 + max(-MOST_NUDGE, min(MOST_NUDGE, nudge)))
        samples = []
        for reading in self._held:
            self._last += step
            if reading:
                samples.append(Sample.of(self._last, *reading))
        self._held = []
        return samples

    def _lateness(self, count: float, arrived: float) -> float:
        if self._last is None:
            return 0
        return arrived - self._last - (len(self._held) + count) * self._period

    def _learn_rate(self, count: int, arrived: float) -> None:
        """Measure the rate, and use it only if every recent second disagrees with the profile."""
        self._counted += count
        if (seconds := arrived - self._counting_since) >= 1:
            self._rates.append(self._counted / seconds)
            self._counting_since, self._counted = arrived, 0
            least_error = min(abs(rate / self._nominal_hz - 1) for rate in self._rates)
            as_promised = len(self._rates) < 2 or least_error < RATE_TOLERANCE
            self._period = 1 / (self._nominal_hz if as_promised else median(self._rates))
