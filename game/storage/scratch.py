"""Temporary files beside their targets, and the removal of those that a killed program left."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from pathlib import Path
from types import ModuleType

STEM_PATTERN = f".{'[0-9a-f]' * 8}.part"
DEEPEST_FOLDER = 2
"""How deep the game's own folders go in the data folder, as in `notes/TIME`."""


@contextmanager
def scratch_path(folder: Path, suffix: str = "") -> Iterator[Path]:
    """Yield a hidden, unused path in `folder`, and afterwards remove any file or folder there."""
    remove_abandoned(folder)
    stem = folder / f".{secrets.token_hex(4)}.part"
    with ExitStack() as held:
        held.callback(_remove, stem)
        # Some network drives have no locks.
        with suppress(OSError, NotImplementedError):
            held.enter_context(locked(_lock_of(stem), patience_s=1))
        yield stem.with_name(stem.name + suffix)


def remove_abandoned(folder: Path, depth: int = 0) -> None:
    """Remove scratch files whose lock nobody holds, from `folder` and `depth` levels below it."""
    for level in range(depth + 1):
        with suppress(OSError):
            for path in list(folder.glob(f"{'*/' * level}{STEM_PATTERN}*")):
                stem = path.with_name(f"{path.name.partition('.part')[0]}.part")
                with suppress(OSError, NotImplementedError):
                    with locked(_lock_of(stem), patience_s=0):
                        pass
                    _remove(stem)


@contextmanager
def locked(path: Path, patience_s: float) -> Iterator[None]:
    """Hold the lock file at `path`, or raise `TimeoutError` after waiting `patience_s` for it.

    The system frees the lock however its holder ends.
    """
    with lock_library().FileLock(path, timeout=patience_s):
        yield


def lock_library() -> ModuleType:
    """Import `filelock` on first use: it is slow to import, and most commands write nothing."""
    return import_module("filelock")


def _lock_of(stem: Path) -> Path:
    return stem.with_name(f"{stem.name}.lock")


def _remove(stem: Path) -> None:
    with suppress(OSError):
        for path in list(stem.parent.glob(f"{stem.name}*")):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)
