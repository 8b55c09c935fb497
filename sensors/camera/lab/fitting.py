"""Turns footage into labelled rows, and fits the network on them."""

from collections.abc import Iterable

import numpy as np

from sensors.camera.detector import VERSION
from sensors.camera.features import arm_features, histories
from sensors.camera.joints import body_size
from sensors.camera.lab.filming import Footage, film
from sensors.camera.lab.performances import Performance
from sensors.motion.gestures import PUNCHES
from sensors.motion.lab.fitting import committee
from sensors.motion.lab.lessons import Rows
from sensors.motion.model import Network, pack_networks, unpack_networks
from sensors.motion.samples import SIDES

CALLED_S = (0.01, 0.15)
"""The seconds after a fist's arrival in which the network is taught to call the punch."""
EITHER_S = (-0.05, 0.22)
"""The wider span around an arrival. Outside `CALLED_S`, the network is taught nothing in it."""
ROWS_HZ = 20
SKIPPED = -1


def rows_of(rng: np.random.Generator, performances: Iterable[Performance], takes: int) -> Rows:
    """Film each performance `takes` times, and return rows of features with a class, to fit on.

    A real person's punches are filmed six times as often.
    """
    return np.concatenate(
        [
            _rows(rng, film(rng, each, child=rng.random() < 0.4))
            for each in performances
            for _ in range(takes * (6 if each.person and each.marks else 1))
        ]
    )


def fit(rows: Rows, seed: int, members: int) -> bytes:
    """Train a committee of `members` networks on the rows, and return the model file's bytes."""
    return pack_networks(VERSION, arm=committee(rows, (256, 96), 0.02, members, seed))


def network_in(data: bytes) -> Network:
    """Return the network in the bytes that `fit` returned."""
    return unpack_networks(data, VERSION, "arm")[0]


def _rows(rng: np.random.Generator, footage: Footage) -> Rows:
    """Return the labelled rows of one footage, leaving out most frames of a still arm."""
    performance, times = footage.performance, footage.performance.times
    labels = np.zeros((len(times), len(SIDES)))
    for start, end in performance.unclear:
        labels[(start <= times) & (times <= end + EITHER_S[1])] = SKIPPED
    for (early, late), is_called in ((EITHER_S, False), (CALLED_S, True)):
        for mark in performance.marks:
            near = (mark.t + early <= times) & (times <= mark.t + late)
            label = 1 + PUNCHES.index(mark.kind) if is_called else SKIPPED
            labels[near, SIDES.index(mark.side)] = label
    history = histories(times, footage.joints, times)
    moved = np.ptp(history[:, :7, 3:7], axis=1).max(axis=-1).reshape(-1, 2, 2).max(axis=1)
    lively = (moved / body_size(footage.joints)[:, None]).clip(0.08, 0.5)
    wanted = np.where(labels > 0, 1, lively) * ROWS_HZ * np.median(np.diff(times))
    chosen = (labels != SKIPPED) & (rng.random(labels.shape) < wanted)
    frames = chosen.any(axis=1)
    features = arm_features(history[frames])[chosen[frames]]
    return np.column_stack([features, labels[chosen]]).astype(np.float32)
