"""The one way in and out of the disk: bounded reads, atomic writes, errors that name the file."""

import codecs
import itertools
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from game.errors import UserError

MEGABYTE = 1_000_000

T = TypeVar("T")


def load_bytes(path: Path, parse: Callable[[bytes], T], limit: int) -> T:
    """Parse a file of at most `limit` bytes. A `ValueError` from `parse` gives place and cause."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}") from error
    if len(data) > limit:
        raise UserError(f"{path}: larger than the limit of {limit / MEGABYTE:g} MB")
    try:
        return parse(data)
    except ValueError as error:
        raise UserError(f"{path}: {error}") from error


def load_text(path: Path, parse: Callable[[str], T], limit: int) -> T:
    """Like `load_bytes`, for text as editors and spreadsheets save it. Lines end in LF."""
    return load_bytes(path, lambda data: parse(_decode(data)), limit)


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    else:
        # Keys and numbers are ASCII, so a comment or title in a legacy code page does no harm.
        text = data.decode("utf-8-sig", errors="replace")
    if "\0" in text:
        raise ValueError("not a text file; save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path, which takes the place of `path` only if the block succeeds."""
    if path.is_dir():
        raise UserError(f"{path}: cannot be written: it is a folder")
    scratch = path.with_name(f".{path.stem}.{os.getpid()}.part{path.suffix}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        scratch.touch()
        yield scratch
        with scratch.open("r+b") as file:
            os.fsync(file.fileno())
        scratch.replace(path)
    except OSError as error:
        raise UserError(f"{path}: cannot be written: {error.strerror}") from error
    finally:
        with suppress(OSError):
            scratch.unlink()


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(data)


def check_writable(path: Path, suffix: str) -> None:
    """Before long work, so that it is not done in vain."""
    if path.suffix.lower() != suffix:
        raise UserError(f"{path}: the name must end in {suffix}")
    if path.is_dir():
        raise UserError(f"{path}: cannot be written: it is a folder")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise UserError(f"{path}: cannot be written: {error.strerror}") from error


def set_aside(path: Path) -> Path:
    """Give a damaged file a new name, so that a fresh one does not overwrite it."""
    names = (path.with_stem(f"{path.stem}-damaged-{n}") for n in itertools.count(1))
    try:
        return path.rename(next(name for name in names if not name.exists()))
    except OSError as error:
        raise UserError(f"{path}: is damaged, and cannot be moved: {error.strerror}") from error
