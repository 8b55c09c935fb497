"""The program that a stand-alone build starts with. All but Python and Panda3D lies in `lib`."""

import ctypes
import importlib
import sys
from multiprocessing import resource_tracker, spawn
from pathlib import Path

TRACKER_CALL = "from multiprocessing.resource_tracker import main;main("


def launch() -> int:
    vars(sys)["frozen"] = True
    folder = Path(sys.executable).resolve().parent
    sys.path.append(str(folder / ("../Resources/lib" if sys.platform == "darwin" else "lib")))
    # The balance sweep's processes start by running this same program.
    if sys.argv[-1].startswith(TRACKER_CALL):
        pipe = int(sys.argv[-1].removeprefix(TRACKER_CALL).rstrip(")"))
        resource_tracker.main(pipe)
        return 0
    spawn.freeze_support()
    # By name, so that the freezer leaves the game as files, beside its assets.
    status = int(importlib.import_module("main").main())
    if status and _has_console_to_itself():
        input("Press Enter to close this window.")
    return status


def _has_console_to_itself() -> bool:
    """As after a double click on Windows, where the console closes with the program."""
    if sys.platform != "win32":
        return False
    return bool(ctypes.windll.kernel32.GetConsoleProcessList((ctypes.c_uint * 1)(), 1) == 1)


if __name__ == "__main__":
    sys.exit(launch())
