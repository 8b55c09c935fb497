"""Finds the flashing that a field's mean light hides: in a part of the field, or in a pattern.

Every outline of a moving fighter is a flash to the points that it passes, so points alone prove
nothing. Here they must change together, again and again, or else between black and white.
"""

import numpy as np

from game.platform.flashes.fields import CELLS, EXEMPT_SHARE, FIELDS, Flags, Floats, field_means
from game.platform.flashes.transitions import Recent, Transitions

STRONG = 0.4
"""The change in luminance from which a pattern that swaps its light and dark parts is found."""
STARK, STARK_SHARE = 0.8, 0.6
"""The same for a pattern that merely moves, and the share of a field that it must cover."""


class PatternFinder:
    """Follows the luminance of one point in each cell."""

    def __init__(self) -> None:
        self._any, self._strong = Transitions(CELLS), Transitions(CELLS, STRONG)
        self._stark = Transitions(CELLS, STARK)
        self._rises = Recent(FIELDS)
        self._rising = np.zeros(FIELDS, np.bool_)

    def flashing(self, points: Floats, now: float) -> Flags:
        """Take the next frame's points, and return the fields in which they flash."""
        rose, fell = self._any.note(points, now)
        strongly_rose, _ = self._strong.note(points, now)
        self._stark.note(points, now)
        shares = field_means(np.stack([rose, fell, strongly_rose, self._stark.falls.full(now)]))
        # What moves darkens about as many points as it brightens.
        rising = np.maximum(shares[0] - shares[1], shares[2]) > EXEMPT_SHARE
        self._rises.add(rising & ~self._rising, now)
        self._rising = rising
        found: Flags = self._rises.full(now) | (shares[3] > STARK_SHARE)
        return found
