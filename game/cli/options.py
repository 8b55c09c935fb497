"""Kinds of argument that several commands take."""

import argparse
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.match.mode import DEFAULT_RULES
from game.match.replay_files import ReplayLoader
from game.modes.registry import MODES, all_modes
from game.shell.settings import usual_language
from game.storage.files import UTF8
from rules.core.match import Replay
from ui.phrases import Language

SMALLEST, LARGEST = 64, 8192
MOST_SEED = 10**18 - 1


def size(text: str) -> tuple[int, int]:
    """Parse an argument such as "1280x720" into a width and a height in pixels."""
    if found := re.fullmatch(r"([0-9]{1,5})x([0-9]{1,5})", text.strip().lower()):
        width, height = int(found[1]), int(found[2])
        if min(width, height) >= SMALLEST and max(width, height) <= LARGEST:
            return width, height
    raise argparse.ArgumentTypeError(
        f"must be a width and a height from {SMALLEST} to {LARGEST}, such as 1280x720"
    )


def whole(least: int, most: int) -> Callable[[str], int]:
    """Return an argparse type that accepts a whole number from `least` to `most`, inclusive."""

    def read(text: str) -> int:
        with suppress(ValueError):
            if least <= (number := int(text)) <= most:
                return number
        raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most}")

    return read


def add_seed(parser: argparse.ArgumentParser) -> None:
    seed = whole(-MOST_SEED, MOST_SEED)
    parser.add_argument("--seed", type=seed, metavar="N", help="for chance (default: a new one)")


def add_encoding(parser: argparse.ArgumentParser, of: str) -> None:
    """Add `--encoding`. `of` names the files that it applies to, for the help text."""
    parser.add_argument(
        "--encoding",
        type=_encoding,
        default=UTF8,
        metavar="NAME",
        help=f"the code page of {of}, such as cp1252, big5 or gbk (default: UTF-8)",
    )


def _encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError) as error:
        raise argparse.ArgumentTypeError("must name a code page, such as cp1252") from error
    return name


def add_rules(parser: argparse.ArgumentParser, of: str = "") -> None:
    """Add `--rules` and `--config`. `of` says what they apply to, for the help text."""
    parser.add_argument(
        "--rules",
        type=str.lower,
        choices=[DEFAULT_RULES, *dict.fromkeys(name for mode in MODES for name in mode.rule_sets)],
        default=DEFAULT_RULES,
        help=f"the set of versus rules{of} (default: %(default)s)",
    )
    parser.add_argument("--config", type=Path, metavar="FILE", help="TOML changes to those rules")


def replay_loader(args: argparse.Namespace) -> ReplayLoader:
    """Return a loader that plays scripts under the rules that the command line gives."""
    return ReplayLoader(all_modes(), args.config, args.encoding, args.rules)


def add_replay_file(parser: argparse.ArgumentParser, default: str = "") -> None:
    """Add the FILE argument for a script or replay, and the flags for reading and drawing it.

    With `default`, which tells the help what is used instead, FILE may be left out.
    """
    add = parser.add_argument
    purpose = "script or replay" + f" (default: {default})" * bool(default)
    add("file", type=Path, nargs="?" if default else None, metavar="FILE", help=purpose)
    add_rules(parser, " for a script")
    add("--language", choices=[each.value for each in Language], help="default: the game's own")
    add_encoding(parser, "the files given")


def drawable_replay(args: argparse.Namespace) -> Replay:
    """Load the script or replay that `add_replay_file` asked for, checked as fit to be drawn."""
    return replay_loader(args).drawable(args.file)


def language(args: argparse.Namespace) -> Language:
    """Return the language given with `--language`, or else the one that the game uses."""
    return Language(args.language) if args.language else usual_language()
