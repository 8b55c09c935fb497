"""The round log on disk: one CSV file a day.

A row is first written to a file of its own, and that is removed only once the day's file has it.
"""

from contextlib import suppress
from datetime import date
from pathlib import Path

from game.errors import UserError
from game.rounds.columns import row_of
from game.rounds.round import Round
from game.rounds.sheet import Sheet
from game.storage.files import MEGABYTE, alone_with, load_bytes, write_atomically
from game.storage.folders import home

LOG_LIMIT = 2 * MEGABYTE


class RowWaitsError(UserError):
    """The row is safe, but not yet in the day's file."""


def log_folder() -> Path:
    return home() / "log"


def todays_log() -> Path:
    return log_folder() / f"rounds-{date.today()}.csv"


def newest_log() -> Path:
    folder = log_folder()
    logs = [*folder.glob("rounds-????-??-??.csv"), *_logs_waited_for()]
    if not logs:
        raise UserError(f"{folder}: there is no round log yet; play a match to its end first")
    return max(logs)


def save_round(round_: Round, log: Path) -> None:
    sheet = Sheet()
    sheet.add(row_of(round_))
    write_atomically(log.parent / "waiting" / f"{log.stem}.{round_.key}.csv", sheet.encode())
    try:
        catch_up(log)
    except UserError as error:
        raise RowWaitsError(f"{error}; the row waits in {log.parent / 'waiting'}") from error


def catch_up(log: Path) -> None:
    """Move the rows that wait for this file into it."""
    if _waiting(log):
        with alone_with(log):
            _take_in(_waiting(log), log)


def _take_in(waiting: list[Path], log: Path) -> None:
    # Only Windows enforces a lock. Elsewhere a spreadsheet's next save would undo our row.
    if any(log.with_name(name).exists() for name in (f"~${log.name}", f".~lock.{log.name}#")):
        raise UserError(f"{log}: is open in a spreadsheet")
    sheet = load_bytes(log, Sheet.parse, LOG_LIMIT) if log.exists() else Sheet()
    for path in waiting:
        for _, record in load_bytes(path, Sheet.parse, LOG_LIMIT).records():
            sheet.add(record)
    write_atomically(log, sheet.encode())
    for path in waiting:
        with suppress(OSError):
            path.unlink()


def catch_up_everywhere() -> None:
    """For rows left waiting when the game last closed. Those that still cannot move stay."""
    for log in _logs_waited_for():
        with suppress(UserError):
            catch_up(log)


def load_rounds(log: Path) -> list[Round]:
    """In the order played, with those that are still waiting."""
    waiting = _waiting(log)
    paths = waiting if waiting and not log.exists() else [*waiting, log]
    rounds = {
        each.key: each
        for path in paths
        for each in load_bytes(path, lambda data: Sheet.parse(data).rounds(), LOG_LIMIT)
    }
    return [rounds[key] for key in sorted(rounds)]


def _waiting(log: Path) -> list[Path]:
    files = log.parent.glob("waiting/*.csv")
    return sorted(each for each in files if each.name.startswith(f"{log.stem}."))


def _logs_waited_for() -> set[Path]:
    rows = log_folder().glob("waiting/rounds-*.csv")
    return {log_folder() / f"{each.name.partition('.')[0]}.csv" for each in rows}
