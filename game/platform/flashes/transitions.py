"""Counts the rises and falls of a level, such as luminance, at many places at once."""

import numpy as np
from numpy.typing import NDArray

from game.platform.flashes.fields import Flags, Floats

MOST_FLASHES = 3
SECOND = 1.04
"""A second, with room for a frame that reaches the screen late."""
TRANSITION = 0.1
"""The least change in luminance that WCAG counts."""
LEAST_ERROR, ERROR_SHARE = 0.004, 0.03
"""A change is taken to be uncertain by the first, and by this share of the level that it reaches.

Most of that is because a field that lies between two of ours changes a little differently.
"""

Shape = tuple[int, int]


def _error(level: Floats) -> Floats:
    return LEAST_ERROR + ERROR_SHARE * level


class Recent:
    """The times at which something last happened at each place, up to `count` of them."""

    def __init__(self, shape: Shape, count: int = MOST_FLASHES) -> None:
        self.times: NDArray[np.float64] = np.full((count, *shape), -np.inf)

    def add(self, places: Flags, now: float) -> None:
        if places.any():
            np.copyto(self.times[:-1], self.times[1:], where=places)
            np.copyto(self.times[-1], now, where=places)

    def full(self, now: float) -> Flags:
        """Return the places where it has happened `count` times within the last second."""
        full: Flags = self.times[0] > now - SECOND
        return full


class Transitions:
    """Follows a level's peaks and troughs. A transition is a move of `size` from the latest."""

    def __init__(self, shape: Shape, size: float = TRANSITION) -> None:
        self.falling = np.zeros(shape, np.bool_)
        self.extreme = np.zeros(shape, np.float32)
        """The trough where the level last fell, and the peak where it last rose."""
        self.falls = Recent(shape)
        self._size, self._peak = size, np.zeros(shape, np.float32)

    def note(self, level: Floats, now: float) -> tuple[Flags, Flags]:
        """Take the next frame's level, and return where it rose and where it fell."""
        back = np.where(self.falling, level - self.extreme, self.extreme - level)
        turned = back >= self._size - _error(np.maximum(level, self.extreme))
        rose, fell = turned & self.falling, turned & ~self.falling
        self.falling ^= turned
        self.falls.add(fell, now)
        np.copyto(self._peak, self.extreme, where=fell)
        # Until a fall is beyond doubt, an exact count could put it in any frame, so take the last.
        trough, error = self._peak - self._size, _error(self._peak)
        in_doubt = self.falling & (self.extreme > trough - error) & (level <= trough + error)
        np.copyto(self.falls.times[-1], now, where=in_doubt)
        np.copyto(self.extreme, level, where=turned | (back < 0))
        return rose, fell


class Allowance:
    """How high a level may rise at each place, given how it was lately drawn and shown.

    Darkening cannot stop a fall, so a rise is allowed only if there is room for its fall as well.
    """

    def __init__(self, shape: Shape) -> None:
        self._drawn, self._shown = Transitions(shape), Transitions(shape)
        self._excesses = Recent(shape, 1)
        self._ceiling = np.full(shape, np.inf, np.float32)

    def ceiling(self, drawn: Floats, now: float) -> Floats:
        """Take the next frame's level as it was drawn, and return the highest that may be shown.

        That stays low while what is drawn keeps flashing, so that a strobe never returns in bursts.
        """
        full = self._shown.falls.full(now) | self._drawn.falls.full(now)
        self._drawn.note(drawn, now)
        counted = self._shown.extreme + TRANSITION
        highest = counted - _error(counted) - 0.001
        self._ceiling = np.where(self._shown.falling & full, highest, np.float32(np.inf))
        return self._ceiling

    def note_shown(self, shown: Floats, now: float) -> None:
        """Take the same frame's level as it is shown."""
        rose, _ = self._shown.note(shown, now)
        self._excesses.add(rose & (shown > self._ceiling), now)

    def exceeded(self, now: float) -> Flags:
        """Return the places that were shown with a flash too many within the last second."""
        return self._excesses.full(now)
