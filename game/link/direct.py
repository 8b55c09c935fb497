"""Meeting at an address under a code, with no server and no announcement."""

import asyncio
from functools import partial
from socket import AF_INET, SOCK_DGRAM

from game.link import udp
from game.link.agreements import CodeGuest, CodeHost
from game.link.codes import password_of
from game.link.handshake import Guest, Host
from game.link.state import State
from game.link.status import Failure, LinkError

MOST_ADDRESSES = 4


async def host(state: State, port: int, code: str) -> None:
    with udp.bound_to(port) as socket:
        state.update(port=socket.getsockname()[1])
        agree = partial(CodeHost, password_of(code))
        await udp.run(state, socket, partial(Host, state, agree=agree))


async def join(state: State, name: str, port: int, code: str) -> None:
    if not 0 < port < 1 << 16:
        raise LinkError(Failure.UNKNOWN_ADDRESS)
    try:
        loop = asyncio.get_running_loop()
        found = await loop.getaddrinfo(name, port, family=AF_INET, type=SOCK_DGRAM)
    except (OSError, ValueError) as error:
        raise LinkError(Failure.UNKNOWN_ADDRESS) from error
    guest = partial(
        Guest,
        state,
        agreement=CodeGuest(password_of(code)),
        addresses=[(str(each[4][0]), port) for each in found[:MOST_ADDRESSES]],
        unanswered=Failure.NO_ANSWER,
    )
    with udp.bound_to(0) as socket:
        await udp.run(state, socket, guest)
