"""Bands for the real bleak client to talk to, behind a private D-Bus.

The `bluez` fixture points DBUS_SYSTEM_BUS_ADDRESS at that bus, so the test and any game that it
starts as a subprocess see these bands, and never the computer's own Bluetooth.
"""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support import needs
from tests.support.fake_firmware import MAKES
from tests.support.places import ROOT

PATIENCE_S = 30

BUS_CONFIG = """<busconfig>
  <listen>unix:path={socket}</listen>
  <auth>EXTERNAL</auth>
  <policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>"""


class FakeBand:
    def __init__(self, bluez, address, make):
        self.address = address
        self.name = MAKES[make].name
        self.rate_hz = MAKES[make].rate_hz
        self._order = lambda order, value=None: bluez.order(order, address, value)

    def play(self, samples):
        """Queue samples taken at `rate_hz`. After the last, the band holds that pose."""
        self._order("play", [[*map(float, s.readings), 0, 0, 0][:6] for s in samples])

    def notify(self, data):
        """Slip a packet in among the band's own."""
        self._order("notify", data.hex())

    def set(self, **states):
        """in_range, silent (linked but mute), refusals (connects to fail), speed (times rate),
        nameless (advertisements that give only the address), crowded (the radio has time for
        one packet in each connection interval, and the rest are lost).
        """
        for state, value in states.items():
            self._order(state, value)

    def status(self):
        """connected, connections, sent (packets), writes (hex), left (samples), interval_ms."""
        return self._order("status")


class FakeBluez:
    def __init__(self, process):
        self._process = process
        self._bands = 0
        self._answer()

    def order(self, *order):
        print(json.dumps(order), file=self._process.stdin, flush=True)
        return self._answer()

    def _answer(self):
        return json.loads(self._process.stdout.readline())

    def add_band(self, make="metamotion", signal=-60):
        self._bands += 1
        address = f"AA:BB:CC:00:00:{self._bands:02X}"
        self.order("add", address, [make, signal])
        return FakeBand(self, address, make)

    def set(self, **states):
        """powered, denied."""
        for state, value in states.items():
            self.order(state, None, value)

    def unplug(self):
        self.order("unplug")

    def overlaps(self):
        """How many scans and connects were refused because another was under way."""
        return self.order("overlaps")

    def crash(self):
        self._process.kill()


@contextmanager
def _running(*command):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def private_bus():
    """Yield the address of a D-Bus that nothing else is on."""
    # Not under tmp_path: a socket's path may be only about 100 bytes long.
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder, "bus.conf")
        config.write_text(BUS_CONFIG.format(socket=Path(folder, "bus")))
        options = (f"--config-file={config}", "--nofork", "--print-address")
        with _running(needs.program("dbus-daemon"), *options) as daemon:
            address = daemon.stdout.readline().strip()
            assert address.startswith(f"unix:path={folder}"), "the private bus did not start"
            yield address


@contextmanager
def fake_bluez():
    """Yield a `FakeBluez` and the address of its bus."""
    program = sys.executable, "-m", "tests.support.fake_bluez_service"
    with private_bus() as address, _running(*program, address) as service:
        yield FakeBluez(service), address


@pytest.fixture
def bluez(monkeypatch):
    needs.linux("bleak talks to BlueZ")
    with fake_bluez() as (fake, address):
        monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", address)
        yield fake


def wait_until(condition, meanwhile=lambda: None):
    """Return the first true value of `condition()`, calling `meanwhile()` as a frame loop would."""
    deadline = time.monotonic() + PATIENCE_S
    while True:
        meanwhile()
        if result := condition():
            return result
        assert time.monotonic() < deadline, f"still waiting after {PATIENCE_S} s"
        time.sleep(0.01)
