"""Crash reports on disk. Each session has a folder, which only a clean exit removes."""

from contextlib import suppress
from pathlib import Path

from game.platform.folders import dated_name, home
from game.storage.files import MEGABYTE, lock_in
from game.tools.crashes.privacy import relative_sources

REPORT, JOURNAL, REPLAY, STORED = "report.txt", "journal.jsonl", "replay.json", "stored"
UNSEEN = ".unseen"
JOURNAL_LIMIT = 16 * MEGABYTE


def new_folder() -> Path:
    """Return the path for a new session's crash folder, without making it."""
    return home() / "crashes" / dated_name()


def crashes() -> list[Path]:
    """Return the folders of sessions that crashed, oldest first.

    A session that still runs holds its folder's lock, and is left out. Any fault file is moved into
    its report on the way.
    """
    ended = []
    for report in sorted(home().glob(f"crashes/*/{REPORT}")):
        with suppress(OSError), lock_in(report.parent, patience_s=0):
            ended.append(report.parent)
            _add_fault(report)
    return ended


def fault_path(folder: Path) -> Path:
    """Return the file for Python's account of a fatal signal in this folder's session.

    That account has full paths in it, so it is written outside the report's folder.
    """
    return folder.with_name(f".{folder.name}.fault")


def _add_fault(report: Path) -> None:
    fault = fault_path(report.parent)
    stack = relative_sources(fault.read_text("ascii", errors="replace"))
    with report.open("a", encoding="utf-8") as file:
        file.write(stack)
    fault.unlink()


def unseen_crashes() -> list[Path]:
    """Return the crash folders that have not been returned before, and mark them as seen."""
    unseen = []
    for folder in crashes():
        with suppress(OSError):
            (folder / UNSEEN).unlink()
            unseen.append(folder)
    return unseen
