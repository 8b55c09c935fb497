"""The checkout, and awkward places to run the game from."""

import os
from pathlib import Path

from sensors.camera.readings import CAMERAS_OFF

ROOT = Path(__file__).parents[2]
AWKWARD_FOLDER = "我的 拳擊 game"
KEPT = "DBUS_SYSTEM_BUS_ADDRESS", "DBUS_SESSION_BUS_ADDRESS", "SYSTEMROOT", *CAMERAS_OFF
"""These keep a test from the computer's own devices, and Windows cannot do without its root."""


def bare_environment(home):
    """An ASCII locale that Python may not improve on, no screen, and a silent sound device."""
    return {
        "PATH": os.defpath,
        "LC_ALL": "C",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
        "DUALFIST_HOME": str(home),
        "HOME": str(home.parent),
        "ALSOFT_DRIVERS": "null",
    } | {name: os.environ[name] for name in KEPT if name in os.environ}
