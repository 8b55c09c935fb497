"""How well one band's data is getting through."""

import math
from collections import Counter

from attrs import Factory, define

from sensors.radio.profile import Profile


class Durations:
    """A tally of durations by the millisecond, so that hours take no more room than seconds."""

    def __init__(self) -> None:
        self._counts: Counter[int] = Counter()

    def add(self, seconds: float) -> None:
        self._counts[round(1000 * max(0, seconds))] += 1

    def percentile_ms(self, percent: float) -> int | None:
        """Return a percentile in milliseconds, or None with no data. 100 gives the longest."""
        rank = math.ceil(self._counts.total() * percent / 100)
        for milliseconds, count in sorted(self._counts.items()):
            rank -= count
            if rank <= 0:
                return milliseconds
        return None


@define
class Statistics:
    drops: int = 0
    """The number of times that the band was lost."""
    packets: int = 0
    """The notifications of every sort that came once the band was set up."""
    early_packets: int = 0
    """The notifications that came before the band was set up, which are not read."""
    damaged_packets: int = 0
    doubled_packets: int = 0
    readings: int = 0
    wild_readings: int = 0
    """The readings that were set aside as garbled."""
    missed_readings: int = 0
    """The readings that never came, by the band's own clock."""
    intervals: Durations = Factory(Durations)
    """The times between the arrivals of data packets."""
    radio_delays: Durations = Factory(Durations)
    """The estimated times from a sample to its arrival, beyond those of the quickest."""
    game_delays: Durations = Factory(Durations)
    """The times from a packet's arrival to the frame that took it in."""
    _seconds: float = 0
    _timed_readings: int = 0
    _last_arrival: float | None = None

    def count(self, readings: int, arrived: float) -> None:
        """Record that a data packet with this many readings arrived at the time `arrived`."""
        self.readings += readings
        if self._last_arrival is not None:
            self.intervals.add(arrived - self._last_arrival)
            self._seconds += arrived - self._last_arrival
            self._timed_readings += readings
        self._last_arrival = arrived

    @property
    def rate_hz(self) -> float | None:
        """The measured readings a second, or None until two packets have come."""
        return self._timed_readings / self._seconds if self._seconds else None

    def loss(self, profile: Profile) -> float | None:
        """Return the share of readings that never came, or None until two packets have come.

        It is an estimate, unless the packets have a clock.
        """
        if self.rate_hz is None:
            return None
        if profile.layout.clock:
            return self.missed_readings / (self.missed_readings + self.readings)
        return max(0.0, 1 - self.rate_hz / profile.rate_hz)
