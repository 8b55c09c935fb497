"""A client of a magic-wormhole mailbox server, which is trusted with nothing."""

import asyncio
import json
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from game.link.codes import LONGEST_NUMBER
from game.link.status import Failure, LinkError

APPLICATION = "dualfist/link"
"""It holds no version, so that games of two versions meet and can say so."""
REPLY_S = 10.0
CLOSING_S = 0.3
LARGEST_MESSAGE = 8192
MOST_MESSAGES = 64
"""A whole meeting takes about twenty."""


class _Connect(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """Only the server that the settings name is contacted."""
        return exc


def read_message(text: str | bytes) -> dict[str, str]:
    """Return the text fields of a server's message, which are all that we use."""
    try:
        message = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise LinkError(Failure.BAD_MAILBOX) from error
    if not isinstance(message, dict):
        raise LinkError(Failure.BAD_MAILBOX)
    if message.get("type") == "error":
        is_crowded = message.get("error") == "crowded"
        raise LinkError(Failure.TAKEN if is_crowded else Failure.BAD_MAILBOX)
    return {key: value for key, value in message.items() if isinstance(value, str)}


class Mailbox:
    def __init__(self, connection: ClientConnection) -> None:
        self._connection = connection
        self._side = secrets.token_hex(8)
        self._read = self._posted = 0

    @classmethod
    @asynccontextmanager
    async def at(cls, url: str) -> AsyncIterator["Mailbox"]:
        try:
            connection = await _Connect(
                url,
                proxy=None,
                compression=None,
                user_agent_header=None,
                open_timeout=REPLY_S,
                close_timeout=CLOSING_S,
                max_size=LARGEST_MESSAGE,
            )
        except (OSError, ValueError, WebSocketException) as error:
            raise LinkError(Failure.NO_MAILBOX) from error
        mailbox = cls(connection)
        try:
            await mailbox._send(type="bind", appid=APPLICATION, side=mailbox._side)
            yield mailbox
        finally:
            # The server answers with an error if there is nothing to give up, which does no harm.
            with suppress(LinkError):
                await mailbox._send(type="release")
                await mailbox._send(type="close", mood="happy")
            await connection.close()

    async def allocate(self) -> str:
        """Return the number of a mailbox that nobody is using."""
        await self._send(type="allocate")
        number = await self._reply("allocated", "nameplate")
        if not (number.isascii() and number.isdigit() and len(number) <= LONGEST_NUMBER):
            raise LinkError(Failure.BAD_MAILBOX)
        return number

    async def open(self, number: str) -> None:
        await self._send(type="claim", nameplate=number)
        await self._send(type="open", mailbox=await self._reply("claimed", "mailbox"))

    async def post(self, data: bytes) -> None:
        self._posted += 1
        await self._send(type="add", phase=str(self._posted), body=data.hex())

    async def collect(self, within_s: float, otherwise: Failure) -> bytes:
        """Return the other side's next message."""
        try:
            async with asyncio.timeout(within_s):
                while True:
                    message = await self._receive()
                    if message.get("type") == "message" and message.get("side") != self._side:
                        return bytes.fromhex(message.get("body", ""))
        except TimeoutError:
            raise LinkError(otherwise) from None
        except ValueError as error:
            raise LinkError(Failure.GARBLED) from error

    async def _reply(self, kind: str, key: str) -> str:
        try:
            async with asyncio.timeout(REPLY_S):
                while (message := await self._receive()).get("type") != kind:
                    pass
                return message[key]
        except (TimeoutError, KeyError) as error:
            raise LinkError(Failure.BAD_MAILBOX) from error

    async def _receive(self) -> dict[str, str]:
        self._read += 1
        if self._read > MOST_MESSAGES:
            raise LinkError(Failure.BAD_MAILBOX)
        try:
            return read_message(await self._connection.recv())
        except WebSocketException as error:
            raise LinkError(Failure.NO_MAILBOX) from error

    async def _send(self, **message: str) -> None:
        try:
            await self._connection.send(json.dumps(message))
        except WebSocketException as error:
            raise LinkError(Failure.NO_MAILBOX) from error
