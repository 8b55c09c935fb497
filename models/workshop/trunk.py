"""Torso, vest, shorts, legs and boots."""

import numpy as np

from models.workshop.characters import Build
from models.workshop.fields import (
    Field,
    beyond,
    both_sides,
    box,
    capsule,
    ellipsoid,
    grown,
    outside,
    overlap,
    slab,
    union,
)
from models.workshop.meshes import Mesh, clip, mirrored, occluded, painted, refined, sculpt
from models.workshop.paints import DARK_TEAM, GOLD, NAVY, TEAM, WHITE, Material, Paint
from models.workshop.skeleton import DOWN, UP, chained, ease, rigid, shared_with

VEST, SHORTS = Paint("#FFFFFF", Material.VEST), Paint("#FFFFFF", Material.SHORTS)
PANEL = VEST.shaded("#5B56B4")
SPINE = ["hips", "spine", "chest"]

_NECKLINE = ellipsoid((0, 0.05, 1.45), (0.095, 0.17, 0.15))
_ARMHOLES = both_sides(ellipsoid((0.25, 0, 1.35), (0.088, 0.24, 0.19)))
_SIDE_PANELS = both_sides(ellipsoid((0.22, 0, 0.94), (0.165, 0.6, 0.36)))
"""The vest has dark side panels, since an all-white one would flash as gloves cross it."""


def torso_field(build: Build) -> Field:
    """Return the shape of the torso and neck for this build."""
    girth = build.muscle
    mass = union(
        ellipsoid((0, -0.004, 1.225), (0.205 * girth, 0.13 * girth, 0.17)),
        ellipsoid((0, 0.004, 1.01), (0.13 * girth + 0.012, 0.10 * girth + 0.005, 0.18)),
        both_sides(capsule((0.03, -0.02, 1.372), (0.175, -0.004, 1.33), 0.058, 0.058 * girth)),
        blend=0.05,
    )
    chest = ellipsoid((0, 0.04 + build.bust, 1.24), (0.15 * girth, 0.078 * girth, 0.095))
    neck = capsule((0, -0.008, 1.34), (0, 0, 1.5), 0.07 * girth, 0.064 * girth)
    return union(mass, chest, neck, blend=0.025)


def on_torso(meshes: list[Mesh]) -> list[Mesh]:
    """Return the meshes skinned to the spine, collarbones and neck, to move with the torso."""
    skinned = []
    for mesh in chained(meshes, SPINE, softness=0.08):
        x, _, z = mesh.points.T
        for joint, outward in (("clavicle.R", x), ("clavicle.L", -x)):
            mesh = shared_with(mesh, joint, ease(outward, 0.05, 0.21) * ease(z, 1.12, 1.3))
        skinned.append(shared_with(mesh, "neck", ease(z, 1.39, 1.45)))
    return skinned


def torso(build: Build) -> list[Mesh]:
    field = torso_field(build)
    whole = sculpt(field, (-0.27, -0.17, 0.8), (0.27, 0.18, 1.6), 880, VEST)
    bare = union(_NECKLINE, _ARMHOLES)
    pieces = painted(
        refined(clip(whole, beyond((0, 0, 0.9), UP)), field, 0.045),
        (bare, build.skin),
        (grown(bare, 0.018), DARK_TEAM),
        (_SIDE_PANELS, PANEL),
        (grown(_SIDE_PANELS, 0.024), TEAM),
    )
    return on_torso(occluded(pieces, field))


def shorts() -> list[Mesh]:
    seat = ellipsoid((0, -0.004, 0.87), (0.158, 0.12, 0.125))
    legs = both_sides(capsule((0.084, 0, 0.83), (0.112, 0, 0.55), 0.082, 0.092))
    field = overlap(union(seat, legs, blend=0.03), slab((0, 0, 0.77), UP, 0.18), blend=0.015)
    cloth = refined(
        sculpt(field, (-0.26, -0.16, 0.56), (0.26, 0.16, 0.98), 700, SHORTS), field, 0.075
    )
    seam = overlap(slab((0, 0, 0), (0, 1, 0), 0.026), both_sides(beyond((0.11, 0, 0), (1, 0, 0))))
    pieces = []
    for mesh in rigid(painted(cloth, (beyond((0, 0, 0.622), DOWN), WHITE), (seam, WHITE)), "hips"):
        x, _, z = mesh.points.T
        on_legs, on_right = ease(z, 0.9, 0.7), ease(x, -0.03, 0.03)
        mesh = shared_with(mesh, "thigh.L", on_legs * (1 - on_right))
        pieces.append(shared_with(mesh, "thigh.R", on_legs * on_right))
    waist = ellipsoid((0, 0, 0.93), (0.162, 0.125, 0.4))
    belt = overlap(waist, slab((0, 0, 0.945), UP, 0.038), blend=0.016)
    buckle = ellipsoid((0, 0.118, 0.945), (0.056, 0.022, 0.046))
    pieces += rigid([sculpt(belt, (-0.19, -0.15, 0.89), (0.19, 0.15, 1.0), 260, NAVY)], "hips")
    pieces += rigid([sculpt(buckle, (-0.07, 0.08, 0.88), (0.07, 0.15, 1.01), 100, GOLD)], "hips")
    return occluded(pieces, belt)


def legs(build: Build) -> list[Mesh]:
    girth = min(1.05, build.muscle)
    flesh = union(
        capsule((0.104, 0, 0.58), (0.1, 0.004, 0.46), 0.072 * girth, 0.064 * girth),
        capsule((0.1, 0.004, 0.46), (0.1, 0, 0.26), 0.056 * girth, 0.048),
        ellipsoid((0.1, -0.012, 0.36), np.array([0.062, 0.066, 0.1]) * girth),
        blend=0.015,
    )
    leather = overlap(
        union(
            capsule((0.1, -0.004, 0.36), (0.1, 0, 0.09), 0.076, 0.06),
            ellipsoid((0.1, 0.095, 0.042), (0.078, 0.105, 0.068)),
            box((0.1, 0.01, 0.04), (0.064, 0.09, 0.06), 0.04),
            blend=0.04,
        ),
        outside(beyond((0, 0, 0.31), UP)),
        beyond((0, 0, 0), UP),
        blend=0.012,
    )
    leg = sculpt(flesh, (0, -0.1, 0.19), (0.2, 0.1, 0.78), 260, build.skin)
    boot = painted(
        sculpt(leather, (0, -0.12, -0.02), (0.2, 0.23, 0.34), 400, DARK_TEAM),
        (beyond((0, 0, 0.028), DOWN), WHITE),
        (beyond((0, 0, 0.268), UP), WHITE),
        (beyond((0, 0.135, 0), (0, 1, 0)), WHITE),
    )
    right = chained([leg], ["thigh.R", "shin.R"], softness=0.04) + [
        shared_with(mesh, "foot.R", ease(mesh.points[:, 2], 0.17, 0.1))
        for mesh in rigid(boot, "shin.R")
    ]
    return right + [mirrored(mesh) for mesh in right]
