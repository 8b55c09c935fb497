"""One link's packets in, trustworthy samples out. It is handed its times, and does no I/O."""

import math

from sensors.motion.samples import Sample
from sensors.radio.packets import DamagedPacketError, Reading
from sensors.radio.profile import Profile
from sensors.radio.statistics import Statistics
from sensors.radio.timeline import Timeline

RESTING_G = 0.2
CLOCK_SLACK_S = 0.5

LEAP_G = 3
LEAP_PER_RECENT_STEP = 3
STEP_MEMORY = 0.8


class SampleStream:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._timeline = Timeline(profile.rate_hz)
        self._leaps = _LeapFilter()
        self._previous = b""
        self._previous_count = 0
        self._previous_arrival = 0.0

    def feed(self, packet: bytes, arrived: float, statistics: Statistics) -> list[Sample]:
        """Take one packet, count it in `statistics`, and return the timed samples now ready.

        Damaged and doubled packets give none, and late readings may be held for a later call.
        """
        statistics.packets += 1
        try:
            readings = self._profile.layout.readings(packet)
        except DamagedPacketError:
            statistics.damaged_packets += 1
            return []
        if not readings:
            return []
        if self._is_doubled(packet, readings, arrived):
            statistics.doubled_packets += 1
            return []
        missed = self._missed_before(packet, arrived)
        self._previous, self._previous_count = packet, len(readings)
        self._previous_arrival = arrived
        sound = self._leaps.sift(readings)
        samples = self._timeline.place([*[None] * missed, *sound], arrived)

        statistics.count(len(readings), arrived)
        statistics.missed_readings += missed
        statistics.wild_readings += sound.count(None)
        for sample in samples:
            statistics.radio_delays.add(arrived - sample.t)
        return samples

    def _is_doubled(self, packet: bytes, readings: list[Reading], arrived: float) -> bool:
        if packet != self._previous:
            return False
        # A coarse sensor at rest does repeat itself, but not faster than its rate.
        resting = all(abs(math.hypot(*reading[:3]) - 1) < RESTING_G for reading in readings)
        on_time = self._timeline.has_room(len(readings), arrived)
        return self._profile.layout.clock is not None or not (resting and on_time)

    def _missed_before(self, packet: bytes, arrived: float) -> int:
        clock = self._profile.layout.clock
        if clock is None or not self._previous:
            return 0
        seconds = clock.seconds_between(clock.read(self._previous), clock.read(packet))
        if seconds > arrived - self._previous_arrival + CLOCK_SLACK_S:
            return 0  # The stamp is garbled, or the band's clock has started again.
        packets = round(seconds * self._profile.rate_hz / self._previous_count)
        return max(0, packets - 1) * self._previous_count


class _LeapFilter:
    """Sets aside readings that no arm could have reached from the one before, at no delay.

    No band sends a checksum, and random bytes read as a blow of many g. Real motion builds up, so
    the leap allowed grows with the steps just seen.
    """

    def __init__(self) -> None:
        self._trusted: Reading = (0, 0, 0)
        self._recent_step = 0.0
        self._doubted: Reading | None = None

    def sift(self, readings: list[Reading]) -> list[Reading | None]:
        # A leap that the next packet bears out was real.
        if self._doubted and math.dist(self._doubted, readings[0][:3]) <= LEAP_G:
            self._trusted = self._doubted
        sound = [self._admit(reading) for reading in readings]
        self._doubted = None if sound[-1] else readings[-1][:3]
        return sound

    def _admit(self, reading: Reading) -> Reading | None:
        step = math.dist(self._trusted, reading[:3])
        if step > LEAP_G + LEAP_PER_RECENT_STEP * self._recent_step:
            return None
        self._trusted = reading[:3]
        self._recent_step = max(step, STEP_MEMORY * self._recent_step)
        return reading
