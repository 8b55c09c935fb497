"""What the network is told about each arm: the last second, measured in the player's own size."""

import numpy as np

from sensors.camera.joints import ELBOWS, NOSE, SHOULDERS, WRISTS, body_size, chest, mirrored
from sensors.motion.samples import Floats

AGES_S = np.array([0, 1, 2, 3, 4, 6, 8, 11, 15, 20, 28]) / 30
LARGEST = 4
"""The limit of a feature, in body sizes. A joint that is placed further counts as this far."""


def histories(times: Floats, joints: Floats, nows: Floats) -> Floats:
    """Return the joints at each of `AGES_S` before each of `nows`, interpolated between frames."""
    place = np.interp(nows[:, None] - AGES_S, times, np.arange(len(times)))
    before = place.astype(int)
    after, share = np.minimum(before + 1, len(times) - 1), (place - before)[..., None, None]
    return np.asarray(joints[before] * (1 - share) + joints[after] * share)


def arm_features(history: Floats) -> Floats:
    """Turn moments x ages x joints x 2 into the network's input: moments x arms x features.

    The left arm comes first. It is described as its mirror image, so that one network serves both.
    """
    both = np.stack([mirrored(history), history], axis=1)
    both = both / body_size(both).mean(axis=-1)[..., None, None, None]
    shoulders, elbows, wrists = (both[..., part, :] for part in (SHOULDERS, ELBOWS, WRISTS))
    middle = chest(both)
    upper_arms, forearms, reaches = elbows - shoulders, wrists - elbows, wrists - shoulders
    # An arm that points at the lens looks short.
    lengths = np.linalg.norm(np.stack([upper_arms, forearms], axis=-2)[..., 1, :, :], axis=-1)
    own = np.concatenate([upper_arms[..., 1, :], reaches[..., 1, :], 2 * lengths - 1], axis=-1)
    rest = np.concatenate(
        [
            upper_arms[..., 0, :],
            reaches[..., 0, :],
            2 * (shoulders[..., 1, :] - shoulders[..., 0, :] + (0.7, 0)),
            both[..., NOSE, :] - middle + (0, 0.35),
        ],
        axis=-1,
    )[..., ::2, :]
    parts = own, 3 * np.diff(own, axis=-2), rest[..., :1, :], 2 * np.diff(rest, axis=-2)
    flat = np.concatenate([each.reshape(*each.shape[:2], -1) for each in parts], axis=-1)
    return np.asarray(flat.clip(-LARGEST, LARGEST))
