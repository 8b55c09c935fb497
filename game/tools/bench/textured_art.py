"""An artist's files as heavy as downloaded ones, written for the benchmark's textured frame."""

import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import PNMImage, StringStream, Texture

from game.animation.clip_files import built_in_library
from game.animation.formats.scene import TO_Z_UP
from game.animation.formats.writer import GlbWriter
from game.animation.quaternions import Floats, unit
from game.animation.retargeting.bone_names import BONES
from game.render.art import HALL, Art
from rules.core.setup import CHARACTERS

CHARACTER_TRIANGLES, ARENA_TRIANGLES, PICTURE_WIDTH, PILLARS = 40_000, 60_000, 1024, 24
TRUNK = [("hips", "chest", (0.17, 0.12, 0.2)), ("chest", "neck", (0.2, 0.12, 0.2))]
LIMBS = [
    ("upper_arm", "forearm", (0.18, 0.05, 0.05)),
    ("forearm", "hand", (0.17, 0.045, 0.045)),
    ("thigh", "shin", (0.08, 0.08, 0.24)),
    ("shin", "foot", (0.06, 0.06, 0.26)),
]
"""The two joints that each part of a body lies between, and its radii."""
HEAD, HEAD_SHARE = ("head", "face", (0.13, 0.13, 0.17)), 0.25


def put_in(art: Art) -> None:
    """Replace both usual bodies and the hall, by way of files as an artist's would be."""
    with tempfile.TemporaryDirectory() as folder:
        files = dict.fromkeys(CHARACTERS, _character()) | {HALL: _arena()}
        for name, file in files.items():
            (path := Path(folder, f"{name}.glb")).write_bytes(file.to_bytes())
            art.try_arena(path) if name == HALL else art.try_character(path)


def _character() -> GlbWriter:
    file, skeleton = GlbWriter(), built_in_library().skeleton
    nodes: dict[str, int] = {}
    binds = np.tile(np.eye(4), (len(BONES), 1, 1))
    for bone, bind in zip(BONES, binds, strict=True):
        above = skeleton.names[skeleton.parents[skeleton.index(bone)]]
        step = _y_up(skeleton.t_place(bone) - skeleton.t_place(above))
        nodes[bone] = file.node(nodes.get(above), name=bone, translation=step.tolist())
        bind[:3, 3] = -_y_up(skeleton.t_place(bone))
    limbs = [(f"{a}.{side}", f"{b}.{side}", radii) for a, b, radii in LIMBS for side in "LR"]
    materials, primitives = [_material(file, seed) for seed in range(4)], []
    for number, (first, second, radii) in enumerate([HEAD, *TRUNK, *limbs]):
        share = (1 - HEAD_SHARE) / len(TRUNK + limbs) if number else HEAD_SHARE
        ends = skeleton.t_place(first), skeleton.t_place(second)
        columns, triangles = _egg(np.mean(ends, axis=0), radii, share * CHARACTER_TRIANGLES)
        far = (columns["NORMAL"] @ _y_up(unit(ends[1] - ends[0]))).clip(0) * (second in BONES) / 2
        joints = BONES.index(first), BONES.index(second if second in BONES else first), 0, 0
        columns["JOINTS_0"] = np.tile(joints, (len(far), 1))
        columns["WEIGHTS_0"] = np.column_stack([1 - far, far, 0 * far, 0 * far])
        primitives.append(file.primitive(columns, triangles, materials[number % len(materials)]))
    skin = file.skin(list(nodes.values()), binds)
    file.node(None, mesh=file.add("meshes", {"primitives": primitives}), skin=skin)
    return file


def _arena() -> GlbWriter:
    """Return a closed room with a floor and a circle of pillars, which fills every view."""
    file, turns = GlbWriter(), np.arange(PILLARS) * 2 * np.pi / PILLARS
    eggs: list[tuple[ArrayLike, ArrayLike]] = [
        ((0, 0, 0), (-12, 12, 8)),
        ((0, 0, -0.05), (12, 12, 0.05)),
    ]
    eggs += [((8 * np.cos(turn), 8 * np.sin(turn), 2), (0.4, 0.4, 3)) for turn in turns]
    materials, primitives = [_material(file, seed) for seed in range(8)], []
    for number, egg in enumerate(eggs):
        shape = _egg(*egg, ARENA_TRIANGLES / len(eggs))
        primitives.append(file.primitive(*shape, materials[number % len(materials)]))
    file.node(None, mesh=file.add("meshes", {"primitives": primitives}))
    return file


def _egg(middle: ArrayLike, radii: ArrayLike, triangles: float) -> tuple[dict[str, Floats], Floats]:
    """Return an ellipsoid's vertices and triangles. A negative radius turns it inside out."""
    rows = int(np.ceil(np.sqrt(triangles / 2))) + 1
    uv = np.indices((rows, rows)).reshape(2, -1).T / (rows - 1)
    down, round_ = (uv * (np.pi, 2 * np.pi)).T
    ball = np.array([np.sin(down) * np.cos(round_), np.sin(down) * np.sin(round_), np.cos(down)]).T
    corners = np.arange(rows**2).reshape(rows, rows)[:-1, :-1].reshape(-1, 1)
    columns = {
        "POSITION": _y_up(middle + ball * radii),
        "NORMAL": _y_up(unit(ball / radii * np.asarray(radii).prod())),
        "TEXCOORD_0": uv,
    }
    return columns, corners + np.array([0, rows, rows + 1, 0, rows + 1, 1])


def _material(file: GlbWriter, seed: int) -> int:
    """Add a material whose picture is a patchwork of quiet colours."""
    patches = np.random.default_rng(seed).integers(100, 170, (32, 32, 3), np.uint8)
    texture, image, jpeg = Texture(), PNMImage(), StringStream()
    texture.setup_2d_texture(PICTURE_WIDTH, PICTURE_WIDTH, Texture.T_unsigned_byte, Texture.F_rgb)
    side = PICTURE_WIDTH // len(patches)
    texture.set_ram_image(patches.repeat(side, axis=0).repeat(side, axis=1).tobytes())
    texture.store(image)
    image.write(jpeg, "picture.jpg")
    return file.material("", (1, 1, 1), jpeg.data)


def _y_up(vectors: Floats) -> Floats:
    return np.asarray(vectors @ TO_Z_UP[:3, :3])
