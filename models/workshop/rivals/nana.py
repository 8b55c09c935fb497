"""A spry grandmother: stooped under her shawl, with knitting needles crossed in her bun."""

import numpy as np

from models.workshop.characters import Brows, Build, Feature
from models.workshop.decals import between, bulge, oval, stroke
from models.workshop.faces import Drawing, brow, cheek, open_eye, paired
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
from models.workshop.paints import DARK_TEAM, GOLD, TEAM, WHITE, Paint
from models.workshop.rivals.clothes import (
    below,
    hoop,
    legs,
    on_legs,
    shoes,
    top,
)
from models.workshop.rivals.rival import Rival, hair, scalp
from models.workshop.shapes import ball, pair, placed, shaped, strand, tube, turned
from models.workshop.trunk import on_torso

SKIN, SILVER = Paint("#DDA67C"), Paint("#E4E0F0")
BERRY, CREAM, TEAL = Paint("#B83A5E"), Paint("#FFEBCB"), Paint("#2A8A84")
PLUM = Paint("#6A3A78")
SKULL = union(
    ellipsoid((0, 0, 0.01), (0.148, 0.145, 0.145)),
    ellipsoid((0, 0.022, -0.06), (0.142, 0.12, 0.09)),
    blend=0.03,
)


def _on_head() -> list[Mesh]:
    waves = union(
        scalp(SKULL, 0.016, 0.115),
        both_sides(
            strand(
                (0.025, 0.095, 0.135, 0.034), (0.1, 0.07, 0.1, 0.048), (0.145, 0.01, 0.04, 0.044)
            )
        ),
        blend=0.01,
    )
    bun = union(
        *(
            ellipsoid((x, -0.03, 0.255), (0.075, 0.1 - 0.3 * abs(x), 0.1 - 0.3 * abs(x)))
            for x in (-0.05, 0, 0.05)
        ),
        blend=0.004,
    )
    needle = tube(
        Paint("#C98A4A"), (-0.19, -0.03, 0.17, 0.005), (0.22, -0.03, 0.39, 0.011), sides=6
    )
    turns = np.arange(9) % 8 * np.pi / 4
    lens = (
        (0.062 + 0.052 * np.cos(t), 0.152 - 0.02 * np.cos(t), 0.052 * np.sin(t), 0.004)
        for t in turns
    )
    frame = [
        tube(GOLD, *lens, sides=5, rings=19),
        tube(GOLD, (0, 0.17, 0.012, 0.005), (0.012, 0.17, 0.008, 0.005), sides=5),
        tube(GOLD, (0.114, 0.132, 0.005, 0.005), (0.155, 0.04, 0.012, 0.005), sides=5),
    ]
    return [
        *hair(waves, SILVER, 950),
        *hair(bun, SILVER, 420),
        hoop(TEAM, (0, -0.028, 0.175), 0.07, 0.066, 0.016),
        *pair(needle, ball(BERRY, (0.225, -0.03, 0.393), 0.026, sides=8), *frame),
        *pair(ball(WHITE, (0.158, 0.025, -0.068), 0.015, sides=6)),
    ]


def _knowing(build: Build) -> Drawing:
    half = cheek(build) + open_eye(build, 0.02, -0.1) + brow(build, 0.066, 0.084, 0.064)
    smile = stroke((-0.04, -0.078), (0, -0.118), (0.04, -0.078), 0.0052), Paint("#9A2A48")
    return [*paired(half), smile]


def _lines() -> Drawing:
    crease = SKIN.shaded("#DCBEB4")
    return paired([(stroke((0.04, -0.056), (0.066, -0.074), (0.058, -0.104), 0.0022), crease)])


def _outfit(build: Build) -> list[Mesh]:
    field = union(
        ellipsoid((0, 0.01, 1.1), (0.185, 0.15, 0.24)),
        ellipsoid((0, -0.05, 1.31), (0.2, 0.16, 0.15)),
        blend=0.04,
    )
    hump = union(
        ellipsoid((0, -0.06, 1.37), (0.275, 0.19, 0.19)),
        capsule((0, 0.06, 1.33), (0, 0.13, 1.2), 0.12, 0.03),
        blend=0.05,
    )
    cut = both_sides(beyond((0, 0, 1.15), (-0.75, 0.1, 1)))
    shawl = shaped(overlap(hump, cut, blend=0.03), TEAL, 900)
    buttons = [(oval(0, z, 0.013, 0.013), CREAM) for z in (1.11, 1.05, 0.99)]
    pockets = paired(
        [(between(0.06, 0.13, lambda u: 1.0 - 0.03 * bulge(u), lambda u: 1.04 + 0 * u), TEAM)]
    )
    skirt = turned(
        PLUM,
        (0, 0.6),
        (0.27, 0.45),
        (0.285, 0.46),
        (0.265, 0.56),
        (0.24, 0.68),
        (0.205, 0.82),
        (0.15, 0.96),
    )
    hemmed = painted(skirt, (below(0.49), CREAM), (slab((0, 0, 0.55), (0, 0, 1), 0.012), CREAM))
    return [
        *top(field, BERRY, [], buttons + pockets),
        *on_torso(painted(shawl, (outside(grown(cut, -0.028)), CREAM))),
        *on_torso([ball(GOLD, (0, 0.168, 1.235), (0.026, 0.014, 0.03), sides=8)]),
        *on_legs(placed(hemmed, (0, 0, 0), (1, 0.85, 1)), parting=0.25),
        *legs(
            Paint("#8A6A8E"),
            (0.04, 0.1),
            (0.05, 0.3),
            (0.046, 0.42),
            (0.05, 0.52),
            coats=[(below(0.22), CREAM)],
        ),
        *shoes(DARK_TEAM, size=0.95),
    ]


NANA = Rival(
    skin=SKIN,
    blush=Paint("#E8867E"),
    iris=Paint("#6A4428"),
    muscle=0.74,
    tone=0.6,
    eyes=Feature((0.95, 0.95), (0.006, 0.003)),
    brows=Brows(Paint("#4E4460"), 0.006),
    bruise=SKIN.shaded("#DCBEB4"),
    lashes=True,
    skull=SKULL,
    nose=ellipsoid((0, 0.15, -0.044), (0.021, 0.02, 0.017)),
    head_size=1.06,
    head_shift=(0, 0.07, -0.075),
    on_head=_on_head,
    at_rest=_knowing,
    markings=_lines,
    outfit=_outfit,
    sleeve=[(0.31, BERRY), (0.35, CREAM)],
)
