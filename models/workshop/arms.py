"""The right arm and its glove, held out along +X with the back of the hand up."""

from collections.abc import Sequence

import numpy as np

from models.workshop.characters import Build
from models.workshop.fields import (
    Field,
    Floats,
    beyond,
    capsule,
    ellipsoid,
    moved,
    outside,
    overlap,
    slab,
    union,
)
from models.workshop.meshes import Mesh, occluded, painted, refined, sculpt
from models.workshop.paints import DARK_TEAM, GLOVE, NAVY, SEAM, WHITE, Paint
from models.workshop.shapes import shaped
from models.workshop.skeleton import chained, place_of, rigid

SHOULDER, WRIST = place_of("upper_arm.R"), place_of("hand.R")
BADGE, PALM = WRIST - (-0.115, 0, 0), WRIST - (-0.062, 0.016, 0)
SEAM_WIDTH = 0.0035
HOLLOW = "#F0E2E0"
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


def _flesh(girth: float, tone: float) -> list[Field]:
    """Return an arm's muscles and bones, measured from the shoulder. The elbow bends towards +Y."""

    def muscle(x: float, y: float, z: float, long: float, wide: float, deep: float) -> Field:
        out = girth * tone
        return ellipsoid((x, y * out, z * out), (long, wide * girth, deep * girth))

    deltoid = union(
        ellipsoid((0.008, 0, 0.004), np.full(3, 0.078 * girth)),
        capsule((0.03, 0, 0.012), (0.125, 0, 0.03 * girth), 0.07 * girth, 0.024 * girth),
        blend=0.02,
    )
    bone = capsule((0.04, 0, 0), (0.29, 0, 0), 0.052 * girth, 0.044 * girth)
    biceps = muscle(0.178, 0.03, 0.002, 0.078, 0.048, 0.05)
    triceps = muscle(0.14, -0.024, -0.006, 0.095, 0.047, 0.052)
    elbow = ellipsoid((0.29, -0.02 * girth, 0), np.array([0.038, 0.036, 0.036]) * girth)
    forearm = union(
        capsule((0.29, 0, 0), (0.52, 0, 0), 0.044 * girth, 0.038 * girth**0.5),
        muscle(0.362, 0.006, 0.006, 0.085, 0.06, 0.06),
        blend=0.02,
    )
    return [deltoid, union(bone, triceps, elbow, blend=0.014), biceps, forearm]


def arm(build: Build, sleeve: Sequence[tuple[float, Paint]] = ()) -> list[Mesh]:
    """Make the right arm. It ends in a ball at the shoulder, so it turns any way with no seam.

    `sleeve` has the bands of any sleeve from the shoulder down, each with the metres to its end.
    """
    girth = build.muscle * 1.1
    masses = [moved(each, SHOULDER) for each in _flesh(girth, build.tone)]
    deltoid, upper, biceps, forearm = masses

    def past(metres: float, slant: float = 0) -> Field:
        return beyond(SHOULDER - (-metres, 0, 0), (1, slant, 0))

    field = union(*masses, blend=0.006 / build.tone**2)
    if sleeve:
        loose = capsule(SHOULDER, SHOULDER - (-0.5, 0, 0), 0.083 * girth, 0.062 * girth)
        field = union(field, overlap(loose, outside(past(sleeve[-1][0])), blend=0.012))
    mesh = shaped(field, build.skin, 720)

    # A bandage, wound to and fro, and any stripes of the animal's own above it.
    coats = [
        (past(0.462, -0.35), DARK_TEAM),
        (past(0.452, -0.35), WHITE),
        (past(0.402, 0.3), DARK_TEAM),
        (past(0.39, 0.3), NAVY),
    ]
    coats += [(outside(past(metres + 0.002)), paint) for metres, paint in sleeve]
    for metres in (0.22, 0.14, 0.06) if build.stripes else ():
        coats += [
            (past(metres + 0.024, 0.2), build.skin),
            (past(metres, 0.3), build.stripes or NAVY),
        ]
    *pieces, bare = painted(refined(mesh, field, 0.07), *coats)
    if sleeve or build.stripes:
        pieces.append(bare)
    else:
        # Flat toon light hides a muscle's shape, so the hollows between them are painted darker.
        def hollow(points: Floats) -> Floats:
            swelling = np.minimum.reduce([each(points) for each in (deltoid, biceps, forearm)])
            return np.asarray(upper(points) - swelling)

        pieces += painted(bare, (hollow, build.skin.shaded(HOLLOW)))
    return chained(pieces, ["upper_arm.R", "forearm.R"], softness=0.032)
