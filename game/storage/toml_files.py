"""Folders of TOML files in which each file defines one thing, such as a boss or a rival."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.platform.errors import UserError
from game.storage.drop_ins import dropped_in
from game.storage.files import MEGABYTE, load_text
from rules.core.reading import Value, parse_toml

SIZE_LIMIT = MEGABYTE // 10

T = TypeVar("T")


def toml_files(folder: Path) -> list[tuple[str, Path]]:
    """Return the key and path of each TOML file in a folder, sorted by key.

    A key is the file's name in lower case, without `.toml` or `.toml.txt`.
    """
    # Notepad adds ".txt" to a name without showing it.
    named = ((path.name.lower().removesuffix(".txt"), path) for path in folder.glob("[!.]*"))
    return sorted((name.removesuffix(".toml"), p) for name, p in named if name.endswith(".toml"))


def load_toml(path: Path, read: Callable[[Value], T]) -> T:
    return load_text(path, lambda text: read(parse_toml(text)), SIZE_LIMIT)


def load_added(
    folder: Path, read: Callable[[str, Value], T], reserved: Iterable[str], noun: str
) -> tuple[dict[Path, T], list[UserError]]:
    """Return what players have added to a folder, by file, and why any file is left out.

    `read` is given each file's key and table. No key may be `reserved`, or be used twice, since
    scores and careers are kept by key.
    """
    added, refusals, taken = {}, [], set(reserved)
    for key, path in toml_files(folder):
        try:
            if key in taken:
                raise UserError(f'{path}: the name "{key}" is taken; give the file another')
            with dropped_in(path):
                added[path] = load_toml(path, partial(read, key))
            taken.add(key)
        except UserError as error:
            refusals.append(UserError(f"{error} (this {noun} is left out)"))
    return added, refusals
