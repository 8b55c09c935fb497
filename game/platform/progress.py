"""How far long work has got, on stderr."""

import sys
from collections.abc import Callable

Progress = Callable[[int, int], None]
"""A function that is called with how much is done, and how much there is in all."""


def progress_line(label: str, unit: str = "matches") -> Progress:
    """Return a function that reports progress on stderr.

    A terminal gets one line that counts up. A file gets a line for every tenth of the work.
    """
    live = sys.stderr.isatty()
    last_step = -1

    def show(done: int, total: int) -> None:
        nonlocal last_step
        step = done * (100 if live else 10) // total
        if step != last_step:
            last_step = step
            end = "\r" if live and done < total else "\n"
            line = f"{label}: {done} of {total} {unit} ({done / total:.0%})"
            print(line, end=end, file=sys.stderr, flush=True)

    return show
