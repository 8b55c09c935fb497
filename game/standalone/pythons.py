"""Fresh Pythons to install the game in: this system's, or on Linux a Windows one under Wine."""

import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Mapping
from pathlib import Path

from attrs import Factory, frozen

from game.platform.errors import UserError

MICROSOFTS_OWN = "ucrtbase,msvcp140,vcruntime140,vcruntime140_1,vcruntime140_threads"
"""Microsoft's libraries, to be used in place of Wine's.

Wine's copies lack functions that numpy calls, and would hide a clash of versions.
"""
UNWANTED = "winedbg.exe,mscoree,mshtml,winemenubuilder.exe"
"""These would wait at a dialog, download add-ons, or change the user's desktop menus."""
REDISTRIBUTABLE = "msvcp140*.dll", "concrt140.dll", "vcruntime140_threads.dll"


@frozen
class Program:
    command: tuple[str | Path, ...]
    environment: Mapping[str, str] = Factory(dict)
    """These variables are added to this process's own."""

    def run(self, *arguments: str | Path) -> str:
        """Run the program to its end and return its output, or raise `UserError` if it fails."""
        # Under Wine, Python cannot start unless its output is a pipe.
        done = subprocess.run(
            [*self.command, *arguments],
            env={**os.environ, **self.environment},
            input=b"",
            capture_output=True,
            check=False,
        )
        if done.returncode:
            words = " ".join(map(str, (*self.command, *arguments)))
            said = (done.stdout + done.stderr).decode(errors="replace")
            raise UserError(f"{words}: exited with {done.returncode}\n{said}")
        return done.stdout.decode(errors="replace")


def native_python(folder: Path) -> Program:
    """Make a virtual environment in the folder, and return its Python."""
    venv.create(folder, with_pip=True, symlinks=sys.platform != "win32")
    return Program((folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python"),))


def windows_python(folder: Path) -> Program:
    """Set up conda-forge's Windows Python under Wine, as on a PC that has the Redistributable."""
    if missing := [name for name in ("wine", "micromamba") if not shutil.which(name)]:
        raise UserError(f"to run Windows's Python on Linux, install {' and '.join(missing)}")
    home = folder / "python"
    Program(("micromamba", "create", "--yes", "--platform", "win-64")).run(
        *("--root-prefix", folder / "packages", "--prefix", home),
        *("--override-channels", "--channel", "conda-forge"),
        f"python={sys.version_info.major}.{sys.version_info.minor}",
    )
    environment = fresh_wine(folder / "prefix") | {"WINEPATH": f"Z:{home / 'Library/bin'}"}
    for pattern in REDISTRIBUTABLE:
        for library in list(home.rglob(pattern)):
            library.replace(system_folder(environment) / library.name)
    python = Program(("wine", home / "python.exe"), environment)
    python.run("-m", "ensurepip")
    return python


def fresh_wine(prefix: Path) -> dict[str, str]:
    """Make a new Windows under Wine, and return the variables that run a program in it."""
    environment = {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": f"{MICROSOFTS_OWN}=n,b;{UNWANTED}=d",
        # Wine reads file names in the locale's encoding.
        "LC_ALL": "C.UTF-8",
    }
    Program(("wineboot", "--init"), environment).run()
    # Wine 8 poses as Windows 7, and Python's pipes between processes then hang.
    Program(("wine", "winecfg", "-v", "win10"), environment).run()
    return environment


def system_folder(wine: Mapping[str, str]) -> Path:
    """Return the system32 folder of the Windows that `fresh_wine` returned these variables for."""
    return Path(wine["WINEPREFIX"], "drive_c/windows/system32")
