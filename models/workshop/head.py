"""Skull, headgear and hair. All ride on the head joint, so nothing can come off."""

import numpy as np
from attrs import evolve

from models.workshop import fields
from models.workshop.decals import lay_on
from models.workshop.faces import Drawing
from models.workshop.fields import (
    beyond,
    both_sides,
    box,
    ellipsoid,
    moved,
    outside,
    overlap,
    union,
)
from models.workshop.hairstyles import HAIRSTYLES
from models.workshop.meshes import Mesh, clip, occluded, painted, sculpt
from models.workshop.paints import DARK_TEAM, HAIR, SKIN, WHITE
from models.workshop.shapes import placed, shaped
from models.workshop.skeleton import place_of, rigid

MIDDLE = place_of("face")
BROW = MIDDLE - (0, 0, -0.121)
# Seen from the front, the viewer's right is the fighter's left.
VIEWER_RIGHT, UP = (-1, 0, 0), (0, 0, 1)

BARE_SKULL = union(
    ellipsoid((0, 0, 0.01), (0.15, 0.148, 0.15)),
    ellipsoid((0, 0.022, -0.062), (0.133, 0.122, 0.098)),
    blend=0.03,
)
NOSE = ellipsoid((0, 0.148, -0.043), (0.018, 0.018, 0.013))
_WINDOW = box((0, 0.2, -0.085), (0.124, 0.3, 0.168), 0.05)
_PADDING = union(
    overlap(
        ellipsoid((0, 0, 0.0), (0.186, 0.18, 0.205)),
        beyond((0, 0, 0.15), (0, 0, -1)),
        beyond((0, 0, -0.125), (0, 0.25, 1)),
        blend=0.025,
    ),
    ellipsoid((0, 0.10, 0.108), (0.135, 0.085, 0.05)),
    both_sides(ellipsoid((0.128, 0.075, -0.08), (0.048, 0.062, 0.062))),
    blend=0.02,
)
_EAR_PADS = both_sides(ellipsoid((0.172, -0.005, -0.015), (0.036, 0.064, 0.068)))

SKULL = moved(BARE_SKULL, MIDDLE)
HEADGEAR = moved(
    union(overlap(_PADDING, outside(_WINDOW), blend=0.022), _EAR_PADS, blend=0.006), MIDDLE
)


def head(hairstyle: str) -> list[Mesh]:
    """Make the fighters' head, in its headgear, with one of the `HAIRSTYLES`."""
    style = HAIRSTYLES[hairstyle]
    skin = moved(union(BARE_SKULL, NOSE, blend=0.012), MIDDLE)
    under_headgear = box((0, 0, -0.1), (0.17, 0.3, 0.2), 0.01)
    hair = moved(overlap(style.top, outside(under_headgear)), MIDDLE)
    low, high = MIDDLE - (0.23, 0.22, 0.2), MIDDLE + 0.23
    buried = fields.grown(union(HEADGEAR, hair), -0.008)
    meshes = [
        evenly_lit(clip(sculpt(skin, low, high, 1600, SKIN), outside(buried))),
        *painted(
            clip(sculpt(HEADGEAR, low, high, 1850, DARK_TEAM), outside(fields.grown(skin, -0.008))),
            (moved(fields.grown(_EAR_PADS, 0.003), MIDDLE), WHITE),
            (moved(fields.grown(_WINDOW, 0.011), MIDDLE), WHITE),
        ),
        shaped(hair, HAIR, style.triangles),
        *placed(style.pieces(), MIDDLE),
    ]
    return rigid(occluded(meshes, union(skin, HEADGEAR, hair)), "head")


def face(drawing: Drawing) -> list[Mesh]:
    """Lay a drawn expression on the skull, as meshes bound to the head's joint."""
    layers = lay_on(SKULL, MIDDLE, VIEWER_RIGHT, UP, drawing)
    return rigid([evenly_lit(mesh) for mesh in layers], "head")


def evenly_lit(mesh: Mesh) -> Mesh:
    """Return the mesh with its normals leaning forward, so the chin's shadow is not a beard."""
    lean = np.clip(mesh.normals[:, 1:2], 0, 1) * (0, 1.2, 0.75)
    return evolve(mesh, normals=fields.unit(mesh.normals + lean))
