"""A skinned humanoid, reshaped to our skeleton so that every clip and every punch fits it."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.animation import quaternions
from game.animation.clip_files import built_in_library
from game.animation.formats.container import numbers, reading
from game.animation.formats.files import open_scene
from game.animation.formats.surfaces import Surface, smooth_normals, surfaces
from game.animation.poses import Skeleton
from game.animation.quaternions import Floats, length
from game.animation.retargeting.bone_names import BONES, load_map
from game.animation.retargeting.rig import CHAINS, Rig, find_rigs
from game.render.custom_art.painting import COLOUR, LUMINANCE, POINT, REST, Piece, indexed, painted
from game.render.custom_art.tells import check_tells
from game.render.meshes import FINISHES, Mesh, Parts, load_parts, skinned
from rules.core.setup import CHARACTERS

MOST_TRIANGLES, MOST_AFTER_SPLITS = 60_000, 12_000
TRUNK = "hips", "spine", "chest", "neck", "clavicle.L", "clavicle.R"
VEST = "hips", "spine", "chest", "clavicle.L", "clavicle.R"
GIRTHS = {"upper_arm": (0.05, 0.07), "thigh": (0.06, 0.09)}
"""The least and the most for a limb's usual radius, in metres."""
HEAD_SIZE, MOST_HEAD_GROWTH, LARGEST_CHEST = 0.4, 1.6, (0.48, 0.34)
TEAM_MATERIAL = "team"
GLOVES_DETAIL = 1


def load_character(path: Path) -> Parts:
    """Load a skinned humanoid's file as a boxer's meshes, on our skeleton and with our gloves.

    A character is refused if it lacks bones that we need, or if its body hides its own wind-ups.
    """
    library = built_in_library()
    with open_scene(path, MOST_TRIANGLES) as scene:
        with reading("armature"):
            rig = find_rigs(scene, library, load_map(path))[0]
            rig.check_complete()
        meshes = surfaces(scene, MOST_TRIANGLES)
        with reading("meshes"):
            parts = _parts(rig, meshes)
        check_tells(library, [*parts["Head"], *parts["Body"]])
        return parts


def _parts(rig: Rig, meshes: list[Surface]) -> Parts:
    skeleton = rig.skeleton
    corners = painted([_piece(rig, each) for each in meshes], MOST_AFTER_SPLITS)
    weights = corners[..., REST][..., 1:]
    # Our gloves take the place of its hands, and of whatever they hold.
    hands = _share(skeleton, weights, "hand.L", "hand.R").min(axis=1) > 0.5
    corners = corners[~hands & (weights.sum(axis=2).min(axis=1) > 0.5)]
    if not len(corners):
        raise ValueError("none follows the armature; export the character with its skin")
    points = corners[..., POINT].reshape(-1, 3)
    weights = corners[..., REST][..., 1:].reshape(len(points), -1)
    points = numbers(_reshaped(rig, points, weights))
    normals = smooth_normals(points, np.arange(len(points)).reshape(-1, 3))
    columns = np.hstack([points, normals, _finished(skeleton, corners).reshape(-1, 4), weights])
    return _divided(skeleton, columns.reshape(len(corners), 3, -1))


def _piece(rig: Rig, surface: Surface) -> Piece:
    """Return a surface in the rest pose, with columns for a team flag and each bone's weight."""
    count, bones = len(surface.points), len(rig.skeleton.names)
    if surface.skin is None:
        nodes, matrices = [surface.node], rig.bound(surface.node)[None]
        joints, shares = np.zeros((count, 1), np.int64), np.ones((count, 1))
    else:
        nodes, binds = map(list, zip(*rig.scene.inverse_binds(surface.skin), strict=True))
        matrices = np.array([*map(rig.bound, nodes)]) @ binds
        joints, shares = surface.joints, surface.weights.clip(0)
        shares = shares / np.maximum(shares.sum(axis=1, keepdims=True), 1e-9)
    weights = np.zeros((count, bones + 1))
    owners = np.array([_owner(rig, node) for node in nodes])
    np.add.at(weights, (np.arange(count)[:, None], owners[joints]), shares)
    moves = rig.to_ours @ np.einsum("vk,vkij->vij", shares, matrices[joints])
    team = np.full((count, 1), float(TEAM_MATERIAL in surface.material.lower()))
    return Piece.of(surface, moves, team, weights[:, :-1])


def _owner(rig: Rig, node: int) -> int:
    """Return the index of the nearest of our bones at or above a node, or -1 if there is none."""
    ours = {its: bone for bone, its in rig.bones.items() if bone in BONES}
    bone = next((ours[each] for each in rig.scene.lineage(node) if each in ours), None)
    if not bone and rig.scene.names[node].startswith("DEF-"):
        # Rigify hangs some deforming bones from its controls.
        here = rig.to_ours @ rig.bound(node)
        bone = min(ours.values(), key=lambda each: length(rig.rest[each][:3, 3] - here[:3, 3]))
    return rig.skeleton.index(bone) if bone else -1


def _share(skeleton: Skeleton, weights: Floats, *bones: str) -> Floats:
    return np.asarray(weights[..., [*map(skeleton.index, bones)]].sum(axis=-1))


def _reshaped(rig: Rig, points: Floats, weights: Floats) -> Floats:
    """Return the points moved onto our skeleton, blending each bone's placing by its weight."""
    moved = np.zeros_like(points)
    for bones, placed in _placings(rig, points, weights):
        moved += _share(rig.skeleton, weights, *bones)[:, None] * placed
    return np.asarray(moved / weights.sum(axis=1, keepdims=True))


def _placings(
    rig: Rig, points: Floats, weights: Floats
) -> Iterator[tuple[tuple[str, ...], Floats]]:
    skeleton, theirs = rig.skeleton, {bone: each[:3, 3] for bone, each in rig.rest.items()}
    ours = dict(zip(skeleton.names, skeleton.t_pose, strict=True))

    def of(*bones: str) -> Floats:
        """Return the points that mostly follow these bones, or all points if none does."""
        own = _share(skeleton, weights, *bones) > 0.5
        return np.asarray(points[own] if own.any() else points)

    def middle(at: dict[str, Floats], bone: str) -> Floats:
        return (at[f"{bone}.L"] + at[f"{bone}.R"]) / 2

    def spans(at: dict[str, Floats]) -> Floats:
        width = at["upper_arm.R"][0] - at["upper_arm.L"][0]
        return np.array([width, width, (middle(at, "upper_arm") - middle(at, "thigh"))[2]])

    scale = spans(ours) / spans(theirs)
    scale[:2] = np.minimum(scale[:2], LARGEST_CHEST / _extent(of(*VEST))[1][:2])
    base = middle(theirs, "thigh") * (1, 0, 1) + _extent(of(*VEST))[0] * (0, 1, 0)
    yield TRUNK, (points - base) * scale + middle(ours, "thigh")

    centre, size = _extent(of("head"))
    growth = min(HEAD_SIZE / np.median(size), MOST_HEAD_GROWTH * scale[2])
    yield ("head",), (points - centre) * growth + ours["face"]

    for chain in CHAINS:
        girth = None
        for bone, end in zip(chain, (*chain[1:], None), strict=True):
            turn = quaternions.matrices(rig.corrections[bone])
            local = (points - theirs[bone]) @ turn
            axis = np.abs(quaternions.unit(ours[chain[1]] - ours[chain[0]]))
            if girth is None:
                radius = np.median(length((of(*chain[:2]) - theirs[bone]) @ turn * (1 - axis)))
                girth = np.clip(radius * scale[0], *GIRTHS[bone[:-2]]) / radius
            if end:
                stretch = length(ours[end] - ours[bone]) / length(theirs[end] - theirs[bone])
            elif bone.startswith("foot"):
                stretch = ours[bone][2] / max(theirs[bone][2] - of(bone)[:, 2].min(), 0.02)
            else:
                stretch = girth
            yield (bone,), local * (girth + (stretch - girth) * axis) + ours[bone]


def _extent(points: Floats) -> tuple[Floats, Floats]:
    """Return the middle and size of the bulk of these points, leaving out plumes and horns."""
    low, high = np.percentile(points, (3, 97), axis=0)
    return (low + high) / 2, high - low


def _finished(skeleton: Skeleton, corners: Floats) -> Floats:
    """Return each corner's colour and finish, which says whether it takes the team's colour.

    If no material is named for the team, the trunk takes that colour.
    """
    colours, extra = corners[..., COLOUR], corners[..., REST]
    team = extra[:, 0, 0] > 0
    if not team.any():
        team = _share(skeleton, extra[..., 1:], *VEST).mean(axis=1) > 0.5
    light = (colours @ LUMINANCE)[..., None]
    brightest = np.percentile(light[team], 80) if team.any() else 1
    shades = np.clip(0.45 + 0.55 * light / max(brightest, 1e-3), 0, 1)
    finish = np.where(team, FINISHES["team"], FINISHES["plain"])[:, None, None] + 0 * light
    return np.dstack([np.where(team[:, None, None], shades, colours), finish])


def _divided(skeleton: Skeleton, corners: Floats) -> Parts:
    weights, bones = corners[..., 10:].mean(axis=1), skeleton.names
    arms = {
        s: _share(skeleton, weights, *(f"{b}.{s}" for b in ("upper_arm", "forearm", "hand"))) > 0.5
        for s in "LR"
    }

    def meshes(chosen: NDArray[np.bool_]) -> list[Mesh]:
        if not chosen.any():
            return []
        vertices, triangles = indexed(corners[chosen])
        return list(skinned(vertices[:, :10], vertices[:, 10:], triangles, bones))

    ours = load_parts(CHARACTERS[1], GLOVES_DETAIL)
    parts = {name: each for name, each in ours.items() if name.startswith("Glove_")}
    for side, chosen in arms.items():
        gloves = [mesh for mesh in ours[f"Arm_{side}"] if mesh.bone == bones.index(f"hand.{side}")]
        parts[f"Arm_{side}"] = meshes(chosen) + gloves
    return parts | {"Head": [], "Body": meshes(~arms["L"] & ~arms["R"])}
