"""The bytes that a Joy-Con of the first Switch sends and takes. It does no I/O."""

import struct
from statistics import fmean

from attrs import frozen

from sensors.motion.samples import Side
from sensors.radio.packets import Reading

VENDOR = 0x057E
SIDES: dict[int, Side] = {0x2006: "left", 0x2007: "right"}
"""The side of a Joy-Con, by its USB product number."""
REPORT_BYTES = 49
REPORTS_HZ = 1 / 0.015

FULL_REPORT, REPLY = 0x30, 0x21
REPORT_MODE, READ_FLASH, PLAYER_LIGHTS, SENSORS, RUMBLE = 0x03, 0x10, 0x30, 0x40, 0x48
SIMPLE_REPORT = 0x3F
FACTORY_SCALES_AT, USER_SCALES_AT, USER_MARK = 0x6020, 0x8026, b"\xb2\xa1"
SCALES_BYTES = 24

_BUTTONS = (
    "y x b a sr sl r zr",
    "minus plus stick stick home capture",
    "down up right left sr sl l zl",
)
"""The buttons in each of three bytes, from the lowest bit."""
_STICK_MIDDLE, _STICK_PUSHED = 2048, 900
"""A stick counts as pushed this far from the middle, which is enough to need no calibration."""
_USUAL_SCALES = (0, 0, 0, 16384, 16384, 16384, 0, 0, 0, 13371, 13371, 13371)


@frozen
class Scales:
    """One Joy-Con's calibration, for each of its six axes."""

    zeros: tuple[int, ...]
    units: tuple[float, ...]

    @classmethod
    def from_flash(cls, data: bytes) -> "Scales":
        """Parse the calibration in a Joy-Con's flash memory.

        Copies and repaired Joy-Cons may have it blank, and then get the usual values.
        """
        stored = struct.unpack("<12h", data)
        if any(abs(a - b) > 3000 for a, b in zip(stored, _USUAL_SCALES, strict=True)):
            stored = _USUAL_SCALES
        per_g = (4 / (stored[3 + axis] - stored[axis]) for axis in range(3))
        per_dps = (936 / (stored[9 + axis] - stored[6 + axis]) for axis in range(3))
        return cls((0, 0, 0, *stored[6:9]), (*per_g, *per_dps))


def reading(report: bytes, scales: Scales) -> Reading:
    """Return a report's acceleration in g and rotation in degrees a second.

    It is the mean of the report's three samples, since sources disagree on which comes first.
    """
    counts = struct.unpack_from("<18h", report, 13)
    return tuple((fmean(counts[n::6]) - scales.zeros[n]) * scales.units[n] for n in range(6))


def battery(report: bytes) -> float:
    """Return the battery's charge, from 0 to 1 in quarters."""
    return min(report[2] >> 5, 4) / 4


def held(report: bytes, side: Side) -> set[str]:
    """Return the buttons that are down. A pushed stick counts as the arrow in that direction."""
    down = {
        name
        for names, bits in zip(_BUTTONS, report[3:6], strict=True)
        for bit, name in enumerate(names.split())
        if bits >> bit & 1
    }
    stick = int.from_bytes(report[6:9] if side == "left" else report[9:12], "little")
    for place, less, more in ((stick & 0xFFF, "left", "right"), (stick >> 12, "down", "up")):
        if stick and abs(place - _STICK_MIDDLE) > _STICK_PUSHED:
            down.add(less if place < _STICK_MIDDLE else more)
    return down


def command(count: int, subcommand: int, arguments: bytes) -> bytes:
    """Make a report that sends a subcommand. `count` numbers the reports sent."""
    start = bytes([0x01, count % 16, *_motors(0), subcommand])
    return (start + arguments).ljust(REPORT_BYTES, b"\0")


def rumble(count: int, strength: float) -> bytes:
    """Make a report that runs the motor briefly. `strength` is from 0 to 1."""
    return bytes([0x10, count % 16, *_motors(strength)]).ljust(REPORT_BYTES, b"\0")


def flash_request(address: int, size: int) -> bytes:
    """Make the arguments of the subcommand that reads `size` bytes of flash memory."""
    return struct.pack("<IB", address, size)


def answer(report: bytes, subcommand: int) -> bytes | None:
    """Return the data of a report that acknowledges `subcommand`, or None for any other."""
    is_answer = report[0] == REPLY and report[13] & 0x80 and report[14] == subcommand
    return report[15:] if is_answer else None


def _motors(strength: float) -> bytes:
    """Encode a rumble at 320 and 160 Hz. Amplitudes above these can damage the motor."""
    level = round(50 * max(0, min(1, strength)))
    return bytes([0x00, 0x01 + 4 * level, 0x40, 0x40 + level]) * 2
