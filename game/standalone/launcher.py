"""The program that a download starts with."""

import ctypes
import importlib
import multiprocessing
import sys

RESTORE = 9


def launch() -> int:
    # The balance sweep's processes start by running this same program.
    multiprocessing.freeze_support()
    status = int(importlib.import_module("main").main())
    if status:
        _hold_own_console()
    return status


def _hold_own_console() -> None:
    """After a double click on Windows, the console and its message would close with the game."""
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        if kernel.GetConsoleProcessList((ctypes.c_uint * 1)(), 1) == 1:
            ctypes.windll.user32.ShowWindow(kernel.GetConsoleWindow(), RESTORE)
            input("Press Enter to close this window.")


if __name__ == "__main__":
    sys.exit(launch())
