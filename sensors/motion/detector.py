"""Samples in, gestures out."""

from sensors.motion.calibration import Calibration
from sensors.motion.gestures import Gesture, Move
from sensors.motion.guard import Guard
from sensors.motion.history import History
from sensors.motion.samples import Sample, Side

WATCH_G = 0.5
CONFIRM_G = 2.0
GAP_S = 0.12


class Detector:
    def __init__(self, hand: Side | None, calibration: Calibration | None = None) -> None:
        self._guard = Guard((calibration or Calibration()).guard_deg)
        self._history: History | None = None
        self._swung = float("-inf")
        self._armed = False

    def feed(self, sample: Sample) -> list[Gesture]:
        if self._history and sample.t == self._history.last.t:
            return []
        if self._history is None or not 0 < sample.t - self._history.last.t <= GAP_S:
            self._history, self._armed = History(sample), False
            return []
        gestures = []
        for x, y, z in self._history.advance(sample):
            self._armed = self._armed or (x > WATCH_G and sample.t > self._swung + 0.15)
            if self._armed and x < -CONFIRM_G:
                self._swung, self._armed = sample.t, False
                gestures.append(Gesture(sample.t, Move.STRAIGHT))
            if move := self._guard.update(x, y, z, punching=sample.t < self._swung + 0.4):
                gestures.append(Gesture(sample.t, move))
        return gestures
