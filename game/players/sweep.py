"""Carrying a renaming or a deletion through every stored file.

Each change is atomic and may be repeated, and a renaming stays listed in players.json until none
is left to make. So after a kill, the work is simply begun again.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from attrs import Factory, define

from game.platform.errors import UserError, warn
from game.platform.folders import home
from game.platform.progress import Progress
from game.players.files import players_format
from game.players.kinds import Fate, StoredKind, inventory
from game.players.player_list import PlayerList
from game.players.profile import key_of
from game.players.renaming import Renaming
from game.storage.files import writing
from game.storage.scratch import DEEPEST_FOLDER, locked, remove_abandoned

LOCK = ".renaming.lock"


@define
class Outcome:
    """What a renaming did to the stored files, or would do."""

    files: dict[Path, tuple[StoredKind, Fate]] = Factory(dict)
    problems: list[str] = Factory(list)
    """A message for each file that may hold the name, and could not be read or changed."""

    def counts(self, fate: Fate) -> Counter[StoredKind]:
        """Count the files with this fate, among the kinds that people are told of."""
        return Counter(kind for kind, each in self.files.values() if each is fate and kind.label)

    @property
    def unsure(self) -> list[Path]:
        """The files that may show the player, which are left for a person to judge."""
        return [path for path, (_, fate) in self.files.items() if fate is Fate.UNSURE]

    @property
    def touches_any(self) -> bool:
        """Whether any file is changed or deleted."""
        return len(self.files) > len(self.unsure)


def survey(kinds: Iterable[StoredKind], renaming: Renaming, progress: Progress) -> Outcome:
    """Find what a renaming would do, and change nothing."""
    return _sweep(kinds, renaming, progress, make=False)


def finish_renamings(
    kinds: Sequence[StoredKind], progress: Progress, again: Iterable[Renaming] = ()
) -> list[Outcome]:
    """Carry out the unfinished renamings in order, after any other program that is doing so.

    `again` are finished ones whose old names this program may have written since.
    """
    with writing(home()), locked(home() / LOCK, patience_s=-1):
        remove_abandoned(home(), DEEPEST_FOLDER)
        players = players_format().read(warn) or PlayerList()
        in_use = {*players.profiles, *(key_of(each.old) for each in players.unfinished)}
        stale = [each for each in again if key_of(each.old) not in in_use]
        outcomes = [_carry_out(kinds, each, progress) for each in stale]
        blocked = False
        for renaming in players.unfinished:
            outcomes.append(outcome := _carry_out(kinds, renaming, progress))
            # A file that missed one renaming needs all the later ones after it.
            if not (blocked := blocked or bool(outcome.problems)):
                with players_format().changing(warn) as stored, suppress(ValueError):
                    stored.unfinished.remove(renaming)
    return outcomes


def _carry_out(kinds: Sequence[StoredKind], renaming: Renaming, progress: Progress) -> Outcome:
    first = _sweep(kinds, renaming, progress, make=True)
    if not first.touches_any:
        return first
    # Meanwhile a waiting row may have moved into a new log, or a file may have been set aside.
    second = _sweep(kinds, renaming, lambda done, total: None, make=True)
    return Outcome(first.files | second.files, second.problems)


def _sweep(
    kinds: Iterable[StoredKind], renaming: Renaming, progress: Progress, make: bool
) -> Outcome:
    files = [(path, kind, kind.plan) for path, kind in inventory(kinds).items() if kind.plan]
    outcome, still_needed = Outcome(), set[Path]()
    for done, (path, kind, plan) in enumerate(files, start=1):
        try:
            with writing(path):
                ready = path.is_file() and path not in still_needed
                if ready and (change := plan(path, renaming)):
                    if make:
                        change.make()
                    outcome.files[path] = kind, change.fate
        except UserError as error:
            if not isinstance(error.__cause__, FileNotFoundError):
                outcome.problems.append(str(error))
                with suppress(UserError):
                    still_needed |= {kind.owner_file(path)} if kind.owner_file else set()
        progress(done, len(files))
    return outcome
