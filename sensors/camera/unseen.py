"""Arms that the camera does not see. The pose model invents them, so their joints are left out.

Each function takes one frame's joints, or with a leading axis those of many frames.
"""

import numpy as np
from numpy.typing import NDArray

from sensors.camera.joints import ELBOWS, SHOULDERS, WRISTS, body_size
from sensors.motion.samples import Floats

VISIBLE = 0.5
NEAR_EDGE = 0.35
"""A hidden wrist that is placed this near to an edge, in body sizes, is taken to be beyond it."""
HANGING = np.array([[(0.05, 0.53), (-0.05, 0.53)], [(0.07, 1), (-0.07, 1)]])
"""The elbows and then the wrists of hanging arms, in body sizes from their shoulders."""


def without_unseen_arms(joints: Floats, visibility: Floats, size: tuple[int, int]) -> Floats:
    """Return the joints, with NaN for the elbow and wrist of each arm that is not seen.

    `size` is the picture's. A wrist that is only hidden by the body is placed well from its elbow.
    """
    wrists, hidden = joints[..., WRISTS, :], visibility < VISIBLE
    room = np.minimum(wrists, size - wrists).min(axis=-1) / body_size(joints)[..., None]
    guessed = hidden[..., WRISTS] & (hidden[..., ELBOWS] | (room < NEAR_EDGE))
    return without_arms(joints, guessed | (wrists[..., 1] > size[1]))


def without_arms(joints: Floats, which: NDArray[np.bool_]) -> Floats:
    """Return the joints, with NaN for the elbow and wrist of the left or right arm where true."""
    rest = joints.copy()
    rest[..., ELBOWS, :][which] = rest[..., WRISTS, :][which] = np.nan
    return rest


def arms_seen(joints: Floats) -> NDArray[np.bool_]:
    """Return whether the left and the right arm are seen."""
    return np.asarray(np.isfinite(joints[..., WRISTS, :]).all(axis=-1))


def with_arms_held(frames: Floats) -> Floats:
    """Return the frames with each unseen arm as it was last seen, or hanging if it never was."""
    held, shoulders, seen = frames.copy(), frames[:, SHOULDERS], arms_seen(frames)
    last = np.maximum.accumulate(seen * np.arange(1, len(frames) + 1)[:, None])
    for part, hanging in zip((ELBOWS, WRISTS), HANGING, strict=True):
        offsets = np.concatenate([[hanging * body_size(frames[0])], frames[:, part] - shoulders])
        held[:, part] = shoulders + offsets[last, [0, 1]]
    return held
