"""What a kind of stored file says about itself. `game.tools.stored.registry` lists the kinds."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from pathlib import Path

from attrs import frozen

from game.platform.errors import UserError
from game.platform.folders import home
from game.players.renaming import Renaming
from ui.phrases import Phrase


class Fate(StrEnum):
    """What a renaming or a deletion does to one stored file."""

    DELETED = "deleted"
    CHANGED = "changed"
    """The file stays, with the new name or with none."""
    UNSURE = "unsure"
    """The file may show the player, but only a person can tell. It is left alone."""


@frozen
class Change:
    """What a renaming does to one file. Nothing happens until `make` is called."""

    fate: Fate
    make: Callable[[], object] = lambda: None


Plan = Callable[[Path, Renaming], Change | None]
"""A function that says what a renaming does to a file, or None if it needs no change.

It may raise `UserError` or `OSError`.
"""


@frozen(eq=False)
class StoredKind:
    """A kind of stored file: where its files are, and how they are checked and renamed."""

    key: str
    """The kind's name in the JSON of `dualfist players`."""
    patterns: Sequence[str]
    """Globs below the data folder. One that matches a folder stands for all that is in it."""
    check: Callable[[Sequence[Path]], Iterable[UserError]] | None = None
    """Gives what is wrong with these files, for `doctor`."""
    plan: Plan | None = None
    """Says how a file is renamed or forgotten. None for a kind that holds nothing of a player."""
    label: Phrase | None = None
    """What people call these files, when they are told what a deletion will take."""
    owner_file: Callable[[Path], Path] | None = None
    """Gives the file that says whose this one is, which must not change before this one has."""
    anonymous: Callable[[Path], bytes] | None = None
    """Gives a file's copy for a crash report, if the kind decides how a session goes."""

    def paths(self) -> list[Path]:
        """Return what matches the patterns, without hidden files and spreadsheets' locks."""
        found = (path for pattern in self.patterns for path in sorted(home().glob(pattern)))
        return [path for path in found if not path.name.startswith((".", "~$"))]


def inventory(kinds: Iterable[StoredKind]) -> dict[Path, StoredKind]:
    """Return the stored files in the order of `kinds`, each with the first kind that matches it."""
    files: dict[Path, StoredKind] = {}
    for kind in kinds:
        for path in kind.paths():
            files.setdefault(path, kind)
    return files
