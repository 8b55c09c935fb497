"""Joy-Cons as their reverse engineers document them, behind the interface of hidapi.

It is written apart from the game's own code for them. One streams only once it has been sent the
right bytes, and its counts make sense only with the calibration in its flash.
"""

import struct
import sys
import time
from collections import deque

import numpy as np
import pytest

PERIOD_S = 0.015
AT_REST = (0.42, 0, 0.91, 0, 0, 0)
BUTTONS = {"b": 2, "a": 3, "minus": 8, "plus": 9, "down": 16, "up": 17, "zl": 23}
"""Their bits in bytes 3 to 5."""
MOTOR_RUNS_S = 0.05
"""SDL repeats a rumble this often, to keep the motor going."""
FACTORY = (120, -90, 300, 16384, 16384, 16384, 210, -170, 90, 13371, 13371, 13371)


class FakeJoyCon:
    def __init__(self, side, number, user_scales=None, newest_first=False):
        self.side, self.newest_first = side, newest_first
        self.address = f"98:b6:e9:00:00:{number:02}"
        self.awake = self.allowed = True
        self.battery = 8
        self.held, self.stick = set(), (2000, 2150)
        self.rumbles = []
        """Each change, as its time and the high band's amplitude."""
        self.rumbled_s = 0
        """The most that the motor can have run, which is a short while for each report."""
        self.to_ignore = 0
        """Commands that the radio will lose."""
        self.scales = user_scales or FACTORY
        self.flash = bytearray(b"\xff" * 0x9000)
        self.flash[0x6020:0x6038] = struct.pack("<12h", *FACTORY)
        if user_scales:
            self.flash[0x8026:0x8040] = b"\xb2\xa1" + struct.pack("<12h", *user_scales)
        self.motion, self._last = deque(), AT_REST
        self.reset()

    def reset(self):
        self.mode, self.sensing, self.may_rumble, self.lights = 0x3F, False, False, 0
        self._replies, self._due = deque(), None

    def play(self, rows):
        """Rows of t, acceleration and rotation. It then stays still in the last pose."""
        times = np.arange(rows[0, 0], rows[-1, 0], PERIOD_S / 3)
        self.motion += zip(
            *(np.interp(times, rows[:, 0], each) for each in rows.T[1:]), strict=True
        )

    def written(self, report):
        assert report[1] < 16
        high, low = report[3] & 0xFE, report[5]
        assert high <= 0xC8 and 0x40 <= low <= 0x72, "this can damage the motor"  # noqa: PT018
        if self.may_rumble and high != (self.rumbles[-1][1] if self.rumbles else 0):
            self.rumbles.append((time.perf_counter(), high))
        self.rumbled_s += MOTOR_RUNS_S * bool(self.may_rumble and high)
        if report[0] != 0x01:
            return
        if self.to_ignore:
            self.to_ignore -= 1
            return
        data = b""
        match report[10]:
            case 0x03:
                self.mode, self._due = report[11], time.perf_counter()
            case 0x10:
                address, size = struct.unpack_from("<IB", report, 11)
                data = report[11:16] + self.flash[address : address + size]
            case 0x30:
                self.lights = report[11]
            case 0x40:
                self.sensing = report[11] == 1
            case 0x48:
                self.may_rumble = report[11] == 1
        self._replies.append(
            self._header(0x21) + bytes([0x90 if data else 0x80, report[10]]) + data
        )

    def next_report(self):
        if self._replies:
            return self._replies.popleft().ljust(49, b"\0")
        if self.mode != 0x30 or time.perf_counter() < self._due:
            return b""
        self._due += PERIOD_S
        samples = [self._sample() if self.sensing else bytes(12) for _ in range(3)]
        return self._header(0x30) + b"".join(samples[:: -1 if self.newest_first else 1])

    def _header(self, kind):
        buttons = sum(1 << BUTTONS[name] for name in self.held).to_bytes(3, "little")
        stick = (self.stick[0] | self.stick[1] << 12).to_bytes(3, "little")
        sticks = stick + bytes(3) if self.side == "left" else bytes(3) + stick
        timer = int(time.perf_counter() * 200) % 256
        return bytes([kind, timer, self.battery << 4 | 0xE]) + buttons + sticks + b"\x70"

    def _sample(self):
        self._last = self.motion.popleft() if self.motion else (*self._last[:3], 0, 0, 0)
        origin, sensitivity, offset, gyro_sensitivity = np.reshape(self.scales, (4, 3))
        felt = np.array(self._last[:3]) * (sensitivity - origin) / 4
        rates = np.array(self._last[3:]) * (gyro_sensitivity - offset) / 936 + offset
        counts = np.concatenate([felt, rates]) + np.random.default_rng().integers(-9, 9, 6)
        return counts.clip(-32768, 32767).astype("<i2").tobytes()


class FakeHid:
    def __init__(self):
        self.joycons = []

    def add(self, side, **options):
        self.joycons.append(FakeJoyCon(side, len(self.joycons) + 1, **options))
        return self.joycons[-1]

    def enumerate(self, vendor_id=0, product_id=0):
        assert vendor_id in (0, 0x057E)
        pro_controller = {"product_id": 0x2009, "bus_type": 2, "serial_number": "1", "path": b"pro"}
        return [pro_controller] + [
            {
                "product_id": 0x2006 if each.side == "left" else 0x2007,
                "bus_type": 2,
                "serial_number": each.address,
                "path": each.address.encode(),
            }
            for each in self.joycons
            if each.awake
        ]

    def device(self):
        return _Device(self)


class _Device:
    def __init__(self, hid):
        self._hid, self._blocks = hid, True

    def open_path(self, path):
        [self._joycon] = (each for each in self._hid.joycons if each.address == path.decode())
        if not (self._joycon.allowed and self._joycon.awake):
            raise OSError("open failed")
        self._joycon.reset()

    def set_nonblocking(self, wanted):
        self._blocks = not wanted

    def read(self, size):
        assert not self._blocks
        if not self._joycon.awake:
            raise OSError("read error")
        return list(self._joycon.next_report()[:size])

    def write(self, report):
        if not self._joycon.awake:
            return -1
        self._joycon.written(bytes(report))
        return len(report)

    def close(self):
        pass


def install(set_item):
    hid = FakeHid()
    for name in ("hid", "hidraw"):
        set_item(sys.modules, name, hid)
    return hid


@pytest.fixture(autouse=True)
def hid(monkeypatch):
    """No test may reach the computer's own Joy-Cons."""
    return install(monkeypatch.setitem)
