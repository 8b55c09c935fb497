"""Play thousands of bot matches, to see whether any one habit is too good."""

import argparse
import json
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from game.cli import options
from game.modes.versus.mode import VersusMode
from game.platform.errors import UserError
from game.platform.folders import home
from game.platform.progress import progress_line
from game.tools.balance import bosses, league, results
from game.tools.balance.results import Findings
from game.tools.balance.studies import Benchmark, Study
from game.tools.balance.sweeps import sweep_findings
from game.tools.balance.workers import MOST_CORES, Workers, usable_cores
from rules.core.config import fingerprint

MATCHES = 3000
MOST_MATCHES = 100_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--mode", type=str.lower, choices=MODES, default="versus", help="(default: versus)")
    options.add_rules(parser)
    add(
        "--seed",
        type=options.whole(0, options.MOST_SEED),
        default=0,
        metavar="N",
        help="(default: 0)",
    )
    add_study_arguments(parser, f"{MATCHES}, or {bosses.MATCHES} for --mode boss or --league")
    parser.set_defaults(matches=None)
    add("--json", action="store_true", help="print one JSON object")
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--sweep", metavar="FIELD=VALUES", help="a table for each of A,B,C or LOW:HIGH[:STEPS]")
    instead("--search", action="store_true", help="look for the strongest simple strategy")
    instead("--league", action="store_true", help="play habits against each other, at each speed")
    instead("--benchmark", action="store_true", help="time the table against stepping every tick")
    add(
        "--plot",
        type=Path,
        metavar="X.svg",
        help="of a sweep or league (default: in the data folder)",
    )
    options.add_encoding(parser, "the config")


def add_study_arguments(parser: argparse.ArgumentParser, usual: object = MATCHES) -> None:
    """Add `--matches` and `--cores`. `usual` is only what the help gives as the default matches."""
    parser.add_argument(
        "--matches",
        type=options.whole(1, MOST_MATCHES),
        default=MATCHES,
        metavar="N",
        help=f"for each bot or pairing (default: {usual})",
    )
    parser.add_argument(
        "--cores",
        type=options.whole(1, MOST_CORES),
        default=usable_cores(),
        metavar="N",
        help="to use; the results are the same for any number (default: all)",
    )


def run(args: argparse.Namespace) -> int:
    if args.plot and not (args.sweep or args.league):
        raise UserError(
            f"{args.plot}: only a sweep has a plot, or a league; add --sweep or --league"
        )
    if args.mode != "versus" and (args.sweep or args.search or args.benchmark or args.league):
        raise UserError("--league, --sweep, --search and --benchmark are for --mode versus")
    usual = bosses.MATCHES if args.mode == "boss" else league.MATCHES if args.league else MATCHES
    matches = args.matches or usual
    with closing(Workers(args.cores)) as workers:
        findings = MODES[args.mode](args, Study(workers, matches, args.seed, progress_line))
    print(json.dumps({"mode": args.mode, **findings.data}) if args.json else findings.text)
    return 1 if findings.data.get("identical") is False else 0


def _versus(args: argparse.Namespace, study: Study) -> Findings:
    config = VersusMode().read_config(args.config, args.encoding, args.rules)
    if args.sweep is not None:
        findings = sweep_findings(study, config, args.sweep, args.plot)
    elif args.league:
        findings = league.league_findings(study, config, args.plot or home() / "reports/league.svg")
    elif args.search:
        findings = results.search_findings(study.search(config), study.matches)
    elif args.benchmark:
        findings = results.benchmark_findings(Benchmark.run(study, config))
    else:
        findings = results.table_findings(study.table(config), config)
    about = {"seed": study.seed, "rules": args.rules, "config": fingerprint(config)}
    return Findings(findings.text, about | findings.data)


MODES: dict[str, Callable[[argparse.Namespace, Study], Findings]] = {
    "versus": _versus,
    "boss": bosses.boss_findings,
}
