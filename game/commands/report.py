"""Turn a day's round log into one HTML page, with charts of each match."""

import argparse
from pathlib import Path

from game.balance.progress import progress_line
from game.errors import UserError
from game.report.day import day_report
from game.storage.files import check_writable, write_atomically
from game.storage.folders import home
from game.storage.rounds import catch_up_everywhere, load_rounds, newest_log


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("log", nargs="?", type=Path, metavar="LOG", help="a day's CSV (default: the newest)")
    add("--out", type=Path, metavar="X.html", help="(default: in the data folder)")


def run(args: argparse.Namespace) -> int:
    catch_up_everywhere()
    log = args.log or newest_log()
    if not (rounds := load_rounds(log)):
        raise UserError(f"{log}: holds no matches")
    out = args.out or home() / "reports" / f"{log.stem}.html"
    check_writable(out, ".html")
    write_atomically(out, day_report(log, rounds, progress_line("report")).encode())
    print(out)
    return 0
