"""Counting flashes by WCAG 2.3.1, on frames that come 60 a second. A flash is two transitions.

Flashes are counted in the mean light of each ten-degree field, where the outlines of a moving glove
cancel out. That mean is hardly ever a saturated red, so red is also counted pixel by pixel.
"""

from itertools import islice

import numpy as np
from attrs import evolve, frozen
from scipy.ndimage import uniform_filter

from tests.support.pictures import LUMINANCE, linear

SECOND = 60
MOST_FLASHES = 3
FIELD = 1 / 3
"""Ten degrees of view, as a share of the screen's width and of its height."""
EXEMPT_SHARE = 1 / 4
"""Of a field, which is about 2.8% of the screen."""
STRETCH, OVERLAP = 10 * SECOND, 2 * SECOND
_LINEAR = linear(np.arange(256)).astype(np.float32)
_XYZ = np.array([(0.4124, 0.3576, 0.1805), LUMINANCE, (0.0193, 0.1192, 0.9505)], np.float32)


def _transitions(states, far_enough):
    """+1 or -1 where a state has just come `far_enough` from its last trough or peak, else 0.

    `states` is frames x quantities x places, and its first quantity is the one that peaks.
    """
    low, high = states[0].copy(), states[0].copy()
    heading = np.zeros(states.shape[2:], np.int8)
    found = np.zeros((len(states), *heading.shape), np.int8)
    for number, state in enumerate(states):
        rose = (heading <= 0) & (state[0] > low[0]) & far_enough(low, state)
        fell = (heading >= 0) & (state[0] < high[0]) & far_enough(state, high)
        found[number] = rose.astype(np.int8) - fell
        np.copyto(heading, found[number], where=rose | fell)
        np.copyto(low, state, where=fell | (state[0] < low[0]))
        np.copyto(high, state, where=rose | (state[0] > high[0]))
    return found


def _chromaticity(light):
    """CIE 1976 u' and v'."""
    x, y, z = np.moveaxis((light + 1e-6) @ _XYZ.T, -1, 0)
    return 4 * x / (x + 15 * y + 3 * z), 9 * y / (x + 15 * y + 3 * z)


def _every_kind(light):
    """Changes between two very bright states count too, though WCAG lets them off."""
    yield _transitions((light @ _XYZ[1])[:, None], lambda low, high: high[0] - low[0] >= 0.1)
    yield from _red(light)


def _red(light):
    """Transitions by WCAG 2.0, and then by WCAG 2.2."""
    saturated = light[..., 0] > 4 * (light[..., 1] + light[..., 2])
    places = saturated.any(axis=0)
    light, saturated = light[:, places], saturated[:, places]
    excess = np.maximum(0, light @ np.float32([320, -320, -320]))
    u, v = _chromaticity(light)
    red_u, red_v = _chromaticity(np.float32([1, 0, 0]))
    for quantities, far_enough in (
        ((excess, saturated), lambda low, high: (high[0] - low[0] > 20) & (low[1] + high[1] > 0)),
        (
            (-np.hypot(u - red_u, v - red_v), saturated, u, v),
            lambda low, high: (np.hypot(*(high[2:] - low[2:])) > 0.2) & (low[1] + high[1] > 0),
        ),
    ):
        found = np.zeros((len(light), *places.shape), np.int8)
        found[:, places] = _transitions(np.stack(quantities, axis=1), far_enough)
        yield found


def _field_means(pictures):
    """For every field that lies wholly in the picture."""
    for axis in (1, 2):
        length = round(pictures.shape[axis] * FIELD)
        whole = range(length // 2, pictures.shape[axis] - (length - 1) // 2)
        pictures = uniform_filter(pictures, length, np.float32, axes=axis).take(whole, axis)
    return pictures


def _in_each_second(happenings):
    totals = np.cumsum(happenings, axis=0, dtype=np.int16)
    return totals[SECOND:] - totals[:-SECOND] if len(totals) > SECOND else totals[-1:]


def flashes_anywhere(frames):
    """The most in a second that cover more than the exempt area, wherever each one falls.

    It goes by the pixels that change together in one frame, and so takes anything large that
    moves for a flash.
    """
    most = 0
    for found in _every_kind(_LINEAR[frames]):
        for direction in (1, -1):
            large = _field_means(np.float32(found == direction)).max(axis=(1, 2)) > EXEMPT_SHARE
            most = max(most, int(_in_each_second(large & ~np.roll(large, 1)).max()))
    return most


def flashing_area(frames):
    """The most of any field whose pixels each flash too often. Moving outlines count too."""
    too_often = _flashes_in_each_second(_every_kind(_LINEAR[frames])) > MOST_FLASHES
    return float(_field_means(np.float32(too_often)).max())


def _worst(amounts):
    """The greatest of seconds x rows x columns, its first frame, and its field's centre."""
    frame, *place = np.unravel_index(amounts.argmax(), amounts.shape)
    down, across = FIELD / 2 + (1 - FIELD) * (np.array(place) + 0.5) / amounts.shape[1:]
    return Peak(float(amounts.max()), int(frame), round(across, 2), round(down, 2))


@frozen(order=True)
class Peak:
    amount: float
    frame: int
    across: float
    down: float


@frozen
class Flashing:
    flashes: Peak
    """The most in a second in the mean light of any ten-degree field, motion and all."""
    area: Peak
    """The most of any such field that is covered by pixels which flash red too often."""

    @classmethod
    def of(cls, frames):
        """Any number of frames, which it takes a stretch at a time."""
        frames, stretch, first, flashes, areas = iter(frames), [], 0, [], []
        while more := list(islice(frames, STRETCH)):
            first += len(stretch[:-OVERLAP])
            stretch = stretch[-OVERLAP:] + more
            light = _LINEAR[np.array(stretch)]
            too_often = np.float32(_flashes_in_each_second(_red(light)) > MOST_FLASHES)
            for peaks, amounts in (
                (flashes, _flashes_in_each_second(_every_kind(_field_means(light)))),
                (areas, _field_means(too_often)),
            ):
                peak = _worst(amounts)
                peaks.append(evolve(peak, frame=first + peak.frame))
        return cls(max(flashes), max(areas))

    @property
    def safe(self):
        return self.flashes.amount <= MOST_FLASHES and self.area.amount <= EXEMPT_SHARE


def _flashes_in_each_second(kinds):
    return np.maximum.reduce([_in_each_second(each != 0) for each in kinds]) / 2
