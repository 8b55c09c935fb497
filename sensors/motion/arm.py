"""A right arm of two bones on a turning trunk, and what sensors on its wrist would read.

The world's X is forwards, Y to the left and Z up.
"""

from collections.abc import Callable, Sequence

import numpy as np
from attrs import frozen

from sensors.motion.gestures import Move
from sensors.motion.samples import GRAVITY, Floats

UPPER_ARM_M = 0.29
FOREARM_M = 0.24
HALF_SHOULDERS_M = 0.17


def pose(
    upper_arm: tuple[float, float],
    forearm: tuple[float, float],
    roll: float,
    *,
    turn: float = 0,
    lean: float = 0,
    rise: float = 0,
) -> Floats:
    """Return a posture as a vector, so that postures can be added and blended.

    Each bone has a bearing (0 ahead, 90 to the left) and an elevation, in degrees. `roll` is 0 with
    the palm down and 90 with the thumb up. The trunk turns left by `turn` degrees, and moves
    forwards by `lean` and up by `rise` centimetres.
    """
    return np.array([*upper_arm, *forearm, roll, turn, lean, rise], dtype=float)


@frozen(eq=False)
class Stroke:
    """One smooth movement to a posture."""

    to: Floats
    seconds: float
    overlap: float = 0.0
    """How long before the end of the last stroke this one starts; negative for a pause."""
    snap: float | Floats = 1.0
    """How late the speed peaks, for all joints or each. Above 1 the stop is sudden."""
    punch: Move | None = None
    """The punch that this stroke delivers, if any."""
    contact: float = 1.0
    """If below 1, the share of its full time at which the stroke hits a bag or a hand at speed."""
    give_s: float = 0.03
    """How long the contact takes to stop the fist, which then rebounds a little."""


def stroke_ends(strokes: Sequence[Stroke]) -> Floats:
    """Return the time, in seconds from the start, at which each stroke ends."""
    return np.cumsum([stroke.seconds - stroke.overlap for stroke in strokes], dtype=float)


def readings(start: Floats, strokes: Sequence[Stroke], times: Floats, size: float) -> Floats:
    """Return what a wrist's sensors read at `times`, as the arm makes the strokes from `start`.

    Each row is acceleration and rotation in the wrist frame. The arm is `size` times as long as an
    adult's.
    """
    return sensed(lambda moments: _wrist(postures_at(start, strokes, moments)), times, size)


def sensed(
    wrist_at: Callable[[Floats], tuple[Floats, Floats]], times: Floats, size: float = 1
) -> Floats:
    """Return the readings at `times` of a wrist whose places and axes `wrist_at` gives."""
    step = 0.004
    before, old_axes = wrist_at(times - step)
    place, axes = wrist_at(times)
    after, new_axes = wrist_at(times + step)
    felt = size * (before - 2 * place + after) / step**2 / GRAVITY + (0, 0, 1)
    turning = (new_axes - old_axes)[:, [1, 2, 0]] / (2 * step)
    rates = np.einsum("naw,naw->na", turning, axes[:, [2, 0, 1]])
    return np.column_stack([np.einsum("naw,nw->na", axes, felt), np.degrees(rates)])


def postures_at(start: Floats, strokes: Sequence[Stroke], times: Floats) -> Floats:
    """Return the arm's posture at each of `times`, as it makes the strokes from `start`.

    Overlapping minimum-jerk strokes add up, which is how people round a corner.
    """
    postures = np.tile(start, (len(times), 1))
    for stroke, end in zip(strokes, stroke_ends(strokes), strict=True):
        begun, ended = np.searchsorted(times, (end - stroke.seconds, end))
        postures[begun:ended] += (stroke.to - start) * _progress(stroke, times[begun:ended] - end)
        postures[ended:] += stroke.to - start
        if stroke.contact < 1:
            postures[ended:] += (stroke.to - start) * _overrun(stroke, times[ended:] - end)
        start = stroke.to
    return postures


def _progress(stroke: Stroke, from_end_s: Floats) -> Floats:
    def smooth(part: Floats | float) -> Floats:
        part = np.power(part, stroke.snap)
        return np.asarray(part**3 * (10 - 15 * part + 6 * part**2))

    time = (1 + from_end_s[:, None] / stroke.seconds).clip(0)
    return smooth(time * stroke.contact) / smooth(stroke.contact)


def _overrun(stroke: Stroke, from_end_s: Floats) -> Floats:
    """A damped spring takes up the speed at contact."""
    speed = (1 - _progress(stroke, np.array([-0.001]))) / 0.001
    age = from_end_s[:, None] / stroke.give_s
    return np.asarray(speed * stroke.give_s * np.exp(-0.65 * age) * np.sin(age))


def _wrist(postures: Floats) -> tuple[Floats, Floats]:
    """Return the wrist's position and its three axes, for each posture."""
    upper_bearing, upper_elevation, bearing, elevation, roll, turn = np.radians(postures.T[:6])
    level = np.zeros_like(turn)
    along = direction(bearing + turn, elevation)
    place = (
        np.column_stack([postures[:, 6], level, postures[:, 7]]) / 100
        + HALF_SHOULDERS_M * direction(turn - np.pi / 2, level)
        + UPPER_ARM_M * direction(upper_bearing + turn, upper_elevation)
        + FOREARM_M * along
    )
    left = direction(bearing + turn + np.pi / 2, level)
    above = direction(bearing + turn, elevation + np.pi / 2)
    cos, sin = np.cos(roll)[:, None], np.sin(roll)[:, None]
    return place, np.stack([along, cos * left + sin * above, cos * above - sin * left], axis=1)


def direction(bearing: Floats, elevation: Floats) -> Floats:
    """Return a unit vector for each bearing and elevation, given in radians."""
    flat = np.cos(elevation)
    return np.column_stack([flat * np.cos(bearing), flat * np.sin(bearing), np.sin(elevation)])
