"""What a band would have read on an arm whose elbow and wrist were recorded by motion capture."""

import numpy as np
from scipy.interpolate import CubicSpline
from scipy.ndimage import gaussian_filter1d

from sensors.motion.arm import sensed
from sensors.motion.samples import Floats

RATE_HZ = 100
_JITTER_S = 0.022
"""Paths are smoothed over this long, since the markers' jitter would read as a g or more."""
_ALONG_FOREARM = 0.9
_TWIST_DEG, _TWIST_S = (-90, 40), 0.14
_BRAKING_S = (-0.12, 0.08)
"""The span around a labelled arrival in which the peak of braking is looked for."""


def band_rows(
    times: Floats, elbow: Floats, wrist: Floats, arrivals: Floats, rng: np.random.Generator
) -> Floats:
    """Return a right wrist's rows of time and readings. Places are in metres, with Z up.

    Joints do not show the roll of the fist, so each punch gets a random twist, whatever its kind.
    """
    frames = _JITTER_S / np.diff(times).mean()
    elbow, wrist = gaussian_filter1d([elbow, wrist], frames, axis=1, mode="nearest")
    along = _unit(wrist - elbow)
    paths = np.stack([elbow + _ALONG_FOREARM * (wrist - elbow), along, _untwisted(along)], axis=1)
    spline = CubicSpline(times, paths)
    twists = np.radians(rng.uniform(*_TWIST_DEG, len(arrivals)))

    def band_at(moments: Floats) -> tuple[Floats, Floats]:
        place, x, y = spline(moments).swapaxes(0, 1)
        x = _unit(x)
        z = _unit(np.cross(x, y))
        roll = np.exp(-0.5 * ((moments[:, None] - arrivals) / _TWIST_S) ** 2) @ twists[:, None]
        y = np.cos(roll) * np.cross(z, x) + np.sin(roll) * z
        return place, np.stack([x, y, np.cross(x, y)], axis=1)

    # The ends of a spline are unsteady.
    moments = np.arange(times[2], times[-3], 1 / RATE_HZ)
    return np.column_stack([moments, sensed(band_at, moments)])


def peaks_of_braking(rows: Floats, arrivals: Floats) -> Floats:
    """Move each labelled arrival to the peak of braking near it, which is how takes mark them."""
    spans = np.searchsorted(rows[:, 0], arrivals[:, None] + _BRAKING_S)
    return np.array([rows[first + rows[first:last, 1].argmin(), 0] for first, last in spans])


def _untwisted(along: Floats) -> Floats:
    """Return a direction across the forearm in each frame, which turns as little as it can."""
    across = [np.eye(3)[np.abs(along[0]).argmin()]]
    for x in along:
        across.append(_unit(across[-1] - (across[-1] @ x) * x))
    return np.array(across[1:])


def _unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))
