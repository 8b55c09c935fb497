"""Start a match in the window, or watch a replay."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from attrs import evolve

from game.app import App
from game.cli import options
from game.controllers.registry import controller_flags, given_flags, selectable_names
from game.match.mode import DEFAULT_RULES, Plan, new_seed
from game.modes.registry import all_modes
from game.platform.console import complain
from game.platform.engine import NoScreenError
from game.platform.errors import UserError
from game.render.quality import Quality
from game.shell.settings import DEFAULT_SOURCE
from game.tools.crashes.session import recording
from game.tools.playtest.install import install_playtest_tools
from game.tools.stored.registry import KINDS
from rules.core.config import Config
from rules.core.inputs import PLAYERS
from rules.core.match import DEFAULT_MODE, Replay
from rules.core.numbers import HOUR

Opening = Callable[[App], object]
"""A function that prepares a newly started game, such as by opening scenes over the title."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    sources, modes = selectable_names(), list(map(str, all_modes()))
    for player in ("p1", "p2"):
        parser.add_argument(
            f"--{player}",
            type=str.lower,
            choices=sources,
            metavar="SRC",
            help=f"{', '.join(sources)} (default: {DEFAULT_SOURCE})",
        )
    parser.add_argument("--mode", type=str.lower, choices=modes, help=f"(default: {DEFAULT_MODE})")
    parser.add_argument(
        "--boss",
        "--drill",
        "--rival",
        type=str.lower,
        metavar="NAME",
        help="for boss and duet, training, or rival (default: the easiest)",
    )
    options.add_seed(parser)
    options.add_rules(parser)
    parser.add_argument("--replay", type=Path, metavar="FILE", help="watch this replay or script")
    parser.add_argument(
        "--tick", type=options.whole(0, HOUR), metavar="N", help="paused at this tick"
    )
    options.add_encoding(parser, "the files given")
    add_window_arguments(parser)


def add_window_arguments(parser: argparse.ArgumentParser, playtests: bool = True) -> None:
    """Add the flags for the game's window, which also work when no command is given.

    They have no defaults, so they count whether they come before or after the command.
    """
    add = partial(parser.add_argument, default=argparse.SUPPRESS)
    add("--mask-text", action="store_true", help="hide every word and digit")
    add("--size", type=options.size, metavar="WxH", help="of the window (default: to fit)")
    if playtests:
        add("--playtest", action="store_true", help="ask the players for a rating after each match")
        add("--presets", type=_two_names, metavar="A,B", help="a playtest of two in turn, blind")
    add("--quality", type=Quality, choices=list(Quality), help="(default: the best that keeps up)")
    for flag, purpose in controller_flags().items():
        name, _, value = flag.partition("=")
        kind: dict[str, Any] = {"metavar": value} if value else {"action": "store_true"}
        add(name, help=purpose, dest=name, **kind)


def run(args: argparse.Namespace) -> int:
    _play(args, opening_for(args))
    return 0


def open_title(args: argparse.Namespace) -> int:
    """Run the game from its title screen, as it does when it is given no command.

    With no screen, two bots play offscreen instead.
    """
    from game.tools.exhibition import play_offscreen

    try:
        _play(args, None)
    except NoScreenError as error:
        complain(f"{error}, so two bots will play offscreen")
        print(play_offscreen("mask_text" in args))
    return 0


def app_options(args: argparse.Namespace) -> dict[str, Any]:
    """Return the keyword arguments for `App.start` that the command line gives."""
    options = {
        name: getattr(args, name) for name in ("quality", "size", "mask_text") if name in args
    }
    return options | {"flags": given_flags(vars(args))}


def opening_for(args: argparse.Namespace) -> Opening:
    """Return the function that opens the match or replay that the command line asks for.

    The flags and files are checked now, before any window opens.
    """
    modes, key = all_modes(), args.mode or DEFAULT_MODE
    if args.replay:
        if args.p1 or args.p2 or args.seed is not None or args.mode or args.boss:
            raise UserError(
                f"{args.replay}: has its own players and seed; "
                "leave out --p1, --p2, --seed, --mode, --boss"
            )
        replay = options.replay_loader(args).drawable(args.replay)
        return partial(_watch, replay, args.tick)
    if args.tick is not None:
        raise UserError("--tick is for --replay")
    if args.p2 and modes[key].solo:
        raise UserError(f"--mode {key} has its own second player; leave out --p2")
    if args.config and "presets" in args:
        raise UserError("give either --config or --presets")
    if args.rules != DEFAULT_RULES and "presets" in args:
        raise UserError("give either --rules or --presets")
    if args.boss and not (challenges := modes[key].challenges(key)):
        fitting = " or ".join(f"--mode {each}" for each in modes if modes[each].challenges(each))
        raise UserError(f"--boss is for {fitting}")
    if args.boss and args.boss not in challenges:
        raise UserError(f"--boss: there is no {args.boss}; choose from {', '.join(challenges)}")
    config = modes[key].read_config(args.config, args.encoding, args.rules)
    return partial(_start_match, args, key, config if args.config else None)


def playtest_for(args: argparse.Namespace) -> Opening:
    """Return the function that begins the playtest asked for, or does nothing if none was.

    Presets are checked now, before any window opens.
    """
    if not ("playtest" in args or "presets" in args):
        return lambda app: None
    from game.tools.playtest.presets import read_presets
    from game.tools.playtest.trials.playtest import Playtest

    modes = all_modes()
    first = modes[getattr(args, "mode", None) or DEFAULT_MODE]
    mode, presets = read_presets(getattr(args, "presets", ()), [first, *modes.values()])

    def begin(app: App) -> None:
        playtest = Playtest(app.stack)
        app.navigator.on_match.append(playtest.attach)
        if presets:
            playtest.alternate(app.modes[mode.keys[0]], presets)

    return begin


def open_game(app: App, *openings: Opening | None) -> None:
    """Install the playtest tools, open the title screen, and then call each opening in turn."""
    advisor = install_playtest_tools(app)
    app.upkeep.kinds = KINDS
    app.stack.open(app.navigator.title())
    for opening in filter(None, openings):
        opening(app)
    advisor.announce()


def _two_names(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",")]
    if len(names) != 2 or len({name.casefold() for name in names if name}) != 2:
        raise argparse.ArgumentTypeError("must name two presets, such as default,quick")
    return names


def _watch(replay: Replay, tick: int | None, app: App) -> None:
    app.stack.open(app.navigator.replays(), viewer := app.navigator.viewer(replay))
    if tick is not None:
        viewer.stop_at(tick)


def _start_match(args: argparse.Namespace, key: str, config: Config | None, app: App) -> None:
    mode, navigator = app.modes[key], app.navigator
    mode.choose_rules(args.rules)
    mode.config = config or mode.config
    for chosen, source in zip(app.settings.players.values(), (args.p1, args.p2), strict=True):
        chosen.source = source or DEFAULT_SOURCE
    app.leave_settings_unsaved()
    for controller in app.controllers.with_walk_up:
        if controller.name in (args.p1, args.p2):
            controller.allow(True)
    plan = Plan(key, new_seed() if args.seed is None else args.seed, args.boss)
    plan = evolve(plan, levels=(1,) * (2 if args.p2 else 1))
    players = len(PLAYERS if args.p2 else mode.new_match(plan).players)
    app.stack.open(navigator.fighter_select(evolve(plan, seed=plan.seed + 1)))
    navigator.set_up(
        app.settings.setup.sources[:players],
        lambda: app.stack.open(navigator.match(plan, players=players)),
        always=False,
    )


def _play(args: argparse.Namespace, opening: Opening | None) -> None:
    playtest = playtest_for(args)
    with App.start(**app_options(args)) as app, recording(app, vars(args), title=not opening):
        open_game(app, playtest, opening)
        app.loop.run()
