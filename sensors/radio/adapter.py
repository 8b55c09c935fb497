"""What the links need from a radio, be it real or simulated."""

from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager
from enum import StrEnum
from typing import Protocol

from attrs import frozen


class Problem(StrEnum):
    """Why there is no Bluetooth."""

    NO_RADIO = "no radio"
    OFF = "off"
    DENIED = "denied"


class NoBluetoothError(Exception):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


class LinkError(Exception):
    """One band could not be reached, or did not answer as its profile says."""


@frozen
class Advertisement:
    address: str
    """The device's address, in capitals. On macOS it is a UUID that holds on that computer only."""
    name: str
    services: tuple[str, ...]
    signal_dbm: int


class Connection(Protocol):
    """An open connection to one device. Its methods fail by raising `LinkError`."""

    @property
    def is_open(self) -> bool: ...

    @property
    def characteristics(self) -> Mapping[str, tuple[str, ...]]:
        """What each characteristic can do, by its UUID: "notify", "write" and so on."""

    async def subscribe(self, uuid: str, receive: Callable[[bytes], None]) -> None: ...

    async def write(self, uuid: str, data: bytes) -> None: ...

    async def close(self) -> None:
        """Release the connection.

        This is needed even after the link has dropped, and never fails.
        """


class Adapter(Protocol):
    def scanning(self, seen: Callable[[Advertisement], None]) -> AbstractAsyncContextManager[None]:
        """Call `seen` for each device heard during the block, or raise `NoBluetoothError`."""

    async def connect(self, address: str) -> Connection:
        """Connect to a band that the last scan saw, or raise `LinkError`."""
