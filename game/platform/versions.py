"""Which Dual Fist this is, and what it runs on."""

import platform
from importlib import metadata

PACKAGES = ("dualfist", "panda3d", "bleak", "numpy")


def versions() -> str:
    """Return one line with the versions of the game, its main libraries and Python."""
    named = (f"{name} {_version(name)}" for name in PACKAGES)
    return f"{', '.join(named)}, Python {platform.python_version()}"


def _version(name: str) -> str:
    try:
        return metadata.version(name)
    except metadata.PackageNotFoundError:
        return "(not installed)"
