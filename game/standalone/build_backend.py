"""The build backend: setuptools, after a check that explains why a Python is unsupported."""

import sys
import sysconfig

# pip reads `python_requires` only after it has failed to find the libraries.
if not (3, 11) <= sys.version_info[:2] <= (3, 14):
    raise SystemExit(
        "Dual Fist needs Python 3.11 to 3.14, for which its libraries are made. "
        f"This is Python {sys.version_info[0]}.{sys.version_info[1]}."
    )
if sysconfig.get_platform() in ("win-arm64", "win32"):
    raise SystemExit(
        "Dual Fist's libraries are not made for this kind of Python. Install the 64-bit Python "
        'for Intel and AMD ("Windows installer (64-bit)"), which also runs on Arm.'
    )
if sysconfig.get_config_var("Py_GIL_DISABLED"):
    raise SystemExit("Dual Fist's libraries are not made for free-threaded Python; use the usual.")

from setuptools.build_meta import *  # noqa: F403
