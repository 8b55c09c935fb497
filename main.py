"""Dual Fist: first-person boxing for two, on one split screen. With no command, it opens."""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from functools import cache
from importlib import import_module

from game.platform import console
from game.platform.errors import UserError

COMMANDS = (
    *("play", "simulate", "render", "detect", "clips", "bands", "balance"),
    *("retune", "report", "accept", "notes", "players", "bench", "doctor", "reproduce"),
    *("host", "join"),
)
INTERRUPTED = 130
# Our arrays are tiny. More threads only slow the import of numpy, and take cores from the camera.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@cache
def _spare_imports_from_collection() -> None:
    """Keep the collector from ever searching what has been imported, which takes two frames."""
    gc.freeze()


def make_parser(argv: Sequence[str]) -> argparse.ArgumentParser:
    """Build the parser for this command line, importing only the command modules that it needs."""
    # Importing makes no garbage, and the collector's search for some takes a tenth of the time.
    gc.disable()
    try:
        return _parser_for(argv)
    finally:
        _spare_imports_from_collection()
        gc.enable()


def _parser_for(argv: Sequence[str]) -> argparse.ArgumentParser:
    """Import only the command that is named, so that each starts quickly."""
    parser = argparse.ArgumentParser(prog="dualfist", description=__doc__)
    named = next((word for word in argv if word in COMMANDS), None)
    if named in (None, "play"):
        play = import_module("game.cli.play")
        play.add_window_arguments(parser)
        parser.set_defaults(run=play.open_title)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    listing = not named and not {"-h", "--help"}.isdisjoint(argv)
    for name in COMMANDS:
        if name == named or listing:
            module = import_module(f"game.cli.{name}")
            command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
            module.add_arguments(command)
            command.set_defaults(run=module.run)
        else:
            commands.add_parser(name)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command in `argv`, by default the process's own, and return its exit status."""
    console.accept_any_text()
    argv = sys.argv[1:] if argv is None else argv
    try:
        args = make_parser(argv).parse_args(argv)
        with console.ending_gently():
            status = int(args.run(args))
        sys.stdout.flush()
    except UserError as error:
        console.complain(str(error))
        return 2
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if console.reader_left(error):
            return 1
        console.complain(f"{error.filename or 'input or output'}: {error.strerror}")
        return 2
    finally:
        console.flush_or_abandon()
    return status


if __name__ == "__main__":
    sys.exit(main())
