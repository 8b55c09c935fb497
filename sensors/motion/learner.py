"""What one band shows while its player is calibrated, and the calibration that follows from it."""

from collections import deque
from collections.abc import Mapping, Sequence

import numpy as np
from attrs import frozen

from sensors.motion.calibration import GUARD_RANGE_DEG, STRENGTH_RANGE_G, Calibration, vectors
from sensors.motion.classifier import EXAMPLE_TAIL_S, make_example
from sensors.motion.detector import Detector
from sensors.motion.gestures import PUNCHES, Move
from sensors.motion.guard import HYSTERESIS_DEG
from sensors.motion.history import TICK_S, on_ticks
from sensors.motion.model import Model
from sensors.motion.samples import Floats, Sample, Side, to_rows
from sensors.motion.wearing import axes_around, elevation_deg, forearm_axis, wrist_axes

_KEPT_S = 1.5
_FOLLOW_S = 0.6
"""A swing is measured this long after it was found, when the arm is back."""
_ARRIVAL_S = (-0.05, 0.3)
"""The span in which a fist arrives, around the moment that its swing was found."""
_BEFORE_TICKS = 70
_AROUND_TICKS = 30
_GUARD_MARGIN_DEG = (8, 20)


@frozen(eq=False)
class Throw:
    """One punch, in the band's own axes."""

    braking_g: float
    window: Floats
    """The ticks up to `EXAMPLE_TAIL_S` after the fist arrived."""
    mean: Floats


class Learner:
    """A collector of one band's punches, from which it works out the band's calibration.

    It is made from the gravity that the band read with the arm hanging and in a guard.
    """

    def __init__(self, hanging: Floats, guard: Floats, model: Model | None = None) -> None:
        self._forearm = forearm_axis(hanging)
        self._guard = guard
        keenest = Calibration(
            vectors(axes_around(self._forearm), 4), strength_g=STRENGTH_RANGE_G[0]
        )
        self._detector = Detector(None, keenest, model)
        self._recent: deque[Sample] = deque()
        self._found: deque[float] = deque()

    def feed(self, sample: Sample) -> Throw | None:
        """Take the next sample, later than the last, and return a punch once one is over."""
        self._recent.append(sample)
        while self._recent[0].t < sample.t - _KEPT_S:
            self._recent.popleft()
        self._found += (
            gesture.t
            for gesture in self._detector.feed(sample)
            if gesture.move in PUNCHES and not gesture.correction
        )
        if self._found and sample.t >= self._found[0] + _FOLLOW_S:
            return self._measure(self._found.popleft())
        return None

    def _measure(self, found: float) -> Throw | None:
        start = self._recent[0].t
        if start > found + _ARRIVAL_S[0]:
            return None  # The link was lost in mid-punch.
        xyz = np.pad(
            on_ticks(to_rows(self._recent)[:, :4]), ((_BEFORE_TICKS,) * 2, (0, 0)), mode="edge"
        )
        first, last = (_BEFORE_TICKS + round((found + s - start) / TICK_S) for s in _ARRIVAL_S)
        arrival = first + int((xyz[first:last] @ self._forearm).argmin())
        return Throw(
            float(-xyz[arrival] @ self._forearm),
            xyz[arrival - _BEFORE_TICKS : arrival + round(EXAMPLE_TAIL_S / TICK_S)],
            xyz[arrival - _AROUND_TICKS : arrival + _AROUND_TICKS].mean(axis=0),
        )

    def calibration(
        self, hand: Side, straights: Sequence[Throw], examples: Mapping[Move, Sequence[Throw]]
    ) -> Calibration:
        """Work out the band's calibration from straights and any examples of each kind."""
        through = np.mean([throw.mean for throw in straights], axis=0)
        axes = wrist_axes(self._forearm, self._guard, through, hand)
        strength = np.clip(np.median([throw.braking_g for throw in straights]), *STRENGTH_RANGE_G)
        return Calibration(
            vectors(axes, decimals=4),
            round(self._guard_deg(straights), 1),
            round(float(strength), 2),
            tuple(
                make_example(kind, throw.window @ axes.T)
                for kind, throws in examples.items()
                for throw in throws
            ),
        )

    def _guard_deg(self, straights: Sequence[Throw]) -> float:
        """Return an angle between the guard and where the arm waits to punch, midway if it can."""
        waits = [throw.window[:_AROUND_TICKS].mean(axis=0) for throw in straights]
        waiting = elevation_deg(np.median(waits, axis=0), self._forearm)
        guard = elevation_deg(self._guard, self._forearm)
        margin = np.clip((guard - waiting - HYSTERESIS_DEG) / 2, *_GUARD_MARGIN_DEG)
        return float(np.clip(guard - margin, *GUARD_RANGE_DEG))
