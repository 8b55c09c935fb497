"""Meeting in one home: a host announces itself by multicast DNS, and a guest looks for it."""

import asyncio
import re
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from ipaddress import IPv4Address, IPv4Interface

import ifaddr
from zeroconf import Error as ZeroconfError
from zeroconf import IPVersion, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from game.link import udp
from game.link.agreements import PictureGuest, PictureHost
from game.link.codes import random_digits
from game.link.conversation import TICK_S
from game.link.handshake import Guest, Host
from game.link.state import State
from game.link.status import Failure, LinkError, NearbyGame, Stage

SERVICE = "_dualfist._udp.local."
BADGE_DIGITS = 2
MOST_NAMES = 32
MOST_ADDRESSES = 4
RESOLVING_MS = 1000
_NAME = re.compile(rf"[0-9]{{{BADGE_DIGITS}}}-[0-9a-f]{{12}}")


def own_networks() -> list[IPv4Interface]:
    """Return this computer's IPv4 addresses, each with the size of its network."""
    try:
        adapters = ifaddr.get_adapters()
    except OSError as error:
        raise LinkError(Failure.NO_NETWORK) from error
    own = (ip for adapter in adapters for ip in adapter.ips if ip.is_IPv4)
    found = (IPv4Interface((ip.ip, ip.network_prefix)) for ip in own)
    return [each for each in found if not each.is_loopback]


def is_on(networks: Sequence[IPv4Interface], address: str) -> bool:
    return any(IPv4Address(address) in each.network for each in networks)


async def host(state: State) -> None:
    networks = own_networks()
    with udp.bound_to(0) as socket:
        side = partial(Host, state, agree=PictureHost)
        announcing = asyncio.create_task(_announce(state, networks, socket.getsockname()[1]))
        try:
            await udp.run(state, socket, side, partial(is_on, networks))
        finally:
            announcing.cancel()
            await asyncio.wait([announcing])


async def join(state: State, game: NearbyGame) -> None:
    guest = partial(
        Guest,
        state,
        agreement=PictureGuest(),
        addresses=[(address, game.port) for address in game.addresses],
        unanswered=Failure.FIREWALL,
    )
    with udp.bound_to(0) as socket:
        await udp.run(state, socket, guest, partial(is_on, own_networks()))


async def search(show: Callable[[tuple[NearbyGame, ...]], object]) -> None:
    """Keep passing `show` the games that are waiting, in the order that they were found."""
    networks = own_networks()
    names: dict[str, NearbyGame | None] = {}

    def note(name: str, state_change: ServiceStateChange, **_: object) -> None:
        if state_change is ServiceStateChange.Removed:
            names.pop(name, None)
        elif _NAME.fullmatch(name.removesuffix(f".{SERVICE}")) and len(names) < MOST_NAMES:
            names.setdefault(name)

    async with (
        _multicast_dns(networks) as dns,
        AsyncServiceBrowser(dns.zeroconf, SERVICE, handlers=[note]),
    ):
        while True:
            unknown = [name for name, game in names.items() if not game]
            found = await asyncio.gather(*(_resolve(dns.zeroconf, n, networks) for n in unknown))
            names |= {n: game for n, game in zip(unknown, found, strict=True) if n in names}
            show(tuple(filter(None, names.values())))
            await asyncio.sleep(TICK_S)


async def _resolve(
    dns: Zeroconf, name: str, networks: Sequence[IPv4Interface]
) -> NearbyGame | None:
    """An announcement may name any address, so only those on our own networks are believed."""
    info = AsyncServiceInfo(SERVICE, name)
    await info.async_request(dns, RESOLVING_MS)
    near = [each for each in info.parsed_addresses(IPVersion.V4Only) if is_on(networks, each)]
    if not (near and info.port):
        return None
    return NearbyGame(name[:BADGE_DIGITS], tuple(near[:MOST_ADDRESSES]), info.port)


async def _announce(state: State, networks: Sequence[IPv4Interface], port: int) -> None:
    """Announce the game until its link opens, under a random name in place of the computer's."""
    badge = random_digits(BADGE_DIGITS)
    name = f"{badge}-{secrets.token_hex(6)}"
    addresses = [each.ip.packed for each in networks]
    info = AsyncServiceInfo(
        SERVICE, f"{name}.{SERVICE}", port, server=f"{name}.local.", addresses=addresses
    )
    try:
        async with _multicast_dns(networks) as dns:
            state.update(badge=badge, port=port)
            # A random name needs no second of probing for another that is the same.
            await dns.async_register_service(info, cooperating_responders=True)
            while state.status.stage is not Stage.OPEN:
                await asyncio.sleep(TICK_S)
    except LinkError as error:
        state.fail(error.failure)


@asynccontextmanager
async def _multicast_dns(networks: Sequence[IPv4Interface]) -> AsyncIterator[AsyncZeroconf]:
    if not networks:
        raise LinkError(Failure.NO_NETWORK)
    try:
        dns = AsyncZeroconf([str(each.ip) for each in networks], ip_version=IPVersion.V4Only)
    except OSError as error:
        raise LinkError(Failure.NO_NETWORK) from error
    try:
        yield dns
    except ZeroconfError as error:
        raise LinkError(Failure.NO_NETWORK) from error
    finally:
        with suppress(ZeroconfError):
            await dns.async_close()
