"""Work out max health from the last four matches between people, or check it on the next two."""

import argparse
import json
from collections import Counter
from contextlib import closing
from pathlib import Path

from game.cli import options
from game.cli.balance import add_study_arguments
from game.platform.errors import UserError, blaming
from game.platform.progress import progress_line
from game.round_log.copies import distinct
from game.round_log.files import load_rounds, newest_log
from game.tools.balance.results import Findings, table_findings
from game.tools.balance.studies import Study
from game.tools.balance.workers import Workers
from game.tools.playtest.retuning.files import (
    forget_retuned,
    load_retuned,
    save_retuned,
    save_table,
)
from game.tools.playtest.retuning.status import describe, latest_retuning
from rules.core.match import DEFAULT_MODE
from rules.versus.config import VersusConfig


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "log", nargs="?", type=Path, metavar="LOG", help="a day's CSV (default: the newest)"
    )
    either = parser.add_mutually_exclusive_group().add_argument
    either("--apply", action="store_true", help="use the new health, and rerun the balance table")
    either("--reset", action="store_true", help="go back to the usual health")
    add_study_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options.add_encoding(parser, "the log")


def run(args: argparse.Namespace) -> int:
    findings = _reset() if args.reset else _retune(args)
    print(json.dumps(findings.data) if args.json else findings.text)
    return 0


def _reset() -> Findings:
    forget_retuned()
    health = VersusConfig().match.health
    return Findings(f"The game will start with the usual max health, {health}.", {"health": health})


def _retune(args: argparse.Namespace) -> Findings:
    log, retuned = args.log or newest_log(DEFAULT_MODE), load_retuned()
    with blaming(log):
        rounds = distinct(load_rounds(log, args.encoding), log)
        retuning = latest_retuning(rounds, retuned)
    proposal, sweep = retuning.proposal, None
    if args.apply:
        if not proposal:
            raise UserError(f"{log}: nothing to apply: {' '.join(describe(retuning, retuned))}")
        save_retuned(retuned := proposal)
        with closing(Workers(args.cores)) as workers:
            table = Study(workers, args.matches, 0, progress_line).table(proposal)
        sweep = table_findings(table, proposal)
        save_table(proposal, sweep.text)
    lines = [*describe(retuning, retuned)]
    for name, count in Counter(each.rule_set for each in rounds if each.rule_set).items():
        lines.append(f"Matches under the {name} rules do not count ({count} in this log).")
    if sweep:
        lines += ["", sweep.text]
    elif proposal and proposal != retuned:
        lines.append("Add --apply to use it.")
    data: dict[str, object] = {
        "health": retuning.config.match.health,
        "seconds": [each.seconds for each in retuning.lengths],
        "new_health": proposal.match.health if proposal else None,
        "applied": proposal is not None and proposal == retuned,
        "check": retuning.check,
    }
    return Findings("\n".join(lines), data | (sweep.data if sweep else {}))
