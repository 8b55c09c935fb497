"""Where stored files live."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    if chosen := os.environ.get("DUALFIST_HOME"):
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("dualfist", appauthor=False)
