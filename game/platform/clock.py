"""Turns the time that frames take into whole ticks."""

import math
import time

from rules.core.numbers import TICKS_PER_SECOND

STALL_SECONDS = 0.5
"""A frame this long is a stall. It is as long as a wind-up, so a punch could land unseen."""
AWAY_SECONDS = 5
"""A frame this long outlasts any loading, so the computer must have been asleep."""
MOST_TICKS = 12
"""The most ticks in one frame. A computer that is slower than this plays in slow motion."""
EARLY = 0.4
"""A tick may come this much of a tick early, so that a 60 Hz screen gets one on every frame."""


class Stopwatch:
    """Measures the time between frames, including any for which the computer was asleep.

    The precise clock stands still while Linux or macOS sleeps, so the date is watched too.
    """

    def __init__(self) -> None:
        self._last = time.perf_counter(), time.time()

    def lap(self) -> float:
        """Return the seconds since the last lap, and start the next."""
        before, self._last = self._last, (time.perf_counter(), time.time())
        precise, by_date = (now - then for now, then in zip(self._last, before, strict=True))
        return by_date if by_date > precise + STALL_SECONDS else precise


class Clock:
    def __init__(self) -> None:
        self._owed = 0.0

    def advance(self, seconds: float) -> int:
        """Add `seconds` to the time that has passed, and return how many ticks to run now."""
        self._owed = min(MOST_TICKS, self._owed + seconds * TICKS_PER_SECOND)
        if self._owed < 1 - EARLY:
            return 0
        ticks = max(1, math.floor(self._owed + 1e-9))
        self._owed -= ticks
        return ticks

    @property
    def seconds_to_wait(self) -> float:
        """The time until the next tick is due."""
        return max(0, 1 - EARLY - self._owed) / TICKS_PER_SECOND
