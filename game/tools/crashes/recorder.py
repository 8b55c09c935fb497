"""Writes a session down as it goes, since a crash in a driver gives no chance to do it later."""

import faulthandler
import platform
import shutil
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TextIO

from attrs import evolve

from game.input.signals import Press, Signal
from game.match.replay_files import save_replay
from game.platform.errors import UserError
from game.shell.journal import JournalWriter
from game.storage.files import lock_in
from game.tools.crashes import folders as crashes
from game.tools.crashes.journal import FRAMES_TO_A_LINE, Start, frames_line, start_line
from game.tools.crashes.privacy import anonymous_replay, anonymous_traceback
from rules.core.match import Replay
from rules.core.numbers import TICKS_PER_SECOND

SAVE_EVERY_TICKS = 5 * TICKS_PER_SECOND
PREAMBLE = """\
Dual Fist did not close cleanly. To see it happen again: dualfist reproduce FOLDER
{versions}
{system}
{graphics}

If nothing follows once the game has been started again, it was killed, or the computer lost power.

"""


class CrashRecorder(JournalWriter):
    """Writes a session's input and its match so far to a crash folder while the game runs.

    If the disk takes nothing, nothing is recorded and the game goes on.
    """

    def __init__(
        self, so_far: Callable[[], Replay | None], names: Callable[[], Iterable[str]]
    ) -> None:
        self.folder = crashes.new_folder()
        self._so_far = so_far
        self._journal: TextIO | None = None
        self._room = crashes.JOURNAL_LIMIT
        self._unwritten: list[int] = []
        self._held: set[Press] = set()
        self._names = names
        self._typed: set[str] = set()
        self._ticks_to_save = SAVE_EVERY_TICKS
        self._saver = ThreadPoolExecutor(1, "recorder")
        self._saving: Future[None] | None = None
        self._saved: Replay | None = None

    @contextmanager
    def recording(self, start: Start, graphics: str) -> Iterator[None]:
        """Record while the block runs, and keep the crash folder only if the block crashes.

        A `UserError` is not a crash.
        """
        crashed = False
        try:
            with ExitStack() as owned:
                owned.callback(self._saver.shutdown)
                with suppress(OSError):
                    self._begin(owned, start, graphics)
                try:
                    yield
                except UserError:
                    raise
                except Exception as error:
                    crashed = self._report(error)
                    raise
        finally:
            with suppress(OSError):
                crashes.fault_path(self.folder).unlink()
            if not crashed:
                shutil.rmtree(self.folder, ignore_errors=True)

    def begin_frame(self, ticks: int) -> None:
        """Record a new frame of this many ticks, and save the match so far every few seconds."""
        self._unwritten.append(ticks)
        if len(self._unwritten) == FRAMES_TO_A_LINE:
            self._write_frames()
        self._ticks_to_save -= ticks
        if self._ticks_to_save <= 0 and (not self._saving or self._saving.done()):
            self._ticks_to_save = SAVE_EVERY_TICKS
            # A disk may take longer than a frame.
            self._saving = self._saver.submit(self._save, self._so_far())

    def add(self, signal: Signal) -> None:
        """Record a signal in the current frame.

        If a key's press was not recorded, neither is its release.
        """
        if isinstance(signal, Press):
            key = evolve(signal, down=True)
            if not (signal.down or key in self._held):
                return
            (self._held.add if signal.down else self._held.remove)(key)
        self._write_frames(signal)

    def hide(self, text: str, instead_of: str = "") -> None:
        """Keep this typed text out of any traceback, in place of its earlier form `instead_of`."""
        self._typed.discard(instead_of)
        self._typed.add(text)

    def _begin(self, owned: ExitStack, start: Start, graphics: str) -> None:
        from game.platform.versions import versions

        self.folder.mkdir(parents=True)
        owned.enter_context(lock_in(self.folder, patience_s=0))
        report = self._open(owned, self.folder / crashes.REPORT)
        system = f"{platform.system()} {platform.release()} {platform.machine()}"
        report.write(PREAMBLE.format(versions=versions(), system=system, graphics=graphics))
        report.flush()
        # Windows has faulthandler report errors that drivers raise and handle, which does no harm.
        if not faulthandler.is_enabled():
            faulthandler.enable(self._open(owned, crashes.fault_path(self.folder)))
            owned.callback(faulthandler.disable)
        (self.folder / crashes.UNSEEN).touch()
        self._journal = self._open(owned, self.folder / crashes.JOURNAL)
        self._write(start_line(start))

    def _open(self, owned: ExitStack, path: Path) -> TextIO:
        file = path.open("a", encoding="utf-8", errors="backslashreplace")
        # Closing tries again to write what a full disk has refused.
        owned.enter_context(suppress(OSError))
        return owned.enter_context(file)

    def _write_frames(self, *signals: Signal) -> None:
        ticks, self._unwritten = self._unwritten, []
        if ticks or signals:
            self._write(frames_line(ticks, *signals))

    def _write(self, line: str) -> None:
        """Append a line.

        None follows one that was lost, so the journal is true as far as it goes.
        """
        self._room -= len(line) + len("\r")
        journal, self._journal = self._journal, None
        if journal and self._room >= 0:
            with suppress(OSError):
                journal.write(line)
                journal.flush()
                self._journal = journal

    def _save(self, replay: Replay | None) -> None:
        if replay and replay != self._saved:
            self._saved = replay
            with suppress(UserError):
                save_replay(
                    anonymous_replay(_through_next_tick(replay)), self.folder / crashes.REPLAY
                )

    def _report(self, error: Exception) -> bool:
        """Write the crash report, and return False if the disk would not take it."""
        self._write_frames()
        self._saver.shutdown()
        # Whatever has gone wrong may have left the match unfit to be read.
        with suppress(Exception):
            self._save(self._so_far())
        with suppress(OSError), ExitStack() as owned:
            report = self._open(owned, self.folder / crashes.REPORT)
            shown = self._saved.setup.names if self._saved else ()
            report.write(anonymous_traceback(error, [*self._names(), *self._typed, *shown]))
            report.flush()
            error.add_note(f"\nDual Fist has crashed. Please send us the folder {self.folder}")
            return True
        return False


def _through_next_tick(replay: Replay) -> Replay:
    """Extend a replay by the tick that may have failed half-way, and drop its promised result."""
    ticks = None if replay.script.ticks is None else replay.script.ticks + 1
    script = evolve(replay.script, ticks=ticks)
    return evolve(replay, script=script, result=None)
