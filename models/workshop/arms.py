"""The right arm and its glove, held out along +X with the back of the hand up."""

import numpy as np

from models.workshop.characters import Build
from models.workshop.fields import (
    Field,
    Floats,
    beyond,
    capsule,
    ellipsoid,
    moved,
    overlap,
    slab,
    union,
)
from models.workshop.meshes import Mesh, occluded, painted, refined, sculpt
from models.workshop.paints import DARK_TEAM, GLOVE, NAVY, SEAM, WHITE
from models.workshop.skeleton import chained, place_of, rigid

SHOULDER, WRIST = place_of("upper_arm.R"), place_of("hand.R")
BADGE, PALM = WRIST - (-0.115, 0, 0), WRIST - (-0.062, 0.016, 0)
SEAM_WIDTH = 0.0035
KNUCKLES = -0.066, -0.022, 0.022, 0.066

_BACK = union(
    ellipsoid((0.125, 0, 0.006), (0.118, 0.104, 0.092)),
    capsule((0, 0, 0), (0.07, 0, -0.006), 0.058, 0.072),
    blend=0.025,
)
_HEEL = ellipsoid((0.06, -0.008, -0.038), (0.062, 0.072, 0.05))
# One padded roll with four knuckles on its ridge, so that head on it is a fist and not a ball.
_FINGERS = union(
    ellipsoid((0.172, -0.004, -0.03), (0.072, 0.094, 0.076)),
    union(
        *(
            ellipsoid((0.198 - 5 * y * y, y, 0.041 - 3.4 * y * y), (0.048, 0.04, 0.048))
            for y in KNUCKLES
        ),
        blend=0.012,
    ),
    blend=0.02,
)
_PADDING = moved(union(_BACK, union(_FINGERS, _HEEL, blend=0.004), blend=0.012), WRIST)
_THUMB = moved(
    union(
        capsule((0.04, 0.042, -0.024), (0.1, 0.09, -0.04), 0.04, 0.046),
        capsule((0.1, 0.09, -0.04), (0.178, 0.078, -0.07), 0.046, 0.037),
        blend=0.008,
    ),
    WRIST,
)
FIST = union(_PADDING, _THUMB, blend=0.006)
_CUFF = moved(
    overlap(
        capsule((-0.1, 0, 0), (0.05, 0, 0), 0.073, 0.067),
        slab((-0.03, 0, 0), (1, 0, 0), 0.046),
        blend=0.018,
    ),
    WRIST,
)


def _stitched(fist: Mesh, crease: Field, within: Field) -> list[Mesh]:
    """Paint a dark line where `crease` is zero, which tapers away at the edge of `within`."""

    def half_width(points: Floats) -> Floats:
        return np.clip(-within(points) * 0.2, 0, SEAM_WIDTH)

    return painted(
        fist,
        (lambda points: crease(points) + half_width(points), GLOVE),
        (lambda points: crease(points) - half_width(points), SEAM),
    )


def glove() -> list[Mesh]:
    """Make the right glove and its cuff, bound to the hand's joint."""
    fist = sculpt(
        FIST, WRIST - (0.08, 0.14, 0.14), WRIST + np.array([0.28, 0.16, 0.12]), 1700, GLOVE
    )
    thumb, seam, mitt = _stitched(
        fist,
        lambda points: _THUMB(points) - _PADDING(points),
        beyond(WRIST - (-0.06, 0, 0), (1, 0, 0)),
    )
    pieces, ridge = [thumb, seam], moved(ellipsoid((0.228, 0, 0.04), (0.055, 0.3, 0.058)), WRIST)
    for y in (0.044, 0, -0.044):
        *done, mitt = _stitched(mitt, beyond(WRIST - (0, -y, 0), (0, 1, 0)), ridge)
        pieces += done

    def nearer(metres: float) -> Field:
        return beyond(WRIST - (metres, 0, 0), (-1, 0, 0))

    # Navy and white together are as bright as the glove, so the cuff does not flash.
    cuff = sculpt(_CUFF, WRIST - 0.1, WRIST + 0.1, 300, WHITE)
    bands = (nearer(0.058), NAVY), (nearer(0.034), WHITE), (nearer(0.006), NAVY)
    return rigid(occluded([*pieces, mitt, *painted(cuff, *bands)], union(FIST, _CUFF)), "hand.R")


def arm(build: Build) -> list[Mesh]:
    """Make the right arm. It ends in a ball at the shoulder, so it turns any way with no seam."""
    girth = build.muscle * 1.1
    upper = union(
        capsule((0.015, 0, 0.004), (0.11, 0, 0), 0.079 * girth, 0.058 * girth),
        capsule((0.1, 0, 0), (0.29, 0, 0), 0.058 * girth, 0.05 * girth),
        ellipsoid((0.17, 0.008, 0), (0.095, 0.064 * girth, 0.058 * girth)),
        blend=0.015,
    )
    lower = union(
        capsule((0.29, 0, 0), (0.52, 0, 0), 0.048 * girth, 0.04 * girth**0.5),
        ellipsoid((0.37, 0, 0), (0.11, 0.061 * girth, 0.058 * girth)),
        blend=0.012,
    )
    field = moved(union(upper, lower, blend=0.004), SHOULDER)
    mesh = sculpt(field, SHOULDER - 0.17, SHOULDER + np.array([0.62, 0.17, 0.17]), 900, build.skin)

    def past(metres: float, slant: float) -> Field:
        return beyond(SHOULDER - (-metres, 0, 0), (1, slant, 0))

    # A bandage, wound on the slant, and any stripes of the animal's own above it.
    wraps = [
        (past(0.425, 0.3), DARK_TEAM),
        (past(0.415, 0.3), WHITE),
        (past(0.355, 0.3), DARK_TEAM),
    ]
    wraps.append((past(0.343, 0.3), NAVY))
    for metres in (0.22, 0.14, 0.06) if build.stripes else ():
        wraps += [
            (past(metres + 0.024, 0.2), build.skin),
            (past(metres, 0.3), build.stripes or NAVY),
        ]
    pieces = painted(refined(mesh, field, 0.07), *wraps)
    return chained(pieces, ["upper_arm.R", "forearm.R"], softness=0.045)
