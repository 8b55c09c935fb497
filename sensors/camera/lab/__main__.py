"""Refit the pose detector's network, or print its scores on people that it was not fitted on."""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from sensors.camera import detector
from sensors.camera.lab.filming import film
from sensors.camera.lab.fitting import fit, network_in, rows_of
from sensors.camera.lab.performances import Performance
from sensors.camera.lab.recorded import load_recorded
from sensors.camera.lab.scoring import PoseScore, score
from sensors.camera.lab.simulated import simulate
from sensors.motion.gestures import PUNCHES
from sensors.motion.lab.loose_moves import OTHER_MOVES
from sensors.motion.model import Network

SCENES, TAKES, FOLDS = 8000, 10, 3
TEST_SCENES = 100
GUARDS = "guard"

Fit = Callable[[Sequence[str]], bytes]
"""A function that fits a network on the simulated people and these real ones, and packs it."""


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m sensors.camera.lab", description=__doc__)
    parser.add_argument("action", choices=["fit", "evaluate"])
    parser.add_argument("data", type=Path, help="a folder that holds PRECOG and UTD-MHAD")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--scenes", type=int, default=SCENES, help="how many are made up to fit on")
    parser.add_argument("--members", type=int, default=2, help="of the committee")
    shipped = Path(detector.__file__).with_name(detector.FILE_NAME)
    parser.add_argument("--out", type=Path, default=shipped, help="default: the game's own model")
    args = parser.parse_args(argv)
    try:
        recorded = load_recorded(args.data)
    except (OSError, ValueError) as error:
        print(error, file=sys.stderr)
        return 2
    rng, people = np.random.default_rng(args.seed), sorted({each.person for each in recorded})
    made_up = rows_of(rng, (simulate(rng) for _ in range(args.scenes)), takes=1)
    real = {who: rows_of(rng, (p for p in recorded if p.person == who), TAKES) for who in people}

    def fit_on(chosen: Sequence[str]) -> bytes:
        print(f"Fitting on {len(chosen)} real people", file=sys.stderr)
        return fit(
            np.concatenate([made_up, *map(real.__getitem__, chosen)]), args.seed, args.members
        )

    if args.action == "evaluate":
        _evaluate(np.random.default_rng([args.seed, 1]), recorded, people, fit_on)
    else:
        (scratch := args.out.with_suffix(".part")).write_bytes(fit_on(people))
        print(scratch.replace(args.out))
    return 0


def _evaluate(
    rng: np.random.Generator, recorded: list[Performance], people: list[str], fit_on: Fit
) -> None:
    networks: dict[str, Network] = {}
    for fold in range(FOLDS):
        network = network_in(fit_on([who for who in people if who not in people[fold::FOLDS]]))
        networks |= dict.fromkeys(people[fold::FOLDS], network)
    groups = {
        "real punches": [each for each in recorded if each.marks],
        "real other movements": [each for each in recorded if not each.marks],
        "simulated punches": [simulate(rng, kind) for kind in PUNCHES * TEST_SCENES],
        "simulated guards": [simulate(rng, GUARDS) for _ in range(TEST_SCENES)],
        "simulated other movements": [simulate(rng, name) for name in [*OTHER_MOVES] * 20],
    }
    print("| | Minutes | Punches | Found | Kind right | Lag | False a minute | Guard up | Down |")
    print("| --- |" + " ---: |" * 8)
    for child in (False, True):
        for name, group in groups.items():
            takes = ((networks.get(p.person, network), film(rng, p, child)) for p in group)
            print(_row(f"{'Children' if child else 'Adults'}: {name}", score(takes)), flush=True)


def _row(name: str, found: PoseScore) -> str:
    punches = ["", "", "", ""]
    if found.punches:
        lag = f"{1000 * np.median(found.lags_s):.0f} ms"
        punches = [str(found.punches), f"{found.found:.1%}", f"{found.kind_right:.1%}", lag]
    guards = (f"{found.guard_right(up):.1%}" for up in (True, False))
    cells = name, f"{found.seconds / 60:.0f}", *punches, f"{found.false_a_minute:.1f}", *guards
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    sys.exit(main())
