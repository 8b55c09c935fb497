"""Counting flashes by WCAG 2.3.1, on frames that come 60 a second. A flash is two transitions."""

import numpy as np
from scipy.ndimage import uniform_filter

from tests.support.pictures import LUMINANCE, linear

SECOND = 60
FIELD = 1 / 3
"""Ten degrees of view, as a share of the screen's width and of its height."""
EXEMPT_SHARE = 1 / 4
"""Of a field, which is about 2.8% of the screen."""


def _swings(levels, step):
    """+1 or -1 where a level has just come `step` from its last trough or peak, and else 0."""
    low, high = levels[0], levels[0]
    heading = np.zeros(levels.shape[1:], np.int8)
    found = np.zeros(levels.shape, np.int8)
    for number, level in enumerate(levels):
        rose, fell = (heading <= 0) & (level - low >= step), (heading >= 0) & (high - level >= step)
        found[number] = rose.astype(np.int8) - fell
        heading = np.where(rose | fell, found[number], heading)
        low = np.where(fell, level, np.minimum(low, level))
        high = np.where(rose, level, np.maximum(high, level))
    return found


def _transitions(light):
    """General ones, then saturated red ones."""
    red, green, blue = np.moveaxis(light, -1, 0)
    saturated = red >= 0.8 * (red + green + blue)
    # Either end of a change may be the saturated one.
    lately = np.any([np.roll(saturated, ticks, axis=0) for ticks in range(12)], axis=0)
    return _swings(light @ LUMINANCE, 0.1), _swings(
        np.maximum(0, red - green - blue) * 320, 20
    ) * lately


def _field_means(frames):
    height, width = (round(length * FIELD) for length in frames.shape[1:3])
    means = uniform_filter(frames, (1, height, width, 1))
    return means[:, height // 2 : 1 - height // 2 : 2, width // 2 : 1 - width // 2 : 2]


def _most_in_a_second(happenings):
    totals = np.cumsum(happenings, axis=0)
    return int((totals[SECOND:] - totals[:-SECOND]).max())


def flashes_anywhere(frames):
    """The most in a second that cover more than the exempt area, wherever each one falls.

    It goes by the pixels that change together in one frame, and so takes anything large that
    moves for a flash.
    """
    most = 0
    for found in _transitions(linear(frames)):
        for direction in (1, -1):
            large = (
                _field_means((found == direction)[..., None] * 1.0).max(axis=(1, 2, 3))
                > EXEMPT_SHARE
            )
            most = max(most, _most_in_a_second(large & ~np.roll(large, 1)))
    return most


def flashes_in_any_field(frames):
    """The most in a second in the mean light of any ten-degree field, motion and all."""
    found = _transitions(_field_means(linear(frames)))
    return max(_most_in_a_second(np.abs(each)) for each in found) / 2
