"""The two ways in which glTF's arrays are compressed. Each library is imported when first used."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

DRACO = "KHR_draco_mesh_compression"
MESHOPT = "EXT_meshopt_compression", "KHR_meshopt_compression"
INDICES = None
"""The key of a Draco mesh's triangles, among the numbers of its attributes."""


def meshopt_of(entry: Any) -> Any:
    """Return what a buffer or a view of one says about meshopt, or None if it says nothing."""
    extensions = entry.get("extensions", {})
    return next((extensions[name] for name in MESHOPT if name in extensions), None)


def unpack_meshopt(data: bytes, packing: Mapping[str, Any]) -> bytes:
    """Return the plain bytes of a buffer view that meshopt has compressed."""
    import meshopt

    shape = packing["count"], packing["byteStride"], packing["mode"], packing.get("filter", "NONE")
    try:
        return bytes(meshopt.decode_gltf_buffer(data, *shape).tobytes())
    except (ValueError, RuntimeError) as error:
        raise ValueError("its meshopt data is damaged; export the file again") from error


def draco_sources(header: Any) -> dict[int, tuple[int, int | None]]:
    """Return, for each accessor that Draco has compressed, its buffer view and its key there."""
    sources: dict[int, tuple[int, int | None]] = {}
    for primitive in (each for mesh in header.get("meshes", ()) for each in mesh["primitives"]):
        if packing := primitive.get("extensions", {}).get(DRACO):
            view, accessors = packing["bufferView"], primitive["attributes"]
            sources |= {accessors[name]: (view, key) for name, key in packing["attributes"].items()}
            if "indices" in primitive:
                sources[primitive["indices"]] = view, INDICES
    return sources


def unpack_draco(data: bytes) -> dict[int | None, NDArray[Any]]:
    """Return the arrays of a Draco mesh, each by the key that `draco_sources` gives."""
    import DracoPy

    try:
        mesh = DracoPy.decode(data)
    except (DracoPy.FileTypeException, ValueError, MemoryError) as error:
        raise ValueError("its Draco data is damaged; export the file again") from error
    arrays = {each["unique_id"]: np.asarray(each["data"]) for each in mesh.attributes}
    return arrays | {INDICES: np.reshape(mesh.faces, (-1, 1))}
