"""glTF's storage: a JSON header, and the arrays and pictures that it points to."""

import base64
import json
import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any
from urllib.parse import unquote

import numpy as np

from game.animation.formats import compression
from game.animation.quaternions import Floats

COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
MOST_ROWS, MOST_BUFFERS, MOST_BYTES = 1_000_000, 1000, 200_000_000
HARMLESS_EXTENSIONS = (
    *("KHR_materials_", "KHR_lights_", "KHR_mesh_quantization", "KHR_texture_trans"),
    *("EXT_texture_webp", compression.DRACO, *compression.MESHOPT),
)
"""The prefixes of the glTF extensions that are read, or that change nothing which is read."""
_DAMAGE = LookupError, TypeError, AttributeError, OverflowError, RecursionError, struct.error

Beside = Callable[[str], bytes]
"""A function that reads a file which the model names, or raises `ValueError`."""


@contextmanager
def reading(place: str) -> Iterator[None]:
    """Turn any error that a damaged file causes in the block into a `ValueError` naming `place`."""
    try:
        with np.errstate(all="ignore"):
            yield
    except _DAMAGE as error:
        raise ValueError(f"{place}: is damaged or incomplete; export the file again") from error
    except ValueError as error:
        raise ValueError(f"{place}: {error}") from error


def numbers(values: Any) -> Floats:
    """Return the values as an array of floats, or raise `ValueError` if any is not finite."""
    if not np.isfinite(values).all():
        raise ValueError("holds a value that is not a number")
    return np.asarray(values, dtype=float)


class Container:
    """A parsed .glb or .gltf file: its JSON `header`, and the arrays and pictures that it holds."""

    def __init__(self, data: bytes, beside: Beside) -> None:
        self._beside, binary = beside, b""
        self.picture = cache(self._read_picture)
        self._view, self._unpacked_bytes = cache(self._read_view), 0
        self._draco = cache(lambda view: compression.unpack_draco(bytes(self._view(view))))
        with reading("header"):
            if data.startswith(b"glTF"):
                total, size = struct.unpack_from("<II", data, 8)
                if total > len(data):
                    raise ValueError(f"the file is cut short, at {len(data)} of {total} bytes")
                data, binary = data[20 : 20 + size], data[28 + size :]
            self.header = json.loads(data)
            if not str(version := self.header["asset"]["version"]).startswith("2."):
                raise ValueError(f"is glTF {version}; export it as glTF 2")
            for extension in self.header.get("extensionsRequired", ()):
                if not extension.startswith(HARMLESS_EXTENSIONS):
                    raise ValueError(f"needs {extension}; export it without that extension")
            self._draco_sources = compression.draco_sources(self.header)
            self._buffers: list[bytes] = []
            for buffer in self.header.get("buffers", ()):
                self._buffers.append(self._buffer(buffer, binary))
                if sum(map(len, self._buffers)) > MOST_BYTES or len(self._buffers) > MOST_BUFFERS:
                    raise ValueError(
                        f"more than {MOST_BUFFERS} buffers, or {MOST_BYTES} bytes in them"
                    )

    def rows(self, index: int, most: int = MOST_ROWS) -> Floats:
        """Return the glTF accessor at `index` as rows of floats. More than `most` is a fault."""
        accessor = self.header["accessors"][index]
        dtype, width = np.dtype(COMPONENTS[accessor["componentType"]]), WIDTHS[accessor["type"]]
        if (count := accessor["count"]) > most:
            raise ValueError(f"{count} values in one track, and the limit is {most}")
        rows = np.zeros((count, width))
        if source := self._draco_sources.get(index):
            # Draco may split vertices, so that there are more than the accessor says.
            rows = self._draco(source[0])[source[1]][: most + 1, :width].astype(float)
            if len(rows) > most or (source[1] is compression.INDICES and len(rows) > count):
                raise ValueError("its Draco data is larger than its header says")
        elif "bufferView" in accessor:
            rows[:] = self._array(accessor, dtype, (count, width))
        if sparse := accessor.get("sparse"):
            kind = np.dtype(COMPONENTS[sparse["indices"]["componentType"]])
            changed = self._array(sparse["indices"], kind, (min(count, sparse["count"]), 1))[:, 0]
            rows[changed] = self._array(sparse["values"], dtype, (len(changed), width))
        if accessor.get("normalized"):
            rows = np.maximum(rows / np.iinfo(dtype).max, -1)
        return numbers(rows)

    def _read_picture(self, index: int) -> bytes:
        image = self.header["images"][index]
        if "uri" in image:
            return self._fetch(image["uri"])
        return bytes(self._view(image["bufferView"]))

    def _array(self, source: Any, dtype: np.dtype[Any], shape: tuple[int, int]) -> Any:
        view, start = source["bufferView"], source.get("byteOffset", 0)
        stride = self.header["bufferViews"][view].get("byteStride") or dtype.itemsize * shape[1]
        return np.ndarray(shape, dtype, self._view(view), start, (stride, dtype.itemsize))

    def _buffer(self, buffer: Any, binary: bytes) -> bytes:
        if (compression.meshopt_of(buffer) or {}).get("fallback"):
            return b""
        return self._fetch(buffer["uri"]) if "uri" in buffer else binary

    def _read_view(self, index: int) -> memoryview:
        view = self.header["bufferViews"][index]
        if not (packing := compression.meshopt_of(view)):
            return self._stored(view)
        self._unpacked_bytes += abs(int(packing["count"]) * int(packing["byteStride"]))
        if self._unpacked_bytes > MOST_BYTES:
            raise ValueError(f"unpacks to more than {MOST_BYTES} bytes")
        return memoryview(compression.unpack_meshopt(bytes(self._stored(packing)), packing))

    def _stored(self, view: Any) -> memoryview:
        start = view.get("byteOffset", 0)
        return memoryview(self._buffers[view["buffer"]])[start : start + view["byteLength"]]

    def _fetch(self, uri: str) -> bytes:
        if uri.startswith("data:"):
            return base64.b64decode(uri.partition(",")[2])
        return self._beside(unquote(uri))
