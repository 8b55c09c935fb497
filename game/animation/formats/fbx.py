"""A program that turns FBX, on its input, into binary glTF.

It runs in a process of its own, which frees nothing: see `_keep_for_ever`.
"""

import ctypes
import os
import sys
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np
import ufbx

from game.animation.faces import SHAPE_NAMES
from game.animation.formats.expressions import plain_name
from game.animation.formats.files import REFUSED, read_beside
from game.animation.formats.polygons import triangulated
from game.animation.formats.scene import MOST_CLIPS, MOST_FRAMES, MOST_NODES
from game.animation.formats.writer import GlbWriter, Track
from game.animation.quaternions import Floats
from rules.core.numbers import TICKS_PER_SECOND

MOST_SAMPLES = 3_000_000
"""The limit on bones times frames, over all of a file's takes."""
INFLUENCES = 4
AXES = np.kron(np.eye(3), [[1], [-1]])
"""The unit vector of each axis, in the order of `ufbx.CoordinateAxis`."""


class Converter:
    """Copies an FBX scene into the glTF writer `file`: its nodes at once, the rest on request."""

    def __init__(self, scene: Any, folder: Path) -> None:
        self._scene, self._folder, self.file = scene, folder, GlbWriter()
        if len(scene.nodes) > MOST_NODES or len(scene.anim_stacks) > MOST_CLIPS:
            raise ValueError(f"more than {MOST_NODES} objects or {MOST_CLIPS} clips")
        to_metres = np.eye(4)
        axes = (
            (0, 2, 4) if ufbx.CoordinateAxis.UNKNOWN in scene.settings.axes else scene.settings.axes
        )
        to_metres[:3, :3] = AXES[[*map(int, axes)]] * scene.settings.unit_meters
        root = self.file.node(None, matrix=to_metres.T.ravel().tolist())
        self._numbers: dict[int, int] = {}
        for node in sorted(scene.nodes, key=lambda each: each.node_depth):
            translation, rotation, scale = map(list, node.local_transform)
            self._numbers[node.element_id] = self.file.node(
                self._numbers[node.parent.element_id] if node.parent else root,
                name=node.name,
                translation=translation,
                rotation=rotation,
                scale=scale,
            )

    def add_rest_poses(self) -> None:
        """Write the scene's bind poses to the glTF file as skins, which is how glTF holds them."""
        for skin in self._scene.skin_deformers:
            self._skin(skin)
        for pose in (each for each in self._scene.poses if each.is_bind_pose and each.bone_poses):
            joints = [self._numbers[each.bone_node.element_id] for each in pose.bone_poses]
            binds = [_matrix(each.bone_to_world) for each in pose.bone_poses]
            self.file.skin(joints, np.linalg.pinv(binds))

    def add_takes(self) -> None:
        """Write each of the scene's animations to the glTF file, sampled once a tick."""
        takes = [(stack, *_keys_of(stack)) for stack in self._scene.anim_stacks]
        if sum(len(nodes) * len(frames) for _, nodes, _, frames in takes) > MOST_SAMPLES:
            raise ValueError(f"its takes come to more than {MOST_SAMPLES} poses of a bone")
        for stack, nodes, start, frames in takes:
            times = (start + frames / TICKS_PER_SECOND).tolist()
            if nodes:
                self.file.take(stack.name, self._tracks(stack.anim, nodes, times), frames)

    def add_meshes(self, most_triangles: int) -> None:
        """Write the visible meshes to the glTF file. Too many triangles raise `ValueError`."""
        nodes = [node for node in self._scene.nodes if node.mesh and node.visible]
        if (total := sum(node.mesh.num_triangles for node in nodes)) > most_triangles:
            raise ValueError(f"meshes: {total} triangles, and the limit is {most_triangles}")
        for node in (each for each in nodes if each.mesh.num_triangles):
            self._add_mesh(node)

    def _tracks(self, animation: Any, keyed: set[int], times: list[float]) -> Iterator[Track]:
        for node in (each for each in self._scene.nodes if each.element_id in keyed):
            samples = [ufbx.evaluate_transform(animation, node, time) for time in times]
            columns = zip(*samples, strict=True)
            for path, keys in zip(("translation", "rotation", "scale"), columns, strict=True):
                yield self._numbers[node.element_id], path, np.array(keys)

    def _skin(self, skin: Any) -> int | None:
        joints = [self._numbers[each.bone_node.element_id] for each in skin.clusters]
        binds = [_matrix(each.geometry_to_bone) for each in skin.clusters]
        return self.file.skin(joints, binds) if joints else None

    def _add_mesh(self, node: Any) -> None:
        mesh, extras = node.mesh, dict[str, object]()
        columns = {"POSITION": _column(mesh.vertex_position), "NORMAL": _column(mesh.vertex_normal)}
        if mesh.vertex_uv.exists:
            columns["TEXCOORD_0"] = _column(mesh.vertex_uv) * (1, -1) + (0, 1)
        if mesh.vertex_color.exists:
            columns["COLOR_0"] = _column(mesh.vertex_color).clip(0, 1) ** 2.2
        if mesh.skin_deformers and (skin := self._skin(mesh.skin_deformers[0])) is not None:
            extras["skin"] = skin
            columns["JOINTS_0"], columns["WEIGHTS_0"] = _influences(mesh)
        else:
            extras["matrix"] = _matrix(node.geometry_to_node).T.ravel().tolist()
        rows = triangulated(columns["POSITION"], np.array([*map(tuple, mesh.faces)]))
        slots = np.array(list(mesh.face_material) or [0] * mesh.num_faces)[rows[:, 0]]
        targets, primitives = dict(_targets(mesh)), []
        for slot in np.unique(slots).tolist():
            used, triangles = np.unique(rows[slots == slot, 1:], return_inverse=True)
            own = {name: values[used] for name, values in columns.items()}
            primitives.append(self.file.primitive(own, triangles, self._material(node, slot)))
            moves = (self.file.accessor(each[used], bounds=True) for each in targets.values())
            primitives[-1]["targets"] = [{"POSITION": each} for each in moves]
        entry = {"primitives": primitives, "extras": {"targetNames": list(targets)}}
        number = self.file.add("meshes", entry)
        self.file.node(self._numbers[node.element_id], mesh=number, **extras)

    def _material(self, node: Any, slot: int) -> int:
        if slot >= len(node.materials):
            return self.file.material("", (1, 1, 1))
        material = node.materials[slot]
        base = material.pbr.base_color
        if not base.texture or not (
            name := base.texture.relative_filename or base.texture.filename
        ):
            return self.file.material(material.name, base.value_vec4[:3])
        # The path is often that of the artist's own disk.
        last = PureWindowsPath(name).parts[-2:]
        name = "/".join(last) if self._folder.joinpath(*last).is_file() else last[-1]
        picture = base.texture.content or read_beside(self._folder, name)
        number = self.file.material(material.name, (1, 1, 1), picture)
        if material.fbx.transparency_color.texture or material.fbx.transparency_factor.texture:
            self.file.header["materials"][number] |= {"alphaMode": "MASK", "doubleSided": True}
        return number


def _keep_for_ever(scene: Any) -> None:
    """Stop the scene's elements from ever being freed.

    ufbx 0.0.5 forgets to count a reference whenever it returns an element a second time.
    """
    for element in scene.elements:
        ctypes.c_ssize_t.from_address(id(element)).value += 1 << 30


def _keys_of(stack: Any) -> tuple[set[int], float, Floats]:
    """Return the nodes that a take moves, the time at which it starts, and the frames to sample."""
    nodes, ends = set(), []
    for each in (prop for layer in stack.layers for prop in layer.anim_props):
        curves = [curve for curve in each.anim_value.curves if curve and curve.keyframes]
        if curves and each.prop_name.startswith("Lcl "):
            nodes.add(each.element.element_id)
            ends += [time for curve in curves for time in (curve.min_time, curve.max_time)]
    if stack.time_end > stack.time_begin or not ends:
        ends = [stack.time_begin, stack.time_end]
    last = round((max(ends) - min(ends)) * TICKS_PER_SECOND)
    # One that is too long keeps only its length, for the reader to refuse.
    return nodes, min(ends), np.arange(last + 1.0) if last <= MOST_FRAMES else np.array([0, last])


def _matrix(columns: Any) -> Floats:
    return np.vstack([np.transpose(columns), (0, 0, 0, 1)])


def _column(attribute: Any) -> Floats:
    """Return an attribute's values, with a row for each corner of each face."""
    return np.array(list(attribute.values))[list(attribute.indices)]


def _targets(mesh: Any) -> Iterator[tuple[str, Floats]]:
    """Yield each blend shape that a face uses, with how far it moves each corner of each face."""
    for channel in (each for deformer in mesh.blend_deformers for each in deformer.channels):
        if plain_name(channel.name) in SHAPE_NAMES and (shape := channel.target_shape):
            moves = np.zeros((mesh.num_vertices, 3))
            moves[list(shape.offset_vertices)] = np.reshape(list(shape.position_offsets), (-1, 3))
            yield channel.name, moves[list(mesh.vertex_indices)]


def _influences(mesh: Any) -> tuple[Any, Floats]:
    clusters = mesh.skin_deformers[0].clusters
    table = np.zeros((mesh.num_vertices, max(INFLUENCES, len(clusters))), np.float32)
    for number, cluster in enumerate(clusters):
        table[list(cluster.vertices), number] = list(cluster.weights)
    joints, corners = np.argsort(-table, axis=1)[:, :INFLUENCES], list(mesh.vertex_indices)
    weights = np.take_along_axis(table, joints, axis=1)
    return np.where(weights > 0, joints, 0)[corners], weights[corners].astype(float)


def main(folder: Path, most_triangles: int) -> None:
    """Convert the FBX on stdin to binary glTF on stdout, and end the process.

    The meshes are converted or, if `most_triangles` is 0, the takes. For a file that is refused,
    the reason is written instead and the exit status is `REFUSED`.
    """
    try:
        scene = ufbx.load_memory(
            sys.stdin.buffer.read(),
            file_format=ufbx.FileFormat.FBX,
            generate_missing_normals=True,
            inherit_mode_handling=ufbx.InheritModeHandling.COMPENSATE,
        )
        _keep_for_ever(scene)
        converter = Converter(scene, folder)
        converter.add_rest_poses()
        converter.add_meshes(most_triangles) if most_triangles else converter.add_takes()
        answer, status = converter.file.to_bytes(), 0
    except ValueError as error:
        answer, status = str(error).encode(errors="replace"), REFUSED
    sys.stdout.buffer.write(answer)
    sys.stdout.flush()
    os._exit(status)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
