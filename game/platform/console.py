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
    """A character that the console lacks is spelt out, and with no console all is dropped."""
    for name in ("stdout", "stderr"):
        if (stream := getattr(sys, name)) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="ascii", errors="ignore"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def reader_left(error: OSError) -> bool:
    """Whether it came of writing to a closed pipe, which Windows calls an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
    return isinstance(error, BrokenPipeError) or (on_windows and error.filename is None)


def complain(problem: str) -> None:
    # The terminal may have been closed, or the disk that it is logged to may be full.
    with suppress(OSError):
        print(f"dualfist: {problem}", file=sys.stderr)


def flush_or_abandon() -> None:
    """Python would try again with output that cannot be delivered, and change the exit status."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@contextmanager
def ending_gently() -> Iterator[None]:
    """A shutdown or a closed terminal acts as Ctrl-C does, so that the match is saved."""
    heeded = [each for each in ENDINGS if signal.getsignal(each) == signal.SIG_DFL]
    for each in heeded:
        signal.signal(each, signal.default_int_handler)
    try:
        yield
    finally:
        for each in heeded:
            signal.signal(each, signal.SIG_DFL)


def columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
