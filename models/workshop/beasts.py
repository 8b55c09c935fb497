"""What sets each boss apart. Shapes of the head are measured from its middle."""

from collections.abc import Sequence

from attrs import Factory, frozen

from models.workshop.characters import FINE_BROWS, Build, Feature
from models.workshop.decals import oval, stroke
from models.workshop.faces import Drawing, paired
from models.workshop.fields import (
    Field,
    both_sides,
    box,
    capsule,
    ellipsoid,
    moved,
    squashed,
    union,
)
from models.workshop.paints import GOLD, INK, Paint

Point = tuple[float, float, float]


@frozen
class Piece:
    """One extra shape on a boss, with the box from `low` to `high` that it fits in."""

    shape: Field
    paint: Paint
    low: Point
    high: Point
    triangles: int = 500


@frozen(kw_only=True)
class Beast(Build):
    pale: Paint
    """The paint of the chin and belly."""
    skull: Field
    chin: Field
    """The part of the skull that is pale."""
    on_head: Sequence[Piece] = ()
    face_markings: Drawing = Factory(list)
    paunch: Field | None = None
    """The belly's shape. Like `on_back` and `chest_markings`, it is in the body's space."""
    on_back: Sequence[Piece] = ()
    chest_markings: Drawing = Factory(list)


PINK, CREAM = Paint("#FF9DB6"), Paint("#FFF0D2")


def _ears(outer: Field, inner: Field, fur: Paint, lining: Paint, top: float) -> list[Piece]:
    bounds = (-0.3, -0.12, 0), (0.3, 0.12, top)
    return [
        Piece(both_sides(outer), fur, *bounds, 700),
        Piece(both_sides(inner), lining, *bounds, 300),
    ]


def _nose(y: float, z: float, size: float, paint: Paint) -> Piece:
    shape = ellipsoid((0, y, z), (size, size * 0.6, size * 0.66))
    return Piece(shape, paint, (-0.06, y - 0.05, z - 0.05), (0.06, y + 0.05, z + 0.05), 120)


def _ruff(paint: Paint, width: float, depth: float) -> Piece:
    """Make the tufts round the neck."""
    ends = (0, depth + 0.04, 1.27), (0.5 * width, depth, 1.3), (width, 0.6 * depth, 1.4)
    tufts = union(*(capsule((0, 0.02, 1.42), end, 0.115, 0.02) for end in ends), blend=0.01)
    return Piece(both_sides(tufts), paint, (-0.3, -0.13, 1.2), (0.3, 0.3, 1.57), 600)


def _tail(paint: Paint, girth: float) -> Piece:
    path = (0, -0.14, 0.92), (0.2, -0.4, 0.68), (0.46, -0.45, 0.66), (0.6, -0.42, 0.88)
    radii = girth, 0.8 * girth + 0.01, 0.04, 0.03
    joints = (capsule(path[n], path[n + 1], radii[n], radii[n + 1]) for n in range(3))
    return Piece(union(*joints, blend=0.01), paint, (-0.13, -0.53, 0.55), (0.68, 0, 1.05), 400)


def _frog() -> Beast:
    return Beast(
        skin=Paint("#7FD84A"),
        blush=Paint("#7FD84A"),
        iris=Paint("#E0A020"),
        pale=Paint("#F1F8B8"),
        muscle=0.66,
        skull=union(
            ellipsoid((0, 0.01, -0.025), (0.235, 0.175, 0.145)),
            both_sides(ellipsoid((0.105, 0.045, 0.115), (0.092, 0.085, 0.098))),
            blend=0.025,
        ),
        chin=ellipsoid((0, 0.08, -0.16), (0.3, 0.3, 0.115)),
        eyes=Feature((1.35, 1.3), (0.026, 0.118)),
        mouth=Feature((2.7, 1.5), (0, 0.08)),
        face_markings=paired(
            [(oval(0.022, 0.018, 0.006, 0.008), INK), (oval(0.165, 0, 0.028, 0.018), PINK)]
        ),
        paunch=ellipsoid((0, 0.04, 1.1), (0.27, 0.23, 0.24)),
    )


def _rabbit() -> Beast:
    fur, snow = Paint("#E6DEF6"), Paint("#FBF8F2")
    return Beast(
        skin=fur,
        blush=PINK,
        iris=Paint("#D63A6A"),
        brows=FINE_BROWS,
        lashes=True,
        pale=snow,
        muscle=0.74,
        paunch=ellipsoid((0, 0.02, 1.02), (0.2, 0.17, 0.16)),
        on_back=[_ruff(snow, 0.15, 0.13)],
        skull=union(
            ellipsoid((0, 0, 0.015), (0.15, 0.148, 0.16)),
            ellipsoid((0, 0.025, -0.065), (0.178, 0.13, 0.1)),
            both_sides(capsule((0.13, 0.02, -0.06), (0.215, 0, -0.085), 0.04, 0.008)),
            blend=0.03,
        ),
        chin=ellipsoid((0, 0.15, -0.1), (0.085, 0.1, 0.075)),
        eyes=Feature((1.12, 1.2), (0, 0.012)),
        on_head=[
            *_ears(
                squashed(
                    union(
                        capsule((0.06, 0, 0.1), (0.115, 0, 0.3), 0.036, 0.062),
                        capsule((0.115, 0, 0.3), (0.15, 0, 0.41), 0.062, 0.024),
                        blend=0.01,
                    ),
                    0.6,
                ),
                squashed(capsule((0.078, 0.05, 0.18), (0.123, 0.055, 0.33), 0.016, 0.033), 0.5),
                fur,
                PINK,
                top=0.47,
            ),
            _nose(0.156, -0.042, 0.021, Paint("#F0608A")),
        ],
    )


def _bear() -> Beast:
    fur, pale = Paint("#B8763E"), Paint("#F4D6A4")
    return Beast(
        skin=fur,
        blush=Paint("#D07A54"),
        iris=Paint("#5A3018"),
        pale=pale,
        muscle=1.5,
        skull=union(
            ellipsoid((0, 0, 0.005), (0.18, 0.155, 0.165)),
            ellipsoid((0, 0.01, -0.06), (0.2, 0.145, 0.115)),
            ellipsoid((0, 0.115, -0.072), (0.088, 0.085, 0.072)),
            blend=0.025,
        ),
        chin=ellipsoid((0, 0.17, -0.075), (0.092, 0.12, 0.082)),
        eyes=Feature((0.95, 0.9), (0.018, 0.036)),
        mouth=Feature((1.1, 0.9), (0, -0.012)),
        on_head=[
            *_ears(
                ellipsoid((0.15, 0, 0.14), (0.068, 0.04, 0.068)),
                ellipsoid((0.156, 0.028, 0.147), (0.038, 0.018, 0.038)),
                fur,
                pale,
                top=0.24,
            ),
            _nose(0.193, -0.036, 0.036, INK),
        ],
        paunch=union(
            ellipsoid((0, 0.03, 1.08), (0.35, 0.28, 0.27)),
            ellipsoid((0, -0.05, 1.37), (0.27, 0.17, 0.16)),
        ),
    )


def _robot() -> Beast:
    steel, dark, lamp = Paint("#AEBBD4"), Paint("#56608A"), Paint("#FF5A4A")
    aerial = capsule((0, 0, 0.14), (0, 0, 0.26), 0.016, 0.011)
    bolts = both_sides(box((0.19, 0, 0), (0.035, 0.055, 0.062), 0.02))
    return Beast(
        skin=steel,
        blush=Paint("#7FE0E6"),
        iris=Paint("#1A8FE0"),
        pale=Paint("#C8FBF4"),
        muscle=1.15,
        stripes=dark,
        skull=box((0, 0, -0.005), (0.18, 0.15, 0.16), 0.045),
        chin=box((0, 0.2, -0.018), (0.145, 0.15, 0.118), 0.035),
        eyes=Feature((1.15, 1.05), (0, 0.014)),
        mouth=Feature((1.5, 1), (0, 0.004)),
        on_head=[
            Piece(union(aerial, bolts), dark, (-0.25, -0.08, -0.09), (0.25, 0.08, 0.3), 600),
            Piece(
                ellipsoid((0, 0, 0.28), (0.036,) * 3),
                lamp,
                (-0.06, -0.06, 0.22),
                (0.06, 0.06, 0.34),
                200,
            ),
        ],
        paunch=box((0, 0, 1.2), (0.25, 0.17, 0.2), 0.04),
        on_back=[
            Piece(
                both_sides(box((0.29, -0.01, 1.45), (0.11, 0.13, 0.05), 0.03)),
                dark,
                (-0.44, -0.18, 1.36),
                (0.44, 0.16, 1.54),
            )
        ],
        chest_markings=[
            (oval(0, 0.04, 0.066, 0.066), dark),
            (oval(0, 0.04, 0.05, 0.05), GOLD),
            *((oval(x, -0.062, 0.017, 0.017), lamp) for x in (-0.055, 0, 0.055)),
        ],
    )


def _tiger() -> Beast:
    fur = Paint("#FF9A26")
    tufts = [capsule((0.12, 0.02, z), (0.245, 0, z * 1.5), 0.05, 0.008) for z in (-0.02, -0.075)]
    cheek_stripes = [
        stroke((0.122, z), (0.15, z + 0.006), (0.182, z), 0.005, 2.2) for z in (0.012, -0.025)
    ]
    brow_stripes = [
        stroke((-x, z), (0, z + 0.008), (x, z), 0.007) for x, z in ((0.035, 0.105), (0.058, 0.132))
    ]
    flank_stripes = [
        stroke((0.15, z), (0.2, z + 0.025), (0.25, z + 0.02), 0.008, 2.4) for z in (0.12, 0.05)
    ]
    return Beast(
        skin=fur,
        blush=fur,
        iris=Paint("#4FB83A"),
        pale=CREAM,
        muscle=1.5,
        stripes=INK,
        paunch=both_sides(ellipsoid((0.1, 0.0, 1.24), (0.19, 0.18, 0.24))),
        on_back=[_tail(fur, 0.045)],
        skull=union(
            ellipsoid((0, 0, 0.005), (0.178, 0.152, 0.162)),
            ellipsoid((0, 0.1, -0.075), (0.095, 0.08, 0.068)),
            both_sides(union(*tufts)),
            blend=0.025,
        ),
        chin=union(
            ellipsoid((0, 0.16, -0.085), (0.1, 0.12, 0.075)),
            ellipsoid((0, 0.05, -0.16), (0.34, 0.25, 0.11)),
        ),
        eyes=Feature((1.12, 1), (0.006, 0.022)),
        mouth=Feature((1.25, 0.95), (0, -0.008)),
        on_head=[
            *_ears(
                squashed(capsule((0.11, 0, 0.11), (0.165, 0, 0.205), 0.068, 0.022), 0.55),
                squashed(capsule((0.125, 0.05, 0.135), (0.155, 0.035, 0.188), 0.03, 0.01), 0.5),
                fur,
                CREAM,
                top=0.26,
            ),
            _nose(0.174, -0.04, 0.028, Paint("#E0506A")),
        ],
        face_markings=paired([(each, INK) for each in cheek_stripes])
        + [(each, INK) for each in brow_stripes],
        chest_markings=paired([(each, INK) for each in flank_stripes]),
    )


def _dragon() -> Beast:
    horn = union(
        capsule((0.095, 0, 0.11), (0.17, -0.02, 0.2), 0.044, 0.032),
        capsule((0.17, -0.02, 0.2), (0.165, -0.03, 0.32), 0.032, 0.005),
        blend=0.01,
    )
    crown = union(
        capsule((0, 0.06, 0.14), (0, 0.07, 0.25), 0.036, 0.005),
        both_sides(capsule((0.04, 0.05, 0.135), (0.06, 0.055, 0.215), 0.028, 0.005)),
    )
    tips = (0.6, 0, 1.98), (0.8, 0, 1.74), (0.7, 0, 1.46)
    ribs = (capsule((0.12, 0, 1.3), tip, 0.1, 0.02) for tip in tips)
    wing = union(ellipsoid((0.42, 0, 1.6), (0.22, 0.06, 0.2)), *ribs, blend=0.06)
    plates = [
        stroke((-0.085, z), (0, z - 0.025), (0.085, z), 0.005) for z in (0.08, 0.02, -0.04, -0.1)
    ]
    return Beast(
        skin=Paint("#A066F0"),
        blush=Paint("#A066F0"),
        iris=Paint("#FF7A1A"),
        pale=Paint("#FFE2A0"),
        muscle=1.35,
        paunch=ellipsoid((0, 0.03, 1.1), (0.27, 0.24, 0.25)),
        skull=union(
            ellipsoid((0, 0, 0.01), (0.168, 0.15, 0.158)),
            box((0, 0.1, -0.082), (0.115, 0.11, 0.068), 0.055),
            both_sides(capsule((0.12, -0.01, -0.03), (0.25, -0.05, 0.02), 0.05, 0.006)),
            both_sides(capsule((0.11, -0.01, -0.08), (0.22, -0.04, -0.1), 0.042, 0.006)),
            blend=0.022,
        ),
        chin=ellipsoid((0, 0.12, -0.165), (0.17, 0.25, 0.08)),
        eyes=Feature((1.15, 1), (0.004, 0.042)),
        mouth=Feature((1.9, 0.95), (0, -0.004)),
        on_head=[
            Piece(
                union(both_sides(horn), crown), GOLD, (-0.23, -0.09, 0.04), (0.23, 0.13, 0.35), 900
            )
        ],
        face_markings=paired([(oval(0.04, -0.04, 0.011, 0.008), INK)]),
        on_back=[
            Piece(
                moved(both_sides(squashed(wing, 0.25)), (0, -0.24, 0)),
                Paint("#22A8BC"),
                (-0.88, -0.32, 1.12),
                (0.88, -0.16, 2.08),
                900,
            ),
            _tail(Paint("#A066F0"), 0.1),
        ],
        chest_markings=[(each, Paint("#D89A4A")) for each in plates],
    )


BEASTS = {
    "frog": _frog(),
    "rabbit": _rabbit(),
    "bear": _bear(),
    "robot": _robot(),
    "tiger": _tiger(),
    "dragon": _dragon(),
}
