"""Four simulated bands, behind the same links and packets as real ones."""

import asyncio
import random
import struct
import time
from collections import deque
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager

from sensors.motion.samples import SIDES, Side
from sensors.motion.simulated import SimulatedWrist
from sensors.radio.adapter import Advertisement
from sensors.radio.packets import Layout
from sensors.radio.profile import Profile

NAME = "Simulated band"
RATE_HZ = 104
COUNTS = (2048,) * 3 + (16,) * 3
"""The raw counts for one g, and for one degree a second, on each axis."""
CONNECTION_INTERVAL_S = 0.015
CONNECTING_S = 0.1

CHARACTERISTIC = "motion"
LAYOUT = Layout(12, (0, 2, 4), "<h", COUNTS[0], gyroscope_at=(6, 8, 10), counts_per_dps=COUNTS[-1])

SPARRING = ("straight", "straight", "hook", "uppercut", "raise")
REST_S = (0.7, 2.0)


class SimulatedBand:
    """A simulated band that moves at random until it is told what to do, from any thread."""

    def __init__(self, number: int, hand: Side, rate_hz: float) -> None:
        self.advertisement = Advertisement(f"00:00:00:00:00:{number:02}", NAME, (), -40 - number)
        self.hand = hand
        self.rate_hz = rate_hz
        self.switched_on = True
        self.sent = 0
        self._sparring = True
        self._wrist = SimulatedWrist(hand, seed=number, rate_hz=rate_hz)
        self._random = random.Random(number)
        self._orders: deque[str] = deque()
        self._raised = False
        self._rest = 0.0

    def spar(self) -> None:
        """Lower the arm, and go back to random punches and guards."""
        self._orders.append("lower")
        self._sparring = True

    def perform(self, move: str) -> None:
        """Stop sparring and queue a move, as a player would who follows a prompt."""
        self._sparring = False
        self._orders.append(move)

    def next_packet(self) -> bytes:
        """Advance the wrist by one sample, and return the packet that holds it."""
        if not self._wrist.busy and (move := self._next_move()):
            self._wrist.perform(move)
            self._raised = move == "raise"
        self.sent += 1
        pairs = zip(self._wrist.next_sample().readings, COUNTS, strict=True)
        counts = (round(reading * scale) for reading, scale in pairs)
        return struct.pack("<6h", *(max(-32768, min(32767, count)) for count in counts))

    def _next_move(self) -> str | None:
        if self._orders:
            return self._orders.popleft()
        self._rest -= 1 / self.rate_hz
        if not self._sparring or self._rest > 0:
            return None
        self._rest = self._random.uniform(*REST_S)
        return "lower" if self._raised else self._random.choice(SPARRING)


class SimulatedAdapter:
    def __init__(self, rate_hz: float = RATE_HZ) -> None:
        self.profile = Profile(NAME, CHARACTERISTIC, rate_hz, LAYOUT, name_contains=NAME)
        bands = (SimulatedBand(n, hand, rate_hz) for n, hand in enumerate(2 * SIDES, start=1))
        self.bands = {band.advertisement.address: band for band in bands}
        """The bands by address, worn left, right, left, right."""

    @asynccontextmanager
    async def scanning(self, seen: Callable[[Advertisement], None]) -> AsyncIterator[None]:
        for band in self.bands.values():
            seen(band.advertisement)
        yield

    async def connect(self, address: str) -> "_Connection":
        await asyncio.sleep(CONNECTING_S)
        return _Connection(self.bands[address])


class _Connection:
    is_open = True

    def __init__(self, band: SimulatedBand) -> None:
        self.characteristics: Mapping[str, tuple[str, ...]] = {CHARACTERISTIC: ("notify",)}
        self._band = band
        self._streaming: asyncio.Task[None] | None = None

    async def subscribe(self, uuid: str, receive: Callable[[bytes], None]) -> None:
        self._streaming = asyncio.create_task(self._stream(receive))

    async def write(self, uuid: str, data: bytes) -> None:
        """Do nothing, since a simulated band has no settings."""

    async def close(self) -> None:
        if self._streaming:
            self._streaming.cancel()

    async def _stream(self, receive: Callable[[bytes], None]) -> None:
        due = time.perf_counter()
        while self._band.switched_on:
            await asyncio.sleep(CONNECTION_INTERVAL_S)
            now = time.perf_counter()
            due = max(due, now - 1)  # A computer that has slept is not owed the whole night.
            while due < now:
                receive(self._band.next_packet())
                due += 1 / self._band.rate_hz
