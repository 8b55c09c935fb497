"""Play scripts or replays through the rules, and print one line of JSON for each."""

import argparse
import json
import os
import re
from pathlib import Path

from attrs import asdict

from game.errors import UserError
from game.storage.matches import check_reproduces, load_config, load_replay, save_replay
from rules.events import Event
from rules.match import Match
from rules.replay import Replay
from rules.result import Result


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scripts", nargs="+", type=Path, metavar="SCRIPT", help="script or replay")
    parser.add_argument(
        "--config", type=Path, metavar="FILE", help="TOML rules for scripts; a replay keeps its own"
    )
    parser.add_argument(
        "--trace", action="store_true", help='list every event in the line, under "trace"'
    )
    parser.add_argument("--save", type=Path, metavar="REPLAY", help="save the match as a replay")


def run(args: argparse.Namespace) -> int:
    if args.save:
        _check_can_save(args.save, args.scripts, args.config)
    config = load_config(args.config)
    # Every file is checked first, so that a failed run prints no results.
    replays = [load_replay(path, config) for path in args.scripts]
    for path, replay in zip(args.scripts, replays, strict=True):
        check_reproduces(path, replay)
    for replay in replays:
        match, trace = _play(replay)
        if args.save:
            save_replay(Replay.of(match, replay.seed, replay.setup), args.save)
        line = asdict(Result.of(match.fight))
        print(json.dumps(line | {"trace": trace} if args.trace else line))
    return 0


def _check_can_save(target: Path, scripts: list[Path], config: Path | None) -> None:
    if len(scripts) > 1:
        raise UserError(f"{target}: a replay holds one match, but {len(scripts)} files were given")
    if any(
        path and os.path.realpath(path) == os.path.realpath(target) for path in (*scripts, config)
    ):
        raise UserError(f"{target}: is being read, so it will not be overwritten by --save")


def _play(replay: Replay) -> tuple[Match, list[dict[str, object]]]:
    match = replay.start()
    trace: list[dict[str, object]] = []
    while not replay.script.is_over(match.fight):
        tick = match.fight.ticks
        trace += ({"tick": tick, "event": _name(event), **asdict(event)} for event in match.step())
    return match, trace


def _name(event: Event) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", type(event).__name__).lower()
