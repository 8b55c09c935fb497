"""Whether readings include gravity. Gravity also shows their unit, since it is always 1 g."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from sensors.motion.samples import GRAVITY, Floats

_MOMENT_S = 0.25
_STROKE_S = 0.6
_CYCLE_S = 2.0
"""This is long enough to hold a punch and its return, whose accelerations cancel."""
_WEIGHTLESS_G = 0.3
_ONE_G = (0.7, 1.4)
_ENOUGH_REST = 0.2
"""The share of a recording whose rest settles the matter."""
_BRIEF_REST = 0.05
_JUMPING = 0.04
"""The share of a recording that a wrist may spend in free fall."""
_WIDEST_SWING_G = 1.4
"""The widest swing possible.

More, for a whole stroke, would take the hand beyond an arm's reach.
"""


class Gravity(IntEnum):
    """How likely it is that some readings include gravity."""

    ABSENT = 0
    POSSIBLE = 1
    """The readings fit a violent arm, or else gentle motion without gravity in a smaller unit."""
    LIKELY = 2
    CERTAIN = 3


def judge(readings: Floats, step_s: float) -> Gravity:
    """Judge how likely it is that `readings`, taken as g and `step_s` apart, include gravity."""
    sizes = _sizes(readings)
    level = _sizes(_running_mean(readings, _MOMENT_S / step_s))
    power = _running_mean(sizes**2, _MOMENT_S / step_s)
    weightless = power < _WEIGHTLESS_G**2
    resting = ~weightless & (power - level**2 < (0.15 * level) ** 2)
    at_one_g = np.mean(resting & _near_one(level))
    elsewhere = np.mean(resting & ~_near_one(level)) + weightless.mean()
    usual = float(np.median(_sizes(_running_mean(readings, _CYCLE_S / step_s))))
    if not weightless.any() and _BRIEF_REST < at_one_g <= _ENOUGH_REST and at_one_g > 2 * elsewhere:
        # An arm that hangs and is then held up has a mean of nothing, gravity and all.
        return Gravity.LIKELY
    if (usual < 0.2 and weightless.any()) or elsewhere > max(at_one_g, _ENOUGH_REST):
        return Gravity.ABSENT
    if weightless.mean() > max(at_one_g, _JUMPING):
        return Gravity.ABSENT
    if _sizes(readings.mean(axis=0)) < 0.02 and np.median(np.abs(sizes - 1)) > 0.05:
        # The mean was subtracted, which leaves each posture some way from nothing.
        return Gravity.ABSENT
    if at_one_g > max(_ENOUGH_REST, 2 * elsewhere):
        return Gravity.CERTAIN
    return _judge_restless(readings, usual, step_s)


def _judge_restless(readings: Floats, usual: float, step_s: float) -> Gravity:
    """An arm goes nowhere, so its `usual` mean is gravity plus the pull towards the elbow.

    In boxers' recordings that comes to as little as 0.24 g in straights, and 3 g in hooks.
    """
    sizes, mean = _sizes(readings), readings.mean(axis=0)
    slow_swing = np.median(_sizes(_running_mean(readings, _STROKE_S / step_s) - mean))
    if usual > 3.3:
        return Gravity.ABSENT
    if usual > max(0.6, sizes.mean() / 2):
        return Gravity.LIKELY
    if slow_swing > _WIDEST_SWING_G or _sizes(mean) < 0.22:
        return Gravity.ABSENT
    near_one = np.mean(np.abs(sizes - 1) < 0.2)
    pauses_at_one_g = near_one > 0.16 and np.mean(sizes < 0.6) < near_one
    if pauses_at_one_g or (_near_one(_sizes(mean)) and slow_swing < 0.6):
        return Gravity.LIKELY
    return Gravity.POSSIBLE if usual > 0.6 else Gravity.ABSENT


def is_only_gravity(readings: Floats) -> bool:
    """Return whether the readings are gravity alone, with the motion filtered out.

    A fused gravity sensor turns without ever changing size. An accelerometer cannot.
    """
    sizes = _sizes(readings)
    return bool(np.ptp(sizes) < 0.002 * sizes.max() and np.ptp(readings, axis=0).max() > 0.2)


def holds(readings: Floats, gravity: Floats, step_s: float) -> bool:
    """Return whether `readings` already include the `gravity` that a file has beside them."""
    size = float(np.median(_sizes(gravity)))
    if not size:
        return True
    # A recording's upward acceleration averages nothing, unless gravity is in it.
    upward = float(np.mean(np.sum(readings * gravity, axis=1))) / size
    return any(
        abs(upward / one_g - 1) < 0.5 for one_g in (size, size / GRAVITY, size * GRAVITY)
    ) and (judge(readings / upward, step_s) >= Gravity.LIKELY)


def _near_one(sizes: Floats) -> NDArray[np.bool_]:
    return (_ONE_G[0] < sizes) & (sizes < _ONE_G[1])


def _sizes(readings: Floats) -> Floats:
    return np.asarray(np.linalg.norm(readings, axis=-1))


def _running_mean(values: Floats, samples: float) -> Floats:
    count = min(max(round(samples), 1), len(values))
    sums = np.cumsum(np.concatenate([np.zeros_like(values[:1]), values]), axis=0)
    return np.asarray((sums[count:] - sums[:-count]) / count)
