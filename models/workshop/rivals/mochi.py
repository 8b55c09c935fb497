"""A cheerful sumo pupil: as wide as he is round, in a topknot and a festival coat."""

from models.workshop.characters import Brows, Build, Feature
from models.workshop.decals import bulge, oval, stroke
from models.workshop.faces import Drawing, brow, mouth, open_eye, paired
from models.workshop.fields import Field, both_sides, capsule, ellipsoid, union
from models.workshop.meshes import Mesh
from models.workshop.paints import NAVY, TEAM, WHITE, Paint
from models.workshop.rivals.clothes import above, below, hoop, legs, on_legs, shoes, top
from models.workshop.rivals.rival import Rival, hair, scalp
from models.workshop.shapes import ball, pair, shaped, tube
from models.workshop.skeleton import rigid

SKIN, BLACK = Paint("#F7CBA2"), Paint("#363052")
TEA, CREAM, PLUM = Paint("#6FB454"), Paint("#FFF0D2"), Paint("#7A3466")
SKULL = union(
    ellipsoid((0, 0, 0.015), (0.148, 0.145, 0.14)),
    ellipsoid((0, 0.018, -0.065), (0.182, 0.132, 0.1)),
    blend=0.04,
)
BODY = union(
    ellipsoid((0, -0.02, 1.0), (0.43, 0.31, 0.32)),
    ellipsoid((0, -0.02, 1.25), (0.29, 0.2, 0.2)),
    blend=0.07,
)


def _on_head() -> list[Mesh]:
    combed = union(
        scalp(SKULL, 0.014),
        both_sides(ellipsoid((0.125, -0.03, 0.05), (0.055, 0.09, 0.06))),
        capsule((0, -0.01, 0.15), (0, -0.01, 0.22), 0.036, 0.028),
        blend=0.02,
    )
    # The knot spreads like a ginkgo leaf.
    leaf = (
        capsule((0, -0.01, 0.215), (x, 0.01, z), 0.024, 0.034)
        for x, z in ((0, 0.285), (0.04, 0.275), (0.07, 0.25))
    )
    cord = hoop(WHITE, (0, -0.01, 0.197), 0.033, 0.033, 0.011)
    return [
        *hair(combed, BLACK, 900),
        *hair(both_sides(union(*leaf, blend=0.008)), BLACK, 450),
        cord,
    ]


def _beaming(build: Build) -> Drawing:
    half = open_eye(build, 0.034, -0.05) + brow(build, 0.058, 0.072, 0.056)
    smile = mouth(
        0.044, lambda u: -0.07 - 0.042 * bulge(u), lambda u: -0.075 + 0.005 * u**2, 0, 0.02
    )
    return paired(half) + smile


def _outfit(build: Build) -> list[Mesh]:
    def opening(width: float) -> Field:
        return ellipsoid((0, 0.3, 1.1), (width, 0.33, 0.6))

    spots = (0.2, 1.3), (0.245, 1.17), (0.335, 1.07), (0.235, 1.02)
    drawing = paired([(oval(x, z, 0.022, 0.024), CREAM) for x, z in spots])
    drawing.append(
        (stroke((-0.016, 0.99), (0, 0.965), (0.016, 0.99), 0.004), SKIN.shaded("#C89080"))
    )
    belt = [
        hoop(PLUM, (0, -0.02, z), x, y, 0.04)
        for z, x, y in ((0.88, 0.39, 0.28), (0.825, 0.36, 0.255))
    ]
    cords = [
        tube(CREAM, (x, y, 0.83, 0.011), (x * 1.15, y + 0.04, 0.62, 0.011), sides=6)
        for x, y in ((0.07, 0.26), (0.15, 0.24), (0.23, 0.2))
    ]
    knot = ball(TEAM, (0, 0.285, 0.85), (0.07, 0.03, 0.06))
    return [
        *top(
            BODY,
            TEA,
            [(union(opening(0.125), above(1.43)), SKIN), (opening(0.175), PLUM)],
            drawing,
            hem=0.82,
        ),
        *rigid([*belt, *pair(*cords), knot], "hips"),
        *on_legs(
            [
                shaped(
                    both_sides(capsule((0.16, -0.02, 0.84), (0.125, 0, 0.64), 0.2, 0.135)),
                    NAVY,
                    420,
                )
            ]
        ),
        *legs(
            SKIN,
            (0.06, 0.08),
            (0.075, 0.18),
            (0.1, 0.32),
            (0.098, 0.44),
            (0.11, 0.54),
            (0.105, 0.7),
            coats=[(below(0.2), WHITE), (above(0.55), NAVY)],
        ),
        *shoes(WHITE, PLUM, size=1.1),
    ]


MOCHI = Rival(
    skin=SKIN,
    blush=Paint("#F99C90"),
    iris=Paint("#5A3420"),
    muscle=1.42,
    tone=0.5,
    eyes=Feature((0.95, 0.95), (0.008, 0)),
    mouth=Feature((1.1, 1)),
    brows=Brows(BLACK, 0.011, 0.9),
    skull=SKULL,
    ear=(0.176, 0.036),
    head_size=1.08,
    head_shift=(0, 0.025, -0.01),
    on_head=_on_head,
    at_rest=_beaming,
    markings=lambda: paired([(oval(0.112, -0.058, 0.03, 0.022), Paint("#F99C90"))]),
    outfit=_outfit,
    sleeve=[(0.13, TEA), (0.165, PLUM)],
)
