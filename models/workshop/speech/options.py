"""The choice of lines, which baking and checking share."""

import argparse
from itertools import product

from game.audio.lines import LINES, Line
from ui.phrases import Language

BY_NAME = {str(line): line for line in LINES}


def add_line_options(parser: argparse.ArgumentParser) -> None:
    """Add the options that narrow a command to some lines, or to one language."""
    parser.add_argument("--lines", nargs="+", choices=BY_NAME, default=BY_NAME, metavar="NAME")
    parser.add_argument("--language", type=Language, choices=list(Language))


def chosen_lines(args: argparse.Namespace) -> list[tuple[Language, Line]]:
    """Return each line that the options chose, once for each chosen language."""
    languages = [args.language] if args.language else list(Language)
    return list(product(languages, (BY_NAME[name] for name in args.lines)))
