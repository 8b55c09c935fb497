"""The program that a download starts with."""

import ctypes
import importlib
import multiprocessing
import sys

RESTORE = 9


def launch() -> int:
    """Run the game and return its exit status. After a failure, keep its own console open."""
    # The balance sweep's processes start by running this same program.
    multiprocessing.freeze_support()
    status = int(importlib.import_module("main").main())
    if status:
        _hold_own_console()
    return status


def _hold_own_console() -> None:
    """Wait for Enter if the console would close with the game, as after a Windows double click."""
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        if kernel.GetConsoleProcessList((ctypes.c_uint * 1)(), 1) == 1:
            ctypes.windll.user32.ShowWindow(kernel.GetConsoleWindow(), RESTORE)
            input("Press Enter to close this window.")


if __name__ == "__main__":
    sys.exit(launch())
