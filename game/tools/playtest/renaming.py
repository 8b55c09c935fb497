"""Changing a player's name, or taking it out, in the log, the notes and the reports."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from attrs import evolve
from markupsafe import escape

from game.match.replay_files import ReplayLoader, save_replay
from game.modes.registry import all_modes
from game.platform.errors import UserError
from game.platform.folders import home
from game.players.household import Renaming
from game.storage.files import alone_with, write_atomically, writing
from game.tools.playtest.log.files import load_to_change, log_folder
from game.tools.playtest.notes.files import PICTURE, REPLAY, Note, save_note, saved_notes


def rename_in_records(warn: Callable[[str], None], renaming: Renaming) -> None:
    @contextmanager
    def changing(path: Path) -> Iterator[None]:
        try:
            with writing(path):
                yield
        except UserError as error:
            warn(f"{error}; any name in it stays")

    for log in log_folder().rglob("[!.~]*.csv"):
        with changing(log), alone_with(log):
            table = load_to_change(log)
            if table.rename(renaming):
                write_atomically(log, table.encode())
    for folder, note in saved_notes(warn).items():
        if any(map(renaming.matches, note.names)):
            with changing(folder):
                _rename_in_note(folder, note, renaming)
    # A report can be made again from the log.
    for report in () if renaming.new else (home() / "reports").glob("*.html"):
        with changing(report):
            if escape(renaming.old).encode().lower() in report.read_bytes().lower():
                report.unlink()


def _rename_in_note(folder: Path, note: Note, renaming: Renaming) -> None:
    save_note(evolve(note, names=tuple(map(renaming, note.names))), folder)
    if not renaming.new:
        (folder / PICTURE).unlink(missing_ok=True)
    if (path := folder / REPLAY).exists():
        replay = ReplayLoader(all_modes()).read(path)
        save_replay(evolve(replay, setup=renaming.in_setup(replay.setup)), path)
