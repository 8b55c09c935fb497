"""One slot's share of the packets, turned into a pose and swings."""

import math
import time
from collections import deque
from collections.abc import Callable

from game.storage.bindings import Slot
from rules.inputs import Action, Hand, Input
from sensors.motion.calibration import Calibration
from sensors.motion.detector import Detector
from sensors.motion.gestures import PUNCHES, Move
from sensors.motion.samples import Sample, Side
from sensors.radio.link import SILENCE_S, Link, Packet
from sensors.radio.stream import SampleStream

MOST_WAITING_SWINGS = 16
FULL_MOTION_G = 1.5
MOTION_FADE_S = 0.2

Tap = Callable[[Sample], None]


class Wrist:
    def __init__(self, slot: Slot) -> None:
        self.slot = slot
        self.taps: list[Tap] = []
        self.swings: deque[Input] = deque(maxlen=MOST_WAITING_SWINGS)
        self.thrown = 0
        """Punches since the game began, wherever they were thrown."""
        self.stream: SampleStream | None = None
        """Of the latest link."""
        self._link: Link | None = None
        self._calibration: Calibration | None = None
        self._latest: Sample | None = None
        self._restart()

    @property
    def streaming(self) -> bool:
        return self._latest is not None

    def calibrate(self, calibration: Calibration | None) -> None:
        self._calibration = calibration
        self._restart()

    def unlink(self) -> None:
        self._link = self._latest = None
        self._restart()

    def take(self, packet: Packet) -> None:
        link = packet.link
        if link.profile and link is not self._link and link.alive:
            self.unlink()
            self._link, self.stream = link, SampleStream(link.profile)
        if link is not self._link or not self.stream:
            return
        self.stream.statistics.game_delays.add(time.perf_counter() - packet.arrived)
        for sample in self.stream.feed(packet.data, packet.arrived):
            self._feel(sample)
        if self._latest and packet.arrived - self._latest.t > SILENCE_S:
            self._latest = None  # Packets come, but none that can be read.
            self._restart()

    def check_link(self) -> None:
        if self._link and not self._link.alive:
            self.unlink()

    def _restart(self) -> None:
        self._detector: Detector | None = None
        self.raised = False
        self.motion = 0.0
        """From 0 at rest to 1 in a brisk shake."""

    def _feel(self, sample: Sample) -> None:
        fade = math.exp((self._latest.t - sample.t) / MOTION_FADE_S) if self._latest else 0
        shake = abs(math.hypot(sample.x, sample.y, sample.z) - 1) / FULL_MOTION_G
        self.motion = min(1, max(shake, self.motion * fade))
        self._latest = sample
        if self._detector is None:
            side: Side = "left" if self.slot.hand is Hand.LEFT else "right"
            self._detector = Detector(side, self._calibration)
        for gesture in self._detector.feed(sample):
            if gesture.move in PUNCHES:
                action = Action(gesture.move.value)
                self.thrown += not gesture.correction
                self.swings.append(
                    Input(self.slot.player, self.slot.hand, action, gesture.correction)
                )
            else:
                self.raised = gesture.move is Move.RAISE
        for tap in tuple(self.taps):
            tap(sample)
