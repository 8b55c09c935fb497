"""One connection to one band, from its start-up writes to its end."""

import asyncio
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from attrs import frozen

from sensors.radio.adapter import Connection, LinkError
from sensors.radio.profile import Profile, Step

SILENCE_S = 1.5
"""A band that sends nothing for this long is lost, whatever the system says."""
REPLY_S = 3
CHECK_S = 0.02


@frozen
class Packet:
    link: "Link"
    characteristic: str
    arrived: float
    """The time of arrival by `time.perf_counter`, as are all times here."""
    data: bytes
    set_up: bool
    """Whether the start-up writes were done.

    Until then a band sends whatever it was last set to.
    """


class Link:
    """One band's connection, which it starts, watches and stops, delivering each packet.

    Without a profile it passes on all that the device notifies, for the raw packet view.
    """

    def __init__(
        self,
        address: str,
        profile: Profile | None,
        connection: Connection,
        deliver: Callable[[Packet], None],
    ) -> None:
        self.address = address
        self.profile = profile
        self.characteristics = connection.characteristics
        self.alive = True
        self._connection = connection
        self._deliver = deliver
        self._set_up = False
        self._quiet_s = 0.0
        self._awaited: tuple[bytes, ...] = ()
        self._replies: list[bytes] = []

    async def run(self, wanted: Callable[[], bool]) -> None:
        """Start the band, deliver its packets while `wanted()`, then stop it and disconnect.

        A link that ends sooner raises `LinkError`.
        """
        try:
            await self._start(wanted)
            self._set_up = True
            self._quiet_s = 0
            while wanted():
                if not self._connection.is_open:
                    raise LinkError("the link dropped")
                if self.profile and self._quiet_s > SILENCE_S:
                    raise LinkError(f"it sent nothing for {SILENCE_S} s")
                # Counted in waits, not by the clock, so that a stalled game loses no band.
                self._quiet_s += CHECK_S
                await asyncio.sleep(CHECK_S)
            self.alive = False
            if self.profile:
                await self._perform(self.profile.stop)
        finally:
            self.alive = False
            await self._connection.close()

    async def _start(self, wanted: Callable[[], bool]) -> None:
        if self.profile:
            await self._subscribe(self.profile.notify)
            await self._perform(step for step in self.profile.start if wanted())
            return
        for uuid, abilities in self.characteristics.items():
            if "notify" in abilities or "indicate" in abilities:
                with suppress(LinkError):  # Some are kept for the system, or for paired hosts.
                    await self._subscribe(uuid)

    async def _subscribe(self, uuid: str) -> None:
        await self._connection.subscribe(uuid, partial(self._receive, uuid))

    def _receive(self, uuid: str, data: bytes) -> None:
        self._quiet_s = 0
        if data.startswith(self._awaited):
            self._awaited = ()
            self._replies.append(data)
        self._deliver(Packet(self, uuid, time.perf_counter(), data, self._set_up))

    async def _perform(self, steps: Iterable[Step]) -> None:
        for step in steps:
            if step.only_after and not any(r.startswith(step.only_after) for r in self._replies):
                continue
            self._awaited = step.wait_for
            await self._connection.write(step.to, step.send)
            deadline = time.perf_counter() + REPLY_S
            while self._awaited:
                if time.perf_counter() > deadline or not self._connection.is_open:
                    raise LinkError(f"it did not answer {step.send.hex(' ')} as its profile says")
                await asyncio.sleep(CHECK_S)
            await asyncio.sleep(step.pause_s)
