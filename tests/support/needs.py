"""What a test needs from the machine. Without it the test skips, except in CI, where it fails."""

import os
import shutil
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest

ufbx = pytest.mark.skipif(sys.version_info >= (3, 14), reason="ufbx has no wheel for this Python")


def lacking(reason):
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def linux(reason):
    if sys.platform != "linux":
        pytest.skip(f"only on Linux: {reason}")


def program(name):
    return shutil.which(name) or lacking(f"{name} is not installed")


def module(name):
    return import_module(name) if find_spec(name) else lacking(f"{name} is not installed")


def shared(name):
    """Outside data, which even CI may be without."""
    if not (path := Path(__file__).parents[3] / "shared" / name).exists():
        pytest.skip(f"../shared/{name} is absent")
    return path
