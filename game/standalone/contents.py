"""What a download holds, beyond what PyInstaller finds by following imports, and what it omits."""

import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path, PurePosixPath

from game.platform import cpp_runtime

Placed = tuple[str, str]
"""The path of a file on this computer, and its folder in the download."""

IMPORTED_BY_NAME = "dualfist", "dbus-fast", "dbus_fast", "winrt-", "winrt_", "zeroconf"
"""Distributions that import their modules by name or from compiled code, so all are taken."""
NEVER_CALLED = (
    *("game.tools.bench.baselines", "game.tools.bench.camera", "game.tools.bench.probes"),
    *("game.tools.bench.puppet", "direct", "tqdm", "ml_dtypes", "google"),
    *("game.tools.bench.textured_art", "game.animation.formats.polygons"),
    *("numpy.f2py", "numpy.testing", "pip", "setuptools", "tkinter", "unittest", "pydoc", "pdb"),
    *("_hashlib", "sqlite3", "_sqlite3", "lzma", "_lzma", "bz2", "_bz2"),
    *("readline", "curses", "_curses", "_uuid", "_zstd"),
    *("matplotlib", "PIL", "pybvh.bvhplot._matplotlib", "pybvh.bvhplot._opencv"),
)
REPLACEABLE = ("zeroconf",)
"""These are under the LGPL, so they stay as files that a user can replace."""
UNLICENSED = "ufbx", "game.animation.formats.fbx"
"""ufbx's Python binding declares no licence, so it may not be passed on."""
LOADED_BY_NAME = {
    "panda3d": ("libpandagl.*", "libp3headlessgl.*", "libp3openal_audio.*"),
    "pysdl2-dll": ("SDL2.dll", "libSDL2-2*", "SDL2.framework/Versions/A/SDL2"),
}


def modules() -> Iterator[str]:
    """Yield the names of the modules to include that PyInstaller cannot find by itself."""
    yield from ("filelock", "_cffi_backend")
    yield "hidraw" if sys.platform == "linux" else "hid"
    for distribution in metadata.distributions():
        if distribution.name.startswith(IMPORTED_BY_NAME):
            for file in distribution.files or ():
                if file.suffix in (".py", ".pyd") and ".." not in file.parts:
                    name = ".".join([*file.parent.parts, file.name.partition(".")[0]])
                    if not name.startswith(NEVER_CALLED + UNLICENSED):
                        yield name.removesuffix(".__init__")


def data() -> Iterator[Placed]:
    """Yield the game's data files and Panda3D's settings files, each with its folder."""
    for file in metadata.files("dualfist") or ():
        is_code = file.suffix in (".py", ".pyc") and file.name != "blender_rig.py"
        if not (is_code or ".." in file.parts or file.parts[0].endswith(".dist-info")):
            yield _placed(file)
    yield str(Path(__file__).with_name("plugins.prc")), "panda3d/etc"
    yield from (_placed(file) for file in metadata.files("panda3d") or () if file.match("etc/*"))


def libraries() -> Iterator[Placed]:
    """Yield the native libraries that are loaded by name at run time, each with its folder."""
    for name, patterns in LOADED_BY_NAME.items():
        yield from (_placed(f) for f in metadata.files(name) or () if any(map(f.match, patterns)))


def is_wanted(placed_at: str) -> bool:
    """Return whether to keep a file that PyInstaller found.

    Its copies of the C++ runtime are dropped, so that Windows gets only one, the newest.
    """
    path = PurePosixPath(placed_at.replace("\\", "/").lower())
    return path.name not in cpp_runtime.LIBRARIES and not path.name.startswith("api-ms-win-")


def _placed(file: metadata.PackagePath) -> Placed:
    return str(file.locate()), str(file.parent)
