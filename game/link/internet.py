"""Meeting between two homes: agree on a key through a mailbox, then find a path with ICE."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from game.link import codes
from game.link.agreements import CodeGuest, CodeHost, DisagreementError
from game.link.channel import Channel
from game.link.conversation import TICK_S, Conversation
from game.link.handshake import INVITATION_S
from game.link.mailbox import Mailbox
from game.link.packets import VERSION, Kind, pack, unpack
from game.link.routers import Path, Whereabouts
from game.link.servers import Servers
from game.link.state import State
from game.link.status import Failure, LinkError, Route

OFFER_S = 10.0
"""A host leaves its offer before it shows the code, so a mailbox without one is nobody's."""
STEP_S = 20.0
CLOSING_S = 1.0


async def host(state: State, servers: Servers, words: str | None) -> None:
    async with _path(servers, is_host=True) as path:
        async with Mailbox.at(servers.mailbox) as mailbox:
            code = words or codes.random_digits()
            if not codes.number_in(code):
                code = f"{await mailbox.allocate()}-{code}"
            number, password = codes.split(code)
            agreement = CodeHost(password)
            await mailbox.open(number)
            await mailbox.post(pack(Kind.OFFER, agreement.offer))
            state.update(code=code)
            knock = _body(await mailbox.collect(INVITATION_S, Failure.EXPIRED), Kind.KNOCK)
            try:
                secret, answer = agreement.answer(knock)
            except DisagreementError:
                await mailbox.post(pack(Kind.REFUSAL))
                raise LinkError(Failure.WRONG_GUESS) from None
            await mailbox.post(pack(Kind.ANSWER, answer))
            channel = Channel(secret, is_host=True)
            await _find_path(state, mailbox, channel, path)
        await _converse(state, channel, path)


async def join(state: State, servers: Servers, code: str) -> None:
    number, password = codes.split(code)
    agreement = CodeGuest(password)
    async with _path(servers, is_host=False) as path:
        async with Mailbox.at(servers.mailbox) as mailbox:
            await mailbox.open(number)
            offer = await mailbox.collect(OFFER_S, Failure.UNKNOWN_CODE)
            try:
                await mailbox.post(pack(Kind.KNOCK, agreement.knock(_body(offer, Kind.OFFER))))
                answer = await mailbox.collect(STEP_S, Failure.LEFT)
                secret = agreement.finish(_body(answer, Kind.ANSWER))
            except DisagreementError:
                raise LinkError(Failure.WRONG_CODE) from None
            except LinkError as error:
                if error.failure is Failure.OTHER_VERSION:
                    await mailbox.post(pack(Kind.REFUSAL))
                raise
            channel = Channel(secret, is_host=False)
            await _find_path(state, mailbox, channel, path)
        await _converse(state, channel, path)


@asynccontextmanager
async def _path(servers: Servers, is_host: bool) -> AsyncIterator[Path]:
    path = Path(servers, is_host)
    try:
        yield path
    finally:
        # A TURN server that has gone would be waited for, and hold back the failure.
        with suppress(TimeoutError):
            await asyncio.wait_for(path.close(), CLOSING_S)


def _body(data: bytes, kind: Kind) -> bytes:
    packet = unpack(data)
    if packet is None:
        raise LinkError(Failure.GARBLED)
    if packet.version != VERSION:
        raise LinkError(Failure.OTHER_VERSION)
    if packet.kind == kind:
        return packet.body
    is_refused = packet.kind == Kind.REFUSAL and kind is Kind.ANSWER
    raise LinkError(Failure.WRONG_CODE if is_refused else Failure.GARBLED)


async def _find_path(state: State, mailbox: Mailbox, channel: Channel, path: Path) -> None:
    """Only now, with the code proved, is a STUN or TURN server called or an address told."""
    state.update(has_agreed=True)
    here = await path.locate()
    await mailbox.post(channel.seal(here.to_bytes()))
    there = channel.open(await mailbox.collect(STEP_S, Failure.LEFT))
    await path.reach(here, Whereabouts.from_bytes(there or b""))


async def _converse(state: State, channel: Channel, path: Path) -> None:
    conversation = Conversation(state, channel, path.transmit, time.monotonic())
    path.on_datagram = lambda data: conversation.receive(data, time.monotonic())
    while not conversation.failure:
        # ICE may move to a better path after it has found its first.
        state.update(route=Route.RELAY if path.is_relayed else Route.INTERNET)
        conversation.tick(time.monotonic())
        await asyncio.sleep(TICK_S)
    raise LinkError(conversation.failure)
