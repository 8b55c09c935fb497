"""Where stored files live."""

import os
import secrets
from datetime import datetime
from pathlib import Path

import platformdirs

ROOT = Path(__file__).resolve().parents[2]
"""The folder in which the game is installed."""

DATED = "%Y-%m-%d_%H-%M-%S"


def home() -> Path:
    """Return the game's data folder: `DUALFIST_HOME`, or else the system's usual place."""
    if chosen := os.environ.get("DUALFIST_HOME"):
        # Unlike `Path.expanduser`, this does not raise for a user who has no home.
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111
    return platformdirs.user_data_path("dualfist", appauthor=False)


def dated_name(when: datetime | None = None) -> str:
    """Return a file name, without an ending, that sorts by time: `when`, or else now.

    A random part keeps apart the names that any copies of the game make within one second.
    """
    return f"{when or datetime.now():{DATED}}_{secrets.token_hex(4)}"
