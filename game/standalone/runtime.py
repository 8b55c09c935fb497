"""Python, its standard library and Panda3D, frozen into one program by `build_apps`."""

import pkgutil
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path

from direct.dist.commands import build_apps
from setuptools import Distribution

from game.standalone.wheels import Target

PROGRAM = "dualfist"
BUNDLE = "Dual Fist"
PLUGINS = ["pandagl", "p3headlessgl", "p3openal_audio"]
PANDA_MODULES = ["panda3d.core", "panda3d.direct"]
NOT_FOR_PLAYERS = {
    *("antigravity", "curses", "dbm", "distutils", "ensurepip", "idlelib", "lib2to3", "nis"),
    *("pydoc_data", "readline", "sqlite3", "test", "this", "tkinter", "turtle", "turtledemo"),
    *("venv", "_curses", "_curses_panel", "_dbm", "_gdbm", "_hashlib", "_sqlite3", "_ssl"),
}


def freeze(target: Target, panda: Path, scratch: Path) -> Path:
    """Returns the folder that holds the program."""
    command = build_apps(Distribution({"name": PROGRAM}))
    launcher = str(Path(__file__).with_name("launcher.py"))
    if target.sys_platform == "darwin":
        command.gui_apps = {BUNDLE: launcher}
    else:
        command.console_apps = {PROGRAM: launcher}
    command.build_base = str(scratch)
    command.platforms = [target.tag]
    command.plugins = PLUGINS
    command.include_modules = {"*": [*_standard_library(), *PANDA_MODULES]}
    command.exclude_modules = {"*": [*NOT_FOR_PLAYERS, "_tkinter", "direct", "numpy"]}
    # They are the commands' help.
    command.strip_docstrings = False
    # No index is asked but pip's own, and the wheel is already here.
    command.use_optimized_wheels, command.pypi_extra_indexes = False, []
    command.download_wheels = lambda platform: [str(panda)]  # type: ignore[method-assign]
    command.requirements_path = str(panda)
    with chdir(scratch):
        command.finalize_options()
        command.run()
    return scratch / target.tag


def _standard_library() -> list[str]:
    """All of it, since the freezer does not see what the code in `lib` imports."""
    names = {name for name in sys.stdlib_module_names if not name.startswith(("_test", "__"))}
    folder = Path(sysconfig.get_path("stdlib"))
    return [each for name in sorted(names - NOT_FOR_PLAYERS) for each in _modules(name, folder)]


def _modules(name: str, parent: Path) -> Iterator[str]:
    yield name
    folder = parent / name.rpartition(".")[2]
    for module in pkgutil.iter_modules([str(folder)]):
        if module.name != "__main__":
            yield from _modules(f"{name}.{module.name}", folder)
