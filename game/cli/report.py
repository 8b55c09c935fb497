"""Turn a day's bouts into one HTML page: what a designer asks first, and then each bout."""

import argparse
import re
from contextlib import suppress
from pathlib import Path

from attrs import evolve

from game.cli import options
from game.match.fingerprint import match_fingerprint
from game.match.replay_files import ReplayLoader, save_replay, saved_replays
from game.modes.registry import all_modes
from game.platform.errors import UserError, warn
from game.platform.folders import home
from game.round_log.columns import line_of
from game.round_log.copies import logged_as
from game.round_log.files import (
    RowWaitsError,
    all_logs,
    catch_up,
    catch_up_everywhere,
    day_of,
    has_come,
    load_rounds,
    log_folder,
    logs_beside,
    newest_log,
    save_round,
    todays_log,
)
from game.round_log.round import Round
from game.storage.owners import record_output
from game.tools.playtest.report.day import Day, has_quits
from game.tools.playtest.report.page import REPORT, day_report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("log", nargs="?", type=Path, metavar="LOG", help="a day's CSV (default: the newest)")
    add("--out", type=Path, metavar="X.html", help="(default: in the data folder)")
    add("--add", nargs="+", type=Path, metavar="FILE", help="first log these scripts or replays")
    add("--compare", type=_log_of, metavar="LOG", help="another day's log, or its date")
    options.add_encoding(parser, "the log")


def run(args: argparse.Namespace) -> int:
    catch_up_everywhere()
    log = args.log or (todays_log() if args.add else _newest())
    out = (
        args.out or home() / "reports" / f"{log.stem if args.log else f'rounds-{day_of(log)}'}.html"
    )
    REPORT.check(out)
    if args.add:
        _add(args.add, args.log, args.encoding)
        log = args.log or newest_log()
    elif args.log:
        load_rounds(log, args.encoding)
    day = Day.of(log, args.encoding)
    other = Day.of(args.compare, args.encoding) if args.compare else None
    for each in logs_beside(log):
        with suppress(UserError):
            catch_up(each, args.encoding)
    REPORT.write(out, day_report(day, other).encode(errors="replace"))
    record_output(out, day.names)
    print(out)
    return 0


def _newest() -> Path:
    """Return the latest day's log, which does not exist if every match that day was left early."""
    days = (re.match(r"\d{4}-\d\d-\d\d(?=_)", path.name) for path in saved_replays())
    if day := next((found[0] for found in days if found and has_come(found[0])), None):
        log = log_folder() / f"rounds-{day}.csv"
        if day > max(filter(has_come, map(day_of, all_logs())), default="") and has_quits(log):
            return log
    return newest_log()


def _log_of(text: str) -> Path:
    is_day = re.fullmatch(r"\d{4}-\d\d-\d\d", text)
    return log_folder() / f"rounds-{text}.csv" if is_day else Path(text)


def _add(paths: list[Path], given_log: Path | None, encoding: str) -> None:
    """Log these matches. Every file is checked first, so that a failed run adds nothing."""
    replays = [ReplayLoader(all_modes()).drawable(path) for path in paths]
    matches = [replay.play() for replay in replays]
    for path, match in zip(paths, matches, strict=True):
        if not match.over:
            raise UserError(f"{path}: stops before the match is over, so it cannot be logged")
    logs = [given_log or todays_log(replay.mode) for replay in replays]
    logged = [each for log in set(logs) if log.exists() for each in load_rounds(log, encoding)]
    for other in [given_log] if given_log else all_logs():
        with suppress(UserError):
            logged += load_rounds(other)
    for path, replay, match, log in zip(paths, replays, matches, logs, strict=True):
        played, round_ = match.replay(replay.setup), Round.of(match, replay.setup)
        if same := logged_as(round_, match_fingerprint(played, round_.ticks), logged, log):
            warn(f"{path}: is already logged, as round {same.key}")
            continue
        logged.append(round_ := evolve(round_, replay=save_replay(played).name))
        print(line_of(round_))
        try:
            save_round(round_, log, encoding)
        except RowWaitsError as error:
            warn(str(error))
