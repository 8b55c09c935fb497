"""The computer's own Bluetooth. No other file imports bleak."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress

from bleak import BleakClient, BleakScanner
from bleak.backends.device import BLEDevice
from bleak.backends.scanner import AdvertisementData
from bleak.exc import BleakBluetoothNotAvailableError, BleakDBusError

from sensors.radio.adapter import Advertisement, LinkError, NoBluetoothError, Problem

CONNECT_S = 15
CALL_S = 5

logging.getLogger("bleak").addHandler(logging.NullHandler())


class BleakAdapter:
    def __init__(self) -> None:
        # A client that is given only an address runs a scan of its own, which collides with ours.
        self._devices: dict[str, BLEDevice] = {}

    @asynccontextmanager
    async def scanning(self, seen: Callable[[Advertisement], None]) -> AsyncIterator[None]:
        def detected(device: BLEDevice, data: AdvertisementData) -> None:
            address = device.address.upper()
            self._devices[address] = device
            name = data.local_name or device.name or ""
            seen(Advertisement(address, name, tuple(data.service_uuids), data.rssi))

        self._devices.clear()
        try:
            # No time limit: macOS waits here while it asks the user's permission.
            scanner = BleakScanner(detected)
            await scanner.start()
        except Exception as error:
            raise NoBluetoothError(_problem(error)) from error
        try:
            yield
        finally:
            with suppress(LinkError):
                async with _attempt("stop scanning"):
                    await scanner.stop()

    async def connect(self, address: str) -> "BleakConnection":
        async with _attempt("connect", CONNECT_S + CALL_S):
            client = BleakClient(self._devices[address], timeout=CONNECT_S)
            await client.connect()
            return BleakConnection(client)


class BleakConnection:
    def __init__(self, client: BleakClient) -> None:
        self._client = client
        self.characteristics: Mapping[str, tuple[str, ...]] = {
            each.uuid: tuple(each.properties) for each in client.services.characteristics.values()
        }

    @property
    def is_open(self) -> bool:
        return self._client.is_connected

    async def subscribe(self, uuid: str, receive: Callable[[bytes], None]) -> None:
        async with _attempt(f"subscribe to {uuid}"):
            await self._client.start_notify(uuid, lambda _, data: receive(bytes(data)))

    async def write(self, uuid: str, data: bytes) -> None:
        confirmed = "write" in self.characteristics.get(uuid, ())
        async with _attempt(f"write {data.hex(' ')} to {uuid}"):
            await self._client.write_gatt_char(uuid, data, response=confirmed)

    async def close(self) -> None:
        with suppress(LinkError):
            async with _attempt("disconnect"):
                await self._client.disconnect()


@asynccontextmanager
async def _attempt(what: str, seconds: float = CALL_S) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(seconds):
            yield
    except Exception as error:  # Each system's errors pass through bleak as they are.
        raise LinkError(f"could not {what}: {str(error) or type(error).__name__}") from error


def _problem(error: Exception) -> Problem:
    reason = ""
    if isinstance(error, BleakBluetoothNotAvailableError):
        reason = error.reason.name
    elif isinstance(error, BleakDBusError):
        reason = error.dbus_error.rpartition(".")[2]
    if reason in ("POWERED_OFF", "NotReady"):
        return Problem.OFF
    refused = reason.startswith("DENIED") or reason in ("AccessDenied", "NotAuthorized")
    return Problem.DENIED if refused or isinstance(error, PermissionError) else Problem.NO_RADIO
