"""Builds one system's download from the wheel."""

import platform
import shutil
import sys
import tempfile
from pathlib import Path

from game.platform.errors import UserError
from game.standalone.pythons import Program, native_python, windows_python

SYSTEMS = "linux", "windows", "macos-arm", "macos-intel"
SPEC = Path(__file__).with_name("dualfist.spec")


def this_system() -> str:
    if sys.platform == "darwin":
        return "macos-arm" if platform.machine() == "arm64" else "macos-intel"
    return "windows" if sys.platform == "win32" else "linux"


def check_buildable(system: str) -> None:
    if system != this_system() and (system, this_system()) != ("windows", "linux"):
        raise UserError(f"the {system} download can be built only on that system")


def fresh_python(system: str, folder: Path) -> Program:
    """Install a new Python for `system` in the folder, under Wine if that is another system."""
    return native_python(folder) if system == this_system() else windows_python(folder)


def build_archive(system: str, wheel: Path, python: Program) -> Path:
    """Install the wheel in this Python, freeze it, and pack the result beside the wheel."""
    name = "-".join([*wheel.name.split("-")[:2], system])
    # With -I, Python does not look in the working folder, which may be the checkout.
    python.run("-I", "-m", "pip", "install", "--no-compile", f"{wheel}[standalone]")
    with tempfile.TemporaryDirectory() as scratch:
        folders = "--workpath", Path(scratch, "work"), "--distpath", Path(scratch, "frozen")
        python.run("-I", "-m", "PyInstaller", "--clean", *folders, SPEC, "--", Path(scratch, name))
        kind = "zip" if system == "windows" else "tar"
        packed = shutil.make_archive(str(Path(scratch, name)), kind, scratch, name)
        if kind == "tar":
            python.run("-I", SPEC.with_name("compress.py"), packed)
            packed += ".gz"
        return Path(shutil.move(packed, wheel.with_name(Path(packed).name)))
