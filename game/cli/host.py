"""Invite a game on another computer, and play with it."""

import argparse
from functools import partial

from game.cli import linked, options
from game.link.codes import random_digits
from game.link.link import host_by_code, host_directly
from game.link.preferences import saved_servers
from game.modes.registry import all_modes
from game.platform.errors import UserError
from rules.core.match import DEFAULT_MODE
from rules.netplay.status import Choice


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--port",
        type=options.whole(0, 65535),
        metavar="N",
        help="wait at this UDP port, and contact nobody (default: meet through the mailbox)",
    )
    modes = linked.linked_keys()
    add("--mode", type=str.lower, choices=modes, default=DEFAULT_MODE, help="(default: versus)")
    add("--boss", type=str.lower, metavar="NAME", help="for a duet (default: the easiest)")
    add("--rounds", type=int, choices=(1, 3), default=1, help="for versus (default: 1)")
    options.add_seed(parser)
    linked.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    mode = all_modes()[args.mode]
    challenges = mode.linked_challenges(args.mode)
    mode.named_config(args.rules)
    if args.boss and args.boss not in challenges:
        offered = f"choose from {', '.join(challenges)}" if any(challenges) else "add --mode duet"
        raise UserError(f"--boss: there is no {args.boss} here; {offered}")
    choice = Choice(args.mode, args.boss or challenges[0], args.rules, args.rounds)
    configs = linked.read_configs(args, [args.mode])
    if args.port is None:
        open_link = partial(host_by_code, saved_servers(), args.code)
    else:
        open_link = partial(host_directly, args.port, args.code or random_digits())
    return linked.LinkedCommand(args, open_link, configs, choice).run()
