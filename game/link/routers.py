"""Finds a path between two homes' routers with ICE, and says what is in the way if none is."""

import asyncio
import json
import re
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

from aioice import Candidate, Connection, stun
from aioice.candidate import candidate_priority
from aioice.ice import StunProtocol
from attrs import frozen

from game.link.servers import Servers, server_at
from game.link.status import Failure, LinkError

CONNECTING_S = 15.0
MOST_CANDIDATES = 10
MOST_PAIRS = 200
KINDS = ("relay", "srflx", "host")
"""A relay's address, the one that a router shows, and a computer's own. The first are kept."""
_CREDENTIAL = re.compile(r"[a-zA-Z0-9+/]{4,64}")


@frozen
class Whereabouts:
    """Where one game may be reached. It is sent only under the key."""

    user: str
    password: str
    wants_relay: bool
    """Its settings name a TURN server, whether or not that answered."""
    places: tuple[tuple[str, str, int], ...]
    """Each is one of `KINDS`, an IP address and a port."""

    def addresses(self, kind: str) -> set[str]:
        return {address for each, address, _ in self.places if each == kind}

    def to_bytes(self) -> bytes:
        fields = [self.user, self.password, self.wants_relay, self.places]
        return json.dumps(fields, separators=(",", ":")).encode()

    @classmethod
    def from_bytes(cls, data: bytes) -> "Whereabouts":
        with suppress(ValueError, RecursionError):
            match json.loads(data):
                case [str(user), str(password), bool(wants_relay), list(places)] if (
                    _CREDENTIAL.fullmatch(user)
                    and _CREDENTIAL.fullmatch(password)
                    and len(places) <= MOST_CANDIDATES
                ):
                    return cls(user, password, wants_relay, tuple(map(_place, places)))
        raise LinkError(Failure.GARBLED)


def _place(value: object) -> tuple[str, str, int]:
    match value:
        case [str(kind), str(address), int(port)] if kind in KINDS and 0 < port < 1 << 16:
            return kind, str(ip_address(address)), port
    raise ValueError("not a place")


def obstacle(here: Whereabouts, there: Whereabouts) -> Failure:
    """Return the likeliest reason why no path was found between two games."""
    if any(side.wants_relay and not side.addresses("relay") for side in (here, there)):
        return Failure.NO_RELAY
    if not here.addresses("srflx"):
        return Failure.BLOCKED_HERE
    if not there.addresses("srflx"):
        return Failure.BLOCKED_THERE
    if here.addresses("srflx") & there.addresses("srflx"):
        return Failure.FIREWALL
    return Failure.NO_RELAY if here.wants_relay or there.wants_relay else Failure.ROUTERS


def may_be_called(address: str, here: Whereabouts) -> bool:
    """Return whether the other game could be at an address, so it cannot aim us at just any."""
    ip = ip_address(address)
    ip = getattr(ip, "ipv4_mapped", None) or ip
    if ip.is_loopback:
        return address in here.addresses("host")
    return not (ip.is_multicast or ip.is_unspecified or ip.is_link_local or ip.is_reserved)


class Path(Connection):
    """An ICE connection that queues nothing, and outlasts an outage."""

    def __init__(self, servers: Servers, is_host: bool) -> None:
        finder, relay = server_at(servers.stun), server_at(servers.turn)
        super().__init__(
            ice_controlling=is_host,
            stun_server=finder.address if finder else None,
            turn_server=relay.address if relay else None,
            turn_username=relay.user if relay else None,
            turn_password=relay.password if relay else None,
        )
        self.on_datagram: Callable[[bytes], object] = lambda data: None

    @property
    def is_relayed(self) -> bool:
        chosen = (pair for pair in self.get_statistics() if pair.selected)
        return any("relay" in (p.local_candidate.type, p.remote_candidate.type) for p in chosen)

    async def locate(self) -> Whereabouts:
        try:
            await self.gather_candidates()
        except OSError as error:
            raise LinkError(Failure.NO_NETWORK) from error
        found = sorted(self.local_candidates, key=lambda each: KINDS.index(each.type))
        places = tuple((each.type, each.host, each.port) for each in found[:MOST_CANDIDATES])
        return Whereabouts(self.local_username, self.local_password, bool(self.turn_server), places)

    async def reach(self, here: Whereabouts, there: Whereabouts) -> None:
        self.remote_username, self.remote_password = there.user, there.password
        for n, (kind, address, port) in enumerate(there.places):
            if may_be_called(address, here):
                priority = candidate_priority(1, kind)
                candidate = Candidate(str(n), 1, "udp", priority, address, port, kind)
                await self.add_remote_candidate(candidate)
        await self.add_remote_candidate(None)
        try:
            await asyncio.wait_for(self.connect(), CONNECTING_S)
        except (ConnectionError, TimeoutError) as error:
            raise LinkError(obstacle(here, there)) from error

    def transmit(self, data: bytes) -> None:
        if pair := self._nominated.get(1):
            transport = pair.protocol.transport
            is_queueing = isinstance(transport, asyncio.WriteTransport) and (
                transport.get_write_buffer_size()
            )
            if not is_queueing:
                transport.sendto(data, pair.remote_addr)

    def data_received(self, data: bytes, component: int) -> None:
        self.on_datagram(data)

    def check_incoming(
        self, message: stun.Message, addr: tuple[str, int], protocol: StunProtocol
    ) -> None:
        # aioice keeps a pair for every port that the other game ever calls from.
        if "PRIORITY" in message.attributes and len(self._check_list) < MOST_PAIRS:
            super().check_incoming(message, addr, protocol)

    async def query_consent(self) -> None:
        """aioice would close after half a minute of silence. The game times silences itself."""
