"""Renamings are carried through the stored files on a thread, so that the game never waits."""

from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor

from game.players.household import Household
from game.players.kinds import StoredKind
from game.players.renaming import Renaming
from game.players.sweep import Outcome, finish_renamings, survey
from ui.phrases import Phrase
from ui.phrases.stored import DELETING, RENAMING

TRIED_AGAIN = "the old name will be taken out at the next start"
LEFT_TO_CHECK = "may show the deleted player too; look at it, and delete it if it does"


class Preview:
    """What deleting a player would do, which is worked out on another thread."""

    def __init__(self) -> None:
        self.outcome: Outcome | None = None
        """The result, which is None until every file has been looked at."""
        self._cancelled = False

    def cancel(self) -> None:
        self._cancelled = True

    def find(self, kinds: Sequence[StoredKind], name: str) -> None:
        """Set `outcome` to what deleting this player would do, looking at every stored file."""
        self.outcome = survey(kinds, Renaming(name, ""), self._stop_if_cancelled)

    def _stop_if_cancelled(self, done: int, total: int) -> None:
        if self._cancelled:
            raise CancelledError


class Upkeep:
    """Carries renamings and deletions through the stored files, on a thread of its own."""

    def __init__(self, household: Household, warn: Callable[[str], None]) -> None:
        self.kinds: Sequence[StoredKind] = ()
        """The kinds of stored file. Until they are given, renamings stay listed as unfinished."""
        self._household, self._warn = household, warn
        self._thread = ThreadPoolExecutor(1, "upkeep")
        self._work: Future[list[Outcome]] | None = None
        self._doing, self._share = RENAMING, 0.0
        self._due = bool(household.unfinished)
        household.on_rename.append(lambda _: setattr(self, "_due", True))

    @property
    def work(self) -> tuple[Phrase, float] | None:
        """What is being done and how far it has got, from 0 to 1, or None if nothing is."""
        return (self._doing, self._share) if self._work else None

    def preview(self, name: str) -> Preview:
        """Begin to find what deleting this player would do."""
        preview = Preview()
        self._thread.submit(preview.find, self.kinds, name)
        return preview

    def poll(self) -> None:
        """Warn of problems in work that has ended, and start any that is due.

        Call it each frame.
        """
        if self._work and self._work.done():
            self._collect()
        if self._due and self.kinds and not self._work:
            self._due, self._share = False, 0
            again = tuple(self._household.renamed_elsewhere)
            renamings = *again, *self._household.unfinished
            self._doing = RENAMING if all(each.new for each in renamings) else DELETING
            self._work = self._thread.submit(finish_renamings, self.kinds, self._note, again)

    def close(self) -> None:
        """Wait for the work to end, so that nobody is left half deleted until another day."""
        self._collect()
        # A replay that was on show when another copy renamed its player still had the old name.
        self._due |= bool(self._household.renamed_elsewhere)
        self.poll()
        self._collect()
        self._thread.shutdown()

    def _note(self, done: int, total: int) -> None:
        self._share = done / total

    def _collect(self) -> None:
        work, self._work = self._work, None
        if not work:
            return
        # To raise even a programming error would stop the game at every start.
        if error := work.exception():
            self._warn(f"{error}; {TRIED_AGAIN}")
            return
        for outcome in work.result():
            if outcome.problems:
                self._warn(f"{_first_of(outcome.problems)}; {TRIED_AGAIN}")
            if outcome.unsure:
                self._warn(f"{_first_of(outcome.unsure)}: {LEFT_TO_CHECK}")


def _first_of(items: Sequence[object]) -> str:
    return f"{items[0]}" + f" (and {len(items) - 1} more)" * (len(items) > 1)
