"""Decides where a moving picture must be softened, so that it never flashes too often.

WCAG 2.3.1 allows three flashes, or six transitions, in any second. Where a change would be one too
many, a rise in brightness is darkened and a rise in red is greyed. No frame is ever mixed with an
earlier one, so whatever is shown is up to date, and keeps the ratios of its light.
"""

import numpy as np
from attrs import frozen

from game.platform.flashes.fields import (
    CELLS,
    EXEMPT_SHARE,
    FIELDS,
    LONG_FIELDS,
    Flags,
    Floats,
    field_means,
    spread,
)
from game.platform.flashes.patterns import PatternFinder
from game.platform.flashes.transitions import TRANSITION, Allowance

SATURATED, RED_WEIGHT = 0.78, 1.6
"""Red is saturated from 80% of the light, and a change of 1/16 in it counts as one of 0.1 does."""
GREYING = 0.5
"""How far a softened red is mixed with grey, which leaves even a pure one unsaturated."""
LEAST_GAIN = 0.09
"""Light is never scaled by less, since then even black to white is too small a change to count."""
SLOW_RECOVERY, QUICK_RECOVERY, SLOW_SECONDS = 0.25, 2.5, 0.35
"""How much softening wears off in a second: at first too slowly to make a flash of its own."""

LUMINANCE = np.array([0.2126, 0.7152, 0.0722], np.float32)
_GAINS = np.geomspace(1, LEAST_GAIN, 12, dtype=np.float32)
"""The gains that are tried on a field whose points flash. At the last, nothing can."""


@frozen(eq=False)
class Reading:
    """A frame's linear light in each cell, as RGB x rows x columns."""

    means: Floats
    points: Floats
    """The light of one pixel in each cell, which shows the patterns that a mean evens out."""


@frozen(eq=False)
class Softening:
    """What is done to each cell's light: it is mixed with its own grey, and then scaled."""

    greying: Floats
    gain: Floats

    def applied_to(self, light: Floats) -> Floats:
        return self.gain * (light + self.greying * (_luminance(light) - light))


class FlashLimiter:
    """Follows one moving picture, frame by frame."""

    def __init__(self) -> None:
        self._now = 0.0
        self._bright_fields, self._red_fields = Allowance(FIELDS), Allowance(FIELDS)
        self._bright_points, self._red_points = Allowance(CELLS), Allowance(CELLS)
        self._patterns = PatternFinder()
        self._dimming, self._greying = _Envelope(), _Envelope()

    def soften(self, reading: Reading, seconds: float) -> Softening | None:
        """Return how to show a frame that comes `seconds` after the last, or None for as it is."""
        self._now += seconds
        fields, points = field_means(reading.means), reading.points
        gains = np.minimum(
            self._gains_for_means(_luminance(reading.means)),
            self._gains_for_points(_luminance(points)),
        )
        too_red = self._too_red(_redness(fields), _redness(points))
        dimming = self._dimming.follow(1 - gains, seconds)
        greying = self._greying.follow(too_red.astype(np.float32), seconds)
        softening = None
        if dimming.any() or greying.any():
            softening = Softening(GREYING * greying, 1 - dimming)
            fields = field_means(softening.applied_to(reading.means))
            points = softening.applied_to(points)
        self._bright_fields.note_shown(_luminance(fields), self._now)
        self._bright_points.note_shown(_luminance(points), self._now)
        self._red_fields.note_shown(_redness(fields), self._now)
        self._red_points.note_shown(_redness(points), self._now)
        return softening

    def _gains_for_means(self, cells: Floats) -> Floats:
        """Return the most that each field may be scaled by, given the cells' mean luminance."""
        fields = field_means(cells)
        ceiling = self._bright_fields.ceiling(fields, self._now)
        gains: Floats = np.minimum(1, ceiling / (fields + 1e-6))
        if gains[LONG_FIELDS].min() < 1:
            # Darkening only the fields that flash is usually enough for the long ones too.
            darkened = cells * (1 - spread((1 - gains) * ~LONG_FIELDS))
            gains[LONG_FIELDS & (field_means(darkened) <= ceiling)] = 1
        return gains

    def _gains_for_points(self, points: Floats) -> Floats:
        """Return the most that each field may be scaled by, given its points' luminance."""
        ceiling = self._bright_points.ceiling(points, self._now)
        if not (flashing := self._patterns.flashing(points, self._now)).any():
            return np.ones(FIELDS, np.float32)
        rising = _GAINS[:-1, None, None] * points > ceiling
        too_bright = flashing & _too_many(rising, self._bright_points.exceeded(self._now))
        gains: Floats = _GAINS[too_bright.sum(axis=0)]
        return gains

    def _too_red(self, fields: Floats, points: Floats) -> Flags:
        """Return the fields that must lose their saturated red, given the rednesses."""
        too_red = fields > self._red_fields.ceiling(fields, self._now)
        if (rising := points > self._red_points.ceiling(points, self._now)).any():
            too_red |= _too_many(rising, self._red_points.exceeded(self._now))
        return too_red


class _Envelope:
    """An amount for each cell, from 0 to 1, that rises at once and wears off gradually."""

    def __init__(self) -> None:
        self._amounts = np.zeros(CELLS, np.float32)
        self._rests = np.zeros(CELLS, np.float32)

    def follow(self, fields: Floats, seconds: float) -> Floats:
        """Return the amounts after `seconds` more, given the least that each field needs."""
        if fields.any() or self._amounts.any():
            self._rests += seconds
            rates = np.where(self._rests < SLOW_SECONDS, SLOW_RECOVERY, QUICK_RECOVERY)
            needed, left = spread(fields), self._amounts - (rates * seconds).astype(np.float32)
            self._rests[needed >= left] = 0
            self._amounts = np.maximum(needed, left)
        return self._amounts


def _too_many(rising: Flags, exceeded: Flags) -> Flags:
    """Return the fields in which points that are `rising` would take flashing past its share."""
    return (field_means(rising | exceeded) > EXEMPT_SHARE) & (field_means(rising) > 0)


def _luminance(light: Floats) -> Floats:
    return (LUMINANCE @ light.reshape(3, -1)).reshape(light.shape[1:])


def _redness(light: Floats) -> Floats:
    """Return a level that makes a transition whenever a saturated red comes, goes or changes."""
    red, others = light[0], light[1] + light[2]
    saturated = red > SATURATED * (red + others)
    level: Floats = saturated * (1.2 * TRANSITION + RED_WEIGHT * (red - others))
    return level
