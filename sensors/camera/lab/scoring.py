"""Counts the detector's calls against what a performance is known to hold."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
from attrs import Factory, define

from sensors.camera.detector import HandGesture, PoseDetector
from sensors.camera.joints import ELBOWS, SHOULDERS, WRISTS
from sensors.camera.lab.filming import Footage
from sensors.camera.lab.performances import Performance
from sensors.motion.gestures import PUNCHES, Move
from sensors.motion.model import Network
from sensors.motion.samples import SIDES

MATCH_S = 0.35
"""A call counts for a punch by the same hand that arrives within this many seconds of it."""
STEADY_S = 0.3
"""A guard is judged once the arm has been clearly up, or clearly down, for this long."""


@define
class PoseScore:
    """How the pose detector did on some footage.

    `named` counts punches called by the right kind.
    """

    punches: int = 0
    named: int = 0
    lags_s: list[float] = Factory(list)
    """For each punch that was found, the seconds from its arrival to its call."""
    false: Counter[str] = Factory(Counter)
    """The number of false calls, by the performance's action."""
    seconds: float = 0
    guard_frames: Counter[tuple[bool, bool]] = Factory(Counter)
    """The number of frames, by whether the guard was up and whether it was said to be."""

    @property
    def found(self) -> float:
        """The share of the punches that the detector found."""
        return len(self.lags_s) / max(1, self.punches)

    @property
    def kind_right(self) -> float:
        """The share of the found punches whose kind was named rightly."""
        return self.named / max(1, len(self.lags_s))

    @property
    def false_a_minute(self) -> float:
        """The number of punches called in a minute where there was none."""
        return 60 * self.false.total() / self.seconds

    def guard_right(self, up: bool) -> float:
        """Return the share judged rightly of the frames with the guard up, or with it down."""
        frames = self.guard_frames
        return frames[up, up] / max(1, frames[up, True] + frames[up, False])


def score(takes: Iterable[tuple[Network, Footage]]) -> PoseScore:
    """Run the pose detector on each footage with its network, and return the total score."""
    total = PoseScore()
    for network, footage in takes:
        performance = footage.performance
        gestures = PoseDetector(network).run(zip(performance.times, footage.joints, strict=True))
        total.seconds += performance.times[-1]
        _count_punches(total, performance, gestures)
        _count_guards(total, performance, gestures)
    return total


def _count_punches(total: PoseScore, performance: Performance, gestures: list[HandGesture]) -> None:
    calls = [each for each in gestures if each[1].move in PUNCHES]
    for mark in performance.marks:
        total.punches += 1
        near = [c for c in calls if c[0] == mark.side and abs(c[1].t - mark.t) <= MATCH_S]
        if near:
            calls.remove(call := min(near, key=lambda each: abs(each[1].t - mark.t)))
            total.lags_s.append(call[1].t - mark.t)
            total.named += call[1].move is mark.kind
    total.false[performance.action] += sum(not performance.is_unclear(c[1].t) for c in calls)


def _count_guards(total: PoseScore, performance: Performance, gestures: list[HandGesture]) -> None:
    """Count guard frames against the truth in 3D: an upright forearm with its fist at the chin."""
    times, joints = performance.times, performance.joints
    forearms = joints[:, WRISTS] - joints[:, ELBOWS]
    slopes = np.degrees(np.arcsin(forearms[..., 2] / np.linalg.norm(forearms, axis=-1)))
    heights = joints[:, WRISTS, 2] - joints[:, SHOULDERS, 2]
    states = {True: (slopes > 55) & (heights > 0), False: (slopes < 35) & (heights < -0.12)}
    for index, side in enumerate(SIDES):
        said = np.zeros(len(times), bool)
        for hand, gesture in gestures:
            if hand == side and gesture.move not in PUNCHES:
                said[times >= gesture.t] = gesture.move is Move.RAISE
        for up, holds in states.items():
            since = np.maximum.accumulate(np.where(holds[:, index], 0, times))
            total.guard_frames.update((up, bool(each)) for each in said[times - since > STEADY_S])
