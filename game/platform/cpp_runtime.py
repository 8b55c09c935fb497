"""Microsoft's C++ runtime, of which a Windows process loads only one copy.

Panda3D brings a copy from 2015. If that loads first it also serves LiteRT, whose locks crash in it.
"""

import ctypes
import sys
from contextlib import suppress

LIBRARY = "msvcp140.dll"
LIBRARIES = LIBRARY, "vcruntime140.dll", "vcruntime140_1.dll", "vcruntime140_threads.dll"
OLDEST = 14, 40
"""Code from Visual C++ 14.40 and later makes locks that no earlier runtime can work."""


def load_before_panda3d() -> None:
    """Load the system's C++ runtime, or a download's own, on Windows.

    Where there is neither, Panda3D's copy serves everything but the camera.
    """
    if sys.platform == "win32":
        with suppress(OSError):
            ctypes.CDLL(LIBRARY)


def serves_the_camera() -> bool:
    """Return whether LiteRT can run on the C++ runtime that this process has loaded."""
    if sys.platform != "win32":
        return True
    try:
        paths = {name: loaded_from(name) for name in LIBRARIES}
    except OSError:
        return False
    return _version(paths[LIBRARY]) >= OLDEST


def loaded_from(name: str) -> str:
    """Load a Windows library if it is not loaded yet, and give its path."""
    handle, path = ctypes.c_void_p(ctypes.CDLL(name)._handle), ctypes.create_unicode_buffer(32768)
    ctypes.CDLL("kernel32").GetModuleFileNameW(handle, path, len(path))
    return path.value


def _version(path: str) -> tuple[int, int]:
    """Read a Windows library's major and minor version. Both are 0 if it has none."""
    versions = ctypes.CDLL("version")
    block = ctypes.create_string_buffer(versions.GetFileVersionInfoSizeW(path, None))
    if not versions.GetFileVersionInfoW(path, 0, len(block), block):
        return 0, 0
    # A VS_FIXEDFILEINFO, whose third field holds both numbers.
    fields, size = ctypes.POINTER(ctypes.c_uint32)(), ctypes.c_uint()
    versions.VerQueryValueW(block, "\\", ctypes.byref(fields), ctypes.byref(size))
    return divmod(int(fields[2]), 1 << 16)
