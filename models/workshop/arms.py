"""The right arm and its glove, held out along +X with the back of the hand up."""

import numpy as np

from models.workshop.characters import Character
from models.workshop.fields import beyond, capsule, ellipsoid, moved, outside, overlap, slab, union
from models.workshop.meshes import Mesh, occluded, painted, sculpt
from models.workshop.paints import GLOVE, NAVY, WHITE
from models.workshop.skeleton import chained, place_of, rigid

SHOULDER, WRIST = place_of("upper_arm.R"), place_of("hand.R")

_PADDING = union(
    ellipsoid((0.118, 0, 0.012), (0.122, 0.104, 0.086)),
    ellipsoid((0.172, -0.002, -0.032), (0.072, 0.094, 0.074)),
    capsule((0, 0, 0), (0.07, 0, -0.012), 0.058, 0.07),
    blend=0.025,
)
_FINGER_CREASE = capsule((0.098, -0.12, -0.092), (0.098, 0.06, -0.092), 0.018, 0.018)
_THUMB = union(
    capsule((0.05, 0.05, -0.026), (0.105, 0.094, -0.042), 0.042, 0.043),
    capsule((0.105, 0.094, -0.042), (0.162, 0.09, -0.062), 0.043, 0.034),
    blend=0.008,
)
FIST = moved(
    union(overlap(_PADDING, outside(_FINGER_CREASE), blend=0.02), _THUMB, blend=0.006), WRIST
)
_CUFF = moved(
    overlap(
        capsule((-0.1, 0, 0), (0.05, 0, 0), 0.075, 0.068),
        slab((-0.03, 0, 0), (1, 0, 0), 0.046),
        blend=0.018,
    ),
    WRIST,
)


def glove() -> list[Mesh]:
    fist = sculpt(
        FIST, WRIST - (0.08, 0.13, 0.13), WRIST + np.array([0.27, 0.16, 0.12]), 2200, GLOVE
    )
    cuff = sculpt(_CUFF, WRIST - 0.1, WRIST + 0.1, 600, NAVY)
    above_strap = beyond(WRIST - (0.041, 0, 0), (-1, 0, 0))
    below_strap = beyond(WRIST - (0.023, 0, 0), (1, 0, 0))
    pieces = [fist, *painted(cuff, (above_strap, WHITE), (below_strap, WHITE))]
    return rigid(occluded(pieces, union(FIST, _CUFF)), "hand.R")


def arm(character: Character) -> list[Mesh]:
    """Closed at the shoulder by a ball, so that it can turn any way with no seam."""
    girth = character.muscle
    upper = union(
        ellipsoid((0.018, 0, 0.004), np.array([0.098, 0.082, 0.084]) * girth),
        capsule((0.03, 0, 0), (0.29, 0, 0), 0.058 * girth, 0.05 * girth),
        ellipsoid((0.165, 0.018, 0), (0.085, 0.056 * girth, 0.055 * girth)),
        ellipsoid((0.14, -0.018, 0), (0.09, 0.052 * girth, 0.052 * girth)),
        blend=0.012,
    )
    lower = union(
        capsule((0.29, 0, 0), (0.52, 0, 0), 0.05 * girth, 0.046),
        ellipsoid((0.385, 0, 0), (0.105, 0.062 * girth, 0.06 * girth)),
        blend=0.012,
    )
    field = moved(union(upper, lower, blend=0.006), SHOULDER)
    mesh = sculpt(
        field, SHOULDER - 0.11, SHOULDER + np.array([0.6, 0.11, 0.11]), 1300, character.skin
    )
    return chained(occluded([mesh], field), ["upper_arm.R", "forearm.R"], softness=0.035)
