"""Runs one side of a handshake, and then its link, on a UDP socket."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from socket import AF_INET, SOCK_DGRAM, socket

from game.link.conversation import TICK_S
from game.link.handshake import Address, Side, Transmit
from game.link.packets import LARGEST_PACKET
from game.link.state import State
from game.link.status import Failure, LinkError

MOST_READS = 64
"""The datagrams that are read before the thread's other work has its turn."""


def bound_to(port: int) -> socket:
    """Return a socket on every IPv4 address of this computer. Port 0 is any free one."""
    udp = socket(AF_INET, SOCK_DGRAM)
    try:
        udp.bind(("", port))
    except (OSError, OverflowError) as error:
        udp.close()
        raise LinkError(Failure.PORT_IN_USE) from error
    udp.setblocking(False)
    return udp


async def run(
    state: State,
    udp: socket,
    make_side: Callable[[Transmit, float], Side],
    may_send: Callable[[str], bool] = lambda address: True,
) -> None:
    """Run until the link fails or is closed, hearing only the addresses that `may_send`.

    An asyncio transport would queue, without bound, what cannot be sent in an outage.
    """

    def transmit(data: bytes, address: Address) -> None:
        with suppress(OSError):
            udp.sendto(data, address)

    def read() -> None:
        for _ in range(MOST_READS):
            try:
                data, sender = udp.recvfrom(LARGEST_PACKET + 1)
            except BlockingIOError:
                return
            except OSError:  # Windows reports oversized datagrams and closed ports here.
                continue
            if may_send(sender[0]):
                side.receive(data, sender, time.monotonic())

    side = make_side(transmit, time.monotonic())
    loop = asyncio.get_running_loop()
    loop.add_reader(udp, read)
    try:
        while not state.has_failed:
            side.tick(time.monotonic())
            await asyncio.sleep(TICK_S)
    finally:
        loop.remove_reader(udp)
        state.decide(False)
