"""Damaging a sample at random. Its reader must take the result, or refuse it in one line."""

import contextlib
import io
import random
import re
import struct
import warnings

from game.platform.errors import UserError

TOKEN = re.compile(rb'"[^"\n]*"|-?[0-9][0-9.e-]*|[a-z_]+|\[[^][]*\]|\{[^{}]*\}')
NUMBER = re.compile(rb"-?[0-9][0-9.]*")
ODD_NUMBERS = b"0 -1 1 2 3 7 99 0.5 -0.0 1e-9 1e-320 1e38 1e308 216000 4294967296".split()
ODD = (
    *ODD_NUMBERS,
    *b"1e999 1e999999999 NaN nan inf -inf".split(),
    *b'null true [] {} [[]] [0] [null,null] {"a":1} "" "0" "1/0" 1979-05-27 0x10 , ; " ='.split(),
    *(rb'"\ud800"', rb'"\u0000"', '"拳²"'.encode(), "²".encode(), b"\xff\xfe", b"\n", b""),
    *(b"9" * 5000, b"[" * 3000, b'"' + b"x" * 900 + b'"'),
)
ODD_FLOATS = [struct.pack("<f", float(each)) for each in ("nan", "inf", "0", "3e38", "-1", "1e-44")]


def check_mangled(kind, seed, path):
    """True if it was read, and False if it was refused. Anything else raises."""
    dice, data = random.Random(seed), kind.sample.read_bytes()
    path.write_bytes((mangle_text if kind.is_text else _mangle_glb)(data, dice))
    with warnings.catch_warnings(action="error"), contextlib.redirect_stderr(io.StringIO()):
        try:
            kind.load(path)
        except UserError as error:
            message = str(error)
        else:
            return True
    assert message.startswith(f"{path}: "), message
    assert "\n" not in message, message
    assert len(message) < 1500, message
    return False


def mangle_text(data, dice):
    for _ in range(dice.choice([1, 1, 1, 2, 5])):
        tokens = list(TOKEN.finditer(data))
        start = dice.randrange(len(data) + 1)
        end, new = start + dice.choice([0, 1, 20, len(data)]), dice.randbytes(dice.randrange(3))
        # Most damage is caught at once. A number that is merely odd gets further in.
        if (numbers := list(NUMBER.finditer(data))) and dice.random() < 0.4:
            start, end = dice.choice(numbers).span()
            new = dice.choice(ODD_NUMBERS)
        elif tokens and dice.random() < 0.8:
            start, end = dice.choice(tokens).span()
            new = dice.choice(ODD) if dice.random() < 0.7 else dice.choice(tokens)[0]
        data = data[:start] + new + data[end:]
    return data


def _mangle_glb(data, dice):
    (size,) = struct.unpack_from("<I", data, 12)
    header, arrays = data[20 : 20 + size], bytearray(data[20 + size :])
    if dice.random() < 0.1:
        return mangle_text(data[:40], dice) + data[40:]
    if dice.random() < 0.7:
        header = mangle_text(header, dice)
    else:
        start, count = 4 * dice.randrange(len(arrays) // 4), dice.choice([1, 4, 200])
        arrays[start : start + 4 * count] = dice.choice(ODD_FLOATS) * count
    lengths = struct.pack("<II", 20 + len(header) + len(arrays), len(header))
    return data[:8] + lengths + b"JSON" + header + arrays
