"""Samples in, gestures out, using nothing but the past."""

import math
from collections.abc import Iterable

from attrs import define

from sensors.motion.calibration import USUAL_STRENGTH_G, Calibration
from sensors.motion.features import amplify, finder_features
from sensors.motion.gestures import Gesture, Move, settle
from sensors.motion.guard import Guard
from sensors.motion.history import TICK_S, History
from sensors.motion.kinds import Namer
from sensors.motion.model import Model, shipped_model
from sensors.motion.samples import Floats, Sample, Side

WATCH_G = 0.5
"""A change in the reading this large, within `_MOTION_TICKS`, starts the finder watching."""
CONFIRM_G = 1.5
"""No swing is reported without a change this large, whatever the finder thinks."""
CORRECTION_S = 0.18
"""The rules take a correction for 0.2 s, and it has to reach them."""
GAP_S = 0.12
"""A longer silence, or time running backwards, starts the detector afresh."""

_MOTION_TICKS = 25
_SURE = 1.5
"""The finder's logit at which to speak."""
_SETTLE_TICKS = round(0.15 / TICK_S)
_SHORTEST_CYCLE_S = 0.15
_LONGEST_LAUNCH_S = 0.35
_PUNCH_S = 0.45
_MOST_GAIN = 2.0


@define
class _Swing:
    t: float
    kind: Move
    correctable: bool = True
    braked: bool = False
    over: bool = False


class Detector:
    """One wrist. With no `hand`, it works out the arm from the punches as they come."""

    def __init__(
        self, hand: Side | None, calibration: Calibration | None = None, model: Model | None = None
    ) -> None:
        calibration = calibration or Calibration()
        model = model or shipped_model()
        self._axes = calibration.axes
        self._gain = min(max(USUAL_STRENGTH_G / calibration.strength_g, 1.0), _MOST_GAIN)
        self._finder = model.finder
        self._namer = Namer(model.namer, hand, self._gain, calibration.examples)
        self._guard = Guard(calibration.guard_deg)
        self._history: History | None = None
        self._swing: _Swing | None = None

    def feed(self, sample: Sample) -> list[Gesture]:
        """Take the band's next sample, in the band's own axes."""
        t = sample.t
        if not sample.is_possible:
            return []
        worn = Sample(t, *(a * sample.x + b * sample.y + c * sample.z for a, b, c in self._axes))
        history = self._history
        if history is None or not 0 <= t - history.last.t <= GAP_S:
            self._history, self._swing = History(worn), None
            return []
        interval = t - history.last.t
        if interval == 0:
            return []
        gestures = []
        for x, y, z in history.advance(worn):
            if history.ticks > _SETTLE_TICKS and (kind := self._new_swing(t, history.window)):
                self._swing = _Swing(t, kind)
                gestures.append(Gesture(t, kind))
            punching = self._swing is not None and t < self._swing.t + _PUNCH_S
            if move := self._guard.update(x, y, z, punching=punching):
                gestures.append(Gesture(t, move))
        return self._correction(t, interval, history.window) + gestures

    def run(self, samples: Iterable[Sample]) -> list[Gesture]:
        """Feed a whole recording. Each swing comes back once, with its final kind."""
        return settle(gesture for sample in samples for gesture in self.feed(sample))

    def _new_swing(self, t: float, window: Floats) -> Move | None:
        recent = window[-_MOTION_TICKS:]
        motion = self._gain * math.hypot(*(recent.max(axis=0) - recent.min(axis=0)))
        belief = -math.inf
        if motion >= WATCH_G:
            belief = self._finder.logits(finder_features(amplify(window, self._gain)))[0]
        if (swing := self._swing) and not swing.over:
            # One swing lasts until the fist has braked and the finder has let go of it.
            swing.braked |= window[-1, 0] < -0.3 or t > swing.t + _LONGEST_LAUNCH_S
            swing.over = swing.braked and belief < 0
            return None
        if belief < _SURE or motion < CONFIRM_G or (swing and t < swing.t + _SHORTEST_CYCLE_S):
            return None
        return self._namer.name(window)

    def _correction(self, t: float, interval: float, window: Floats) -> list[Gesture]:
        """Name the swing again at the last sample that is safely in time."""
        swing = self._swing
        if not swing or not swing.correctable or t + 1.5 * interval < swing.t + CORRECTION_S:
            return []
        swing.correctable = False
        self._namer.learn_side(window)
        kind = self._namer.name(window)
        if kind is swing.kind or t > swing.t + CORRECTION_S:
            return []
        return [Gesture(t, kind, correction=True)]
