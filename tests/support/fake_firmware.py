"""Each make of band as its maker documents it, written apart from the game's profiles.

A band here streams only once it has been sent the right bytes.
"""

import struct


def counts(reading, per_g):
    return [max(-32768, min(32767, round(axis * per_g))) for axis in reading]


class Firmware:
    services_advertised = True
    rate_hz = 100
    per_packet = 1
    streaming = False

    def written(self, data):
        """Take a write, and return the reply to notify, if any."""


class MetaMotion(Firmware):
    name = "MetaWear"
    service, write, notify = (f"326a900{n}-85cb-9195-d9dd-464cfbbae75a" for n in "016")
    chip, setting = 1, "03 03 28 0c"

    def __init__(self):
        self.accelerometer_writes = []

    def written(self, data):
        if data == b"\x03\x80":
            return bytes([3, 0x80, self.chip, 1])
        if data[0] == 3:
            self.accelerometer_writes.append(data.hex(" "))
        needed = [self.setting, "03 04 01", "03 02 01 00", "03 01 01"]
        self.streaming = self.accelerometer_writes == needed
        return None

    def packet(self, readings, index):
        return b"\x03\x04" + struct.pack("<3h", *counts(readings[0], 2048))


class MetaMotionS(MetaMotion):
    chip, setting = 4, "03 03 a8 03"


class MetaMotionWithOtherChip(MetaMotion):
    chip = 3


class WitMotion(Firmware):
    name = "WT901BLE67"
    service, write, notify = (f"0000ffe{n}-0000-1000-8000-00805f9a34fb" for n in "594")
    per_packet = 4
    unlocked = False

    def written(self, data):
        self.streaming |= self.unlocked and data.hex(" ") == "ff aa 03 09 00"
        self.unlocked = data.hex(" ") == "ff aa 69 88 b5"

    def packet(self, readings, index):
        return b"".join(b"\x55\x61" + struct.pack("<3h12x", *counts(r, 2048)) for r in readings)


class MicroBit(Firmware):
    name = "BBC micro:bit [zotug]"
    service, write, notify = (
        f"e95d{n}-251d-470a-a062-fa1922dfa9a8" for n in ("0753", "fb24", "ca4b")
    )
    services_advertised = False

    def written(self, data):
        self.streaming = data == struct.pack("<H", 10)

    def packet(self, readings, index):
        return struct.pack("<3h", *counts([max(-8, min(8, axis)) for axis in readings[0]], 1024))


class Movesense(Firmware):
    name = "Movesense 2207"
    service, write, notify = (
        f"3480{n}-7185-4d5d-b431-630e7050e8f0" for n in ("2252", "0001", "0002")
    )
    services_advertised = False
    rate_hz = 104
    per_packet = 8
    reference = 0x63

    def written(self, data):
        self.reference = data[1]
        self.streaming = data[0] == 1 and data[2:] == b"/Meas/Acc/104\0"
        return struct.pack("<BBH", 1, self.reference, 200)

    def packet(self, readings, index):
        header = struct.pack("<BBI", 2, self.reference, round(1000 * index / self.rate_hz))
        return header + b"".join(struct.pack("<3f", *(9.80665 * a for a in r)) for r in readings)


class Homemade(Firmware):
    """A band that the game has no profile for: the example in docs/bands.md."""

    name = "PunchBand"
    service, write, notify = (f"0000fff{n}-0000-1000-8000-00805f9b34fb" for n in "021")
    rate_hz = 104
    streaming = True

    def packet(self, readings, index):
        return struct.pack(">BB3h", 0xA1, index % 256, *counts(readings[0], 4096))


MAKES = {
    "metamotion": MetaMotion,
    "metamotion-s": MetaMotionS,
    "metamotion-other-chip": MetaMotionWithOtherChip,
    "witmotion": WitMotion,
    "microbit": MicroBit,
    "movesense": Movesense,
    "homemade": Homemade,
}
