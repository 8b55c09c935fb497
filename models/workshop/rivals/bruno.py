"""A strongman: huge furred shoulders, a small head in a horned helmet, and a plaited beard."""

import numpy as np

from models.workshop.characters import Brows, Build, Feature
from models.workshop.decals import bulge
from models.workshop.faces import Drawing, brow, cheek, mouth, open_eye, paired
from models.workshop.fields import (
    beyond,
    both_sides,
    box,
    capsule,
    ellipsoid,
    outside,
    slab,
    union,
)
from models.workshop.meshes import Mesh, painted
from models.workshop.paints import GOLD, NAVY, TEAM, Paint
from models.workshop.rivals.clothes import (
    above,
    below,
    hoop,
    legs,
    seat,
    shoes,
    top,
)
from models.workshop.rivals.rival import Rival, hair
from models.workshop.shapes import ball, pair, placed, tube, turned
from models.workshop.skeleton import rigid, shared_with

SKIN, RUST = Paint("#F6C2A2"), Paint("#DE7E26")
STEEL, HORN, FUR = Paint("#A8B2CC"), Paint("#FFF0D2"), Paint("#6E5248")
WINE = Paint("#A8323E")
FUR_SHRUG = 0.8
"""How much of a collarbone's swing the fur on it follows."""
SKULL = union(
    ellipsoid((0, 0, 0.01), (0.145, 0.145, 0.145)),
    box((0, 0.02, -0.075), (0.135, 0.122, 0.095), 0.08),
    blend=0.03,
)


def _on_head() -> list[Mesh]:
    rise = np.radians(np.linspace(0, 90, 6))
    dome = turned(STEEL, *zip(0.148 * np.cos(rise), 0.12 * np.sin(rise), strict=True), sides=20)
    horn = tube(
        HORN,
        (0.12, 0, 0.05, 0.052),
        (0.24, 0.01, 0.075, 0.05),
        (0.32, 0.02, 0.17, 0.034),
        (0.3, 0.02, 0.3, 0.004),
        rings=10,
    )
    helmet = [
        *painted(dome, (slab((0, 0, 0), (1, 0, 0), 0.018), GOLD)),
        hoop(GOLD, (0, 0, 0.005), 0.146, 0.146, 0.018),
        *pair(*painted(horn, (outside(beyond((0.175, 0, 0), (1, 0, 0.2))), TEAM))),
    ]
    locks = (
        capsule((x, y, z), (x * 1.25, y + 0.04, z - drop), 0.056, 0.014)
        for x, y, z, drop in (
            (0.125, 0.03, -0.06, 0.13),
            (0.09, 0.08, -0.14, 0.13),
            (0.035, 0.11, -0.175, 0.15),
        )
    )
    beard = both_sides(
        union(*locks, ellipsoid((0, -0.05, -0.01), (0.158, 0.12, 0.13)), blend=0.015)
    )
    moustache = tube(
        RUST,
        (0.008, 0.158, -0.056, 0.012),
        (0.055, 0.152, -0.06, 0.019),
        (0.1, 0.14, -0.075, 0.016),
        (0.14, 0.13, -0.04, 0.003),
        sides=8,
    )
    return [
        *placed(helmet, (0, 0, 0.092), degrees=(7, 0, 0)),
        *hair(beard, RUST, 1100),
        *pair(moustache),
    ]


def _hearty(build: Build) -> Drawing:
    half = cheek(build) + open_eye(build, 0.018, 0.22) + brow(build, 0.034, 0.054, 0.056)
    grin = mouth(0.046, lambda u: -0.078 - 0.03 * bulge(u**3), lambda u: -0.08 + 0 * u, 0.018, 0)
    return paired(half) + grin


def _outfit(build: Build) -> list[Mesh]:
    field = union(
        ellipsoid((0, -0.02, 1.28), (0.34, 0.18, 0.2)),
        ellipsoid((0, 0, 1.04), (0.185, 0.14, 0.22)),
        both_sides(ellipsoid((0.105, 0.085, 1.26), (0.13, 0.1, 0.095))),
        capsule((0, -0.01, 1.36), (0, 0, 1.5), 0.13, 0.09),
        blend=0.03,
    )
    bare = union(ellipsoid((0, 0.1, 1.45), (0.125, 0.3, 0.25)), above(1.44))
    stripes = [(slab((0, 0, z), (0, 0, 1), 0.022), HORN) for z in (1.05, 1.135)]
    tips = (
        (0.49, -0.08, 1.39),
        (0.45, 0.025, 1.395),
        (0.34, 0.08, 1.41),
        (0.44, -0.18, 1.35),
        (0.3, -0.23, 1.32),
    )
    tufts = (capsule((0.32, -0.07, 1.44), tip, 0.078, 0.02) for tip in tips)
    pelt = ellipsoid((0.29, -0.085, 1.44), (0.165, 0.12, 0.078))
    # The fur sits well back, or each shrug would swing it through his face.
    mantle = [
        shared_with(mesh, "clavicle.R", np.full(len(mesh.points), FUR_SHRUG))
        for mesh in rigid(hair(union(pelt, *tufts, blend=0.015), FUR, 560), "chest")
    ]
    belt = placed(
        [turned(NAVY, (0.17, 0.88), (0.2, 0.89), (0.205, 0.95), (0.2, 1.01), (0.17, 1.02))],
        (0, 0, 0),
        (1, 0.8, 1),
    )
    buckle = (
        ball(GOLD, (0, 0.16, 0.95), (0.085, 0.025, 0.07)),
        ball(TEAM, (0, 0.178, 0.95), (0.045, 0.014, 0.038), sides=10),
    )
    calves = (
        (0.06, 0.1),
        (0.088, 0.24),
        (0.098, 0.31),
        (0.074, 0.34),
        (0.07, 0.45),
        (0.095, 0.62),
        (0.095, 0.84),
    )
    return [
        *top(field, WINE, [(bare, SKIN), *stripes]),
        *pair(*mantle),
        *rigid([*belt, *buckle], "hips"),
        *seat(WINE, 0.19, 0.14),
        *legs(SKIN, *calves, coats=[(below(0.335), FUR), (above(0.62), WINE), (above(0.58), HORN)]),
        *shoes(FUR, NAVY, size=1.15),
    ]


BRUNO = Rival(
    skin=SKIN,
    blush=Paint("#F08C7C"),
    iris=Paint("#3A86C8"),
    muscle=1.5,
    tone=1.25,
    eyes=Feature((0.92, 0.88), (0.002, 0.004)),
    mouth=Feature((1.05, 0.85), (0, -0.022)),
    brows=Brows(Paint("#8A4214"), 0.013, 0.9),
    skull=SKULL,
    nose=ellipsoid((0, 0.152, -0.034), (0.027, 0.026, 0.021)),
    ear=None,
    head_size=0.94,
    head_shift=(0, 0.06, 0.012),
    on_head=_on_head,
    at_rest=_hearty,
    outfit=_outfit,
)
