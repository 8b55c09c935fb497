"""Runs inside Blender, for rig.py. It builds the rig, and saves it beside the job's file."""

import json
import math
import sys
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix, Quaternion, Vector

LIMBS = {
    **{(f"upper_arm.{s}", f"forearm.{s}", f"hand.{s}"): ("elbow", (0, -1, 0)) for s in "LR"},
    **{(f"thigh.{s}", f"shin.{s}", f"foot.{s}"): ("knee", (0, 1, 0)) for s in "LR"},
}
"""The bones of each limb, with its middle joint's name and which way that points in the T pose."""
TURNED = "hips", "spine", "chest", "neck", "head", "clavicle.L", "clavicle.R"
TAILS = {"root": (0, 0.3, 0), "head": (0, 0, 0.3), "face": (0, 0.2, 0), "foot": (0, 0.16, 0)}
POLE_DISTANCE, FIRST_BEND = 0.4, 1.0
SLACK = {"location": 0.0008, "rotation_quaternion": 0.002, "pole": 0.004}
"""How far a curve may stray from the game's clip: metres, or half the angle in radians."""


def target_of(limb: Sequence[str]) -> str:
    """Return the name of the control bone that a limb's hand or foot follows."""
    return limb[2].replace(".", "_ik.")


def pole_of(limb: tuple[str, str, str]) -> str:
    """Return the name of the control bone that a limb's elbow or knee points at."""
    return f"{LIMBS[limb][0]}_pole{limb[2][-2:]}"


def import_fighter(job: Mapping[str, Any]) -> Any:
    """Empty the scene, import the fighter without its animation, and return its armature."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.render.fps = job["fps"]
    # Debian 12's Blender asks its own numpy for a name that it no longer has.
    vars(np).setdefault("bool", bool)
    bpy.ops.import_scene.gltf(filepath=job["model"], bone_heuristic="TEMPERANCE")
    fighter = bpy.data.objects["Fighter"]
    fighter.animation_data_clear()
    for action in list(bpy.data.actions):
        bpy.data.actions.remove(action)
    for bone in fighter.pose.bones:
        bone.matrix_basis = Matrix()
    return fighter


def add_controls(fighter: Any) -> None:
    """Give the armature's arms and legs inverse kinematics, with a target and a pole for each."""
    bpy.context.view_layer.objects.active = fighter
    bpy.ops.object.mode_set(mode="EDIT")
    bones = fighter.data.edit_bones
    for bone in bones:
        bone.use_connect = False
    for bone in bones:
        stem, outwards = (
            bone.name.partition(".")[0],
            Vector((math.copysign(0.1, bone.head.x), 0, 0)),
        )
        onward = [each.head for each in bone.children if "." in bone.name or "." not in each.name]
        if stem in TAILS or not onward:
            bone.tail = bone.head + Vector(TAILS.get(stem, outwards))
        else:
            bone.tail = onward[0]
    for limb, (_, pointing) in LIMBS.items():
        for name in limb[:2]:
            # Then X points at the pole, and the limb bends about Z alone.
            bones[name].align_roll(Vector(pointing).cross(bones[name].vector))
        target, pole = bones.new(target_of(limb)), bones.new(pole_of(limb))
        end = bones[limb[2]]
        target.head, target.tail, target.roll = end.head, end.head + 2 * end.vector, end.roll
        pole.head = bones[limb[1]].head + POLE_DISTANCE * Vector(pointing)
        pole.tail = pole.head + Vector((0, 0, 0.08))
        for control in (target, pole):
            control.parent, control.use_deform = bones["root"], False
    bpy.ops.object.mode_set(mode="OBJECT")

    for limb in LIMBS:
        middle, end = (fighter.pose.bones[name] for name in limb[1:])
        solver, copier = middle.constraints.new("IK"), end.constraints.new("COPY_ROTATION")
        solver.target = solver.pole_target = copier.target = fighter
        solver.subtarget = copier.subtarget = target_of(limb)
        solver.pole_subtarget, solver.chain_count, solver.use_stretch = pole_of(limb), 2, False
        middle.lock_ik_x = middle.lock_ik_y = True
    fighter.show_in_front = True


def channels(fighter: Any, frame: Mapping[str, Sequence[float]]) -> dict[tuple[str, str], Any]:
    """Return the control values that give this frame's pose, by bone and property."""
    bones, values = fighter.data.bones, {}
    posed = {
        name: Matrix.LocRotScale(
            Vector(row[4:]), Quaternion(row[:4]) @ bones[name].matrix_local.to_quaternion(), None
        )
        for name, row in frame.items()
    }
    for limb, (_, pointing) in LIMBS.items():
        away = Quaternion(frame[limb[0]][:4]) @ Vector(pointing) * POLE_DISTANCE
        posed[pole_of(limb)] = Matrix.Translation(posed[limb[1]].translation + away)
        posed[target_of(limb)] = posed[limb[2]]
        # A limb that starts straight leaves the solver no way to bend it.
        values[limb[1], "rotation_quaternion"] = Quaternion((0, 0, 1), FIRST_BEND)
    targets, poles = [*map(target_of, LIMBS)], [*map(pole_of, LIMBS)]
    for name in (*TURNED, *targets, *poles):
        bone = bones[name]
        rest = posed[bone.parent.name] @ bone.parent.matrix_local.inverted() @ bone.matrix_local
        location, rotation, _ = (rest.inverted() @ posed[name]).decompose()
        if name not in poles:
            values[name, "rotation_quaternion"] = rotation
        if name not in TURNED[1:]:
            values[name, "location"] = location
    return values


def spans(values: Any, first: int, last: int, slack: float) -> Iterator[tuple[int, int, Any]]:
    """Yield a few Bezier spans that follow `values` from `first` to `last` to within `slack`.

    Each is its first frame, its last frame and its two inner control points.
    """
    share = np.linspace(0, 1, last - first + 1)[:, None]
    start, end = values[first], values[last]
    wanted = values[first : last + 1] - (start + (end - start) * share)
    bulges = 3 * share * (1 - share) * np.hstack([1 - share, share])
    inner = np.linalg.lstsq(bulges, wanted, rcond=None)[0]
    if np.abs(bulges @ inner - wanted).max() <= slack:
        yield first, last, inner + start + np.outer((1 / 3, 2 / 3), end - start)
    else:
        yield from spans(values, first, middle := (first + last) // 2, slack)
        yield from spans(values, middle, last, slack)


def curves_of(fighter: Any) -> Any:
    """Return the F-curves of the fighter's current action, in old and new versions of Blender."""
    animation = fighter.animation_data
    if hasattr(animation.action, "fcurves"):
        return animation.action.fcurves
    return animation.action.layers[0].strips[0].channelbag(animation.action_slot).fcurves


def add_action(fighter: Any, title: str, frames: Sequence[Any], marks: Sequence[int]) -> None:
    """Add a clip as an action with few keys.

    Every curve that moves has a key at each of `marks`.
    """
    action = fighter.animation_data_create().action = bpy.data.actions.new(title)
    action.use_fake_user = True
    table = [channels(fighter, frame) for frame in frames]
    for bone, path in table[0]:
        values = np.array([row[bone, path][:] for row in table])
        if path != "location":
            flips = np.where((values[1:] * values[:-1]).sum(axis=1) < 0, -1, 1)
            values[1:] *= np.cumprod(flips)[:, None]
        moves, slack = (
            np.ptp(values, axis=0).max() > 1e-5,
            SLACK["pole" if "_pole" in bone else path],
        )
        ends = sorted({0, *marks, len(values) - 1}) if moves else [0, len(values) - 1]
        found = [span for pair in pairwise(ends) for span in spans(values, *pair, slack)]
        fighter.pose.bones[bone].keyframe_insert(path, frame=0, group=bone)
        for axis in range(values.shape[1]):
            keys = (
                curves_of(fighter).find(f'pose.bones["{bone}"].{path}', index=axis).keyframe_points
            )
            keys.add(len(found))
            for key, frame in zip(keys, [0, *(last for _, last, _ in found)], strict=True):
                key.handle_left_type = key.handle_right_type = "FREE"
                key.co = frame, values[frame, axis]
                key.handle_left, key.handle_right = ((frame + n, key.co.y) for n in (-1, 1))
            for number, (first, last, inner) in enumerate(found):
                keys[number].handle_right = first + (last - first) / 3, inner[0, axis]
                keys[number + 1].handle_left = last - (last - first) / 3, inner[1, axis]


def add_opponent(fighter: Any, separation: float) -> None:
    """Add a still copy of the fighter as its opponent, `separation` metres away.

    It has no armature, so it stays out of the exported takes.
    """
    scene, graph = bpy.context.scene, bpy.context.evaluated_depsgraph_get()
    for part in [each for each in fighter.children if each.type == "MESH"]:
        mesh = bpy.data.meshes.new_from_object(part.evaluated_get(graph))
        statue = bpy.data.objects.new(f"Opponent_{part.name}", mesh)
        statue.location.y, statue.rotation_euler.z = separation, math.pi
        statue.hide_select = statue.hide_render = True
        # Eye_P1 is behind the opponent's head, so only the arms are solid.
        statue.display_type = "TEXTURED" if part.name.startswith("Arm") else "WIRE"
        scene.collection.objects.link(statue)


def add_eye(position: Sequence[float], target: Sequence[float], fov: float, aspect: float) -> None:
    """Add the camera Eye_P1, through which the opponent sees the fighter. `fov` is in degrees."""
    scene = bpy.context.scene
    eye = scene.camera = bpy.data.objects.new("Eye_P1", bpy.data.cameras.new("Eye_P1"))
    scene.collection.objects.link(eye)
    eye.location = position
    eye.rotation_euler = (Vector(target) - Vector(position)).to_track_quat("-Z", "Y").to_euler()
    eye.data.sensor_fit, eye.data.clip_start = "VERTICAL", 0.4
    eye.data.angle_y = math.radians(fov)
    scene.render.resolution_x, scene.render.resolution_y = round(1080 * aspect), 1080


def main(job_file: Path) -> None:
    job = json.loads(job_file.read_text("utf-8"))
    fighter, scene = import_fighter(job), bpy.context.scene
    add_controls(fighter)
    # The stance is added last, and so is the one on show.
    for title, frames in reversed(job["clips"].items()):
        marks = [*job["markers"].values()] if "Punch" in title else []
        poses = [dict(zip(job["bones"], frame, strict=True)) for frame in frames]
        add_action(fighter, title, poses, marks)
    scene.frame_start, scene.frame_end = 0, job["frames"]
    scene.frame_set(0)
    for name, frame in job["markers"].items():
        scene.timeline_markers.new(name, frame=frame)
    add_opponent(fighter, job["separation"])
    add_eye(*job["eye"])
    blend, fbx = (str(job_file.with_name(name)) for name in job["files"])
    bpy.ops.wm.save_as_mainfile(filepath=blend, compress=True)
    bpy.ops.export_scene.fbx(filepath=fbx, add_leaf_bones=False, bake_anim_simplify_factor=0)


if __name__ == "__main__":
    main(Path(sys.argv[-1]))
