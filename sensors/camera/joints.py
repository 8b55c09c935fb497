"""The points of a body that the game uses: pixels of an unmirrored picture, with y down."""

import numpy as np

from sensors.motion.samples import SIDES, Floats

NAMES = ("nose", *(f"{s}_{part}" for part in ("shoulder", "elbow", "wrist", "hip") for s in SIDES))
"""The names of the joints, in order. Left and right are the person's own."""
NOSE = 0
SHOULDERS, ELBOWS, WRISTS, HIPS = (slice(first, first + 2) for first in (1, 3, 5, 7))
"""Each slice holds the left joint and then the right."""
SWAPPED = [0, 2, 1, 4, 3, 6, 5, 8, 7]
TRUNK_TO_SHOULDERS = 1.4


def chest(joints: Floats) -> Floats:
    """Return the point half-way between the shoulders. `joints` is ... x 9 x 2."""
    return np.asarray(joints[..., SHOULDERS, :].mean(axis=-2))


def body_size(joints: Floats) -> Floats:
    """Return the body's size in pixels, which is about the length of its trunk.

    It uses both shoulders and trunk, since turning narrows the one and bowing shortens the other.
    """
    width = np.linalg.norm(np.diff(joints[..., SHOULDERS, :], axis=-2)[..., 0, :], axis=-1)
    trunk = np.linalg.norm(chest(joints) - joints[..., HIPS, :].mean(axis=-2), axis=-1)
    return np.asarray(np.maximum((TRUNK_TO_SHOULDERS * width + trunk) / 2, 1e-6))


def mirrored(joints: Floats) -> Floats:
    """Return the joints as if the other side of the body had made the same movement."""
    return np.asarray(joints[..., SWAPPED, :] * (-1, 1))
