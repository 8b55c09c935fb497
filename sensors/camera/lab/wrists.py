"""Add the motion capture to a data folder of the wrist detector, as bands would have read it."""

import argparse
import sys
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from attrs import evolve

from sensors.camera.joints import ELBOWS, WRISTS
from sensors.camera.lab.mocap import UNCLEAR_S, load_mocap
from sensors.camera.lab.performances import Performance
from sensors.motion.lab.arm_paths import band_rows, peaks_of_braking
from sensors.motion.lab.distortions import mirrored
from sensors.motion.lab.takes import Take, load_takes, save_takes
from sensors.motion.samples import SIDES, Side

SOURCE = "mocap"
_SHORTEST_S = 1.5


def wrist_takes(performance: Performance, side: Side) -> Iterator[Take]:
    """Yield one wrist's takes: the stretches between blocks and between moves of doubtful kind."""
    name = f"{SOURCE}/{performance.action}_{side}"
    marks = sorted((mark for mark in performance.marks if mark.side == side), key=lambda m: m.t)
    labelled = np.array([mark.t for mark in marks])
    joints = performance.joints * (1, -1 if side == "left" else 1, 1)
    elbow, wrist = (joints[:, pair][:, SIDES.index(side)] for pair in (ELBOWS, WRISTS))
    rng = np.random.default_rng(zlib.crc32(name.encode()))
    rows = band_rows(performance.times, elbow, wrist, labelled, rng)
    kinds = tuple(mark.kind for mark in marks)
    take = Take(name, "right", rows, peaks_of_braking(rows, labelled), kinds, performance.person)
    take = mirrored(take) if side == "left" else take

    doubtful = *performance.blocks, *(mark.t for mark in marks if mark.or_kind)
    cuts = sorted([*performance.unclear, *((t - UNCLEAR_S, t + UNCLEAR_S) for t in doubtful)])
    starts, ends = [0, *(end for _, end in cuts)], [*(start for start, _ in cuts), rows[-1, 0]]
    for part, (start, end) in enumerate(zip(starts, ends, strict=True)):
        if end - start >= _SHORTEST_S:
            yield evolve(take.between(start, end), name=f"{name}_{part}.csv")


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m sensors.camera.lab.wrists", description=__doc__)
    parser.add_argument("mocap", type=Path, help="the motion capture's folder")
    parser.add_argument("data", type=Path, help="the folder that `sensors.motion.lab gather` made")
    args = parser.parse_args(argv)
    try:
        takes = [take for take in load_takes(args.data) if take.source != SOURCE]
        for performance in load_mocap(args.mocap):
            takes += (take for side in SIDES for take in wrist_takes(performance, side))
        save_takes(takes, args.data)
    except (OSError, ValueError) as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
