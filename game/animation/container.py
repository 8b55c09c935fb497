"""Binary glTF: a JSON header, and arrays that it points into."""

import json
import math
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from game.animation.quaternions import Floats

_COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
_DAMAGE = LookupError, TypeError, AttributeError, OverflowError, RecursionError, struct.error


@contextmanager
def reading(place: str) -> Iterator[None]:
    """Whatever is wrong with the file comes out as a `ValueError` that names this place."""
    try:
        yield
    except _DAMAGE as error:
        raise ValueError(f"{place}: is damaged or incomplete; export the file again") from error
    except ValueError as error:
        raise ValueError(f"{place}: {error}") from error


def numbers(values: Any) -> Floats:
    if not np.isfinite(values).all():
        raise ValueError("holds a value that is not a number")
    return np.asarray(values, dtype=float)


class Container:
    def __init__(self, data: bytes) -> None:
        if not data.startswith(b"glTF"):
            raise ValueError("not a binary glTF file; export it as 'glTF Binary (.glb)'")
        with reading("header"):
            total, size = struct.unpack_from("<II", data, 8)
            if total > len(data):
                raise ValueError(f"the file is cut short, at {len(data)} of {total} bytes")
            self.header = json.loads(data[20 : 20 + size])
            self._binary = data[28 + size :]

    def rows(self, index: int, most: float = math.inf) -> Floats:
        accessor = self.header["accessors"][index]
        view = self.header["bufferViews"][accessor["bufferView"]]
        dtype, width = np.dtype(_COMPONENTS[accessor["componentType"]]), _WIDTHS[accessor["type"]]
        start = view.get("byteOffset", 0) + accessor.get("byteOffset", 0)
        stride = view.get("byteStride") or dtype.itemsize * width
        if accessor["count"] > most:
            raise ValueError(f"{accessor['count']} values in one track, and the limit is {most}")
        shape = accessor["count"], width
        rows: Any = np.ndarray(shape, dtype, self._binary, start, (stride, dtype.itemsize))
        return numbers(rows / np.iinfo(dtype).max if accessor.get("normalized") else rows)

    def chunk(self, index: int) -> bytes:
        view = self.header["bufferViews"][index]
        return self._binary[view["byteOffset"] : view["byteOffset"] + view["byteLength"]]
