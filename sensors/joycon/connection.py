"""One open Joy-Con, which its link treats as a band that notifies calibrated readings."""

import asyncio
import itertools
import struct
import time
from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from sensors.joycon import protocol
from sensors.joycon.protocol import REPORT_BYTES, SCALES_BYTES, USER_MARK, Scales
from sensors.motion.samples import Side
from sensors.radio.adapter import LinkError
from sensors.radio.packets import Layout
from sensors.radio.profile import Profile

NAME = "Joy-Con"
PROFILE = Profile(
    NAME,
    notify="motion",
    rate_hz=protocol.REPORTS_HZ,
    layout=Layout(24, (0, 4, 8), "<f", counts_per_g=1, gyroscope_at=(12, 16, 20)),
    name_starts_with=NAME,
)
POLL_S = 0.004
ANSWER_S, TRIES = 0.3, 4
WRITE_GAP_S = 0.03
"""The least time between writes. More frequent ones hold up the reports."""
MOST_WAITING_PRESSES = 16

Blocking = Callable[[Callable[[], Any]], Awaitable[Any]]
"""A function that runs, off the event loop, a call that may wait for the system."""


class JoyCon:
    """The connection to one Joy-Con.

    Any thread may read `battery`, take `presses`, set `lights` and call `rumble`.
    """

    def __init__(self, device: Any, side: Side, blocking: Blocking) -> None:
        self.characteristics: Mapping[str, tuple[str, ...]] = {PROFILE.notify: ("notify",)}
        self.is_open = True
        self.battery: float | None = None
        self.presses: deque[str] = deque(maxlen=MOST_WAITING_PRESSES)
        self.lights = 0
        """How many of the four player lights are lit."""
        self._device, self._side, self._blocking = device, side, blocking
        self._counts = itertools.count()
        self._held: set[str] | None = None
        self._rumble = 0.0, 0.0
        self._tasks: list[asyncio.Task[None]] = []

    def rumble(self, strength: float, seconds: float) -> None:
        """Run the motor at `strength`, from 0 to 1, for this many seconds. It returns at once."""
        self._rumble = strength, time.perf_counter() + seconds

    async def subscribe(self, uuid: str, receive: Callable[[bytes], None]) -> None:
        """Start the sensors, and pass each reading to `receive` as six packed floats."""
        try:
            scales = await self._read_scales()
            await self._ask(protocol.SENSORS, b"\1")
            await self._ask(protocol.RUMBLE, b"\1")
            await self._ask(protocol.REPORT_MODE, bytes([protocol.FULL_REPORT]))
        except OSError as error:
            raise LinkError("it dropped out while it was being started") from error
        jobs = self._listen(scales, receive), self._follow_outputs()
        self._tasks = [asyncio.create_task(self._until_lost(job)) for job in jobs]

    async def write(self, uuid: str, data: bytes) -> None:
        """Do nothing, since a Joy-Con's profile has no start or stop steps."""

    async def close(self) -> None:
        """Switch off the sensors, lights and full reports to spare the battery, and disconnect."""
        for task in self._tasks:
            task.cancel()
        self.is_open = False
        with suppress(OSError):
            await self._send(protocol.SENSORS, b"\0")
            await self._send(protocol.PLAYER_LIGHTS, b"\0")
            await self._send(protocol.REPORT_MODE, bytes([protocol.SIMPLE_REPORT]))
        await self._blocking(self._device.close)

    async def _until_lost(self, job: Awaitable[None]) -> None:
        with suppress(OSError):
            await job
        self.is_open = False

    async def _listen(self, scales: Scales, receive: Callable[[bytes], None]) -> None:
        while True:
            for report in self._reports():
                if report[0] == protocol.FULL_REPORT:
                    self._note_controls(report)
                    # Until its sensors have started, it sends zeros in their place.
                    if any(report[13:REPORT_BYTES]):
                        receive(struct.pack("<6f", *protocol.reading(report, scales)))
            await asyncio.sleep(POLL_S)

    def _note_controls(self, report: bytes) -> None:
        """Record new presses and the battery. The button that woke the Joy-Con is no press."""
        held = protocol.held(report, self._side)
        self.presses += sorted(held - self._held) if self._held is not None else []
        self._held, self.battery = held, protocol.battery(report)

    async def _follow_outputs(self) -> None:
        lit, shaking = 0, 0.0
        while True:
            strength, until = self._rumble
            strength *= time.perf_counter() < until
            # The motor stops by itself unless it is told again within about 50 ms.
            if strength or shaking:
                shaking = strength
                await self._write(protocol.rumble(next(self._counts), strength))
            elif self.lights != lit:
                lit = self.lights
                await self._send(protocol.PLAYER_LIGHTS, bytes([2**lit - 1]))
            else:
                await asyncio.sleep(POLL_S)

    async def _read_scales(self) -> Scales:
        data = await self._read_flash(protocol.USER_SCALES_AT, len(USER_MARK) + SCALES_BYTES)
        if not data.startswith(USER_MARK):
            data = await self._read_flash(protocol.FACTORY_SCALES_AT, SCALES_BYTES)
        return Scales.from_flash(data[-SCALES_BYTES:])

    async def _read_flash(self, address: int, size: int) -> bytes:
        request = protocol.flash_request(address, size)
        return (await self._ask(protocol.READ_FLASH, request, echo=request))[:size]

    async def _ask(self, subcommand: int, arguments: bytes, echo: bytes = b"") -> bytes:
        for _ in range(TRIES):
            await self._send(subcommand, arguments)
            for _ in range(round(ANSWER_S / POLL_S)):
                for report in self._reports():
                    if (data := protocol.answer(report, subcommand)) and data.startswith(echo):
                        return data.removeprefix(echo)
                await asyncio.sleep(POLL_S)
        raise LinkError("it does not answer; another program may be using it")

    def _reports(self) -> list[bytes]:
        waiting = iter(partial(self._device.read, 2 * REPORT_BYTES), [])
        return [bytes(report) for report in waiting if len(report) >= REPORT_BYTES]

    async def _send(self, subcommand: int, arguments: bytes) -> None:
        await self._write(protocol.command(next(self._counts), subcommand, arguments))

    async def _write(self, report: bytes) -> None:
        if await self._blocking(partial(self._device.write, report)) < 0:
            raise OSError("write failed")
        await asyncio.sleep(WRITE_GAP_S)
