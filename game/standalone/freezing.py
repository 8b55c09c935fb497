"""Freezes the installed game with PyInstaller. It runs in the Python that is being frozen."""

import shutil
import subprocess
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import copy_metadata

from game.platform import cpp_runtime
from game.platform.versions import PACKAGES
from game.standalone import contents, mac
from game.standalone.licences import copy_licences

HERE = Path(__file__).parent
PROGRAM, LIBRARY_FOLDER = "dualfist", "lib"
ICON = str(HERE / "icon.png")


def freeze(folder: Path) -> None:
    """Freeze the game into this new folder, with all else that a download holds."""
    # Were the launcher left in the checkout, the checkout would be frozen, not the installed game.
    launcher = shutil.copy(HERE / "launcher.py", folder.parent)
    found = Analysis(
        [launcher],
        hiddenimports=list(contents.modules()),
        excludes=[*contents.NEVER_CALLED, *contents.UNLICENSED],
        module_collection_mode=dict.fromkeys(contents.REPLACEABLE, "py"),
        binaries=list(contents.libraries()),
        datas=[*contents.data(), *(each for name in PACKAGES for each in copy_metadata(name))],
    )
    if sys.platform == "linux":
        # A graphics driver needs the computer's own copies of these, and not older ones.
        found.exclude_system_libraries(["libffi*", "libssl*", "libcrypto*"])
    files = [each for each in (*found.binaries, *found.datas) if contents.is_wanted(each[0])]
    on_mac = sys.platform == "darwin"
    program = EXE(
        PYZ(found.pure),
        found.scripts,
        exclude_binaries=True,
        name=PROGRAM,
        contents_directory=LIBRARY_FOLDER,
        console=not on_mac,
        hide_console="minimize-late" if sys.platform == "win32" else None,
        icon=ICON if sys.platform == "win32" else None,
    )
    collected = COLLECT(program, files, _windows_runtime(), name=PROGRAM)
    if sys.platform == "linux":
        _strip_symbols(Path(collected.name, LIBRARY_FOLDER))
    if on_mac:
        details = {"bundle_identifier": mac.IDENTIFIER, "info_plist": mac.app_details()}
        app = BUNDLE(collected, name=f"{mac.APP}.app", icon=ICON, **details)
        folder.mkdir()
        shutil.move(app.name, folder)
    else:
        shutil.move(collected.name, folder)
    if sys.platform == "win32":
        # Windows ignores this for its own copy. Wine needs it, since its own fails numpy.
        shutil.copy(cpp_runtime.loaded_from("ucrtbase.dll"), folder)
    sources = (source for _, source, _ in (*found.scripts, *found.pure, *files) if source)
    copy_licences(map(Path, sources), folder / "licences")


def _strip_symbols(folder: Path) -> None:
    """Drop debugging symbols. Stripping the libraries that auditwheel has edited breaks some."""
    patterns = "libpython*", "python*/lib-dynload/*.so", "DracoPy*.so", "nacl/*.so"
    own = [file for pattern in patterns for file in folder.glob(pattern)]
    subprocess.run(["strip", "--strip-debug", *own], check=True)


def _windows_runtime() -> list[tuple[str, str, str]]:
    """List the C++ runtime that this process runs on, which must be one that serves the camera."""
    if sys.platform != "win32":
        return []
    if not cpp_runtime.serves_the_camera():
        raise SystemExit("to build the download, install the latest Visual C++ Redistributable")
    return [(name, cpp_runtime.loaded_from(name), "BINARY") for name in cpp_runtime.LIBRARIES]
