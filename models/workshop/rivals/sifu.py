"""The old champion: a wide straw hat, a long white beard, and his belt worn over his robe."""

from models.workshop.characters import Brows, Build, Feature
from models.workshop.decals import stroke
from models.workshop.faces import Drawing, brow, cheek, open_eye, paired
from models.workshop.fields import beyond, ellipsoid, grown, overlap, slab, union
from models.workshop.meshes import Mesh, painted
from models.workshop.paints import GOLD, INK, NAVY, TEAM, Paint
from models.workshop.rivals.clothes import above, below, hoop, legs, on_legs, shoes, top, v_neck
from models.workshop.rivals.rival import Rival, scalp
from models.workshop.shapes import ball, pair, placed, shaped, tube, turned
from models.workshop.skeleton import rigid
from models.workshop.trunk import torso_field

SKIN, SNOW, STRAW = Paint("#E8B88A"), Paint("#F4F2FA"), Paint("#B07C48")
JADE, IVORY, RED = Paint("#1F7468"), Paint("#F6ECD6"), Paint("#C8403A")
SKULL = union(
    ellipsoid((0, 0, 0.01), (0.14, 0.143, 0.15)),
    ellipsoid((0, 0.028, -0.068), (0.116, 0.112, 0.095)),
    blend=0.035,
)


def _on_head() -> list[Mesh]:
    under = turned(STRAW.shaded("#C8B0A8"), (0, 0.1), (0.2, 0.04), (0.43, -0.012), sides=32)
    cone = turned(
        STRAW,
        (0.43, -0.012),
        (0.44, 0),
        (0.42, 0.014),
        (0.3, 0.068),
        (0.15, 0.15),
        (0.02, 0.235),
        (0, 0.24),
        sides=32,
    )
    woven = [(slab((0, 0, z), (0, 0, 1), 0.004), STRAW.shaded("#D0B8A0")) for z in (0.05, 0.1)]
    hat = [under, *painted(cone, (below(0.012), RED), (above(0.19), TEAM), *woven)]
    beard = tube(
        SNOW,
        (0, 0.085, -0.15, 0.044),
        (0, 0.125, -0.22, 0.05),
        (0.008, 0.155, -0.34, 0.032),
        (-0.008, 0.165, -0.45, 0.018),
        (0.02, 0.17, -0.53, 0.003),
    )
    moustache = tube(
        SNOW,
        (0.008, 0.148, -0.058, 0.009),
        (0.045, 0.142, -0.062, 0.015),
        (0.08, 0.125, -0.092, 0.015),
        (0.112, 0.115, -0.11, 0.003),
        sides=8,
    )
    temple = tube(
        SNOW,
        (0.125, -0.02, 0.07, 0.03),
        (0.15, -0.03, -0.02, 0.036),
        (0.175, -0.04, -0.12, 0.004),
        sides=8,
    )
    return [
        *placed(hat, (0, -0.01, 0.085), (1, 0.72, 1), degrees=(9, 0, 0)),
        shaped(overlap(scalp(SKULL, 0.008), beyond((0, 0.03, 0), (0, -1, 0))), SNOW, 260),
        beard,
        hoop(RED, (0.006, 0.152, -0.325), 0.032, 0.032, 0.01),
        *pair(moustache, temple),
    ]


def _serene(build: Build) -> Drawing:
    half = cheek(build) + open_eye(build, 0.02, -0.12) + brow(build, 0.04, 0.066, 0.04)
    return [*paired(half), (stroke((-0.032, -0.082), (0, -0.112), (0.032, -0.082), 0.0042), INK)]


def _lines() -> Drawing:
    crease = SKIN.shaded("#DCBEB4")
    return paired([(stroke((0.04, -0.042), (0.066, -0.052), (0.09, -0.036), 0.002), crease)])


def _outfit(build: Build) -> list[Mesh]:
    field = union(torso_field(build), ellipsoid((0, 0, 1.05), (0.16, 0.12, 0.24)), blend=0.03)
    neck = union(v_neck(1.3, 0.6), above(1.43))
    fold = overlap(slab((0, 0, 1.26), (1, 0, 0.6), 0.02), beyond((0, 0, 0), (0, 1, 0)))
    robe = turned(
        JADE, (0, 0.56), (0.24, 0.54), (0.245, 0.56), (0.225, 0.68), (0.195, 0.82), (0.15, 0.96)
    )
    slit = overlap(slab((0, 0, 0), (1, 0, 0), 0.02), beyond((0, 0, 0), (0, 1, 0)))
    skirts = placed(painted(robe, (union(below(0.59), slit), IVORY)), (0, 0, 0), (1, 0.8, 1))
    sash = [
        hoop(RED, (0, 0, 0.965), 0.152, 0.118, 0.034),
        ball(GOLD, (0, 0.148, 0.965), (0.06, 0.02, 0.052)),
        *(
            tube(
                RED,
                (0.12, 0.1, 0.95, 0.02),
                (x, 0.16, 0.82, 0.028),
                (x + 0.03, 0.18, z, 0.02),
                depth=0.4,
                sides=8,
            )
            for x, z in ((0.13, 0.68), (0.18, 0.73))
        ),
    ]
    trousers = (0.042, 0.1), (0.046, 0.26), (0.082, 0.31), (0.088, 0.44), (0.08, 0.62)
    return [
        *top(field, JADE, [(neck, SKIN), (union(grown(neck, 0.035), fold), IVORY)]),
        *on_legs(skirts, parting=0.2),
        *rigid(sash, "hips"),
        *legs(NAVY, *trousers, coats=[(below(0.27), IVORY)]),
        *shoes(NAVY, size=0.9, thick=0.02),
    ]


SIFU = Rival(
    skin=SKIN,
    blush=Paint("#E8A284"),
    iris=Paint("#6A4020"),
    muscle=0.86,
    tone=0.8,
    bruise=SKIN.shaded("#DCBEB4"),
    eyes=Feature((0.96, 0.94)),
    mouth=Feature((0.9, 0.9), (0, -0.012)),
    brows=Brows(SNOW, 0.008, 1.6, edged=True),
    skull=SKULL,
    nose=ellipsoid((0, 0.146, -0.038), (0.018, 0.021, 0.018)),
    ear=(0.143, 0.036),
    head_size=1.05,
    on_head=_on_head,
    at_rest=_serene,
    markings=_lines,
    outfit=_outfit,
    sleeve=[(0.28, JADE), (0.35, IVORY)],
)
