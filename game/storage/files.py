"""The one way in and out of the disk: bounded reads, atomic writes, errors that name the file."""

import codecs
import os
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

import webencodings

from game.platform.errors import UserError, blaming
from game.storage.scratch import locked, scratch_path

UTF8 = "utf-8"
MEGABYTE = 1_000_000
PATIENCE_S = 2
RETRY_PAUSES_S = (*[0.002] * 10, 0.02, 0.1)
TRIAL_BYTES = 8192
NOT_TEXT = "not a text file; save it as UTF-8"

T = TypeVar("T")
Stamp = tuple[int, int]


class CodePageError(ValueError):
    """Text does not decode. It may be sound, but only its author knows its code page."""


@contextmanager
def reading(path: Path) -> Iterator[BinaryIO]:
    """Open a file to read bytes. An `OSError` comes out as a `UserError` that names the file."""
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}") from error


def stamp_of(path: Path) -> Stamp | None:
    """Return a value that changes whenever the file does, or None if it cannot be found."""
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size
    return None


def load_bytes(path: Path, parse: Callable[[bytes], T], limit: int) -> T:
    """Read a file of at most `limit` bytes, and return what `parse` makes of them.

    Any failure raises a `UserError` that names the file. `parse` reports a fault by raising a
    `ValueError` that gives the place and the cause.
    """
    with reading(path) as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise UserError(f"{path}: larger than the limit of {limit / MEGABYTE:g} MB")
    with blaming(path):
        return parse(data)


def load_text(path: Path, parse: Callable[[str], T], limit: int, encoding: str | None = None) -> T:
    """Load a file as `load_bytes` does, but give `parse` decoded text whose lines end in LF.

    `encoding` is the value of `--encoding`, for a file to which that flag applies.
    """
    return load_bytes(path, lambda data: parse(_decode(data, encoding)), limit)


def _decode(data: bytes, encoding: str | None) -> str:
    """Decode text and end its lines in LF. A byte order mark outranks `encoding`."""
    codec = codecs.lookup(encoding or UTF8)
    try:
        text: str = webencodings.decode(data, webencodings.Encoding(codec.name, codec), "strict")[0]
    except UnicodeDecodeError as error:
        if b"\0" in data:
            raise ValueError(NOT_TEXT) from error
        line = len(error.object[: error.start + 1].splitlines())
        flag = ", or name its code page with --encoding, such as cp1252, big5 or gbk"
        raise CodePageError(
            f"line {line}: is not {codec.name.upper()} text; "
            f"save the file as UTF-8{flag if encoding else ''}"
        ) from error
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text.partition("\n")[0]:
        raise ValueError(NOT_TEXT)
    return text


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path, which takes the place of `path` only if the block succeeds."""
    with writing(path):
        _make_room_for(path)
        # A link, such as into a shared folder, stays a link.
        target = Path(os.path.realpath(path))
        with scratch_path(target.parent, path.suffix) as scratch:
            scratch.touch()
            yield scratch
            with scratch.open("r+b") as file:
                os.fsync(file.fileno())
            _move(scratch, target)


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(data)


def check_writable(path: Path) -> None:
    """Raise `UserError` unless a file could be written at `path`. Missing folders are made."""
    with writing(path):
        _make_room_for(path)
        _try_writing_in(path.parent)


def check_folder(folder: Path) -> None:
    """Make a folder if it is missing, and raise `UserError` unless files can be written in it."""
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        _try_writing_in(folder)


@contextmanager
def alone_with(path: Path) -> Iterator[None]:
    """Lock a file's folder, so that other copies of the game wait while the file is changed."""
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with lock_in(path.parent, PATIENCE_S):
                yield
        except TimeoutError as error:
            raise UserError(f"{path}: is in use by another copy of the game") from error


def lock_in(folder: Path, patience_s: float) -> AbstractContextManager[object]:
    """Return a folder's lock, which the system frees however its holder ends.

    Entering it raises `TimeoutError` if another program still holds it after `patience_s`.
    """
    return locked(folder / ".lock", patience_s)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn an `OSError` in the block into a `UserError` saying that `path` cannot be written."""
    try:
        yield
    except OSError as error:
        raise UserError(f"{path}: cannot be written: {error.strerror}") from error


def _make_room_for(path: Path) -> None:
    if path.is_dir():
        raise UserError(f"{path}: cannot be written: it is a folder")
    if path.exists() and not path.is_file():
        raise UserError(f"{path}: cannot be written: it is not an ordinary file")
    path.parent.mkdir(parents=True, exist_ok=True)


def _try_writing_in(folder: Path) -> None:
    """Write a trial file that has some bytes in it, since a full disk still takes an empty one."""
    with scratch_path(folder) as trial:
        trial.write_bytes(bytes(TRIAL_BYTES))


def _move(scratch: Path, target: Path) -> None:
    """Move a file into place, which Windows refuses while anything so much as looks at either."""
    for pause in RETRY_PAUSES_S:
        with suppress(PermissionError):
            scratch.replace(target)
            return
        time.sleep(pause)
    scratch.replace(target)
