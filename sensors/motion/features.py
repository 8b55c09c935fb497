"""What the two networks see of a window of readings. Leading axes are a batch."""

import numpy as np

from sensors.motion.history import WINDOW_TICKS
from sensors.motion.samples import Floats

_BIN_TICKS = (16, 10, 8, 6, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 1, 1)
"""Oldest first: the further back, the less detail matters."""
_BINS = np.repeat(np.eye(len(_BIN_TICKS)) / _BIN_TICKS, _BIN_TICKS, axis=1)
assert _BINS.shape[1] == WINDOW_TICKS


def finder_features(window: Floats) -> Floats:
    """Motion along the forearm and across it: the same on either arm, however the band is rolled.

    Motion across the forearm is split by the window's own mean direction, mostly that of gravity.
    """
    bins = _BINS @ window
    across = bins[..., 1] + 1j * bins[..., 2]
    mean = (across @ _BIN_TICKS)[..., None] / WINDOW_TICKS
    turned = across * mean.conj() / (np.abs(mean) + 0.1)
    return _squash(bins[..., 0], np.abs(across), turned.real, np.abs(turned.imag))


def namer_features(window: Floats) -> Floats:
    """All three axes, since kinds differ in where the sideways motion points."""
    bins = _BINS @ window
    return _squash(bins[..., 0], bins[..., 1], bins[..., 2], np.hypot(bins[..., 1], bins[..., 2]))


def _squash(*channels: Floats) -> Floats:
    """Linear around gravity and logarithmic above it, so that shape counts for more than force."""
    return np.arcsinh(np.concatenate(channels, axis=-1))


def amplify(window: Floats, gain: float) -> Floats:
    """Scale the motion but not gravity, taken to be the window's mean."""
    gravity = window.mean(axis=-2, keepdims=True)
    return np.asarray(gravity + gain * (window - gravity))
