"""An acrobat: slim, in a leotard of the night sky, with a very long ponytail and a scarf."""

import numpy as np

from models.workshop.characters import FINE_BROWS, Build, Feature
from models.workshop.decals import Patch, between, bulge, oval, star, stroke
from models.workshop.faces import Drawing, brow, cheek, open_eye, paired
from models.workshop.fields import (
    both_sides,
    ellipsoid,
    grown,
    union,
)
from models.workshop.meshes import Mesh, painted
from models.workshop.paints import GOLD, TEAM, WHITE, Paint
from models.workshop.rivals.clothes import (
    above,
    below,
    hoop,
    legs,
    seat,
    shoes,
    top,
)
from models.workshop.rivals.rival import Rival, hair, scalp
from models.workshop.shapes import ball, pair, strand, tube
from models.workshop.skeleton import rigid
from models.workshop.trunk import torso_field

SKIN, MOON = Paint("#C98C60"), Paint("#EEE6FF")
NIGHT, SCARLET = Paint("#33286E"), Paint("#E8483E")
SKULL = union(
    ellipsoid((0, 0, 0.01), (0.145, 0.143, 0.148)),
    ellipsoid((0, 0.03, -0.066), (0.108, 0.108, 0.092)),
    blend=0.04,
)


def _crescent(radius: float) -> Patch:
    return between(
        -radius, radius, lambda u: -radius * bulge(u), lambda u: -0.25 * radius * bulge(u)
    )


def _on_head() -> list[Mesh]:
    swept = union(
        scalp(SKULL, 0.013),
        strand(
            (0.04, 0.1, 0.135, 0.03),
            (-0.05, 0.115, 0.112, 0.036),
            (-0.135, 0.075, 0.03, 0.018),
            (-0.135, 0.07, -0.08, 0.005),
        ),
        strand(
            (0.06, 0.095, 0.125, 0.026), (0.13, 0.075, 0.045, 0.02), (0.135, 0.07, -0.08, 0.005)
        ),
        blend=0.008,
    )
    path = (
        (0, -0.04, 0.15, 0.032),
        (0.015, -0.07, 0.255, 0.05),
        (0.13, -0.15, 0.32, 0.07),
        (0.3, -0.22, 0.24, 0.088),
        (0.37, -0.26, 0.05, 0.078),
        (0.34, -0.3, -0.22, 0.06),
        (0.39, -0.3, -0.45, 0.04),
        (0.5, -0.3, -0.53, 0.004),
    )
    tail = painted(
        tube(MOON, *path, sides=12, rings=26),
        (below(-0.3), Paint("#B48CF0")),
        (below(-0.12), Paint("#D4BEFA")),
    )
    wisp = tube(
        MOON,
        (0.01, -0.06, 0.26, 0.03),
        (-0.04, -0.07, 0.36, 0.028),
        (-0.12, -0.08, 0.37, 0.003),
        sides=8,
    )
    clasp = tube(GOLD, (0, -0.043, 0.175, 0.042), (0.003, -0.048, 0.225, 0.045))
    return [
        *hair(swept, MOON, 1000),
        *tail,
        wisp,
        clasp,
        *pair(ball(GOLD, (0.152, 0.02, -0.072), 0.015, sides=6)),
    ]


def _sly(build: Build) -> Drawing:
    shadow = oval(0.062, 0.014, 0.037, 0.022), Paint("#9A62D0")
    half = [*cheek(build), shadow, *open_eye(build, 0.016, 0.22), *brow(build, 0.044, 0.066, 0.066)]
    smile = stroke((-0.026, -0.088), (0.006, -0.108), (0.036, -0.078), 0.0052), Paint("#8A2040")
    return [*paired(half), smile]


def _outfit(build: Build) -> list[Mesh]:
    field = torso_field(build)
    bare = union(both_sides(ellipsoid((0.22, 0, 1.37), (0.12, 0.24, 0.15))), above(1.385))
    stars = [
        (star(size) + np.array([x, z]), WHITE)
        for x, z, size in ((0, 1.225, 0.022), (-0.06, 1.09, 0.014), (0.05, 1.05, 0.017))
    ]
    ends = (
        (
            (-0.04, -0.07, 1.41, 0.025),
            (-0.2, -0.16, 1.47, 0.045),
            (-0.36, -0.22, 1.43, 0.055),
            (-0.54, -0.26, 1.52, 0.006),
        ),
        (
            (-0.04, -0.07, 1.4, 0.025),
            (-0.18, -0.18, 1.33, 0.04),
            (-0.3, -0.24, 1.2, 0.05),
            (-0.47, -0.28, 1.17, 0.006),
        ),
    )
    scarf = [
        hoop(SCARLET, (0, 0.005, 1.395), 0.075, 0.072, 0.034, dip=0.025),
        *(tube(SCARLET, *end, depth=0.35) for end in ends),
    ]
    tights = (
        (0.034, 0.1),
        (0.038, 0.18),
        (0.054, 0.33),
        (0.046, 0.45),
        (0.064, 0.62),
        (0.068, 0.78),
        (0.05, 0.87),
    )
    return [
        *top(
            field,
            NIGHT,
            [(bare, SKIN), (grown(bare, 0.014), GOLD)],
            [(_crescent(0.065) + np.array([0, 1.22]), GOLD), *stars],
        ),
        *rigid(scarf, "chest"),
        *rigid([hoop(TEAM, (0, 0.003, 0.96), 0.112, 0.09, 0.02, dip=0.012)], "hips"),
        *seat(NIGHT, 0.145, 0.1),
        *legs(NIGHT, *tights, coats=[(below(0.3), MOON), (below(0.325), GOLD)]),
        *shoes(SCARLET, size=0.8, thick=0.012),
    ]


LUNA = Rival(
    skin=SKIN,
    blush=Paint("#D67C68"),
    iris=Paint("#1FA88E"),
    muscle=0.74,
    bust=0.008,
    eyes=Feature((1.04, 1.02)),
    brows=FINE_BROWS,
    lashes=True,
    skull=SKULL,
    nose=ellipsoid((0, 0.141, -0.044), (0.013, 0.015, 0.011)),
    ear=(0.146, 0.03),
    head_size=1.05,
    on_head=_on_head,
    at_rest=_sly,
    outfit=_outfit,
)
