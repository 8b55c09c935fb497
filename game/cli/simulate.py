"""Play scripts or replays through the rules, and print one line of JSON for each."""

import argparse
import json
import os
import re
from pathlib import Path

from attrs import asdict

from game.cli import options
from game.match.replay_files import replay_output, save_replay
from game.modes.registry import all_modes
from game.platform.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scripts", nargs="+", type=Path, metavar="SCRIPT", help="script or replay")
    options.add_rules(parser, " for scripts; a replay keeps its own")
    parser.add_argument(
        "--trace", action="store_true", help='list every event in the line, under "trace"'
    )
    parser.add_argument("--save", type=Path, metavar="REPLAY", help="save the match as a replay")
    options.add_encoding(parser, "the files given")


def run(args: argparse.Namespace) -> int:
    if args.save:
        _check_can_save(args.save, args.scripts, args.config)
    # Every file is checked first, so that a failed run prints no results.
    loader = options.replay_loader(args)
    for replay in [loader.checked(path) for path in args.scripts]:
        match = replay.start()
        trace = [
            {"tick": tick, "event": _name(event), **asdict(event)}
            for tick, events in enumerate(replay.steps(match))
            for event in events
        ]
        if args.save:
            save_replay(match.replay(replay.setup), args.save)
        print(json.dumps(asdict(match.result()) | ({"trace": trace} if args.trace else {})))
    return 0


def _check_can_save(target: Path, scripts: list[Path], config: Path | None) -> None:
    if len(scripts) > 1:
        raise UserError(f"{target}: a replay holds one match, but {len(scripts)} files were given")
    if any(
        path and os.path.realpath(path) == os.path.realpath(target) for path in (*scripts, config)
    ):
        raise UserError(f"{target}: is being read, so it will not be overwritten by --save")
    replay_output(all_modes()).check(target)


def _name(event: object) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", type(event).__name__).lower()
