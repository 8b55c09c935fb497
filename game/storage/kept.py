"""Files that the game both reads and rewrites. One that it cannot read is never written over."""

import itertools
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from game.errors import UserError
from game.storage.files import write_atomically
from rules.reading import NewerVersionError

SET_ASIDE = "-damaged-"

T = TypeVar("T")


def load_kept(path: Path, load: Callable[[Path], T], tell: Callable[[str], object]) -> T | None:
    """None if there is no file, or if it was damaged and has been set aside.

    A file that is newer, or cannot be read or moved, raises `UserError`.
    """
    try:
        return load(path)
    except UserError as error:
        if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
            return None
        if not is_damage(error):
            raise
        tell(f"{error}; it was set aside as {_set_aside(path).name}")
        return None


def is_damage(error: UserError) -> bool:
    """A file that is locked, or from a newer game, may be perfectly sound."""
    return not isinstance(error.__cause__, OSError | NewerVersionError)


class KeptFile(Generic[T]):
    """For the game, where whatever is wrong with a file is a notice, and play goes on."""

    def __init__(
        self, path: Path, load: Callable[[Path], T], notices: list[str], consequence: str
    ) -> None:
        self._path, self._load = path, load
        self._notices, self._consequence = notices, consequence
        self._loaded = self._failing = False

    def load(self) -> T | None:
        try:
            content = load_kept(self._path, self._load, self._notices.append)
        except UserError as error:
            self._fail(error)
            return None
        self._loaded = True
        return content

    def save(self, data: bytes) -> None:
        """Only over a file that was loaded."""
        if not self._loaded:
            return
        try:
            # Since then, someone may have edited it, or run a newer game.
            load_kept(self._path, self._load, self._notices.append)
            write_atomically(self._path, data)
            self._failing = False
        except UserError as error:
            self._fail(error)

    def _fail(self, error: UserError) -> None:
        if not self._failing:
            self._notices.append(f"{error}; {self._consequence}")
        self._failing = True


def _set_aside(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}{SET_ASIDE}{n}") for n in itertools.count(1))
    try:
        return path.rename(next(name for name in names if not name.exists()))
    except OSError as error:
        raise UserError(f"{path}: is damaged, and cannot be moved: {error.strerror}") from error
