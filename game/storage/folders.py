"""Where stored files live."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    if chosen := os.environ.get("DUALFIST_HOME"):
        # Unlike `Path.expanduser`, this does not raise for a user who has no home.
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111
    return platformdirs.user_data_path("dualfist", appauthor=False)
