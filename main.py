"""Dual Fist: first-person boxing for two, on one split screen."""

import argparse
import importlib
import sys
from collections.abc import Sequence

from game.errors import UserError

COMMANDS = ("play", "simulate", "render", "clips", "detect", "bands")


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="dualfist", description=__doc__)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name in COMMANDS:
        try:
            module = importlib.import_module(f"game.commands.{name}")
        except ModuleNotFoundError:
            continue
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    try:
        return int(args.run(args))
    except UserError as error:
        print(f"dualfist: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
