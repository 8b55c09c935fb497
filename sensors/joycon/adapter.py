"""The Joy-Cons that the system has paired, found through hidapi."""

import asyncio
import importlib
import sys
from collections.abc import AsyncIterator, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from sensors.joycon.connection import NAME, JoyCon
from sensors.joycon.protocol import SIDES, VENDOR
from sensors.motion.samples import Side
from sensors.radio.adapter import Advertisement, LinkError

NAMES: dict[Side, str] = {"left": f"{NAME} (L)", "right": f"{NAME} (R)"}
REFUSED = "the system refuses to open it"
LISTING_S = 0.5
BLUETOOTH, UNKNOWN_BUS = 2, 0
"""The buses accepted.

In a charging grip a Joy-Con is on USB, with another protocol, and not swung.
"""


class JoyConAdapter:
    def __init__(self) -> None:
        """Load hidapi. Call this on the main thread, or macOS crashes on quitting."""
        # On Linux, `hid` sees only USB.
        self._hid = importlib.import_module("hidraw" if sys.platform == "linux" else "hid")
        self.joycons: Mapping[str, JoyCon] = {}
        """The latest connection to each address, open or not."""
        self._listed: dict[str, dict[str, Any]] = {}
        # On macOS hidapi must be listed and opened from one thread.
        self._thread = ThreadPoolExecutor(1, "joy-cons")

    @asynccontextmanager
    async def scanning(self, seen: Callable[[Advertisement], None]) -> AsyncIterator[None]:
        async def keep_listing() -> None:
            while True:
                await asyncio.sleep(LISTING_S)
                await self._list(seen)

        await self._list(seen)
        listing = asyncio.create_task(keep_listing())
        try:
            yield
        finally:
            listing.cancel()

    async def connect(self, address: str) -> JoyCon:
        entry, device = self._listed[address], self._hid.device()
        try:
            await self._blocking(partial(device.open_path, entry["path"]))
            device.set_nonblocking(True)
        except OSError as error:
            raise LinkError(REFUSED) from error
        joycon = JoyCon(device, SIDES[entry["product_id"]], self._blocking)
        self.joycons = {**self.joycons, address: joycon}
        return joycon

    async def _list(self, seen: Callable[[Advertisement], None]) -> None:
        for entry in await self._blocking(partial(self._hid.enumerate, VENDOR)):
            if entry["product_id"] in SIDES and entry["bus_type"] in (BLUETOOTH, UNKNOWN_BUS):
                # Its serial number is its Bluetooth address.
                address = (entry["serial_number"] or entry["path"].hex()).upper()
                self._listed[address] = entry
                seen(Advertisement(address, NAMES[SIDES[entry["product_id"]]], (), signal_dbm=0))

    async def _blocking(self, call: Callable[[], Any]) -> Any:
        return await asyncio.get_running_loop().run_in_executor(self._thread, call)
