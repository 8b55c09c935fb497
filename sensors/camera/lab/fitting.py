"""Turns footage into labelled rows, and fits the network on them."""

import numpy as np
from numpy.typing import NDArray

from sensors.camera.deciding import GUARD, LOST_S
from sensors.camera.detector import VERSION
from sensors.camera.features import arm_features, histories
from sensors.camera.guard import guard_levels
from sensors.camera.joints import HIPS, body_size
from sensors.camera.lab.filming import Footage
from sensors.camera.lab.staging import Shot
from sensors.camera.lab.truth import could_guard
from sensors.camera.unseen import arms_seen, with_arms_held
from sensors.motion.gestures import PUNCHES, Move
from sensors.motion.lab.fitting import committee
from sensors.motion.lab.lessons import Rows
from sensors.motion.model import Network, pack_networks, unpack_networks
from sensors.motion.samples import SIDES, Floats

EARLIEST_S, CALLED_FROM_S = -0.05, 0
CALLED_UNTIL_S = {Move.STRAIGHT: 0.15, Move.HOOK: 0.18, Move.UPPERCUT: 0.24}
"""The network is taught to call a punch in this span after the fist's arrival.

An uppercut's span is longest, since it can look like a guard until it comes down again.
"""
EITHER_S = 0.08
"""Nothing is taught from `EARLIEST_S` until that span, or for this long after it."""
LOWEST_GUARD = -0.2
"""A fist above this level is taught as a guard, since the network does not know where it rests."""
LEAST_SWEEP = 0.35
"""A punch that barely shows is not taught, or the network would learn to call any bob."""
ROWS_HZ = 16
SKIPPED = -1


def rows_of(rng: np.random.Generator, footage: Footage) -> Rows | None:
    """Return rows of features with a class, to fit on. Most frames of a still arm are left out,
    and most of a block are kept.

    Footage with no arm in it gives None.
    """
    found, joints = footage.seen()
    times, labels = footage.shot.performance.times[found], _labels(rng, footage.shot)[found]
    if not found.any():
        return None
    step = np.median(np.diff(footage.shot.performance.times))
    history = histories(times, with_arms_held(joints), times)
    moved = np.ptp(history[:, :7, 3:7], axis=1).max(axis=-1).reshape(-1, 2, 2).max(axis=1)
    lively = (moved / body_size(joints)[:, None]).clip(0.05, 0.8)
    after_blocks = times[:, None] - np.array(footage.shot.performance.blocks)
    lively[((after_blocks > -0.15) & (after_blocks < 0.3)).any(axis=1)] = 1
    wanted = np.where((labels > 0) & (labels < GUARD), 1, lively) * step
    last_seen = np.maximum.accumulate(np.where(arms_seen(joints), times[:, None], -np.inf))
    labels[times[:, None] - last_seen > LOST_S] = SKIPPED
    chosen = (labels != SKIPPED) & (rng.random(labels.shape) < wanted * ROWS_HZ)
    if not (frames := chosen.any(axis=1)).any():
        return None
    features = arm_features(history[frames])[chosen[frames]]
    return np.column_stack([features, labels[chosen]]).astype(np.float32)


def fit(rows: Rows, seed: int, members: int) -> bytes:
    """Train a committee of `members` networks on the rows, and return the model file's bytes."""
    return pack_networks(VERSION, arm=committee(rows, (256, 96), 0.02, members, seed))


def network_in(data: bytes) -> Network:
    """Return the network in the bytes that `fit` returned."""
    return unpack_networks(data, VERSION, "arm")[0]


def _labels(rng: np.random.Generator, shot: Shot) -> Floats:
    """Return each arm's class in each frame: 0 for rest, a punch's, `GUARD` or `SKIPPED`."""
    performance, times = shot.performance, shot.performance.times
    is_up = guard_levels(shot.joints, shot.body_size)[0] > LOWEST_GUARD
    labels: Floats = GUARD * (is_up & could_guard(performance)).astype(float)
    for start, end in performance.unclear:
        labels[(start <= times) & (times <= end + EITHER_S)] = SKIPPED
    for mark in performance.marks:
        later = (m.t - mark.t for m in performance.marks if m.side == mark.side and m.t > mark.t)
        # In a flurry the chance must fall between two punches.
        gap = min(later, default=np.inf)
        until = min(CALLED_UNTIL_S[mark.kind], 0.4 * gap)
        ages, arm = times - mark.t, SIDES.index(mark.side)
        kind = mark.or_kind if mark.or_kind and rng.random() < 0.5 else mark.kind
        labels[(ages >= EARLIEST_S) & (ages <= min(until + EITHER_S, 0.5 * gap)), arm] = SKIPPED
        if _sweep(shot, arm, (ages > -0.3) & (ages < 0.15)) > LEAST_SWEEP:
            labels[(ages >= CALLED_FROM_S) & (ages <= until), arm] = 1 + PUNCHES.index(kind)
    return labels


def _sweep(shot: Shot, arm: int, frames: NDArray[np.bool_]) -> float:
    """Return how far an arm's elbow and wrist move in the picture, together, in body sizes."""
    if not frames.any():
        return 0
    shoulder, *rest = np.moveaxis(shot.joints[frames, 1 + arm : HIPS.start : 2], 1, 0)
    return float(np.linalg.norm(np.ptp(rest - shoulder, axis=1), axis=-1).sum() / shot.body_size)
