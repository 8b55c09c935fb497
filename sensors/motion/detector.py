"""Samples in, gestures out, using nothing but the past."""

import math
from collections.abc import Iterable

from attrs import define

from sensors.motion.calibration import USUAL_STRENGTH_G, Calibration
from sensors.motion.caution import MOST_TRUST, Caution
from sensors.motion.classifier import Classifier
from sensors.motion.gestures import Gesture, Move, settle
from sensors.motion.guard import Guard
from sensors.motion.history import TICK_S, History
from sensors.motion.model import Model, shipped_model
from sensors.motion.samples import Floats, Sample, Side
from sensors.motion.trigger import Trigger

CORRECTION_S = 0.185
"""The last moment for a correction. The rules take one for 0.2 s, and it has to reach them."""
GAP_S = 0.12
"""A longer silence, or time running backwards, starts the detector afresh."""

_SECOND_LOOK_S = 0.12
"""The time of an earlier correction, in case the radio delivers the last too late."""
_SURE = 1.5
"""The finder's logit at which a punch is reported, before `Caution` adds its margin."""
_BENEFIT_OF_DOUBT = 2.0
"""How much `_SURE` is lowered, for each unit of gain, for a player who punches softly."""
_COASTING_G = 0.5
"""Below this acceleration along the forearm, the fist is no longer gaining speed."""
_SWERVE_G = 2.0
"""This acceleration across the forearm is more than a straight has as it sets off."""
_SETTLE_TICKS = round(0.15 / TICK_S)
_SHORTEST_CYCLE_S = {Move.STRAIGHT: 0.18, Move.HOOK: 0.33, Move.UPPERCUT: 0.33}
"""The least time from one swing of an arm to its next."""
_LONGEST_LAUNCH_S = 0.35
_PUNCH_S = 0.45
_MOST_GAIN = 1.5
"""With any more gain, a brisk guard too often passes for a soft punch."""


@define
class _Swing:
    t: float
    kind: Move
    looks_s: list[float]
    braked: bool = False
    over: bool = False


class Detector:
    """A detector of one wrist's punches and guards, fed its samples one at a time.

    With no `hand`, it works out which arm this is from the punches as they come.
    """

    def __init__(
        self, hand: Side | None, calibration: Calibration | None = None, model: Model | None = None
    ) -> None:
        calibration = calibration or Calibration()
        self._axes = calibration.axes
        self._gain = min(max(USUAL_STRENGTH_G / calibration.strength_g, 1.0), _MOST_GAIN)
        self._sure = _SURE - _BENEFIT_OF_DOUBT * (self._gain - 1)
        self._classifier = Classifier(model or shipped_model(), hand, calibration.examples)
        self._guard = Guard(calibration.guard_deg)
        self._history: History | None = None
        self._trigger = Trigger(Sample(0, 0, 0, 0), self._gain)
        self._caution = Caution()
        self._swing: _Swing | None = None

    def feed(self, sample: Sample) -> list[Gesture]:
        """Take the band's next sample, in the band's own axes, and return any new gestures."""
        t = sample.t
        if not sample.is_possible:
            return []
        worn = sample.turned(self._axes)
        history = self._history
        if history is None or not _follows(worn, history.last):
            self._history, self._swing = History(worn), None
            self._trigger, self._caution = Trigger(worn, self._gain), Caution()
            return []
        interval = t - history.last.t
        if interval == 0:
            return []
        self._trigger.feed(worn)
        gestures = []
        for x, y, z in history.advance(worn):
            if history.ticks > _SETTLE_TICKS and (swing := self._new_swing(t, history.window)):
                self._swing = swing
                self._caution.begin(t, history.window)
                gestures.append(Gesture(t, swing.kind))
            if move := self._guard.update(x, y, z, punching=self._is_punching(t)):
                gestures.append(Gesture(t, move))
        return self._correction(t, interval, history.window) + gestures

    def run(self, samples: Iterable[Sample]) -> list[Gesture]:
        """Feed a whole recording and return its gestures: each swing once, with its final kind."""
        return settle(gesture for sample in samples for gesture in self.feed(sample))

    def _is_punching(self, t: float) -> bool:
        return self._swing is not None and t < self._swing.t + _PUNCH_S

    def _new_swing(self, t: float, window: Floats) -> _Swing | None:
        if (swing := self._swing) and not swing.over:
            self._caution.follow(window)
            # One swing lasts until the fist has braked and the finder has let go of it.
            swing.braked |= window[-1, 0] < -0.3 or t > swing.t + _LONGEST_LAUNCH_S
            swing.over = swing.braked and self._belief(window) < 0
            return None
        too_soon = swing and t < swing.t + _SHORTEST_CYCLE_S[swing.kind]
        if too_soon or not self._trigger.confirmed or not self._is_sure(t, window):
            return None
        x, y, z = window[-1, :3].tolist()
        swerving = x > _COASTING_G and self._gain * math.hypot(y, z) > _SWERVE_G
        if swerving and not self._is_punching(t):
            # Hooks and uppercuts start alike and take long. If they were reported before they begin
            # to brake, their time for correction would be over before they differ.
            return None
        if swing and t < swing.t + _SHORTEST_CYCLE_S[Move.HOOK]:
            return _Swing(t, Move.STRAIGHT, looks_s=[])
        return _Swing(t, self._classifier.name(window), [_SECOND_LOOK_S, CORRECTION_S])

    def _is_sure(self, t: float, window: Floats) -> bool:
        spare = self._belief(window) - self._sure
        return spare >= -MOST_TRUST and spare >= self._caution.margin(t, window)

    def _belief(self, window: Floats) -> float:
        return self._classifier.belief(window) if self._trigger.watching else -math.inf

    def _correction(self, t: float, interval: float, window: Floats) -> list[Gesture]:
        """Name the swing again, at the last sample before each of its looks is due."""
        swing = self._swing
        if not swing or not swing.looks_s or t + 1.2 * interval <= swing.t + swing.looks_s[0]:
            return []
        del swing.looks_s[0]
        if not swing.looks_s:
            self._classifier.learn_side(window)
        kind = self._classifier.name(window)
        if kind is swing.kind or t > swing.t + CORRECTION_S:
            return []
        swing.kind = kind
        return [Gesture(t, kind, correction=True)]


def _follows(sample: Sample, last: Sample) -> bool:
    return 0 <= sample.t - last.t <= GAP_S and (sample.rotation is None) == (last.rotation is None)
