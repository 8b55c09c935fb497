"""A dancer: a huge round afro, starry glasses pushed up into it, a wide collar and flares."""

import numpy as np
from attrs import evolve

from models.workshop.characters import Build
from models.workshop.decals import bulge, star, stroke
from models.workshop.faces import Drawing, brow, cheek, flipped, mouth, open_eye, paired
from models.workshop.fields import (
    capsule,
    ellipsoid,
    grown,
    moved,
    outside,
    overlap,
    squashed,
    union,
    unit,
)
from models.workshop.hairstyles import curly
from models.workshop.meshes import Mesh
from models.workshop.paints import GOLD, TEAM, WHITE, Paint
from models.workshop.rivals.clothes import (
    above,
    below,
    hoop,
    legs,
    seat,
    shoes,
    top,
    v_neck,
)
from models.workshop.rivals.rival import Rival, hair
from models.workshop.shapes import ball, pair, placed, shaped, tube
from models.workshop.skeleton import rigid
from models.workshop.trunk import on_torso, torso_field

SKIN, HAIR = Paint("#9C6340"), Paint("#5E3A30")
MIDDLE = 0, -0.06, 0.105
ORANGE, VIOLET = Paint("#F2802C"), Paint("#8A3AC0")
SKULL = union(
    ellipsoid((0, 0, 0.01), (0.143, 0.145, 0.15)),
    ellipsoid((0, 0.028, -0.072), (0.12, 0.115, 0.096)),
    blend=0.03,
)


def _on_head() -> list[Mesh]:
    face = ellipsoid((0, 0.17, -0.06), (0.155, 0.24, 0.175))
    afro = overlap(curly(MIDDLE, 0.3, 0.085, 56), outside(face), blend=0.02)
    sideburn = tube(HAIR, (0.138, 0.045, 0.03, 0.02), (0.127, 0.06, -0.06, 0.016), sides=6)
    lens = []
    for radius, y, paint in ((0.074, 0, GOLD), (0.05, 0.008, VIOLET)):
        turns = np.arange(5) * 2 * np.pi / 5
        points = (
            capsule((0, 0, 0), (radius * np.sin(t), 0, radius * np.cos(t)), 0.45 * radius, 0.005)
            for t in turns
        )
        lens.append(shaped(moved(squashed(union(*points), 0.35), (0, y, 0)), paint, 170))
    glasses = placed(lens, (0.07, 0.228, 0.195), degrees=(12, 8, -14))
    # Lit as one ball, or each curl would catch a fleck of the rim light.
    curls = [
        evolve(m, normals=unit(m.normals + 9 * (m.points - MIDDLE))) for m in hair(afro, HAIR, 1900)
    ]
    return [*curls, *pair(sideburn, *glasses)]


def _dazzling(build: Build) -> Drawing:
    eyes = paired(cheek(build) + open_eye(build, 0.02, 0.04))
    brows = brow(build, 0.046, 0.078, 0.058) + flipped(brow(build, 0.04, 0.056, 0.046))
    smile = mouth(
        0.052, lambda u: -0.074 - 0.036 * bulge(u), lambda u: -0.08 + 0.008 * u**2, 0.018, 0
    )
    return eyes + brows + smile


def _outfit(build: Build) -> list[Mesh]:
    field = torso_field(build)
    chest = union(v_neck(1.17, 0.36), above(1.42))
    flap = tube(
        WHITE,
        (0, 0, 0, 0.04),
        (0.05, 0, 0, 0.072),
        (0.15, 0, 0, 0.045),
        (0.27, 0, 0, 0.004),
        depth=0.3,
        rings=7,
    )
    wing = placed([flap], (0.065, 0.065, 1.385), degrees=(38, -10, 8))
    sequins = paired([(star(0.018) + np.array(at), GOLD) for at in ((0.115, 1.17), (0.07, 1.09))])
    chain = stroke((-0.05, 1.36), (0, 1.2), (0.05, 1.36), 0.004), GOLD
    medal = ball(GOLD, (0, 0.13, 1.265), (0.028, 0.01, 0.028))
    flares = (
        (0.13, 0.075),
        (0.132, 0.09),
        (0.1, 0.2),
        (0.066, 0.36),
        (0.058, 0.46),
        (0.072, 0.62),
        (0.075, 0.85),
    )
    belt = [
        hoop(WHITE, (0, 0, 0.955), 0.128, 0.1, 0.024),
        ball(TEAM, (0, 0.122, 0.955), (0.05, 0.02, 0.04)),
    ]
    return [
        *top(
            field,
            ORANGE,
            [(chest, SKIN), (grown(v_neck(1.17, 0.36), 0.035), WHITE)],
            [*sequins, chain],
        ),
        *on_torso([*pair(*wing), medal]),
        *rigid(belt, "hips"),
        *seat(VIOLET, 0.155, 0.112),
        *legs(VIOLET, *flares, coats=[(below(0.13), ORANGE), (below(0.17), WHITE)]),
        *shoes(WHITE, GOLD, size=1.1, thick=0.04),
    ]


DISCO = Rival(
    skin=SKIN,
    blush=Paint("#AA6446"),
    iris=Paint("#6A3A1C"),
    keyline=Paint("#B07650"),
    muscle=0.92,
    skull=SKULL,
    nose=ellipsoid((0, 0.144, -0.042), (0.023, 0.018, 0.014)),
    ear=(0.146, 0.032),
    head_shift=(0, 0, 0.015),
    on_head=_on_head,
    at_rest=_dazzling,
    outfit=_outfit,
    sleeve=[(0.2, ORANGE), (0.235, WHITE)],
)
