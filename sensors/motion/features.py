"""What the networks see of a window of ticks. Leading axes are a batch.

None of it changes with the roll of the fist, or of the band round the wrist.
"""

import numpy as np
from numpy.typing import NDArray

from sensors.motion.samples import Floats


def _bins(*ticks: int) -> Floats:
    """Return a matrix that averages a window into bins of these sizes, the oldest the widest."""
    return np.repeat(np.eye(len(ticks)) / ticks, ticks, axis=1)


_FINE = _bins(16, 10, 8, 6, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 1, 1)
_COARSE = _bins(20, 14, 10, 8, 7, 6, 5, 4, 4, 2)
_ACROSS = np.array([0, 1, 1j])
_RECENT_BINS = 13


def features(window: Floats) -> Floats:
    """Return the networks' input for a window of ticks, or for each of a batch of windows."""
    bins = _FINE @ window[..., :3]
    across = bins @ _ACROSS
    by_mean = _against(across, window[..., :3].mean(axis=-2, keepdims=True) @ _ACROSS)
    channels = [bins[..., 0], np.abs(across), by_mean.real, by_mean.imag]
    if window.shape[-1] > 3:
        channels += [*np.moveaxis(_COARSE @ window[..., 3:], -1, 0)]
    else:
        recent = across[..., -_RECENT_BINS:]
        by_push = _against(across, (recent * np.abs(recent)).mean(axis=-1, keepdims=True))
        channels += [by_push.real, by_push.imag, _against(across[..., 1:], across[..., :-1]).imag]
    # Linear around gravity and logarithmic above it, so that shape counts for more than force.
    return np.asarray(np.arcsinh(np.concatenate(channels, axis=-1)))


def _against(across: NDArray[np.complex128], way: NDArray[np.complex128]) -> NDArray[np.complex128]:
    """Return motion across the forearm, turned so that `way` is real and positive."""
    return np.asarray(across * way.conj() / (np.abs(way) + 0.1))
