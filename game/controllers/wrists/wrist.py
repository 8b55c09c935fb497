"""One slot's share of the packets, turned into a pose and swings."""

import math
import time
from collections import deque
from collections.abc import Callable
from functools import partial

from game.controllers.fists import Fist, Slot
from sensors.motion.calibration import Calibration
from sensors.motion.detector import Detector
from sensors.motion.samples import Sample
from sensors.radio.link import SILENCE_S, Link, Packet
from sensors.radio.statistics import Statistics
from sensors.radio.stream import SampleStream

RECENT_SAMPLES = 256
FULL_MOTION_G = 1.5
MOTION_FADE_S = 0.2

Tap = Callable[[Sample], None]


class Wrist(Fist):
    """A fist that is followed by a device, whose packets it turns into a pose and punches."""

    def __init__(self, slot: Slot) -> None:
        super().__init__(slot)
        self.calibration: Calibration | None = None
        """The device's calibration. Without one its axes are unknown, so no moves are detected."""
        self.motion = 0.0
        """How much the wrist is moving, from 0 at rest to 1 in a brisk shake."""
        self.recent: deque[tuple[float, float, float]] = deque(maxlen=RECENT_SAMPLES)
        self.link: Link | None = None
        self.statistics = Statistics()
        """The radio's figures, kept across lost connections. Replace them to measure afresh."""
        self._stream: SampleStream | None = None
        self._detector: Detector | None = None
        self._latest: Sample | None = None
        self._taps: list[Tap] = []

    @property
    def streaming(self) -> bool:
        """Whether readable samples are arriving from the wrist's device."""
        return self._latest is not None

    def tap(self, receive: Tap) -> Callable[[], None]:
        """Call `receive` with each new sample, in the device's own axes.

        Return a function that stops this.
        """
        self._taps.append(receive)
        return partial(self._taps.remove, receive)

    def calibrate(self, calibration: Calibration | None) -> None:
        """Use this calibration from now on, and restart detection with the hand lowered."""
        self.calibration = calibration
        self._restart()

    def unlink(self) -> None:
        """Forget the connection to the device, and lower the hand."""
        self.link = self._latest = None
        self._restart()

    def take(self, packet: Packet) -> None:
        """Decode one packet from the device into samples, and follow a new connection if any."""
        link = packet.link
        if link.profile and link is not self.link and link.alive:
            self.check_link()
            self.unlink()
            self.link, self._stream = link, SampleStream(link.profile)
        if link is not self.link or not self._stream:
            return
        if not packet.set_up:
            self.statistics.early_packets += 1
            return
        self.statistics.game_delays.add(time.perf_counter() - packet.arrived)
        for sample in self._stream.feed(packet.data, packet.arrived, self.statistics):
            self.add_sample(sample)
        if self._latest and packet.arrived - self._latest.t > SILENCE_S:
            self.statistics.drops += 1  # Packets come, but none that can be read.
            self._latest = None
            self._restart()

    def check_link(self) -> None:
        """Unlink the wrist if its connection has died, counting a drop if it was streaming."""
        if self.link and not self.link.alive:
            self.statistics.drops += self.streaming
            self.unlink()

    def add_sample(self, sample: Sample) -> None:
        """Take in one sample: update `motion`, detect punches and guards, and call the taps."""
        fade = math.exp((self._latest.t - sample.t) / MOTION_FADE_S) if self._latest else 0
        shake = abs(math.hypot(sample.x, sample.y, sample.z) - 1) / FULL_MOTION_G
        self.motion = min(1, max(shake, self.motion * fade))
        self._latest = sample
        self.recent.append((sample.x, sample.y, sample.z))
        if self.calibration:
            self._detector = self._detector or Detector(self.slot.side, self.calibration)
            for gesture in self._detector.feed(sample):
                self.follow(gesture)
        for tap in tuple(self._taps):
            tap(sample)

    def _restart(self) -> None:
        self._detector = None
        self.raised = False
        self.motion = 0.0
