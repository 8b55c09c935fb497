"""The Kinect skeletons of PRECOG and UTD-MHAD. The arrival marks are computed from their depth."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import numpy as np
from scipy.io import loadmat
from scipy.ndimage import gaussian_filter1d
from scipy.signal import find_peaks

from sensors.camera.joints import NOSE, SHOULDERS, WRISTS
from sensors.camera.lab.performances import Mark, Performance
from sensors.motion.gestures import Move
from sensors.motion.samples import SIDES, Floats, Side

RATE_HZ = 30
AFTER_HEAD = [4, 8, 5, 9, 6, 10, 12, 16]
HANDS = [7, 11]
PRECOG_PUNCHES: dict[int, Side] = {1: "right", 2: "left"}
PRECOG_STRIKES = (7, 8)
"""PRECOG's labels for back fists and elbows."""
UTD_BOXING = "a13"


def load_recorded(folder: Path) -> list[Performance]:
    """Load the PRECOG and UTD-MHAD skeletons anywhere below `folder`, or raise `ValueError`."""
    found = [*filter(None, map(_precog, sorted(folder.rglob("Seq*_*.csv"))))]
    found += map(_utd, sorted(folder.rglob("a*_s*_t*_skeleton.mat")))
    if not found:
        raise ValueError(f"{folder}: holds no skeletons of PRECOG or UTD-MHAD")
    return found


def _precog(path: Path) -> Performance | None:
    """Load a PRECOG file, or return None if nobody was tracked in it, as in two of them."""
    rows = [line.replace(";", " ").split() for line in path.read_text().splitlines()[1:]]
    table = np.array([row for row in rows if len(row) == 61], dtype=float)
    if not len(table := table[table[:, 2] > 0]):
        return None
    joints = _joints(table[:, :60].reshape(-1, 20, 3), head=3)
    marks, unclear = [], []
    for label, run in groupby(range(len(table)), key=lambda frame: int(table[frame, -1])):
        frames = list(run)
        if side := PRECOG_PUNCHES.get(label):
            reach = _reach(joints)[frames, SIDES.index(side)]
            out = reach >= reach.max() - 0.1 * (reach.max() - reach[: reach.argmax() + 1].min())
            marks.append(Mark(frames[out.argmax()] / RATE_HZ, side, Move.STRAIGHT))
        elif label in PRECOG_STRIKES:
            unclear.append((frames[0] / RATE_HZ, frames[-1] / RATE_HZ))
    person = f"precog {path.stem.partition('_')[2]}"
    times = np.arange(len(joints)) / RATE_HZ
    return Performance(times, joints, tuple(marks), tuple(unclear), person, "precog")


def _utd(path: Path) -> Performance:
    joints = _joints(np.moveaxis(loadmat(path)["d_skel"], -1, 0), head=0)
    action, person = re.findall(r"[as]\d+", path.name)[:2]
    marks = tuple(_boxing_marks(joints)) if action == UTD_BOXING else ()
    return Performance(np.arange(len(joints)) / RATE_HZ, joints, marks, (), f"utd {person}", action)


def _boxing_marks(joints: Floats) -> Iterator[Mark]:
    for side, reach in zip(SIDES, _reach(joints).T, strict=True):
        _, tops = find_peaks(
            np.append(reach, 0), prominence=0.12, height=0.33, width=0, rel_height=0.15
        )
        for frame in tops["left_ips"]:
            yield Mark(frame / RATE_HZ, side, Move.STRAIGHT)


def _reach(joints: Floats) -> Floats:
    return np.asarray(gaussian_filter1d(joints[:, WRISTS, 0] - joints[:, SHOULDERS, 0], 1, axis=0))


def _joints(kinect: Floats, head: int) -> Floats:
    """Convert Kinect's joints to ours.

    Kinect's x runs to the person's right, y up and z away. Its head is behind the nose.
    """
    joints = kinect[:, [head, *AFTER_HEAD]]
    joints[:, WRISTS] += 0.3 * (kinect[:, HANDS] - joints[:, WRISTS])
    joints = joints[..., [2, 0, 1]] * (-1, -1, 1)
    joints[:, NOSE] += (0.08, 0, -0.09)
    return np.asarray(joints - np.median(joints[:, SHOULDERS], axis=(0, 1)))
