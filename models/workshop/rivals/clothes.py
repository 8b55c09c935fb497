"""What the rivals' outfits are cut from: tops, trousers, legs, shoes and belts."""

from collections.abc import Sequence

import numpy as np
from attrs import evolve

from models.workshop.decals import Patch, lay_on
from models.workshop.fields import Field, beyond, box, ellipsoid, overlap, union
from models.workshop.head import VIEWER_RIGHT
from models.workshop.meshes import Mesh, clip, occluded, painted, refined
from models.workshop.paints import WHITE, Paint
from models.workshop.shapes import pair, placed, shaped, tube, turned
from models.workshop.skeleton import DOWN, UP, Point, chained, ease, rigid
from models.workshop.trunk import on_torso

Coat = tuple[Field, Paint]
LEG_X = 0.1


def above(height: float) -> Field:
    return beyond((0, 0, height), UP)


def below(height: float) -> Field:
    return beyond((0, 0, height), DOWN)


def v_neck(point: float, spread: float) -> Field:
    """Return a V on the chest, from the height `point`, that widens by `spread` for each metre."""
    sides = (beyond((0, 0, point), (x, 0, spread)) for x in (-1, 1))
    return overlap(*sides, beyond((0, -0.02, 0), (0, 1, 0)))


def top(
    field: Field,
    paint: Paint,
    coats: Sequence[Coat],
    drawing: Sequence[tuple[Patch, Paint]] = (),
    hem: float = 0.88,
) -> list[Mesh]:
    """Make a torso down to `hem`, in these coats of paint, with a drawing on its front.

    The drawing's heights are from the floor.
    """
    mesh = refined(clip(shaped(field, paint, 1200), above(hem)), field, 0.055)
    front = lay_on(field, (0, 0, 0), VIEWER_RIGHT, UP, drawing)
    return on_torso(occluded(painted(mesh, *coats), field) + front)


def on_legs(meshes: Sequence[Mesh], parting: float = 0.03) -> list[Mesh]:
    """Skin the meshes to the hips and both thighs, blending within `parting` of the middle."""
    skinned = []
    for mesh in meshes:
        x, _, z = mesh.points.T
        on_right, on_thighs = ease(x, -parting, parting), ease(z, 0.9, 0.7)
        shares = 1 - on_thighs, on_thighs * on_right, on_thighs * (1 - on_right)
        weights = dict(zip(("hips", "thigh.R", "thigh.L"), shares, strict=True))
        skinned.append(evolve(mesh, weights=weights))
    return skinned


def seat(paint: Paint, width: float, depth: float) -> list[Mesh]:
    """Make the top of a pair of trousers, which joins the legs to the waist."""
    return on_legs([shaped(ellipsoid((0, 0, 0.87), (width, depth, 0.135)), paint, 260)])


def legs(paint: Paint, *profile: tuple[float, float], coats: Sequence[Coat] = ()) -> list[Mesh]:
    """Make both legs, or trouser legs, from their radii and heights, going upwards."""
    (_, low), (radius, high) = profile[0], profile[-1]
    leg = turned(paint, (0, low), *profile, (0, high + radius / 2), sides=14)
    pieces = placed(painted(leg, *coats), (LEG_X, 0, 0))
    return pair(*chained(pieces, ["hips", "thigh.R", "shin.R"], softness=0.05))


def shoes(paint: Paint, sole: Paint = WHITE, size: float = 1, thick: float = 0.028) -> list[Mesh]:
    """Make a pair of shoes, `size` times as large as the fighters', on a sole this `thick`."""
    toe = ellipsoid((LEG_X, 0.09 * size, 0.04), np.array([0.07, 0.1, 0.065]) * size)
    heel = box((LEG_X, 0, 0.05), np.array([0.06, 0.075, 0.085]) * size, 0.05 * size)
    shoe = shaped(overlap(union(toe, heel, blend=0.04), above(0), blend=0.012), paint, 260)
    return pair(*rigid(painted(shoe, (below(thick), sole)), "foot.R"))


def hoop(
    paint: Paint, centre: Point, width: float, depth: float, radius: float, dip: float = 0
) -> Mesh:
    """Make a level ring, such as a belt or collar, whose front is lower by `dip`."""
    x, y, z = centre
    turns = np.arange(9) % 8 * np.pi / 4
    knots = (
        (x + width * np.sin(t), y + depth * np.cos(t), z - dip * np.cos(t), radius) for t in turns
    )
    return tube(paint, *knots, sides=7, rings=21)
