"""A skinned humanoid as a boxer: its own body, face and materials, in our gloves."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from attrs import evolve

from game.animation.clip_files import built_in_library
from game.animation.faces import BLINK, Face
from game.animation.formats.container import numbers, reading
from game.animation.formats.files import open_scene
from game.animation.formats.surfaces import Surface, smooth_normals, surfaces
from game.animation.poses import Skeleton
from game.animation.quaternions import Floats, unit
from game.animation.retargeting.bone_names import load_map
from game.animation.retargeting.rig import Rig, find_rigs
from game.render.custom_art import fitting
from game.render.custom_art.faces import face_moves
from game.render.custom_art.models import LUMINANCE, Chosen, Model, compacted, moved, turned
from game.render.custom_art.skinning import bound
from game.render.custom_art.stripes import without_stripes
from game.render.custom_art.tells import clear_of_gloves
from game.render.meshes import FINISHES, NO_TRIANGLES, TEXTURED, Mesh, Parts, Triangles, load_parts
from game.render.own_models import COARSE_DETAIL, OwnCharacter
from game.render.proportions import Proportions
from rules.core.setup import CHARACTERS

MOST_TRIANGLES, MOST_PIXELS = 100_000, 6_000_000
NOT_TEAM = re.compile(r"(?<![a-z])steam")
GLOVES_DETAIL = 1
CARD_SHARE = 0.05
"""A material with more than this share of its triangles cut out is for hair cards or the like."""
OUTLINE_GRAIN, COARSE_GRAIN = 0.015, 0.026
"""How near, in metres, the outline's vertices may be before they are merged."""
POINT, NORMAL, HEAVIEST_BONE = slice(3), slice(3, 6), 12
"""Columns of `TEXTURED`."""


def load_character(path: Path) -> OwnCharacter:
    """Load a skinned humanoid's file as a boxer's meshes, with our gloves.

    A character is refused if it lacks bones that we need, or if its body hides its own wind-ups.
    """
    with open_scene(path, MOST_TRIANGLES) as scene:
        with reading("armature"):
            rig = find_rigs(scene, built_in_library(), load_map(path))[0]
            rig.check_complete()
            fitting.check_limbs(rig)
        meshes = surfaces(scene, MOST_TRIANGLES)
        with reading("meshes"):
            parts, body = _dressed(rig, meshes)
        trunk = [*parts["Body"], *parts[f"Face_{Face.FOCUSED}"]]
        body = clear_of_gloves(built_in_library(), body, trunk)
        return OwnCharacter(parts, body, OwnCharacter(_coarser(parts, body.ours), body))


def _dressed(rig: Rig, meshes: Sequence[Surface]) -> tuple[dict[str, list[Mesh]], Proportions]:
    skeleton = rig.skeleton
    moves, columns = zip(*(bound(rig, each) for each in meshes), strict=True)
    model, weights = Model.of(meshes, moves, MOST_PIXELS), np.vstack(columns)
    follows = (weights.sum(axis=1) > 0.5)[model.triangles].all(axis=1)
    weights /= np.maximum(weights.sum(axis=1, keepdims=True), 1e-9)
    # Our gloves take the place of its hands, and of whatever they hold.
    hands = fitting.share(skeleton, weights, "hand.L", "hand.R")[model.triangles].min(axis=1) > 0.5
    model, finishes = _in_team_colours(model.only(follows & ~hands))
    if not len(used := np.unique(model.triangles)):
        raise ValueError("none follows the armature; export the character with its skin")

    fit = fitting.fit(rig, built_in_library(), model.points[used], weights[used])
    placings = np.tensordot(weights, fit.placings, 1)
    points = fitting.tucked_into_gloves(skeleton, moved(placings, model.points), weights)
    model = without_stripes(evolve(model, points=points))
    normals = unit(turned(np.tensordot(weights, fit.turns, 1), model.normals))
    bones = np.argsort(-weights, axis=1, kind="stable")[:, :4]
    shares = np.take_along_axis(weights, bones, axis=1)
    shares /= np.maximum(shares.sum(axis=1, keepdims=True), 1e-9)
    vertices = np.column_stack([points, normals, model.colours, finishes, model.uv, bones, shares])
    faces = {
        face: turned(placings, turned(np.vstack(moves), shift))
        for face, shift in face_moves(rig.scene, meshes).items()
    }
    return _parts(model, numbers(vertices), weights, faces, fit.proportions), fit.proportions


def _in_team_colours(model: Model) -> tuple[Model, Floats]:
    """Return the model with its team materials in shades of grey, and each vertex's finish."""
    colours, finishes = model.colours.copy(), np.full(len(model.points), FINISHES["plain"], float)
    materials, pictures = list(model.materials), dict(model.pictures)
    for slot, material in enumerate(model.materials):
        own = np.unique(model.triangles[model.slots == slot])
        if len(own) and "team" in NOT_TEAM.sub("", material.name.lower()):
            colours[own], finishes[own] = _shades(colours[own])[:, None], FINISHES["team"]
            key, pixels = b"grey " + material.picture, pictures[material.picture]
            if key not in pictures:
                grey = 255 * _shades((pixels[..., :3] / np.float32(255)) ** 2.2) ** (1 / 2.2)
                pictures[key] = np.dstack([grey, grey, grey, pixels[..., 3]]).astype(np.uint8)
            materials[slot] = evolve(material, picture=key)
    return evolve(model, colours=colours, materials=materials, pictures=pictures), finishes


def _shades(colours: Floats) -> Floats:
    """Return greys that keep the colours' pattern, and are light enough to take any tint."""
    light = colours @ LUMINANCE + 1e-3
    return np.asarray(np.minimum(1, 0.45 + 0.55 * light / np.percentile(light, 80)))


def _parts(
    model: Model, vertices: Floats, weights: Floats, faces: Mapping[str, Floats], body: Proportions
) -> dict[str, list[Mesh]]:
    skeleton, outlined = body.ours, _outlined(model)

    def surface(rows: Floats, chosen: Chosen) -> list[Mesh]:
        return [
            Mesh(*compacted(rows, its), outline=NO_TRIANGLES, layout=TEXTURED, material=material)
            for material, its in model.by_material(chosen)
        ]

    def outline(rows: Floats, chosen: Chosen) -> list[Mesh]:
        return _hull(rows, model.triangles[chosen & outlined])

    def shifted(points: Floats) -> Floats:
        return np.hstack([points, vertices[:, NORMAL.start :]])

    ours = load_parts(CHARACTERS[1], GLOVES_DETAIL)
    parts = {name: list(each) for name, each in ours.items() if name.startswith("Glove_")}
    trunk = np.ones(len(model.triangles), bool)
    for side in "LR":
        arm = fitting.on_arm(skeleton, weights, side)[model.triangles].mean(axis=1) > 0.5
        trunk &= ~arm
        near = shifted(fitting.as_own_arm(body, side, vertices[:, POINT]))
        for name, rows in {"Arm": vertices, "OwnArm": near}.items():
            meshes = *surface(rows, arm), *outline(rows, arm), *_glove(skeleton, side)
            parts[f"{name}_{side}"] = list(meshes)

    moving = sum((np.abs(each).sum(axis=1) for each in faces.values()), np.zeros(len(vertices)))
    face = trunk & (moving > 1e-5)[model.triangles].any(axis=1)
    parts |= {
        "Head": [],
        "Body": surface(vertices, trunk & ~face) + outline(vertices, trunk & ~face),
    }
    usual = surface(vertices, face) + outline(vertices, face)
    parts |= {f"Face_{name}": usual for name in (*Face, BLINK)}
    for name, shift in faces.items():
        rows = shifted(vertices[:, POINT] + shift)
        parts[f"Face_{name}"] = surface(rows, face) + outline(rows, face)
    return parts


def _coarser(parts: Parts, skeleton: Skeleton) -> Parts:
    """Return the same surfaces, with simpler gloves and outlines."""
    ours, coarse = load_parts(CHARACTERS[1], COARSE_DETAIL), dict[str, list[Mesh]]()
    for name, meshes in parts.items():
        its = [mesh for mesh in meshes if mesh.layout is TEXTURED]
        coarse[name] = [mesh for mesh in its if len(mesh.triangles)]
        for mesh in (mesh for mesh in its if len(mesh.outline)):
            coarse[name] += _hull(mesh.vertices, mesh.outline, COARSE_GRAIN)
        if name.startswith("Glove_"):
            coarse[name] += ours[name]
        elif name.startswith(("Arm_", "OwnArm_")):
            coarse[name] += _glove(skeleton, name[-1], COARSE_DETAIL)
    return coarse


def _glove(skeleton: Skeleton, side: str, detail: int = GLOVES_DETAIL) -> list[Mesh]:
    arm = load_parts(CHARACTERS[1], detail)[f"Arm_{side}"]
    return [mesh for mesh in arm if mesh.bone == skeleton.index(f"hand.{side}")]


def _outlined(model: Model) -> Chosen:
    """Return which triangles get an outline. One round a card would show the card's own shape."""
    corners = model.uv[model.triangles]
    spots = 0.8 * corners + 0.2 * corners.mean(axis=1, keepdims=True)
    cut = (
        model.texels(np.repeat(model.slots, 3), spots.reshape(-1, 2))[1].reshape(-1, 3).any(axis=1)
    )
    cards = np.bincount(model.slots, cut) > CARD_SHARE * np.bincount(model.slots)
    sheets = np.array([each.two_sided and each.cutoff > 0 for each in model.materials])
    return np.asarray(~cut & ~cards[model.slots] & ~sheets[model.slots])


def _hull(vertices: Floats, triangles: Triangles, grain: float = OUTLINE_GRAIN) -> list[Mesh]:
    """Return a mesh for the outline alone. It is welded, or it would crack at each hard edge."""
    rows, triangles = compacted(vertices, triangles)
    # Only vertices on one bone are merged, or feet that touch at rest would be webbed together.
    cells = (rows[:, POINT] / grain).round() @ (2**5, 2**19, 2**33) + rows[:, HEAVIEST_BONE]
    _, firsts, welded = np.unique(cells, return_index=True, return_inverse=True)
    rows, triangles = rows[firsts], welded[triangles]
    if not len(triangles := triangles[(triangles != np.roll(triangles, 1, axis=1)).all(axis=1)]):
        return []
    rows[:, NORMAL] = smooth_normals(rows[:, POINT].astype(float), triangles)
    return [Mesh(rows, NO_TRIANGLES, outline=triangles, layout=TEXTURED)]
