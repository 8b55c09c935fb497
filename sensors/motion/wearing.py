"""How a band sits on a wrist, worked out from gravity. Vectors are in the band's own axes."""

import math

import numpy as np

from sensors.motion.samples import Floats, Side

_GUARD_ROLL = math.radians(60)
"""In a guard the thumb is turned about this far up; through a straight the palm is down."""
_SQUARE_FOREARM = math.cos(math.radians(20))
_SQUARE_FACE = math.cos(math.radians(60))
_CLEAR_ROLL_DEG = (35, 145)
"""Nearer to no turn or a half turn, the direction is in doubt."""


def elevation_deg(gravity: Floats, forearm: Floats) -> float:
    """Return the forearm's angle above level: 90 when it points up, and -90 when it hangs."""
    return 90 - math.degrees(math.atan2(_length(np.cross(gravity, forearm)), gravity @ forearm))


def forearm_axis(hanging: Floats) -> Floats:
    """Return the direction from elbow to fist, given the reading of a hanging arm.

    No arm hangs quite straight, so a band's own axis that nearly agrees is the better guess.
    """
    forearm = -hanging / _length(hanging)
    return forearm.round() if np.abs(forearm).max() > _SQUARE_FOREARM else forearm


def side_from_roll(forearm: Floats, palm_down: Floats, thumb_up: Floats) -> Side | None:
    """Return which arm turned from one pose to the other, or None if it did not turn clearly.

    The two arms turn opposite ways, however their bands are worn. The axes must be right-handed.
    """
    before, after = np.cross(forearm, palm_down), np.cross(forearm, thumb_up)
    roll_deg = math.degrees(math.atan2(forearm @ np.cross(before, after), before @ after))
    if not _CLEAR_ROLL_DEG[0] < abs(roll_deg) < _CLEAR_ROLL_DEG[1]:
        return None
    return "left" if roll_deg > 0 else "right"


def axes_around(forearm: Floats) -> Floats:
    """Return wrist axes with an arbitrary roll, enough to find punches but not to name them."""
    return _axes(forearm, np.eye(3)[np.abs(forearm).argmin()])


def wrist_axes(forearm: Floats, guard: Floats, straights: Floats, hand: Side) -> Floats:
    """Return the wrist's X, Y and Z. `straights` is the mean reading through a few straights."""
    roll = _GUARD_ROLL if hand == "right" else -_GUARD_ROLL
    unrolled_guard = math.cos(roll) * guard + math.sin(roll) * np.cross(forearm, guard)
    axes = _axes(forearm, 2 * straights + unrolled_guard)
    # People differ by tens of degrees here, while a band's Z is square to its face.
    if forearm[2] == 0 and abs(axes[2, 2]) > _SQUARE_FACE:
        return _axes(forearm, np.array([0, 0, axes[2, 2]]))
    return axes


def _axes(forearm: Floats, back: Floats) -> Floats:
    across = np.cross(back, forearm)
    if not (length := _length(across)):
        return axes_around(forearm)
    return np.array([forearm, across / length, np.cross(forearm, across / length)])


def _length(vector: Floats) -> float:
    return float(np.linalg.norm(vector))
