"""Refit the pose detector's network, or print its scores on people that it was not fitted on."""

import argparse
import math
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np
from joblib import parallel_config

from sensors.camera import detector
from sensors.camera.deciding import HandGesture
from sensors.camera.lab.filming import Footage
from sensors.camera.lab.fitting import fit, network_in
from sensors.camera.lab.lessons import MADE_UP, rows_by_person
from sensors.camera.lab.mocap import load_mocap
from sensors.camera.lab.performances import Performance
from sensors.camera.lab.recorded import load_recorded
from sensors.camera.lab.table import score_table
from sensors.camera.lab.takes import Take, made_up, real_takes
from sensors.motion.lab.workers import in_parallel
from sensors.motion.model import Network

SCENES, FOLDS = 6000, 5
DRAWN_SHARE = 0.026
"""The number of made-up scenes that are drawn, as a share of those that are imitated."""
TEST_MOVES, TEST_SCENES = ("swing", "short uppercut", "flurry", "guard"), 16

Fit = Callable[[Iterable[str]], bytes]
"""A function that fits a network without these real people, and packs it."""


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m sensors.camera.lab", description=__doc__)
    parser.add_argument("action", choices=["fit", "evaluate"])
    parser.add_argument("data", type=Path, help="holds PRECOG, UTD-MHAD and the folder mocap/")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--scenes", type=int, default=SCENES, help="how many are made up to fit on")
    parser.add_argument("--members", type=int, default=2, help="of the committee")
    shipped = Path(detector.__file__).with_name(detector.FILE_NAME)
    parser.add_argument("--out", type=Path, default=shipped, help="default: the game's own model")
    args = parser.parse_args(argv)
    try:
        real = load_recorded(args.data) + load_mocap(args.data / "mocap")
    except (OSError, ValueError) as error:
        print(error, file=sys.stderr)
        return 2
    drawn = _film([*real_takes(real), *made_up(MADE_UP, math.ceil(DRAWN_SHARE * args.scenes))])
    rows = rows_by_person(np.random.default_rng(args.seed), real, drawn, args.scenes)

    def fit_without(people: Iterable[str]) -> bytes:
        kept = sorted(rows.keys() - people)
        print(f"Fitting on {len(kept) - 1} real people", file=sys.stderr)
        return fit(np.concatenate([rows[each] for each in kept]), args.seed, args.members)

    if args.action == "evaluate":
        _evaluate(real, drawn, fit_without)
    else:
        (scratch := args.out.with_suffix(".part")).write_bytes(fit_without(()))
        print(scratch.replace(args.out))
    return 0


def _film(takes: Sequence[Take]) -> list[Footage]:
    print(f"Drawing {len(takes)} takes for the pose model", file=sys.stderr)
    with parallel_config(n_jobs=-1):
        return in_parallel(Take.footage, takes)


def _evaluate(real: list[Performance], drawn: list[Footage], fit_without: Fit) -> None:
    moves: Counter[str] = Counter()
    for each in real:
        moves[each.person] += len(each.marks) + len(each.blocks)
    people = [person for person, _ in moves.most_common()]
    networks: dict[str, Network] = {}
    for fold in range(FOLDS):
        network = network_in(fit_without(people[fold::FOLDS]))
        networks |= dict.fromkeys([MADE_UP, *people[fold::FOLDS]], network)
    tested = [each for each in drawn if each.shot.performance.person != MADE_UP]
    tested += _film([take for move in TEST_MOVES for take in made_up(move, TEST_SCENES)])
    exact = [Footage(each.shot, each.shot.joints, np.ones_like(each.visibility)) for each in tested]
    for title, takes in (("Through the pose model", tested), ("From exact joints", exact)):
        found = [(each.shot, _detect(each, networks)) for each in takes]
        print(f"{title}:\n\n{score_table(found)}\n")


def _detect(footage: Footage, networks: Mapping[str, Network]) -> list[HandGesture]:
    return detector.PoseDetector(networks[footage.shot.performance.person]).run(footage.frames())


if __name__ == "__main__":
    sys.exit(main())
