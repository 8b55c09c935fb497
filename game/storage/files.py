"""The one way in and out of the disk: bounded reads, atomic writes, errors that name the file."""

import codecs
import os
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from game.errors import UserError

MEGABYTE = 1_000_000
PATIENCE_S = 2
RETRY_PAUSES_S = (0.01, 0.03, 0.1)
TRIAL_BYTES = 8192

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
    with _writing(path):
        _make_room_for(path)
        # A link, such as into a shared folder, stays a link.
        target = Path(os.path.realpath(path))
        scratch = target.with_name(f".{secrets.token_hex(4)}.part{path.suffix}")
        try:
            scratch.touch()
            yield scratch
            with scratch.open("r+b") as file:
                os.fsync(file.fileno())
            _move(scratch, target)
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
    with _writing(path):
        _make_room_for(path)
        _try_writing_in(path.parent)


def check_folder(folder: Path) -> None:
    """Like `check_writable`, for files whose names are not yet known."""
    with _writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        _try_writing_in(folder)


@contextmanager
def alone_with(path: Path) -> Iterator[None]:
    """While a file is read, changed and written back, other copies of the game wait."""
    with _writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with lock_in(path.parent, PATIENCE_S):
                yield
        except TimeoutError as error:
            raise UserError(f"{path}: is in use by another copy of the game") from error


def lock_in(folder: Path, patience_s: float) -> AbstractContextManager[object]:
    """Entering may raise `TimeoutError`. The system frees the lock however its holder ends."""
    # Imported late, since most commands lock nothing.
    from filelock import FileLock

    return FileLock(folder / ".lock", timeout=patience_s)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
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
    """A full disk still takes an empty file."""
    trial = folder / f".{secrets.token_hex(4)}.part"
    try:
        trial.write_bytes(bytes(TRIAL_BYTES))
    finally:
        with suppress(OSError):
            trial.unlink()


def _move(scratch: Path, target: Path) -> None:
    """Windows refuses while a virus scanner, or another copy of the game, has either open."""
    for pause in RETRY_PAUSES_S:
        with suppress(PermissionError):
            scratch.replace(target)
            return
        time.sleep(pause)
    scratch.replace(target)
