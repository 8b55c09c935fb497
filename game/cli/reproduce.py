"""Play a crash report's session again offscreen, so that the crash happens again."""

import argparse
import os
import shutil
import tempfile
from contextlib import chdir
from pathlib import Path
from typing import NoReturn

from game.app import App
from game.cli import play
from game.match.replay_files import ReplayLoader
from game.meeting import NETWORK_OFF
from game.platform.errors import UserError
from game.storage.files import load_text
from game.tools.crashes import folders as crashes
from game.tools.crashes import session
from game.tools.crashes.journal import parse_journal
from sensors.camera.readings import CAMERAS_OFF


class _JournalOptions(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{self.prog}: options: {message}")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="one of those in crashes")


def run(args: argparse.Namespace) -> int:
    folder = args.folder.absolute()
    folder = folder.parent if folder.is_file() else folder
    journal = load_text(folder / crashes.JOURNAL, parse_journal, crashes.JOURNAL_LIMIT)
    parser = _JournalOptions(str(folder / crashes.JOURNAL), add_help=False)
    play.add_arguments(parser)
    options = parser.parse_args(journal.start.options)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, chdir(home):
        if (folder / crashes.STORED).is_dir():
            shutil.copytree(folder / crashes.STORED, home, dirs_exist_ok=True)
        # The player's own files stay as they are, nothing is heard, and no camera or socket opens.
        os.environ.update(DUALFIST_HOME=home, ALSOFT_DRIVERS="null", **CAMERAS_OFF, **NETWORK_OFF)
        opening = None if journal.start.title else play.opening_for(options)
        with App.start(offscreen=True, **play.app_options(options)) as app:
            session.prepare(app, journal.start)
            play.open_game(app, play.playtest_for(options), opening)
            session.play_journal(app, journal)
            if (folder / crashes.REPLAY).exists():
                replay = ReplayLoader(app.modes).drawable(folder / crashes.REPLAY, checked=False)
                app.stack.quit()
                session.play_replay(app, replay)
    print("It did not crash this time.")
    return 0
