"""The licences that go with a download."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

LICENCE = re.compile(r"licen[cs]e|copying|notice|^OFL", re.IGNORECASE)
NOTICES = Path(__file__).with_name("notices")


def copy_licences(shipped: Iterable[Path], folder: Path) -> None:
    """Copy the licences of Python and of each distribution that any of these files belongs to."""
    shutil.copytree(NOTICES, folder)
    homes = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    python, *_ = (file for home in homes for file in home.glob("LICENSE*.txt"))
    shutil.copy(python, folder / "Python.txt")
    paths = set(shipped)
    for distribution in metadata.distributions():
        if not paths.isdisjoint(Path(file.locate()) for file in distribution.files or ()):
            _copy_own(distribution, folder / f"{distribution.name}-{distribution.version}")


def _copy_own(distribution: metadata.Distribution, folder: Path) -> None:
    """Copy a distribution's licence files, and its metadata, which names its licence and source."""
    folder.mkdir()
    (folder / "METADATA.txt").write_text(distribution.read_text("METADATA") or "", "utf-8")
    for file in distribution.files or ():
        if any(map(LICENCE.search, file.parts)) and file.suffix not in (".py", ".pyc"):
            inside = (part for part in file.parts[1:] if part != "licenses")
            shutil.copy(file.locate(), folder / "_".join(inside))
