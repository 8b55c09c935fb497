"""Folders into which people drop files of their own, each to stand in for something by name."""

import os
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import chain, islice
from pathlib import Path
from typing import Generic, TypeVar

from game.platform.errors import UserError
from game.storage.files import Stamp, stamp_of

T = TypeVar("T")
Warn = Callable[[str], object]

SYSTEM_FILES = "thumbs.db", "desktop.ini"
MOST_WATCHED = 500
"""The most entries to watch in subfolders, which are scanned between frames and may be huge."""


def listing(folder: Path) -> dict[Path, Stamp | None]:
    """Return the stamp of each entry in a folder, leaving out hidden and system files."""
    with suppress(OSError):
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
        return {path: stamp_of(path) for path in paths if path.name.lower() not in SYSTEM_FILES}
    return {}


@contextmanager
def dropped_in(path: Path) -> Iterator[None]:
    """Turn any failure to load a dropped-in file into a `UserError`, so that the game goes on."""
    try:
        # Reading a pipe would wait for ever.
        if not path.is_file():
            raise UserError(f"{path}: cannot be read: it is not an ordinary file")
        yield
    except UserError:
        raise
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}") from error
    except Exception as error:
        raise UserError(f"{path}: cannot be read: {type(error).__name__}: {error}") from error


def usable(
    paths: Collection[Path], suffixes: Collection[str], companions: Collection[str], warn: Warn
) -> list[Path]:
    """Return the files whose names end in one of `suffixes`, and warn of the rest with the reason.

    There is no warning for files that end in one of `companions`, or for folders of them, if a
    chosen file may need them.
    """
    folders = set(filter(os.path.isdir, paths))
    chosen = [path for path in paths if path.suffix.lower() in suffixes and path not in folders]
    *others, last = suffixes
    endings = f"{', '.join(others)} or {last}"
    for path in (each for each in paths if each not in chosen):
        if path not in folders:
            if not (chosen and path.suffix.lower() in companions):
                warn(f"{path}: is ignored, since its name does not end in {endings}")
        elif not (chosen and companions) or any(
            p.suffix.lower() in suffixes for p in listing(path)
        ):
            warn(f"{path}: is ignored, since it is a folder; move its files up out of it")
    return chosen


class DropIns(Generic[T]):
    """A watched folder. `items` holds what was loaded from each file, by its lower-case stem."""

    def __init__(
        self,
        folder: Path,
        load: Callable[[str, Path], T],
        suffixes: Collection[str],
        companions: Collection[str] = (),
        most: int = 100,
    ) -> None:
        """`load` is given an item's name and its file, and raises `UserError` for a bad one."""
        self.items: Mapping[str, T] = {}
        self._folder, self._load, self._most = folder, load, most
        self._suffixes, self._companions = suffixes, companions
        self._read: dict[Path, Stamp | None] = {}
        self._seen = self._stamps()
        self._loaded: dict[object, T | UserError] = {}
        self._said: dict[str, Stamp | None] = {}
        """Each reported problem, with its file's stamp if a new save should report it again."""

    def refresh(self, warn: Warn) -> bool:
        """Reload `items` if the folder has changed, and return whether it had.

        A file is read only once two calls have found it the same, as it may be half written.
        """
        before, self._seen = self._seen, self._stamps()
        if self._seen != before or self._seen == self._read:
            return False
        self._read, said, self._said = self._seen, self._said, {}
        self.items = dict(self._items())
        for problem, stamp in self._said.items():
            if (problem, stamp) not in said.items():
                warn(problem)
        return True

    def _stamps(self) -> dict[Path, Stamp | None]:
        """Stamp each entry, and companions in subfolders too: a folder's stamp misses edits."""
        stamps = listing(self._folder)
        with suppress(OSError):
            deeper = islice(chain(*(path.rglob("*") for path in stamps)), MOST_WATCHED)
            stamps |= {p: stamp_of(p) for p in deeper if p.suffix.lower() in self._companions}
        return stamps

    def _items(self) -> Iterator[tuple[str, T]]:
        dropped = [path for path in self._read if path.parent == self._folder]
        paths = usable(dropped, self._suffixes, self._companions, self._said.setdefault)
        beside = tuple(each for each in self._read.items() if each[0] not in paths)
        loaded, self._loaded, names = self._loaded, {}, set[str]()
        for path in paths:
            name, key = path.stem.strip().lower(), (path, self._read[path], beside)
            if name in names or len(names) >= self._most:
                cause = "another has its name" if name in names else f"the limit is {self._most}"
                self._said[f"{path}: is ignored, since {cause}"] = None
                continue
            item = self._loaded[key] = loaded[key] if key in loaded else self._try(name, path)
            if isinstance(item, UserError):
                self._said[f"{item} (it is not used)"] = self._read[path]
            else:
                names.add(name)
                yield name, item

    def _try(self, name: str, path: Path) -> T | UserError:
        try:
            with dropped_in(path):
                return self._load(name, path)
        except UserError as error:
            # A copy, since the traceback would keep all of the file in memory.
            return UserError(str(error))
