"""`balance --mode boss`: how bots fare against each boss, and against the gauntlet."""

import argparse
from collections.abc import Sequence
from statistics import median

from attrs import evolve

from game.modes.boss.mode import BossMode
from game.platform.console import columns
from game.tools.balance.results import Findings
from game.tools.balance.studies import Study
from rules.boss.bots import CHILD, FLAILING
from rules.boss.match import Variant
from rules.boss.state import Verdict
from rules.boss.sweep import Attempt, attempt
from rules.core.numbers import TICKS_PER_SECOND
from rules.core.statistics import wilson

MATCHES = 100
HEADINGS = ("", "child wins", "95% interval", "runs out of time", "median length", "flailing wins")


def boss_findings(args: argparse.Namespace, study: Study) -> Findings:
    """Play a child-paced bot and a flailing one against each boss and the gauntlet, and report."""
    bosses = BossMode()
    config = bosses.read_config(args.config, args.encoding, args.rules)
    roster = evolve(bosses.roster, config=config)
    courses = [*((Variant.BOSS, key) for key in roster.bosses), (Variant.GAUNTLET, None)]
    seeds = range(study.seed, study.seed + study.matches)
    jobs = [
        (roster.course(mode, seed, key), style)
        for mode, key in courses
        for style in (CHILD, FLAILING)
        for seed in seeds
    ]
    report, attempts = study.progress("Boss bouts"), []
    for done, each in enumerate(study.workers.map(attempt, jobs), start=1):
        attempts.append(each)
        report(done, len(jobs))
    batches = [attempts[at : at + len(seeds)] for at in range(0, len(jobs), len(seeds))]
    *stages, gauntlet = map(_Attempts, batches[::2], batches[1::2])
    named = dict(zip(roster.bosses, stages, strict=True))
    rows = [HEADINGS, *(each.row(key) for key, each in named.items()), gauntlet.row("gauntlet")]
    heading = f"{study.matches} bouts each for a child-paced bot, and for one that never guards"
    return Findings(
        f"{heading}\n\n{columns(rows)}",
        {
            "seed": study.seed,
            "matches": study.matches,
            "stages": [{"boss": key, **each.table()} for key, each in named.items()],
            "gauntlet": gauntlet.table(),
        },
    )


class _Attempts:
    def __init__(self, child: Sequence[Attempt], flailing: Sequence[Attempt]) -> None:
        self._wins = wilson(_count(child, Verdict.VICTORY), len(child))
        self._time_ups = _count(child, Verdict.TIME_UP) / len(child)
        self._seconds = median(each.fighting_ticks for each in child) / TICKS_PER_SECOND
        self._flailing = _count(flailing, Verdict.VICTORY) / len(flailing)

    def row(self, name: str) -> Sequence[str]:
        wins = self._wins
        return (
            *(name, f"{wins.rate:.0%}", f"{wins.low:.0%} to {wins.high:.0%}"),
            *(f"{self._time_ups:.0%}", f"{self._seconds:.0f} s", f"{self._flailing:.0%}"),
        )

    def table(self) -> dict[str, object]:
        return {
            "win_rate": self._wins.rate,
            "interval": [self._wins.low, self._wins.high],
            "time_up_rate": self._time_ups,
            "median_seconds": round(self._seconds, 1),
            "flailing_win_rate": self._flailing,
        }


def _count(attempts: Sequence[Attempt], verdict: Verdict) -> int:
    return sum(each.verdict is verdict for each in attempts)
