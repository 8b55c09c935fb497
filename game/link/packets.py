"""The link's packets, as docs/meeting.md lays them out."""

from enum import IntEnum

from attrs import frozen

MAGIC = b"DF"
VERSION = 1
"""Every version keeps the header, `HELLO` and its size, so that games can name a mismatch."""
HEADER = len(MAGIC) + 2
LARGEST_PAYLOAD = 1000
LARGEST_PACKET = HEADER + 8 + 1 + LARGEST_PAYLOAD + 16
CALLER = 8
"""The size of the random name that a guest gives itself, which starts each unsealed body."""
TICKET = 16
HELLO_SIZE = 96
"""A hello is longer than any reply, so a forged sender gains nothing by bouncing it off a host."""


class Kind(IntEnum):
    HELLO = 1
    REFUSAL = 2
    OFFER = 3
    KNOCK = 4
    ANSWER = 5
    SEALED = 6


class Refusal(IntEnum):
    OTHER_VERSION = 1
    OTHER_WAY = 2
    WRONG_CODE = 3
    TAKEN = 4


@frozen
class Packet:
    version: int
    kind: int
    body: bytes


def pack(kind: Kind, *parts: bytes) -> bytes:
    return b"".join((MAGIC, bytes((VERSION, kind)), *parts))


def unpack(data: bytes) -> Packet | None:
    """Return the packet in a datagram, or None if it cannot be one of any version's."""
    if not (HEADER <= len(data) <= LARGEST_PACKET and data.startswith(MAGIC)):
        return None
    return Packet(data[2], data[3], data[HEADER:])
