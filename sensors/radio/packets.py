"""Where the numbers lie in a band's notifications."""

import math
import struct

from attrs import frozen

Reading = tuple[float, ...]
"""One sample's numbers, as in `Sample.readings`, along the band's own axes."""

MOST_G, MOST_DPS = 64, 8000
"""These limits are beyond the range of any wrist band, so only a damaged packet exceeds them."""


class DamagedPacketError(ValueError):
    pass


@frozen
class Clock:
    """A time stamp or a packet counter in the header."""

    at: int
    number: str
    """The format of the number, as `struct` spells it."""
    per_second: float

    def read(self, packet: bytes) -> int:
        """Return the clock's raw count in this packet."""
        return int(struct.unpack_from(self.number, packet, self.at)[0])

    def seconds_between(self, earlier: int, later: int) -> float:
        """Return the seconds between two raw counts, allowing for the count wrapping round."""
        return (later - earlier) % (1 << 8 * struct.calcsize(self.number)) / self.per_second


@frozen
class Layout:
    """The layout of a band's packets: a header, then any number of records of one sample each."""

    record_bytes: int
    axes_at: tuple[int, ...]
    number: str
    counts_per_g: float
    prefixes: tuple[bytes, ...] = (b"",)
    """A packet of samples begins with one of these."""
    header_bytes: int = 0
    record_prefix: bytes = b""
    clock: Clock | None = None
    gyroscope_at: tuple[int, ...] = ()
    counts_per_dps: float = 1

    def readings(self, packet: bytes) -> list[Reading]:
        """Return the readings in a packet, or raise `DamagedPacketError`.

        Replies and other messages hold none.
        """
        if not packet.startswith(self.prefixes):
            return []
        body = len(packet) - self.header_bytes
        if body <= 0 or body % self.record_bytes:
            raise DamagedPacketError(f"{len(packet)} bytes are not a header and whole records")
        return [
            self._reading(packet, start)
            for start in range(self.header_bytes, len(packet), self.record_bytes)
            if packet.startswith(self.record_prefix, start)
        ]

    def _reading(self, packet: bytes, start: int) -> Reading:
        def scaled(offsets: tuple[int, ...], counts: float) -> list[float]:
            return [struct.unpack_from(self.number, packet, start + n)[0] / counts for n in offsets]

        x, y, z = scaled(self.axes_at, self.counts_per_g)
        rotation = scaled(self.gyroscope_at, self.counts_per_dps)
        if not math.hypot(x, y, z) <= MOST_G:  # Worded so as to catch NaN too.
            raise DamagedPacketError(f"{x:.4g}, {y:.4g}, {z:.4g} g is no wrist's motion")
        if not (rate := math.hypot(*rotation)) <= MOST_DPS:
            raise DamagedPacketError(f"{rate:.4g}°/s is no wrist's motion")
        return x, y, z, *rotation
