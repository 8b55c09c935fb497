"""The game's own wheel."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
SOURCES = ("game", "models", "rules", "sensors", "shaders", "ui")
PACKAGING = ("main.py", "pyproject.toml", "README.md", "setup.cfg")


def build_wheel(folder: Path) -> Path:
    """Build the game's wheel into the folder, and return its path.

    It is built from a copy, since setuptools would pack what an earlier build left in the checkout.
    """
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch)
        for name in SOURCES:
            shutil.copytree(CHECKOUT / name, copy / name, ignore=shutil.ignore_patterns("*.pyc"))
        for name in PACKAGING:
            shutil.copy(CHECKOUT / name, copy)
        pip = sys.executable, "-m", "pip", "--quiet"
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", copy / "dist", copy], check=True)
        [wheel] = (copy / "dist").iterdir()
        folder.mkdir(parents=True, exist_ok=True)
        return Path(shutil.copy(wheel, folder))
