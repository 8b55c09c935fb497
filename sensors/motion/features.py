"""What the two networks see of a window of readings. Leading axes are a batch."""

import numpy as np
from numpy.typing import NDArray

from sensors.motion.samples import Floats

_BIN_TICKS = (16, 10, 8, 6, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 1, 1)
"""A whole window, oldest first: the further back, the less detail matters."""
_BINS = np.repeat(np.eye(len(_BIN_TICKS)) / _BIN_TICKS, _BIN_TICKS, axis=1)
_OLD_BINS = 2
_ACROSS = np.array([0, 1, 1j])


def finder_features(window: Floats) -> Floats:
    """The same on either arm, however the band is rolled round the wrist."""
    bins = _BINS @ window
    across = _unrolled(bins, window)
    return _squash(
        bins[..., 0], np.hypot(bins[..., 1], bins[..., 2]), across.real, np.abs(across.imag)
    )


def namer_features(window: Floats) -> Floats:
    """Kinds differ in where the sideways motion points, and in which way it turns.

    This looks less far back, so as not to name a punch after the one before.
    """
    bins = _BINS[_OLD_BINS:] @ window
    across = _unrolled(bins, window[..., sum(_BIN_TICKS[:_OLD_BINS]) :, :])
    x, y, z = bins[..., 0], bins[..., 1], bins[..., 2]
    return _squash(x, y, z, np.hypot(y, z), across.real, across.imag)


def _unrolled(bins: Floats, window: Floats) -> NDArray[np.complex128]:
    """Motion across the forearm, turned so that its mean over the window is real and positive."""
    mean = window.mean(axis=-2, keepdims=True) @ _ACROSS
    return np.asarray(bins @ _ACROSS * mean.conj() / (np.abs(mean) + 0.1))


def _squash(*channels: Floats) -> Floats:
    """Linear around gravity and logarithmic above it, so that shape counts for more than force."""
    return np.arcsinh(np.concatenate(channels, axis=-1))


def amplify(window: Floats, gain: float) -> Floats:
    """Scale the motion but not gravity, taken to be the window's mean."""
    gravity = window.mean(axis=-2, keepdims=True)
    return np.asarray(gravity + gain * (window - gravity))
