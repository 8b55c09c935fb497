"""When a performance's fists are at the head, computed from its joints in three dimensions."""

import numpy as np
from attrs import frozen
from numpy.typing import NDArray
from scipy.ndimage import find_objects, label

from sensors.camera.guard import guard_levels
from sensors.camera.joints import ELBOWS, NOSE, SHOULDERS, WRISTS, body_size
from sensors.camera.lab.performances import Performance
from sensors.motion.samples import SIDES, Floats, Side

PUNCHING_S = -0.3, 0.35
"""The seconds round a fist's arrival in which its arm is not guarding, wherever it is."""
RAISED, LOWERED, HELD_S = 0.25, 0.05, 0.3
"""A guard is a fist that comes from below `LOWERED`, and stays above `RAISED` for `HELD_S`."""
REACH = 0.85
"""How far a guard may be in front of the nose or to its side, in body sizes."""


@frozen
class Held:
    """A guard, from the moment that the fist reaches the head until it leaves."""

    side: Side
    start: float
    end: float


def levels(performance: Performance) -> Floats:
    """Return each fist's height in each frame, as a level camera far in front would measure it."""
    joints = performance.joints
    return guard_levels(joints[..., 1:] * (1, -1), float(np.median(body_size(joints))))[0]


def could_guard(performance: Performance) -> NDArray[np.bool_]:
    """Return, for each frame and arm, whether it is not punching, held out or far from the head."""
    joints, times = performance.joints, performance.times
    away = np.linalg.norm((joints[:, WRISTS] - joints[:, NOSE, None])[..., :2], axis=-1)
    upper, fore = (joints[:, a] - joints[:, b] for a, b in ((ELBOWS, SHOULDERS), (WRISTS, ELBOWS)))
    straightness = (upper * fore).sum(axis=-1) / np.prod(np.linalg.norm([upper, fore], axis=-1), 0)
    could = away < np.median(body_size(joints)) * np.where(straightness > 0.8, REACH / 2, REACH)
    for mark in performance.marks:
        during = (mark.t + PUNCHING_S[0] < times) & (times < mark.t + PUNCHING_S[1])
        could[during, SIDES.index(mark.side)] = False
    return np.asarray(could)


def guards(performance: Performance) -> list[Held]:
    """Return the guards that are raised to the head and held there."""
    times, found = performance.times, []
    both = zip(SIDES, levels(performance).T, could_guard(performance).T, strict=True)
    for side, level, could in both:
        since = 0
        for (run,) in find_objects(label(could & (level > RAISED))[0]):
            start, end = times[run][[0, -1]]
            if end - start >= HELD_S and (level[since : run.start] < LOWERED).any():
                found.append(Held(side, start, end))
                since = run.stop
    return found
