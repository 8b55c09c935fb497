"""How sure the finder must be of a punch, given how hard this arm has lately been punching.

A hard puncher's returns and footwork are as strong as a small child's punches, so no fixed
threshold suits both.
"""

import math

import numpy as np

from sensors.motion.samples import Floats

_BLOCKS, _BLOCK_TICKS = 6, 4
"""Force is averaged over blocks of ticks, so that it is alike at every rate and ignores ringing."""
_HARDEST_LAUNCH_G, _HARDEST_PEAK_G = 5.0, 10.0
"""No more than this is remembered, so that one wild punch does not hide ordinary ones."""
_MEMORY_S = 20.0
_WEAK_SHARE, _WEAK_DOUBT = 0.7, 8.0
"""Below this share of the usual launch, the margin grows by this much times the log shortfall."""
MOST_TRUST, _TRUSTED_G = 1.0, 3.0
"""How far the margin falls for an arm that is punching, once a launch has this force."""
_RETURN_S, _RETURN_DOUBT = 0.6, 2.5
"""How long after a call the fist may still be coming home, and the margin until then."""
_HARD_G = 5.0
"""After a punch with less force than this, that margin is smaller in proportion."""
_BRAKING_SHARE = 0.4
"""Braking with this share of the last punch's force removes that margin."""


class Caution:
    """A memory of one arm's punches, which raises or lowers the logit that the next one needs."""

    def __init__(self) -> None:
        self._called = -math.inf
        self._launch_g = 0.0
        self._peak_g = 0.0

    def begin(self, t: float, window: Floats) -> None:
        """Note that a punch was called at time `t`, on this window."""
        self._peak_g = min(_force_g(window), _HARDEST_LAUNCH_G)
        self._launch_g = max(self._launch_g * self._freshness(t), self._peak_g)
        self._called = t

    def follow(self, window: Floats) -> None:
        """Take in a later window of the punch that is under way."""
        self._peak_g = max(self._peak_g, min(_force_g(window), _HARDEST_PEAK_G))

    def margin(self, t: float, window: Floats) -> float:
        """Return how much more than the usual logit a punch needs now. It may be negative."""
        freshness, force_g = self._freshness(t), _force_g(window)
        weakness = _WEAK_SHARE * freshness * self._launch_g / force_g
        trust = MOST_TRUST * freshness * min(force_g / _TRUSTED_G, 1) ** 2
        margin = max(_WEAK_DOUBT * math.log(weakness), -trust) if weakness else 0.0
        if t > self._called + _RETURN_S:
            return margin
        # A fist that stops at home is pushed forwards, as is one that sets off again. Only the
        # second goes on to brake.
        braked = -float(window[-1, 0]) / (_BRAKING_SHARE * self._peak_g)
        doubt = _RETURN_DOUBT * min(self._peak_g / _HARD_G, 1)
        return max(margin, doubt * min(max(1 - braked, 0), 1))

    def _freshness(self, t: float) -> float:
        return math.exp((self._called - t) / _MEMORY_S)


def _force_g(window: Floats) -> float:
    """Return the strongest recent acceleration, less the window's mean, which is mostly gravity."""
    felt = window[:, :3]
    blocks = felt[-_BLOCKS * _BLOCK_TICKS :].reshape(_BLOCKS, _BLOCK_TICKS, 3).mean(axis=1)
    return max(float(np.linalg.norm(blocks - felt.mean(axis=0), axis=1).max()), 0.01)
