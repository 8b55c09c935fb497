"""The workout's coach: a grown-up in a tracksuit, with grey curls, a sweatband and a whistle."""

from models.workshop.characters import Build
from models.workshop.decals import bulge, stroke
from models.workshop.faces import Drawing, brow, cheek, mouth, open_eye, paired
from models.workshop.fields import beyond, ellipsoid, overlap, slab, union
from models.workshop.hairstyles import curly
from models.workshop.meshes import Mesh, painted
from models.workshop.paints import DARK_TEAM, GOLD, NAVY, TEAM, WHITE, Paint
from models.workshop.rivals.clothes import above, legs, seat, shoes, top, v_neck
from models.workshop.rivals.rival import Rival, hair, scalp
from models.workshop.shapes import ball, tube, turned
from models.workshop.trunk import on_torso, torso_field

SKIN, GREY = Paint("#8E5A3A"), Paint("#9A96A8")
JACKET = Paint("#F2F0FF")
SKULL = union(
    ellipsoid((0, 0, 0.01), (0.145, 0.145, 0.15)),
    ellipsoid((0, 0.025, -0.07), (0.125, 0.118, 0.098)),
    blend=0.03,
)


def _on_head() -> list[Mesh]:
    curls = overlap(curly((0, -0.005, 0.075), 0.15, 0.045, 44), above(0.11), blend=0.01)
    band = turned(WHITE, (0.125, 0.078), (0.16, 0.08), (0.164, 0.105), (0.158, 0.128), (0.11, 0.13))
    return [
        *hair(union(curls, scalp(SKULL, 0.008)), GREY, 1300),
        *painted(band, (slab((0, 0, 0.104), (0, 0, 1), 0.006), TEAM)),
    ]


def _encouraging(build: Build) -> Drawing:
    half = cheek(build) + open_eye(build, 0.026, 0) + brow(build, 0.05, 0.068, 0.05)
    smile = mouth(
        0.044, lambda u: -0.076 - 0.032 * bulge(u), lambda u: -0.081 + 0.007 * u**2, 0.014, 0
    )
    return paired(half) + smile


def _outfit(build: Build) -> list[Mesh]:
    field = union(torso_field(build), ellipsoid((0, 0.005, 1.05), (0.16, 0.125, 0.22)), blend=0.03)
    neck = union(v_neck(1.32, 0.6), above(1.43))
    coats = [(neck, SKIN), (above(1.1), JACKET)]
    cord = stroke((-0.062, 1.38), (0, 1.12), (0.062, 1.38), 0.005), NAVY
    whistle = [
        ball(GOLD, (0.008, 0.145, 1.225), (0.026, 0.018, 0.026)),
        tube(GOLD, (0.008, 0.145, 1.24, 0.011), (-0.048, 0.145, 1.24, 0.01), sides=6),
    ]
    trousers = (0.05, 0.11), (0.066, 0.18), (0.07, 0.4), (0.074, 0.5), (0.084, 0.7), (0.07, 0.86)
    seam = overlap(slab((0, 0, 0), (0, 1, 0), 0.016), beyond((0, 0, 0), (1, 0, 0)))
    return [
        *top(field, DARK_TEAM, coats, [cord]),
        *on_torso(whistle),
        *seat(NAVY, 0.16, 0.12),
        *legs(NAVY, *trousers, coats=[(seam, WHITE)]),
        *shoes(WHITE, TEAM),
    ]


COACH = Rival(
    skin=SKIN,
    blush=Paint("#9E5A40"),
    iris=Paint("#6A3A1C"),
    keyline=Paint("#A66E4A"),
    muscle=1.02,
    skull=SKULL,
    nose=ellipsoid((0, 0.146, -0.042), (0.022, 0.018, 0.014)),
    on_head=_on_head,
    at_rest=_encouraging,
    outfit=_outfit,
    sleeve=[(0.11, JACKET), (0.135, NAVY)],
)
