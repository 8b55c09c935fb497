"""Refit the detector's model, or print its evaluation."""

import argparse
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from sensors.motion import model
from sensors.motion.lab import evaluation, rehearsal
from sensors.motion.lab.evaluation import Fit, Line
from sensors.motion.lab.fitting import fit
from sensors.motion.lab.lessons import SCENES, joined, recorded_lesson, simulated_lesson
from sensors.motion.lab.takes import Take, load_takes

_REHEARSALS = 100


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m sensors.motion.lab", description=__doc__)
    parser.add_argument("action", choices=["fit", "evaluate"])
    parser.add_argument("data", type=Path, help="a folder with index.csv and marks.csv")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--scenes", type=int, default=SCENES, help="how many are made up to fit on")
    shipped = Path(model.__file__).with_name(model.FILE_NAME)
    parser.add_argument("--out", type=Path, default=shipped, help="default: the game's own model")
    args = parser.parse_args(argv)
    if args.seed < 0 or args.scenes < 20:
        parser.error("the seed must be at least 0, and the scenes at least 20")
    try:
        takes = load_takes(args.data)
        if not any(take.kinds for take in takes):
            raise ValueError(f"{args.data / 'marks.csv'}: marks no punch in any listed recording")
        fitter = _fitter(takes, args.scenes, args.seed)
        if args.action == "evaluate":
            _evaluate(takes, fitter, args.seed)
        else:
            scratch = args.out.with_suffix(".part")
            scratch.write_bytes(fitter(takes).to_bytes())
            print(scratch.replace(args.out))
    except (OSError, ValueError) as error:
        print(error, file=sys.stderr)
        return 2
    return 0


def _fitter(takes: Sequence[Take], scenes: int, seed: int) -> Fit:
    print(f"Disguising {len(takes)} recordings and {scenes} scenes", file=sys.stderr)
    simulated = simulated_lesson(seed, scenes)
    lessons = {take: recorded_lesson(take, seed) for take in takes}

    def fit_on(chosen: Sequence[Take]) -> model.Model:
        print(f"Fitting on {len(chosen)} recordings", file=sys.stderr)
        return fit(joined([simulated, *(lessons[take] for take in chosen)]), seed)

    return fit_on


def _evaluate(takes: Sequence[Take], fitter: Fit, seed: int) -> None:
    strangers = evaluation.Strangers(takes, fitter, seed)
    _table([*evaluation.left_out(takes, fitter), *strangers.plain()])
    _table([*strangers.distorted(), *strangers.taught()])
    rng = np.random.default_rng([seed, 1])  # Not the scenes that were fitted on.
    shipped = model.shipped_model()
    _table(rehearsal.moves(shipped, _REHEARSALS, rng))
    delays_ms = 1000 * rehearsal.guard_delays_s(shipped, 2 * _REHEARSALS, rng)
    median, late, worst = np.quantile(delays_ms, (0.5, 0.95, 1), method="higher")
    print(f"Simulated guard seen after {median:.0f} ms; 95% by {late:.0f}, all by {worst:.0f}")
    print(f"Four flailing wrists take {rehearsal.core_share(shipped, rng):.1%} of one core")


def _table(lines: Iterable[Line]) -> None:
    print("| | Punches | Found | False | Kind right | Median lead | 95% lead |")
    print("| --- |" + " ---: |" * 6)
    for name, score in lines:
        cells = [name, "0", "", str(score.false), "", "", ""]
        if score.punches:
            cells[1:] = [
                str(score.punches),
                f"{score.found:.1%}",
                f"{100 * score.false / score.punches:.1f} per 100",
                f"{score.kind_right:.1%}",
                *(f"{score.lead_ms(quantile):.0f} ms" for quantile in (0.5, 0.05)),
            ]
        print(f"| {' | '.join(cells)} |")
    print(flush=True)


if __name__ == "__main__":
    sys.exit(main())
