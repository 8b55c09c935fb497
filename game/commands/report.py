"""Turn a day's round log into one HTML page, with charts of each match."""

import argparse
from pathlib import Path

from game.errors import UserError, warn
from game.progress import progress_line
from game.rounds.columns import line_of
from game.rounds.report import day_report
from game.rounds.round import Round
from game.storage.files import check_writable, write_atomically
from game.storage.folders import home
from game.storage.matches import load_watchable, save_replay
from game.storage.rounds import (
    RowWaitsError,
    catch_up_everywhere,
    load_rounds,
    newest_log,
    save_round,
    todays_log,
)
from rules.replay import Replay


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("log", nargs="?", type=Path, metavar="LOG", help="a day's CSV (default: the newest)")
    add("--out", type=Path, metavar="X.html", help="(default: in the data folder)")
    add("--add", nargs="+", type=Path, metavar="FILE", help="first log these scripts or replays")


def run(args: argparse.Namespace) -> int:
    catch_up_everywhere()
    log = args.log or (todays_log() if args.add else newest_log())
    out = args.out or home() / "reports" / f"{log.stem}.html"
    check_writable(out, ".html")
    _add(args.add or [], log)
    if not (rounds := load_rounds(log)):
        raise UserError(f"{log}: holds no matches")
    write_atomically(out, day_report(log, rounds, progress_line("report")).encode())
    print(out)
    return 0


def _add(paths: list[Path], log: Path) -> None:
    """Every file is checked first, so that a failed run adds nothing."""
    replays = [load_watchable(path) for path in paths]
    matches = [replay.play() for replay in replays]
    for path, match in zip(paths, matches, strict=True):
        if not match.fight.outcome:
            raise UserError(f"{path}: stops before the match is over, so it cannot be logged")
    if paths and log.exists():
        load_rounds(log)  # It must be a log.
    for replay, match in zip(replays, matches, strict=True):
        saved = save_replay(Replay.of(match, replay.seed, replay.setup))
        round_ = Round.of(match, replay.setup, saved.name, {})
        print(line_of(round_))
        try:
            save_round(round_, log)
        except RowWaitsError as error:
            warn(str(error))
