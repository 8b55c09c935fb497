"""The round log on disk: one CSV file a day for each mode.

A row is first written to a file of its own, and that is removed only once the day's file has it.
"""

import os
import re
from contextlib import suppress
from datetime import date
from pathlib import Path, PureWindowsPath

from game.modes.registry import all_modes
from game.platform.errors import UserError
from game.platform.folders import home
from game.round_log.columns import check_version, row_of
from game.round_log.round import Round
from game.round_log.table import LogTable
from game.storage.files import MEGABYTE, UTF8, alone_with, load_text, write_atomically
from rules.core.match import DEFAULT_MODE

LOG_LIMIT = 2 * MEGABYTE


class RowWaitsError(UserError):
    """A round's row is safely saved in the waiting folder, but is not yet in the day's file."""


def log_folder() -> Path:
    return home() / "log"


def todays_log(mode: str = DEFAULT_MODE) -> Path:
    return log_folder() / f"{all_modes()[mode].log.stem}-{date.today()}.csv"


def day_of(log: Path) -> str:
    """Return the date in a log's file name, as YYYY-MM-DD, or the whole stem of any other name."""
    return re.sub(r"^[a-z]+-(?=\d{4}-)", "", log.stem)


def all_logs(mode: str | None = None) -> list[Path]:
    """Return the logs of one mode or of all, sorted by name in reverse.

    A log that so far has only waiting rows is listed, though its file does not exist.
    """
    logs = {*log_folder().glob("*-????-??-??.csv"), *_logs_waited_for()}
    stems = {each.log.stem for key, each in all_modes().items() if mode in (None, key)}
    return sorted((each for each in logs if each.name.partition("-")[0] in stems), reverse=True)


def newest_log(mode: str | None = None) -> Path:
    """Return a log of the last day, up to today, on which there was a match."""
    if not (logs := all_logs(mode)):
        raise UserError(f"{log_folder()}: there is no round log yet; play a match to its end first")
    if not (past := [log for log in logs if has_come(day_of(log))]):
        raise UserError(f"{logs[0]}: is dated in the future; to use it anyway, give it as LOG")
    return max(past, key=day_of)


def has_come(day: str) -> bool:
    """Return whether a YYYY-MM-DD day is today or earlier.

    A file that was written under a wrong clock may be dated after today.
    """
    return day <= str(date.today())


def logs_beside(log: Path) -> list[Path]:
    """Return every mode's log of the same day and folder as this one, including itself."""
    names = {f"{mode.log.stem}-{day_of(log)}.csv" for mode in all_modes().values()}
    logs = [log.with_name(name) for name in sorted(names)] if log.name in names else [log]
    return [each for each in logs if each.exists() or _waiting(each)]


def save_round(round_: Round, log: Path, encoding: str = UTF8) -> None:
    """Add a round to a log. If the log cannot take it now, raise `RowWaitsError`."""
    table = LogTable()
    table.add(row_of(round_))
    write_atomically(log.parent / "waiting" / f"{log.stem}.{round_.key}.csv", table.encode())
    try:
        catch_up(log, encoding)
    except UserError as error:
        raise RowWaitsError(f"{error}; the row waits in {log.parent / 'waiting'}") from error


def catch_up(log: Path, encoding: str = UTF8) -> None:
    """Move the rows that wait for this log into it, which rewrites it in UTF-8."""
    if _waiting(log):
        with alone_with(log):
            _take_in(_waiting(log), log, encoding)


def check_not_open(log: Path) -> None:
    """Raise `UserError` if a spreadsheet has the log open, as its lock file shows.

    Only Windows enforces a lock. Elsewhere the spreadsheet's next save would undo our change.
    """
    if any(log.with_name(name).exists() for name in (f"~${log.name}", f".~lock.{log.name}#")):
        raise UserError(f"{log}: is open in a spreadsheet")


def _take_in(waiting: list[Path], log: Path, encoding: str) -> None:
    check_not_open(log)
    table = load_to_change(log, encoding) if log.exists() else LogTable()
    for path in waiting:
        for _, record in load_to_change(path).records():
            table.add(record)
    if len(data := table.encode()) > LOG_LIMIT:
        raise UserError(f"{log}: is full, at its limit of {LOG_LIMIT / MEGABYTE:g} MB")
    write_atomically(log, data)
    for path in waiting:
        with suppress(OSError):
            path.unlink()


def load_to_change(log: Path, encoding: str | None = None) -> LogTable:
    """Load a log as a table to edit. A bad cell is allowed, but a row from a newer game is not."""

    def parse(text: str) -> LogTable:
        table = LogTable.parse(text)
        for number, row in table.records():
            check_version(row, f"row {number}")
        return table

    return load_text(log, parse, LOG_LIMIT, encoding)


def catch_up_everywhere() -> None:
    """Move all waiting rows into their logs. Those that still cannot move go on waiting."""
    for log in _logs_waited_for():
        with suppress(UserError):
            catch_up(log)


def load_rounds(log: Path, encoding: str = UTF8) -> list[Round]:
    """Return a log's rounds in the order played, including those that still wait to enter it."""
    waiting = _waiting(log)
    paths = waiting if waiting and not log.exists() else [*waiting, log]
    rounds = {
        each.key: each
        for path in paths
        for each in load_text(path, lambda text: LogTable.parse(text).rounds(), LOG_LIMIT, encoding)
    }
    return [rounds[key] for key in sorted(rounds)]


def find_replay(round_: Round, log: Path) -> Path:
    """Return the path of a round's replay, or raise `UserError` if it cannot be found.

    Only the file's name is taken from the row, so a log cannot point at other files.
    """
    name = PureWindowsPath(round_.replay).name
    folders = (log.parent.parent / "replays", log.parent, home() / "replays")
    for folder in folders:
        if os.path.isfile(folder / name):  # noqa: PTH113 (`Path.is_file` raises on a long name)
            return folder / name
    raise UserError(f"round {round_.key}: its replay is not in {folders[0]}")


def _waiting(log: Path) -> list[Path]:
    files = log.parent.glob("waiting/*.csv")
    return sorted(each for each in files if each.name.startswith(f"{log.stem}."))


def _logs_waited_for() -> set[Path]:
    rows = log_folder().glob("waiting/[!.]*-*.csv")
    return {log_folder() / f"{each.name.partition('.')[0]}.csv" for each in rows}
