"""Keeps the wanted bands connected, on a thread and an event loop of its own.

One task does all scanning and connecting, so that no two of those ever overlap. Other threads set
`wanted` and `looking`, read the rest, and never wait; shared mappings are replaced, not changed.
"""

import asyncio
import atexit
import sys
import threading
import time
import unicodedata
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress

from attrs import frozen

from sensors.radio.adapter import Adapter, Advertisement, LinkError, NoBluetoothError, Problem
from sensors.radio.link import CHECK_S, Link, Packet
from sensors.radio.profile import Profile

QUEUE_PACKETS = 25_000
"""The most packets kept waiting, which is a minute of four bands."""
SCAN_S = 5
"""A scan is begun afresh this often, since a radio switched off in mid-scan says nothing."""
IN_SIGHT_S = 12
RETRY_S = 1
CLOSE_S = 5
SWITCH_INTERVAL_S = 0.001
"""Python's thread switch interval. At the usual 5 ms, a busy frame loop delays each packet."""


@frozen
class Sighting:
    """A device that a scan heard, with any profile that recognises it, and when it was heard."""

    address: str
    name: str
    signal_dbm: int
    profile: Profile | None
    at: float

    @property
    def suffix(self) -> str:
        """The last four digits of the address, which tell the band from others of its make."""
        return suffix_of(self.address)


def suffix_of(address: str) -> str:
    """Return the address's last four digits, which tell apart bands that share one name."""
    return address.replace(":", "")[-4:]


class Radio:
    """A background thread that keeps the `wanted` bands connected, and queues their packets."""

    def __init__(self, adapter: Adapter, profiles: Sequence[Profile]) -> None:
        self.wanted: frozenset[str] = frozenset()
        """The addresses to keep connected."""
        self.looking = False
        """Whether to scan even though no wanted band is missing."""
        self.needs_profile = True
        """Whether a wanted device is connected only if a profile recognises it."""
        self.problem: Problem | None = None
        self.scans = 0
        self.links: Mapping[str, Link] = {}
        """The latest link to each address, alive or not."""
        self.failures: Mapping[str, str] = {}
        """Why each address last failed to connect, or lost its link."""
        self.overflowed = 0
        """The number of packets thrown away because nobody drained the queue."""
        self._adapter = adapter
        self._profiles = profiles
        self._queue: deque[Packet] = deque(maxlen=QUEUE_PACKETS)
        self._sightings: Mapping[str, Sighting] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._retry_at: dict[str, float] = {}
        self._closing = False
        self._usual_switch_interval = sys.getswitchinterval()
        sys.setswitchinterval(SWITCH_INTERVAL_S)
        self._thread = threading.Thread(
            target=lambda: asyncio.run(self._run()), name="radio", daemon=True
        )
        self._thread.start()
        # Linux keeps links open after a program has gone, and a linked band cannot be found.
        atexit.register(self.close)

    def drain(self) -> list[Packet]:
        """Remove and return the packets that have arrived since the last call, oldest first."""
        return [self._queue.popleft() for _ in range(len(self._queue))]

    def in_sight(self) -> list[Sighting]:
        """Return the devices that advertised lately or are connected, strongest signal first."""
        lately = time.perf_counter() - IN_SIGHT_S
        seen = [s for s in self._sightings.values() if s.at > lately or s.address in self._tasks]
        return sorted(seen, key=lambda sighting: (-sighting.signal_dbm, sighting.address))

    def close(self) -> None:
        """Stop and disconnect every band."""
        atexit.unregister(self.close)
        self._closing = True
        self._thread.join(CLOSE_S)
        sys.setswitchinterval(self._usual_switch_interval)

    async def _run(self) -> None:
        seeking = asyncio.create_task(self._seek())
        while not self._closing and not seeking.done():
            await asyncio.sleep(CHECK_S)
        seeking.cancel()
        with suppress(asyncio.CancelledError):
            await seeking
        await asyncio.gather(*self._tasks.values())

    async def _seek(self) -> None:
        while True:
            if not self._needs_scan():
                await asyncio.sleep(CHECK_S)
                continue
            try:
                found = await self._scan()
            except NoBluetoothError as error:
                self.problem = error.problem
                await asyncio.sleep(RETRY_S)
                continue
            for sighting in found:
                await self._connect(sighting)

    def _missing(self) -> frozenset[str]:
        return self.wanted.difference(self._tasks)

    def _needs_scan(self) -> bool:
        """Until a scan has begun, nobody knows whether there is any Bluetooth."""
        return self.looking or bool(self._missing()) or self.problem is not None or not self.scans

    async def _scan(self) -> list[Sighting]:
        """Scan until a missing band shows itself. The system may have forgotten older sightings."""
        began = time.perf_counter()
        self._sightings = {sighting.address: sighting for sighting in self.in_sight()}
        async with self._adapter.scanning(self._see):
            self.problem = None
            self.scans += 1
            while self._needs_scan() and (now := time.perf_counter()) < began + SCAN_S:
                if found := [
                    sighting
                    for address in sorted(self._missing())
                    if (sighting := self._sightings.get(address))
                    and sighting.at >= began
                    and (sighting.profile or not self.needs_profile)
                    and now >= self._retry_at.get(address, 0)
                ]:
                    return found
                await asyncio.sleep(CHECK_S)
        return []

    def _see(self, heard: Advertisement) -> None:
        name = "".join(filter(str.isprintable, unicodedata.normalize("NFKC", heard.name))).strip()
        profile = next((p for p in self._profiles if p.recognises(name, heard.services)), None)
        # A band may spread its name and its services over different advertisements.
        if before := self._sightings.get(heard.address):
            name, profile = name or before.name, profile or before.profile
        sighting = Sighting(heard.address, name, heard.signal_dbm, profile, time.perf_counter())
        self._sightings = {**self._sightings, heard.address: sighting}

    async def _connect(self, sighting: Sighting) -> None:
        try:
            connection = await self._adapter.connect(sighting.address)
        except LinkError as error:
            self._fail(sighting.address, error, time.perf_counter())
        else:
            link = Link(sighting.address, sighting.profile, connection, self._deliver)
            self.links = {**self.links, link.address: link}
            self._tasks[link.address] = asyncio.create_task(self._keep(link))

    async def _keep(self, link: Link) -> None:
        began = time.perf_counter()
        try:
            await link.run(lambda: link.address in self.wanted and not self._closing)
        except LinkError as error:
            self._fail(link.address, error, began)
        finally:
            del self._tasks[link.address]

    def _fail(self, address: str, error: LinkError, tried_at: float) -> None:
        self.failures = {**self.failures, address: str(error)}
        # A band that keeps failing must leave the radio time to find the others.
        self._retry_at[address] = tried_at + RETRY_S

    def _deliver(self, packet: Packet) -> None:
        self.overflowed += len(self._queue) == QUEUE_PACKETS
        self._queue.append(packet)
