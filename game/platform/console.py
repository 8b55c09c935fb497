"""The terminal, or the lack of one."""

import errno
import io
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

ENDINGS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


def accept_any_text() -> None:
    """Make printing safe.

    Characters that the console lacks are escaped, and with no console all output is dropped.
    """
    for name in ("stdout", "stderr"):
        if (stream := getattr(sys, name)) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="ascii", errors="ignore"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def reader_left(error: OSError) -> bool:
    """Return whether the error came from writing to a closed pipe, which on Windows is EINVAL."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
    return isinstance(error, BrokenPipeError) or (on_windows and error.filename is None)


def complain(problem: str) -> None:
    """Print a problem on stderr after the program's name, ignoring any failure to print."""
    # The terminal may have been closed, or the disk that it is logged to may be full.
    with suppress(OSError):
        print(f"dualfist: {problem}", file=sys.stderr)


def flush_or_abandon() -> None:
    """Flush stdout and stderr, and discard any output that cannot be delivered.

    Otherwise Python would try again as it exits, and change the exit status.
    """
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@contextmanager
def ending_gently() -> Iterator[None]:
    """Make a shutdown or closed terminal act as Ctrl-C in the block, so that the match is saved."""
    heeded = [each for each in ENDINGS if signal.getsignal(each) == signal.SIG_DFL]
    for each in heeded:
        signal.signal(each, signal.default_int_handler)
    try:
        yield
    finally:
        for each in heeded:
            signal.signal(each, signal.SIG_DFL)


def columns(rows: Sequence[Sequence[str]]) -> str:
    """Return the rows as lines of text, with their cells padded into left-aligned columns."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
