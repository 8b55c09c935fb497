"""Dual Fist: first-person boxing for two, on one split screen. With no command, it opens."""

import argparse
import os
import sys
from collections.abc import Sequence

from game.commands import (
    accept,
    balance,
    bands,
    clips,
    detect,
    notes,
    play,
    render,
    report,
    retune,
    simulate,
)
from game.errors import UserError

COMMANDS = {
    "play": play,
    "simulate": simulate,
    "render": render,
    "detect": detect,
    "clips": clips,
    "bands": bands,
    "balance": balance,
    "retune": retune,
    "report": report,
    "accept": accept,
    "notes": notes,
}
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="dualfist", description=__doc__)
    play.add_window_arguments(parser)
    parser.set_defaults(run=play.open_title)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, module in COMMANDS.items():
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    try:
        status = int(args.run(args))
        sys.stdout.flush()
    except UserError as error:
        print(f"dualfist: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Whoever was reading has had enough. Python would complain again when it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


if __name__ == "__main__":
    sys.exit(main())
