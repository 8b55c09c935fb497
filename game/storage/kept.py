"""Files that the game both reads and rewrites. One that it cannot read is never written over."""

import itertools
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from typing import Generic, TypeVar

from attrs import frozen

from game.platform.errors import UserError
from game.storage.files import (
    MEGABYTE,
    CodePageError,
    Stamp,
    alone_with,
    load_bytes,
    stamp_of,
    write_atomically,
)
from rules.core.reading import NewerVersionError

SET_ASIDE = "-damaged-"
LARGEST_SALVAGED = 16 * MEGABYTE

T = TypeVar("T")
Key = TypeVar("Key")


def load_kept(
    path: Path,
    load: Callable[[Path], T],
    tell: Callable[[str], object],
    salvage: Callable[[Path], bytes] | None = None,
) -> T | None:
    """Load a file. Return None if there is none, or if it was damaged and has been set aside.

    `salvage` gives a sound file, made from the rest of a damaged one, to take its place. `tell` is
    given a notice of any damage. A file that is from a newer game, or cannot be read or moved,
    raises `UserError`.
    """
    try:
        return load(path)
    except UserError as error:
        if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
            return None
        if not is_damage(error):
            raise
        if not (salvage and (rest := _salvaged(path, salvage))):
            tell(f"{error}; it was set aside as {_set_aside(path).name}")
            return None
        write_atomically(copy := _name_aside(path), load_bytes(path, bytes, LARGEST_SALVAGED))
        write_atomically(path, rest)
        tell(f"{error}; the rest is kept, and the file as it was is now {copy.name}")
        return load(path)


def load_if_sound(path: Path, load: Callable[[Path], T]) -> T | None:
    """Load a file, or return None if it is damaged, leaving it in place. Other failures raise."""
    try:
        return load(path)
    except UserError as error:
        if is_damage(error):
            return None
        raise


def stored_files(folder: Path, pattern: str) -> list[Path]:
    """List the matching files in order of name, without those that are hidden or were set aside."""
    paths = sorted(folder.glob(pattern))
    return [path for path in paths if not path.name.startswith(".") and SET_ASIDE not in path.name]


def is_damage(error: UserError) -> bool:
    """Return whether a failure to load means that the file's content is damaged.

    A file that is locked, in a code page or from a newer game may be perfectly sound.
    """
    return not isinstance(error.__cause__, OSError | CodePageError | NewerVersionError)


@frozen
class FileFormat(Generic[T]):
    """How one kept file is read, merged and written."""

    path: Path
    default: Callable[[], T]
    load: Callable[[Path], T]
    merge: Callable[[T, T, T], T]
    """The three-way merge, which takes `stored`, `before` and `after` as `with_changes` does."""
    encode: Callable[[T], bytes]
    load_leniently: Callable[[Path], T] | None = None
    """A loader that skips wrong values, so that one of them does not cost the rest of the file."""

    def read(self, tell: Callable[[str], object]) -> T | None:
        """Return the content, or None if the file is missing or was set aside as damaged."""
        lenient = self.load_leniently
        salvage = (lambda path: self.encode(lenient(path))) if lenient else None
        return load_kept(self.path, self.load, tell, salvage)

    def save(self, before: T, after: T, tell: Callable[[str], object]) -> T:
        """Merge the changes from `before` to `after` into the file, and return what was written.

        Whatever another copy of the game has saved meanwhile stays.
        """
        with alone_with(self.path):
            stored = self.read(tell)
            merged = after if stored is None else self.merge(stored, before, after)
            write_atomically(self.path, self.encode(merged))
        return merged

    @contextmanager
    def changing(self, tell: Callable[[str], object]) -> Iterator[T]:
        """Yield the file's content and then write it back, while other copies of the game wait."""
        with alone_with(self.path):
            yield (content := self.read(tell) or self.default())
            write_atomically(self.path, self.encode(content))


def with_changes(
    stored: Mapping[Key, T], before: Mapping[Key, T], after: Mapping[Key, T]
) -> dict[Key, T]:
    """Return `stored` with the changes from `before` to `after` applied: a three-way merge."""
    kept = {key: value for key, value in stored.items() if before.get(key) == after.get(key)}
    return kept | {key: value for key, value in after.items() if before.get(key) != value}


class KeptFile(Generic[T]):
    """A file that the running game loads and saves.

    A failure is only a warning, and play goes on.
    """

    def __init__(
        self, layout: FileFormat[T], warn: Callable[[str], None], consequence: str
    ) -> None:
        self._layout = layout
        self._warn, self._consequence = warn, consequence
        self._saved = layout.default()
        self._stamp: Stamp | None = None
        self._failing = False

    def load(self) -> T:
        """Return a copy of the file's content.

        Failing that, return the last known, or the default.
        """
        self._stamp = stamp_of(self._layout.path)
        try:
            self._saved = self._layout.read(self._warn) or self._saved
        except UserError as error:
            self._fail(error)
        return deepcopy(self._saved)

    def save(self, content: T) -> None:
        """Merge into the file whatever has changed in `content` since the last load or save."""
        if self._write(content) is not None:
            self._saved = deepcopy(content)

    def exchange(self, content: T) -> T | None:
        """Save like `save`, and return all that the file then holds, or None on failure.

        The caller must go on from what is returned, which has other copies' changes in it.
        """
        if (merged := self._write(content)) is not None:
            self._saved, self._stamp = deepcopy(merged), stamp_of(self._layout.path)
        return merged

    def refreshed(self, content: T) -> T | None:
        """Return `content` merged with what other copies of the game have saved, writing nothing.

        Return None if the file has not changed or cannot be read. Otherwise the caller must go on
        from what is returned.
        """
        layout, before = self._layout, self._stamp
        self._stamp = stamp_of(layout.path)
        if self._stamp == before:
            return None
        try:
            stored = layout.load(layout.path)
        except UserError:
            return None
        saved, self._saved = self._saved, deepcopy(stored)
        return layout.merge(stored, saved, content)

    def leave_unsaved(self, content: T) -> None:
        """Treat `content` as saved, so that its changes so far last only until the game closes."""
        self._saved = deepcopy(content)

    def _write(self, content: T) -> T | None:
        try:
            merged = self._layout.save(self._saved, content, self._warn)
        except UserError as error:
            self._fail(error)
            return None
        self._failing = False
        return merged

    def _fail(self, error: UserError) -> None:
        if not self._failing:
            self._warn(f"{error}; {self._consequence}")
        self._failing = True


def _salvaged(path: Path, salvage: Callable[[Path], bytes]) -> bytes | None:
    try:
        return salvage(path)
    except UserError:
        return None


def _name_aside(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}{SET_ASIDE}{n}") for n in itertools.count(1))
    return next(name for name in names if not name.exists())


def _set_aside(path: Path) -> Path:
    try:
        return path.rename(_name_aside(path))
    except OSError as error:
        raise UserError(f"{path}: is damaged, and cannot be moved: {error.strerror}") from error
