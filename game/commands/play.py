"""Start a match in the window, or watch a replay."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.commands import options
from game.devices.presses import KEYBOARD, SOURCES
from game.errors import UserError
from game.storage.any_mode import load_any_watchable
from game.storage.bosses import load_roster
from game.storage.matches import load_config
from game.storage.settings import Settings
from rules.config import Config
from rules.replay import MODE, Setup
from rules.solo.run import Mode

if TYPE_CHECKING:
    from game.app import App

MOST_SEED = 10**18
MODES = (MODE, *map(str, Mode))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for player in ("p1", "p2"):
        parser.add_argument(
            f"--{player}",
            type=str.lower,
            choices=SOURCES,
            metavar="SRC",
            help=f"{', '.join(SOURCES)} (default: {KEYBOARD})",
        )
    parser.add_argument("--mode", type=str.lower, choices=MODES, help=f"(default: {MODE})")
    parser.add_argument(
        "--boss", type=str.lower, metavar="NAME", help="for boss and duet (default: the easiest)"
    )
    parser.add_argument("--seed", type=_seed, metavar="N", help="for chance (default: a new one)")
    parser.add_argument("--config", type=Path, metavar="FILE", help="TOML rules")
    parser.add_argument("--replay", type=Path, metavar="FILE", help="watch this replay or script")
    add_window_arguments(parser)


def add_window_arguments(parser: argparse.ArgumentParser) -> None:
    """These also go with no command. They have no defaults, so they count on either side of it."""
    add = partial(parser.add_argument, default=argparse.SUPPRESS)
    add("--mask-text", action="store_true", help="hide every word and digit")
    add("--size", type=options.size, metavar="WxH", help="of the window (default: to fit)")
    add("--simulated-bands", action="store_true", help="use four simulated wristbands")
    add("--keep-traces", action="store_true", help="save the bands' motion beside each replay")


def run(args: argparse.Namespace) -> int:
    if args.replay and (args.p1 or args.p2 or args.seed is not None or args.mode or args.boss):
        raise UserError(
            f"{args.replay}: has its own players and seed; "
            "leave out --p1, --p2, --seed, --mode, --boss"
        )
    if args.boss and args.mode not in (Mode.BOSS, Mode.DUET):
        raise UserError("--boss is for --mode boss or --mode duet")
    if args.replay:
        _watch(args)
    elif args.mode in (None, MODE):
        _play_versus(args)
    else:
        _play_bosses(args, Mode(args.mode))
    return 0


def _watch(args: argparse.Namespace) -> None:
    replay = load_any_watchable(args.replay, args.config)

    from game.scenes.replays import ReplaysScene, viewer_of
    from game.scenes.title import TitleScene

    with _started(args) as app:
        context = app.context
        context.open(TitleScene(context), ReplaysScene(context), viewer_of(context, replay))
        app.run()


def _play_versus(args: argparse.Namespace) -> None:
    config = load_config(args.config) if args.config else None

    from game.scenes.match import MatchScene
    from game.scenes.plan import Plan
    from game.scenes.select import SelectScene
    from game.scenes.title import TitleScene

    with _started(args, config) as app:
        context = app.context
        setup = _seated(context.settings, args)
        plan = Plan(setup) if args.seed is None else Plan(setup, args.seed)
        context.open(TitleScene(context), SelectScene(context), MatchScene(context, plan))
        app.run()


def _play_bosses(args: argparse.Namespace, mode: Mode) -> None:
    roster = load_roster(args.config)
    if args.boss and args.boss not in roster.bosses:
        raise UserError(f"--boss: there is no {args.boss}; choose from {', '.join(roster.bosses)}")

    from game.scenes.plan import new_seed
    from game.scenes.solo.bout import BossScene
    from game.scenes.solo.fighters import FightersScene
    from game.scenes.title import TitleScene

    course = roster.course(mode, new_seed() if args.seed is None else args.seed, args.boss)
    with _started(args) as app:
        context = app.context
        context.roster = roster
        bout = BossScene(context, course, _seated(context.settings, args))
        if args.p2:
            bout.invite(args.p2)
        context.open(TitleScene(context), FightersScene(context, course), bout)
        app.run()


def _seated(settings: Settings, args: argparse.Namespace) -> Setup:
    settings.players[1].source = args.p1 or KEYBOARD
    settings.players[2].source = args.p2 or KEYBOARD
    return settings.setup


def open_title(args: argparse.Namespace) -> int:
    """What the game does when it is given no command."""
    from game.engine import NoScreenError
    from game.exhibition import play_offscreen
    from game.scenes.title import TitleScene

    try:
        with _started(args) as app:
            app.context.open(TitleScene(app.context))
            app.run()
    except NoScreenError as error:
        print(f"dualfist: {error}, so two bots will play offscreen", file=sys.stderr)
        print(play_offscreen("mask_text" in args))
    return 0


@contextmanager
def _started(args: argparse.Namespace, config: Config | None = None) -> Iterator["App"]:
    from game.app import App
    from ui.retune.phrases import STARTS_RETUNED

    with App.start(
        size=getattr(args, "size", None),
        simulated_bands="simulated_bands" in args,
        mask_text="mask_text" in args,
    ) as app:
        app.context.keep_traces = "keep_traces" in args
        if config:
            app.context.config = config
        elif retuned := app.context.timekeeper.retuned:
            app.context.notify(STARTS_RETUNED.filled(retuned.match.health))
        yield app


def _seed(text: str) -> int:
    with suppress(ValueError):
        if abs(seed := int(text)) < MOST_SEED:
            return seed
    raise argparse.ArgumentTypeError("must be a whole number of at most 18 digits")
