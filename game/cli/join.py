"""Join a game on another computer, by its code or its address."""

import argparse
from functools import partial
from urllib.parse import urlsplit

from game.cli import linked
from game.link.link import join_by_code, join_directly
from game.link.preferences import saved_servers
from game.platform.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "where",
        metavar="CODE|HOST:PORT",
        help="the host's code, or its address, which needs --code and contacts nobody else",
    )
    linked.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    if ":" in args.where:
        if not args.code:
            raise UserError(f"{args.where}: add --code, with the words that the host was given")
        open_link = partial(join_directly, *_address(args.where), args.code)
    elif args.code:
        raise UserError(f"{args.where}: is not HOST:PORT, and only an address takes --code")
    else:
        open_link = partial(join_by_code, args.where, saved_servers())
    configs = linked.read_configs(args, linked.linked_keys())
    return linked.LinkedCommand(args, open_link, configs).run()


def _address(text: str) -> tuple[str, int]:
    try:
        parts = urlsplit(f"//{text.strip()}")
        if parts.hostname and parts.port:
            return parts.hostname, parts.port
    except ValueError as error:
        raise UserError(f"{text}: is not HOST:PORT: {error}") from error
    raise UserError(f"{text}: is not HOST:PORT, such as 192.168.1.20:7000")
