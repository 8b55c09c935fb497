"""What stands in a circle round each boss's floor. Each is made at the origin."""

from models.workshop.fields import (
    Field,
    beyond,
    box,
    capsule,
    ellipsoid,
    overlap,
    slab,
    union,
)
from models.workshop.meshes import Mesh, painted, sculpt
from models.workshop.painting import around
from models.workshop.paints import Paint

UP = 0, 0, 1


def _piece(shape: Field, colour: str, triangles: int = 160) -> Mesh:
    return sculpt(shape, (-0.46, -0.46, -0.3), (0.46, 0.46, 1.6), triangles, Paint(colour))


def _tuft(foot: float, reach: float, top: float, girth: float, count: int) -> Field:
    """Petals or leaves, which swell and then come to a point."""
    halves = []
    for x, y in around(0, 0, [reach] * count):
        middle = 0.65 * x, 0.65 * y, (foot + top) / 2
        halves += [
            capsule((0, 0, foot), middle, girth / 2, girth),
            capsule(middle, (x, y, top), girth, 0.02),
        ]
    return union(*halves)


def lotus() -> list[Mesh]:
    return [
        _piece(ellipsoid((0, 0, 0.02), (0.42, 0.42, 0.05)), "#48BC68", 90),
        _piece(_tuft(0.08, 0.34, 0.3, 0.085, 6), "#FF86BE", 260),
        _piece(_tuft(0.1, 0.15, 0.52, 0.085, 3), "#FFC2DE"),
    ]


def carrot() -> list[Mesh]:
    root = _piece(capsule((0, 0, -0.05), (0, 0, 0.42), 0.13, 0.21), "#FF8A26", 200)
    grooves = [(slab((0, 0, z), (0.2, 0, 1), 0.014), Paint("#D0581E")) for z in (0.16, 0.36)]
    return [*painted(root, *grooves), _piece(_tuft(0.58, 0.28, 1.15, 0.07, 5), "#6CD84A", 260)]


def toadstool() -> list[Mesh]:
    dome = overlap(ellipsoid((0, 0, 0.4), (0.38, 0.38, 0.32)), beyond((0, 0, 0.4), UP), blend=0.05)
    spots = [ellipsoid((x, y, 0.55), (0.075,) * 3) for x, y in around(0, 0, [0.28] * 6, 0.3)]
    return [
        _piece(capsule((0, 0, 0.05), (0, 0, 0.45), 0.15, 0.1), "#FFEED0", 90),
        _piece(dome, "#F2584E"),
        _piece(union(*spots), "#FFF6E6", 200),
    ]


def beacon() -> list[Mesh]:
    post = union(
        box((0, 0, 0.08), (0.22, 0.22, 0.1), 0.04), capsule((0, 0, 0), (0, 0, 0.8), 0.12, 0.09)
    )
    coils = union(*(ellipsoid((0, 0, z), (0.2, 0.2, 0.05)) for z in (0.42, 0.58, 0.74)))
    lamp = ellipsoid((0, 0, 0.98), (0.16,) * 3)
    return [_piece(post, "#5664B0"), _piece(coils, "#FFB43A", 220), _piece(lamp, "#7CF4FF", 120)]


def lantern() -> list[Mesh]:
    post = union(
        box((0, 0, 0.05), (0.16, 0.16, 0.08), 0.03), capsule((0, 0, 0), (0, 0, 1.2), 0.05, 0.05)
    )
    caps = union(*(ellipsoid((0, 0, z), (0.15, 0.15, 0.05)) for z in (0.7, 1.14)))
    paper = _piece(ellipsoid((0, 0, 0.92), (0.27, 0.27, 0.23)), "#FF5E52", 200)
    band = slab((0, 0, 0.92), UP, 0.035), Paint("#FFDC82")
    return [_piece(post, "#34407C"), _piece(caps, "#FFD060"), *painted(paper, band)]


def brazier() -> list[Mesh]:
    bowl = overlap(ellipsoid((0, 0, 0.75), (0.32, 0.32, 0.24)), beyond((0, 0, 0.72), (0, 0, -1)))
    stand = union(capsule((0, 0, 0), (0, 0, 0.55), 0.2, 0.09), bowl, blend=0.03)
    fire = union(_tuft(0.7, 0.2, 1.08, 0.1, 4), capsule((0, 0, 0.85), (0, 0, 1.36), 0.17, 0.02))
    core = beyond((0, 0, 0.92), (0, 0, -1)), Paint("#FFF096")
    return [_piece(stand, "#5A4284", 200), *painted(_piece(fire, "#FFC83C", 220), core)]
