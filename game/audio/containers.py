"""A check that a sound file is whole, since Panda3D plays one that was cut short regardless."""

import struct

OGG_HEADER_BYTES, LAST_OGG_PAGE = 27, 4


def is_cut_short(data: bytes) -> bool:
    """Return whether a WAV or Ogg file ends before its own headers say that it does."""
    try:
        return _ogg_is_cut_short(data) if data.startswith(b"OggS") else _wav_is_cut_short(data)
    except struct.error:
        return True


def _wav_is_cut_short(data: bytes) -> bool:
    at = len(b"RIFF....WAVE")
    while True:
        name, length = struct.unpack_from("<4sI", data, at)
        at += 8
        if name == b"data":
            return bool(at + length > len(data))
        at += length + length % 2


def _ogg_is_cut_short(data: bytes) -> bool:
    at, flags = 0, 0
    while not flags & LAST_OGG_PAGE:
        flags, segments = struct.unpack_from("5xB20xB", data, at)
        at += OGG_HEADER_BYTES
        at += segments + sum(data[at : at + segments])
    return at > len(data)
