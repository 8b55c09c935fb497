"""A cocky little show-off: a big head under a propeller cap, and dungarees to grow into."""

import numpy as np

from models.workshop.characters import Brows, Build, Feature
from models.workshop.decals import between, bulge, oval, star, stroke
from models.workshop.faces import MOUTH, Drawing, brow, cheek, flipped, mouth, open_eye, paired
from models.workshop.fields import (
    beyond,
    both_sides,
    box,
    capsule,
    ellipsoid,
    overlap,
    slab,
    union,
)
from models.workshop.meshes import Mesh, painted
from models.workshop.paints import DARK_TEAM, GOLD, NAVY, TEAM, WHITE, Paint
from models.workshop.rivals.clothes import (
    below,
    legs,
    on_legs,
    shoes,
    top,
)
from models.workshop.rivals.rival import Rival, hair, scalp
from models.workshop.shapes import ball, pair, placed, shaped, tube, turned
from models.workshop.trunk import on_torso

SKIN, GINGER = Paint("#FBCBA6"), Paint("#E0712C")
RED, GREEN, CREAM = Paint("#E0483C"), Paint("#3FB46A"), Paint("#FFF0D2")
SKULL = union(
    ellipsoid((0, 0, 0.01), (0.152, 0.145, 0.145)),
    ellipsoid((0, 0.022, -0.058), (0.148, 0.12, 0.088)),
    blend=0.03,
)


def _on_head() -> list[Mesh]:
    tufts = union(
        scalp(SKULL, 0.008),
        both_sides(capsule((0.125, 0, 0.06), (0.205, 0.01, 0.045), 0.034, 0.005)),
        both_sides(capsule((0.12, 0.04, 0.07), (0.18, 0.07, 0.09), 0.03, 0.005)),
        *(
            capsule((x, 0.11, 0.11), (x * 1.3 - 0.02, 0.142, 0.078), 0.026, 0.005)
            for x in (-0.04, 0.005, 0.05)
        ),
        blend=0.008,
    )
    rise = np.radians(np.linspace(0, 90, 6))
    dome = turned(RED, (0, 0), *zip(0.146 * np.cos(rise), 0.105 * np.sin(rise), strict=True))
    front = overlap(*(beyond((0, 0, 0), (x, 0.5, 0)) for x in (-1, 1)))
    cap = painted(dome, (front, CREAM), (beyond((0, 0, 0), (1, 0, 0)), GREEN))
    peak = placed(
        [ball(TEAM, (0, 0.04, 0), (0.105, 0.075, 0.011), sides=16)],
        (0, 0.115, 0.012),
        degrees=(-4, 0, 0),
    )
    blades = [
        placed(
            [ball(paint, (x, 0, 0), (0.085, 0.03, 0.009))],
            (0, 0, 0.185),
            degrees=(-55 * x / 0.09, 0, 0),
        )[0]
        for x, paint in ((0.09, RED), (-0.09, GREEN))
    ]
    stalk = tube(NAVY, (0, 0, 0.09, 0.009), (0, 0, 0.18, 0.007), sides=6)
    hat = [*cap, *peak, *blades, stalk, ball(GOLD, (0, 0, 0.187), 0.02, sides=8)]
    return hair(tufts, GINGER, 800) + placed(hat, (0, 0, 0.098), degrees=(8, -9, 0))


def _smirk(build: Build) -> Drawing:
    cocked = open_eye(build, 0.034, 0) + brow(build, 0.052, 0.076, 0.056)
    level = open_eye(build, 0.014, 0.15) + brow(build, 0.03, 0.04, 0.044)
    grin = mouth(
        0.046,
        lambda u: -0.076 + 0.009 * u - 0.028 * bulge(u),
        lambda u: -0.079 + 0.009 * u + 0.004 * u**2,
        0.013,
        0,
    )
    gap = stroke((0.008, -0.077), (0.008, -0.084), (0.008, -0.092), 0.0045), MOUTH
    return [*paired(cheek(build)), *cocked, *flipped(level), *grin, gap]


def _freckles() -> Drawing:
    spots = (0.108, -0.046), (0.122, -0.058), (0.106, -0.07)
    return paired([(oval(x, y, 0.0035, 0.0035), Paint("#C9763E")) for x, y in spots])


def _outfit(build: Build) -> list[Mesh]:
    field = union(
        ellipsoid((0, 0.005, 1.04), (0.155, 0.13, 0.29)),
        both_sides(capsule((0, 0, 1.27), (0.18, 0, 1.315), 0.085, 0.05)),
        capsule((0, 0, 1.3), (0, 0, 1.45), 0.05, 0.05),
        blend=0.04,
    )
    bib = union(box((0, 0.1, 1.05), (0.085, 0.2, 0.16), 0.02), below(1.07))
    straps = both_sides(slab((0.066, 0, 1.2), (1, 0, -0.15), 0.016))
    stripes = [(slab((0, 0, z), (0, 0, 1), 0.02), GREEN) for z in (1.13, 1.21, 1.29)]
    pocket = between(-0.05, 0.05, lambda u: 1.1 - 0.035 * bulge(u), lambda u: 1.15 + 0 * u)
    drawing = [(pocket, TEAM), (star(0.026) + np.array([0, 1.113]), WHITE)]
    buttons = pair(ball(GOLD, (0.064, 0.108, 1.19), (0.018, 0.01, 0.018), sides=8))
    shorts = (0.085, 0.3), (0.095, 0.31), (0.095, 0.37), (0.095, 0.44), (0.098, 0.52), (0.092, 0.72)
    return [
        *top(field, CREAM, [(union(bib, straps), RED), *stripes], drawing),
        *on_torso(buttons),
        # The seat hangs low, which makes the legs look short.
        *on_legs([shaped(ellipsoid((0, 0.01, 0.8), (0.195, 0.15, 0.22)), RED, 420)], parting=0.12),
        *legs(RED, *shorts, coats=[(below(0.36), CREAM)]),
        *legs(SKIN, (0.04, 0.1), (0.044, 0.2), (0.044, 0.32), coats=[(below(0.23), GREEN)]),
        *shoes(DARK_TEAM, size=1.3),
    ]


PIP = Rival(
    skin=SKIN,
    blush=Paint("#FAA890"),
    iris=Paint("#3F9A5A"),
    muscle=0.66,
    tone=0.6,
    eyes=Feature((1.06, 1.06), (0.002, -0.004)),
    brows=Brows(Paint("#8A3A1A"), 0.008),
    skull=SKULL,
    ear=(0.166, 0.046),
    head_size=1.36,
    head_shift=(0, 0.0, -0.065),
    on_head=_on_head,
    at_rest=_smirk,
    markings=_freckles,
    outfit=_outfit,
    sleeve=[(0.05, CREAM), (0.085, GREEN), (0.12, CREAM)],
)
