"""A drummer: all elbows, with a tall mohawk, headphones and his sticks in his belt."""

import numpy as np

from models.workshop.characters import Brows, Build, Feature
from models.workshop.decals import bulge, polygon, stroke
from models.workshop.faces import Drawing, brow, mouth, open_eye, paired
from models.workshop.fields import (
    beyond,
    both_sides,
    capsule,
    ellipsoid,
    grown,
    outside,
    overlap,
    slab,
    union,
)
from models.workshop.meshes import Mesh, painted
from models.workshop.paints import INK, TEAM, WHITE, Paint
from models.workshop.rivals.clothes import (
    above,
    below,
    hoop,
    legs,
    seat,
    shoes,
    top,
)
from models.workshop.rivals.rival import Rival, scalp
from models.workshop.shapes import pair, placed, shaped, tube, turned
from models.workshop.skeleton import rigid
from models.workshop.trunk import on_torso

SKIN, LIME, BLACK = Paint("#E3AC7E"), Paint("#7FE03C"), Paint("#3A3548")
MAGENTA, WOOD = Paint("#C93AB0"), Paint("#F0D2A0")
SKULL = union(
    ellipsoid((0, 0, 0.015), (0.135, 0.142, 0.155)),
    ellipsoid((0, 0.03, -0.08), (0.1, 0.105, 0.1)),
    blend=0.04,
)
BOLT = (
    (0.035, 0.095),
    (-0.05, -0.015),
    (-0.008, -0.015),
    (-0.035, -0.095),
    (0.05, 0.022),
    (0.008, 0.022),
)


def _on_head() -> list[Mesh]:
    # The spikes lean to each side in turn, so that the crest shows from the front too.
    tips = (
        (0, 0.21, 0.29),
        (-0.07, 0.12, 0.36),
        (0.005, 0.02, 0.385),
        (0.085, -0.08, 0.38),
        (-0.08, -0.2, 0.31),
        (0, -0.27, 0.15),
    )
    spikes = (capsule((0, y * 0.36, z * 0.38), (x, y, z), 0.05, 0.007) for x, y, z in tips)
    crest = shaped(union(*spikes, blend=0.012), LIME, 1000)
    dyed = painted(crest, (outside(ellipsoid((0, 0, 0.05), (0.25, 0.23, 0.25))), MAGENTA))
    stubble = shaped(scalp(SKULL, 0.004, 0.115), Paint("#8A6A62"), 420)
    can = turned(
        BLACK,
        (0, -0.03),
        (0.066, -0.025),
        (0.072, 0),
        (0.062, 0.03),
        (0.04, 0.045),
        (0, 0.05),
        sides=16,
    )
    cans = placed(painted(can, (above(0.012), WHITE)), (0.15, 0.005, -0.02), degrees=(0, 90, 0))
    band = tube(
        WHITE,
        *(
            (x, y, z, 0.012)
            for x, y, z in ((0.165, -0.02, -0.02), (0.12, -0.13, -0.03), (0, -0.17, -0.04))
        ),
        sides=6,
    )
    return [*dyed, stubble, *pair(*cans, band)]


def _wired(build: Build) -> Drawing:
    wide = open_eye(build, 0.04, 0) + brow(build, 0.05, 0.072, 0.07)
    grin = mouth(0.052, lambda u: -0.072 - 0.036 * bulge(u), lambda u: -0.081 + 0.011 * u**2, 1, 0)
    bite = stroke((-0.044, -0.083), (0, -0.104), (0.044, -0.083), 0.0014), INK
    return [*paired(wide), *grin, bite]


def _face_paint() -> Drawing:
    return [(polygon(np.array(BOLT) * (0.75, 1.0)) + np.array([0.06, 0.005]), MAGENTA)]


def _outfit(build: Build) -> list[Mesh]:
    field = union(
        ellipsoid((0, 0, 1.23), (0.135, 0.095, 0.15)),
        capsule((0, 0, 0.9), (0, 0, 1.15), 0.082, 0.082),
        both_sides(capsule((0.02, -0.01, 1.33), (0.18, 0, 1.325), 0.05, 0.042)),
        capsule((0, 0, 1.34), (0, 0, 1.56), 0.044, 0.04),
        blend=0.035,
    )
    neck = ellipsoid((0, 0.04, 1.5), (0.075, 0.14, 0.17))
    shirt = overlap(slab((0, 0, 0), (1, 0, 0), 0.058), beyond((0, 0, 0), (0, 1, 0)))
    bolt = polygon(np.array(BOLT) * 0.9) + np.array([0, 1.19])
    studs = [
        tube(WHITE, (x, 0, 1.37, 0.016), (x + 0.012, 0, 1.41, 0.002), sides=6)
        for x in (0.095, 0.135)
    ]
    sticks = [
        tube(WOOD, (x, 0.09, 0.78, 0.011), (x * 2.2, 0.1, 1.08, 0.007), sides=6)
        for x in (0.06, 0.082)
    ]
    jeans = (0.04, 0.12), (0.046, 0.3), (0.044, 0.42), (0.05, 0.5), (0.056, 0.7), (0.05, 0.85)
    coats = [(neck, SKIN), (shirt, LIME), (grown(shirt, 0.012), WHITE)]
    return [
        *top(field, BLACK, coats, [(bolt, BLACK)]),
        *on_torso([*pair(*studs), hoop(BLACK, (0, 0, 1.425), 0.046, 0.046, 0.012)]),
        *rigid([hoop(TEAM, (0, 0, 0.95), 0.098, 0.085, 0.018), *sticks], "hips"),
        *seat(MAGENTA, 0.125, 0.092),
        *legs(
            MAGENTA,
            *jeans,
            coats=[(below(0.27), BLACK), (ellipsoid((0, 0.05, 0.48), (0.03, 0.04, 0.025)), SKIN)],
        ),
        *shoes(BLACK, thick=0.04),
    ]


ZIGGY = Rival(
    skin=SKIN,
    blush=Paint("#E39A7A"),
    iris=Paint("#7A4AC8"),
    muscle=0.62,
    eyes=Feature((0.92, 1.02), (0, 0.006)),
    mouth=Feature((1, 1), (0, -0.008)),
    brows=Brows(width=0.007, taper=1.3),
    skull=SKULL,
    nose=capsule((0, 0.135, -0.025), (0, 0.162, -0.05), 0.01, 0.014),
    ear=None,
    head_size=1.07,
    head_shift=(0, 0, 0.015),
    on_head=_on_head,
    at_rest=_wired,
    markings=_face_paint,
    outfit=_outfit,
)
