"""Compressed meshes read as plain ones do, and concave faces keep their shape."""

import numpy as np
import pytest

from game.animation.formats.compression import DRACO, MESHOPT
from game.animation.formats.files import open_scene
from game.animation.formats.polygons import triangulated
from game.animation.formats.surfaces import surfaces
from game.platform.errors import UserError
from tests.support import needs
from tests.support.strangers import CUBE, CUBE_FACES, Stranger

POINTS = (CUBE * (1, 2, 3)).astype(np.float32)


def box():
    file = Stranger()
    primitive = file.primitive({"POSITION": POINTS}, CUBE_FACES, file.material("", (1, 1, 1)))
    file.node(None, mesh=file.add("meshes", {"primitives": [primitive]}))
    return file, primitive


def stored(file, data):
    padded = np.frombuffer(data, np.uint8)[:, None]
    return file.header["accessors"][file.accessor(padded, "u1")]["bufferView"]


def with_meshopt(spoil=bytes, **changes):
    meshopt, (file, _) = needs.module("meshopt"), box()
    arrays = {"ATTRIBUTES": POINTS, "TRIANGLES": CUBE_FACES.astype(np.uint32).ravel()}
    for view, (mode, rows) in zip(file.header["bufferViews"][:2], arrays.items(), strict=True):
        packed = stored(file, spoil(meshopt.encode_gltf_buffer(rows, mode)))
        packing = {"mode": mode, "count": len(rows), "byteStride": rows[0].nbytes} | changes
        view |= {
            "buffer": 9,
            "extensions": {MESHOPT[0]: file.header["bufferViews"][packed] | packing},
        }
    file.header["extensionsRequired"] = [MESHOPT[0]]
    return file


def with_draco(spoil=bytes):
    draco, (file, primitive) = needs.module("DracoPy"), box()
    view = stored(file, spoil(draco.encode(POINTS, CUBE_FACES)))
    primitive["extensions"] = {DRACO: {"bufferView": view, "attributes": {"POSITION": 0}}}
    for accessor in file.header["accessors"][:2]:
        del accessor["bufferView"]
    file.header["extensionsRequired"] = [DRACO]
    return file


def corners(path):
    with open_scene(path) as scene:
        [surface] = surfaces(scene, 100)
    return surface.points[surface.triangles]


@pytest.mark.parametrize("compressed", [with_meshopt, with_draco])
def test_a_compressed_mesh_has_the_same_triangles(tmp_path, compressed):
    found = corners(compressed().save(tmp_path / "a.glb")).sum(axis=1).round(1)
    assert sorted(found.tolist()) == sorted(POINTS[CUBE_FACES].sum(axis=1).tolist())


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (lambda: with_meshopt(lambda data: data[:9]), "its meshopt data is damaged"),
        (lambda: with_meshopt(count=10**9), "unpacks to more than"),
        (lambda: with_draco(lambda data: data[:30]), "its Draco data is damaged"),
    ],
)
def test_bad_compressed_data_is_named(tmp_path, file, cause):
    with pytest.raises(UserError, match=rf"a\.glb: meshes: {cause}"):
        corners(file().save(tmp_path / "a.glb"))


@needs.ufbx
@pytest.mark.parametrize("way", [1, -1])
@pytest.mark.parametrize("start", range(8))
def test_a_concave_face_is_covered_exactly_from_whichever_corner_it_starts(start, way):
    needs.module("mapbox_earcut")
    notched = np.array([(0, 0), (3, 0), (3, 3), (2, 3), (2, 1), (1, 1), (1, 3), (0, 3)], float)
    square = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
    points = np.insert(np.vstack([square, np.roll(notched, start, axis=0)[::way]]), 1, 5, axis=1)
    rows = triangulated(points, np.array([(0, 4), (4, 8), (0, 2)]))
    first, second, third = points[rows[:, 1:]].swapaxes(0, 1)
    areas = -np.cross(second - first, third - first)[:, 1] / 2
    assert np.bincount(rows[:, 0], np.abs(areas)).tolist() == [1, 7]
    assert (areas[rows[:, 0] == 1] * way >= 0).all()
