"""Writing binary glTF. Everything is given in the file's own terms, in which Y is up."""

import json
import struct
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from game.animation.formats.container import COMPONENTS, WIDTHS
from game.animation.quaternions import Floats
from rules.core.numbers import TICKS_PER_SECOND

Track = tuple[int, str, Floats]
"""A node, which of its properties, and the value on each frame."""
NO_REST_POSE = {"hasRestPose": False}
"""The header's `extras` in a file whose bones, outside its takes, are in no known pose."""


class GlbWriter:
    def __init__(self, generator: str = "Dual Fist") -> None:
        self.header: dict[str, Any] = {"asset": {"version": "2.0", "generator": generator}}
        self._roots: list[int] = []
        self._binary = bytearray()

    def node(self, parent: int | None, **properties: object) -> int:
        """Add a node under `parent`, or at the top if that is None, and return its index."""
        number = self.add("nodes", properties)
        above = {"children": self._roots} if parent is None else self.header["nodes"][parent]
        above.setdefault("children", []).append(number)
        return number

    def skin(self, joints: Sequence[int], inverse_binds: ArrayLike) -> int:
        """Add a skin with these joints and their inverse bind matrices, and return its index."""
        matrices = self.accessor(np.swapaxes(inverse_binds, 1, 2).reshape(-1, 16))
        return self.add("skins", {"joints": list(joints), "inverseBindMatrices": matrices})

    def material(
        self, name: str, colour: Sequence[float], picture: bytes = b"", **more: Any
    ) -> int:
        """Add a material, with a PNG or JPEG `picture` if one is given, and return its index."""
        base = {"baseColorFactor": [*colour, 1], "metallicFactor": 0, **more}
        if picture:
            kind = "image/png" if picture.startswith(b"\x89PNG") else "image/jpeg"
            image = self.add("images", {"bufferView": self._view(picture), "mimeType": kind})
            base["baseColorTexture"] = {"index": self.add("textures", {"source": image})}
        return self.add("materials", {"name": name, "pbrMetallicRoughness": base})

    def primitive(
        self, attributes: Mapping[str, Any], triangles: ArrayLike, material: int
    ) -> dict[str, Any]:
        """Store a surface's vertices and triangles, and return the entry for a mesh to list."""
        columns = {
            name: self.accessor(rows, "<u2" if "JOINTS" in name else "<f4", name == "POSITION")
            for name, rows in attributes.items()
        }
        corners = self.accessor(np.reshape(triangles, (-1, 1)), "<u4")
        return {"attributes": columns, "indices": corners, "material": material}

    def take(self, name: str, tracks: Iterable[Track], frames: ArrayLike) -> None:
        """Add an animation in which every track has a linear key on each of `frames`."""
        times = self.accessor(np.reshape(frames, (-1, 1)) / TICKS_PER_SECOND, bounds=True)
        samplers: list[object] = []
        channels = []
        for node, path, keys in tracks:
            if path == "rotation":
                turns_back = (keys[1:] * keys[:-1]).sum(axis=1) < 0
                keys = keys * np.cumprod([1, *np.where(turns_back, -1, 1)])[:, None]
            channels.append({"sampler": len(samplers), "target": {"node": node, "path": path}})
            samplers.append({"input": times, "output": self.accessor(keys)})
        self.add("animations", {"name": name, "samplers": samplers, "channels": channels})

    def accessor(self, values: ArrayLike, dtype: str = "<f4", bounds: bool = False) -> int:
        """Store rows of values and return their accessor's index. `bounds` adds min and max."""
        rows = np.asarray(values).astype(dtype)
        accessor = {
            "bufferView": self._view(rows.tobytes()),
            "componentType": next(code for code, each in COMPONENTS.items() if each == dtype),
            "count": len(rows),
            "type": next(name for name, width in WIDTHS.items() if width == rows.shape[1]),
        }
        if bounds:
            accessor |= {"min": rows.min(axis=0).tolist(), "max": rows.max(axis=0).tolist()}
        return self.add("accessors", accessor)

    def add(self, section: str, entry: Mapping[str, Any]) -> int:
        """Append an entry to a list in the header, such as "meshes", and return its index."""
        self.header.setdefault(section, []).append(entry)
        return len(self.header[section]) - 1

    def to_bytes(self) -> bytes:
        scene = {"scene": 0, "scenes": [{"nodes": self._roots}]}
        document = self.header | scene | {"buffers": [{"byteLength": len(self._binary)}]}
        text = json.dumps(document, separators=(",", ":")).encode()
        chunks = [(b"JSON", text + b" " * (-len(text) % 4)), (b"BIN\0", bytes(self._binary))]
        body = b"".join(struct.pack("<I", len(data)) + kind + data for kind, data in chunks)
        return b"glTF" + struct.pack("<II", 2, 12 + len(body)) + body

    def _view(self, data: bytes) -> int:
        view = {"buffer": 0, "byteOffset": len(self._binary), "byteLength": len(data)}
        self._binary += data + bytes(-len(data) % 4)
        return self.add("bufferViews", view)
