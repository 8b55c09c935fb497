"""Play a crash report's session again offscreen, so that the crash happens again."""

import argparse
import os
import shutil
import tempfile
from contextlib import chdir
from pathlib import Path
from typing import NoReturn

from game.commands import openings, play
from game.errors import UserError
from game.storage import crashes
from game.storage.any_mode import load_any
from game.storage.files import load_text
from game.storage.matches import check_characters


class _JournalOptions(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{self.prog}: options: {message}")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="one of those in crashes")


def run(args: argparse.Namespace) -> int:
    from game.app import App
    from game.crashes import session
    from game.crashes.journal import parse_journal

    folder = args.folder.absolute()
    folder = folder.parent if folder.is_file() else folder
    journal = load_text(folder / crashes.JOURNAL, parse_journal, crashes.JOURNAL_LIMIT)
    parser = _JournalOptions(str(folder / crashes.JOURNAL), add_help=False)
    play.add_arguments(parser)
    options = parser.parse_args(journal.start.options)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, chdir(home):
        if (folder / crashes.STORED).is_dir():
            shutil.copytree(folder / crashes.STORED, home, dirs_exist_ok=True)
        # The player's own files stay as they are, and the mixer runs without being heard.
        os.environ.update(DUALFIST_HOME=home, ALSOFT_DRIVERS="null")
        opening = openings.title if journal.start.title else openings.opening_for(options)
        with App.start(offscreen=True, **play.app_options(options)) as app:
            session.prepare(app, journal.start)
            app.context.keep_traces = "keep_traces" in options
            opening(app.context)
            session.play_journal(app, journal)
            if (folder / crashes.REPLAY).exists():
                [replay] = load_any([folder / crashes.REPLAY], checked=False)
                check_characters(folder / crashes.REPLAY, replay)
                app.context.quit()
                session.play_replay(app, replay)
    print("It did not crash this time.")
    return 0
