"""What a test needs from the machine. Without it the test skips, except in CI, where it fails."""

import os
import shutil

import pytest


def lacking(reason):
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def program(name):
    return shutil.which(name) or lacking(f"{name} is not installed")
