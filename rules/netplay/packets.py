"""The packets that two games send each other, as docs/network.md lays them out."""

import struct
from collections.abc import Sequence
from typing import NamedTuple

from rules.core.inputs import PLAYERS, PUNCHES, Action, Hand, Input
from rules.netplay.session import MOST_MOVES, Turn

VERSION = 1
"""Raise this with any change to the packets, to a status, or to what the rules do."""
LARGEST_PACKET = 1000

_HEAD = struct.Struct("!BIIIIHIIH")
_TURN = struct.Struct("!IB")
_MOVES = {
    player: [
        *(Input(player, hand, action) for hand in Hand for action in Action),
        *(Input(player, hand, punch, correct=True) for hand in Hand for punch in PUNCHES),
    ]
    for player in PLAYERS
}
"""Every move that each player can make. A packet holds its place in the list."""
_CODES = {move: code for moves in _MOVES.values() for code, move in enumerate(moves)}


class OtherVersionError(ValueError):
    """The packet is from a game that speaks another version."""


class Packet(NamedTuple):
    clock_ms: int
    echo_ms: int
    """The latest `clock_ms` that the sender has heard."""
    revision: int
    """The count of changes to the sender's status."""
    revision_heard: int
    match_number: int
    turns_heard: int
    first_tick: int
    status: bytes = b""
    """The sender's status, until the receiver has heard that revision."""
    turns: Sequence[Turn] = ()
    """The sender's turns from `first_tick` on, which are repeated until they have been heard."""


def write_packet(packet: Packet) -> bytes:
    """Return the packet's bytes, with as many of its turns as fit."""
    data = _HEAD.pack(VERSION, *packet[:-2], len(packet.status)) + packet.status
    for moves, checksum in packet.turns:
        if len(data) + _TURN.size + len(moves) > LARGEST_PACKET:
            break
        data += _TURN.pack(checksum, len(moves)) + bytes([_CODES[move] for move in moves])
    return data


def read_packet(data: bytes, sender: int) -> Packet:
    """Read a packet from the player `sender`, or raise `ValueError` with the cause of a fault."""
    if data and data[0] != VERSION:
        raise OtherVersionError(f"version {data[0]}, where this game has {VERSION}")
    if len(data) > LARGEST_PACKET:
        raise ValueError(f"a packet of {len(data)} bytes, over the limit of {LARGEST_PACKET}")
    try:
        _, *head, length = _HEAD.unpack_from(data)
        [status] = struct.unpack_from(f"{length}s", data, _HEAD.size)
        turns = _read_turns(data, _HEAD.size + length, sender)
    except struct.error as error:
        raise ValueError("a packet that is cut short") from error
    return Packet._make([*head, status, turns])


def _read_turns(data: bytes, place: int, sender: int) -> list[Turn]:
    turns = []
    while place < len(data):
        checksum, count = _TURN.unpack_from(data, place)
        place += _TURN.size
        turns.append(Turn(_read_moves(data, place, count, sender) if count else (), checksum))
        place += count
    return turns


def _read_moves(data: bytes, place: int, count: int, sender: int) -> tuple[Input, ...]:
    if count > MOST_MOVES:
        raise ValueError(f"{count} moves in one tick")
    codes, moves = struct.unpack_from(f"{count}B", data, place), _MOVES[sender]
    if max(codes) >= len(moves):
        raise ValueError(f"move {max(codes)}, which does not exist")
    return tuple(moves[code] for code in codes)
