"""The addresses of the servers that games in two homes meet through. We run none of them."""

import re
from urllib.parse import urlsplit

from attrs import Attribute, field, frozen

PUBLIC_MAILBOX = "ws://relay.magic-wormhole.io:4000/v1"
PUBLIC_STUN = "stun.cloudflare.com:3478"
STUN_PORT = 3478


@frozen
class Server:
    """A STUN or TURN server."""

    address: tuple[str, int]
    user: str | None
    password: str | None = field(repr=False)


def server_at(text: str) -> Server | None:
    """Read `[USER:PASSWORD@]HOST[:PORT]`, with or without `stun:` or `turn:`. Empty is none."""
    if not text.strip():
        return None
    # A TURN server's user often holds a colon, and its password a slash.
    login, _, place = re.sub(r"^(stun|turn):/*", "", text.strip()).rpartition("@")
    user, _, password = login.rpartition(":")
    try:
        url = urlsplit(f"//{place}")
        if url.hostname and not url.path and url.hostname.encode("idna"):
            return Server((url.hostname, url.port or STUN_PORT), user or None, password or None)
    except ValueError:
        pass
    raise ValueError("must be HOST:PORT, or USER:PASSWORD@HOST:PORT")


def _check_server(_: object, setting: "Attribute[str]", text: str) -> None:
    try:
        server_at(text)
    except ValueError as error:
        raise ValueError(f"{setting.name} {error}") from None


def _check_mailbox(_: object, setting: "Attribute[str]", text: str) -> None:
    try:
        url = urlsplit(text)
        if url.scheme in ("ws", "wss") and url.hostname and url.port != 0:
            return
    except ValueError:
        pass
    raise ValueError(f"{setting.name} must be an address that starts with ws:// or wss://")


@frozen
class Servers:
    mailbox: str = field(default=PUBLIC_MAILBOX, validator=_check_mailbox)
    """A magic-wormhole mailbox, which carries the first few messages."""
    stun: str = field(default=PUBLIC_STUN, validator=_check_server)
    """It tells each game how its router shows it to the internet."""
    turn: str = field(default="", validator=_check_server, repr=False)
    """It relays the sealed packets where routers allow no direct path. None is free."""
