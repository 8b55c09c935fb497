"""Files that commands write where the user says. Each may replace only one of its own kind."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from attrs import frozen

from game.platform.errors import UserError
from game.storage.files import MEGABYTE, check_writable, reading, write_atomically

SEARCHED_BYTES = 4 * MEGABYTE
"""How much is searched at each end of a file. A video's tags follow an index that grows with it."""


@frozen
class Output:
    """A kind of file that a command writes, and the way to recognise an existing one."""

    name: str
    suffixes: tuple[str, ...]
    """The endings that the file's name may have. It is empty if any will do."""
    recognises: Callable[[Path], bool]

    def check(self, path: Path) -> None:
        """Raise `UserError` if `path` has a wrong ending, is another kind of file or is unwritable.

        Call this before long work, so that the work is not done in vain.
        """
        if self.suffixes and path.suffix.lower() not in self.suffixes:
            raise UserError(f"{path}: the name must end in {' or '.join(self.suffixes)}")
        if path.is_file() and path.stat().st_size and not self.recognises(path):
            raise UserError(
                f"{path}: already exists, and is not {self.name}; "
                "choose another name, or delete it first"
            )
        check_writable(path)

    def write(self, path: Path, data: bytes) -> None:
        """Write `data` atomically, unless `check` refuses the path."""
        self.check(path)
        write_atomically(path, data)


def containing(pattern: str) -> Callable[[Path], bool]:
    """Return a test of whether a regular expression matches near either end of a file."""

    def recognises(path: Path) -> bool:
        with reading(path) as file:
            head = file.read(SEARCHED_BYTES)
            file.seek(max(len(head), file.seek(0, os.SEEK_END) - SEARCHED_BYTES))
            return bool(re.search(pattern.encode(), head + file.read()))

    return recognises


def tagged(tag: str, *suffixes: str) -> Output:
    """Return a kind of picture, video or model that is recognised by its `name` in its metadata."""
    name = f"{tag} made by Dual Fist"
    return Output(name, suffixes, containing(re.escape(name)))


FRAME = tagged("a frame", ".png")
CONTACT_SHEET = tagged("a contact sheet", ".png", ".jpg", ".jpeg")
FITTED_CLIP = tagged("a fitted clip", ".glb")
VIDEO = tagged("a video", ".mp4")
RECORDING_PLOT = tagged("a plot of recordings", ".png", ".svg", ".pdf")
