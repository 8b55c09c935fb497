"""The hair that shows above and below the fighters' headgear, measured from the head's middle."""

from collections.abc import Callable

import numpy as np
from attrs import frozen

from models.workshop.fields import Field, beyond, both_sides, capsule, ellipsoid, overlap, union
from models.workshop.meshes import Mesh
from models.workshop.paints import HAIR, WHITE
from models.workshop.shapes import pair, shaped, strand, tube


@frozen
class Hairstyle:
    """The shape that fills the headgear's open top, and any meshes that hang from it."""

    top: Field
    triangles: int = 1250
    pieces: Callable[[], list[Mesh]] = list


def curly(centre: tuple[float, float, float], radius: float, curl: float, count: int) -> Field:
    """Return a ball of hair with `count` round curls spread evenly over it."""
    heights = np.linspace(-1, 1, count + 2)[1:-1]
    turns, rings = np.arange(count) * np.pi * (3 - 5**0.5), np.sqrt(1 - heights**2)
    spots = np.column_stack([rings * np.sin(turns), rings * np.cos(turns), heights])
    core = ellipsoid(centre, np.full(3, radius - 0.35 * curl))
    curls = (ellipsoid(centre + spot * (radius - curl), np.full(3, curl)) for spot in spots)
    return union(core, union(*curls), blend=0.008)


_CROWN = ellipsoid((0, -0.008, 0.05), (0.15, 0.15, 0.135))
_PARTED = union(
    _CROWN, both_sides(ellipsoid((0.058, 0.05, 0.145), (0.085, 0.095, 0.06))), blend=0.008
)

_SPIKES = union(
    _CROWN,
    capsule((0, 0.06, 0.14), (0, 0.135, 0.255), 0.058, 0.008),
    capsule((0, -0.02, 0.14), (0, -0.02, 0.285), 0.06, 0.008),
    capsule((0, -0.07, 0.12), (0, -0.175, 0.225), 0.055, 0.008),
    both_sides(capsule((0.055, 0.04, 0.135), (0.115, 0.085, 0.245), 0.052, 0.008)),
    both_sides(capsule((0.075, -0.02, 0.115), (0.18, -0.01, 0.205), 0.052, 0.008)),
    both_sides(capsule((0.05, -0.06, 0.125), (0.10, -0.12, 0.235), 0.05, 0.008)),
    blend=0.014,
)
_BUNCHES = union(
    _CROWN,
    both_sides(ellipsoid((0.055, 0.075, 0.14), (0.072, 0.062, 0.052))),
    both_sides(
        union(
            ellipsoid((0.145, -0.03, 0.205), (0.072, 0.068, 0.066)),
            capsule((0.175, -0.04, 0.20), (0.235, -0.06, 0.13), 0.05, 0.036),
            capsule((0.235, -0.06, 0.13), (0.245, -0.07, 0.04), 0.036, 0.008),
            blend=0.025,
        )
    ),
    blend=0.008,
)
_CROP = union(
    _CROWN,
    strand((0.08, 0.06, 0.15, 0.045), (0, 0.1, 0.19, 0.05), (-0.125, 0.1, 0.19, 0.008)),
    strand((0.08, 0, 0.16, 0.045), (0, 0.02, 0.2, 0.05), (-0.11, 0.03, 0.235, 0.008)),
    strand((0.06, -0.06, 0.15, 0.045), (-0.02, -0.06, 0.17, 0.05), (-0.14, -0.04, 0.18, 0.008)),
    blend=0.01,
)
_PUFFS = union(_CROWN, both_sides(curly((0.135, -0.01, 0.225), 0.1, 0.04, 26)), blend=0.008)


def _locs() -> Field:
    """Return locs that are gathered up through the headgear, and fall outwards."""
    locs = []
    for turn in np.radians(np.arange(15, 180, 30)):
        x, y, drop = np.sin(turn), 0.85 * np.cos(turn), 0.06 * max(-0.3, np.cos(turn))
        reach = (0.05, 0.17), (0.11, 0.225), (0.165, 0.205 + drop / 2), (0.198, 0.135 + drop)
        locs.append(strand(*((x * out, y * out, up, 0.027) for out, up in reach)))
    for x, y in ((0.035, 0.09), (0.1, 0), (0.04, -0.09)):
        locs.append(strand((x / 3, y / 3, 0.18, 0.028), (x, y, 0.275, 0.025)))
    return union(_CROWN, both_sides(union(*locs)), blend=0.006)


def _ponytail() -> list[Mesh]:
    tail = (
        *((0, -0.05, 0.17, 0.03), (0.03, -0.07, 0.27, 0.058), (0.14, -0.11, 0.28, 0.07)),
        *((0.225, -0.13, 0.15, 0.056), (0.235, -0.13, 0, 0.034), (0.28, -0.13, -0.08, 0.004)),
    )
    band = tube(WHITE, (0, -0.05, 0.205, 0.046), (0.003, -0.052, 0.222, 0.05))
    return [tube(HAIR, *tail, sides=12, rings=16), band]


def _braids() -> list[Mesh]:
    plait = (
        *((0.155, 0.04, -0.13, 0.042), (0.155, 0.075, -0.158, 0.024), (0.16, 0.105, -0.187, 0.04)),
        *((0.143, 0.12, -0.222, 0.02), (0.148, 0.13, -0.255, 0.034), (0.138, 0.135, -0.31, 0.004)),
    )
    return pair(tube(HAIR, *plait, sides=9, rings=14))


def _long() -> list[Mesh]:
    locks = (
        strand((x * 0.7, y, 0, 0.07), (x, y, -0.15, 0.062), (x * 1.3, y, -0.235, 0.01))
        for x, y in ((0.165, -0.04), (0.11, -0.11), (0.04, -0.14))
    )
    return [shaped(both_sides(union(*locks, blend=0.012)), HAIR, 800)]


def _scarf() -> list[Mesh]:
    """Make the part of a sports headscarf that wraps the neck."""
    folds = union(
        ellipsoid((0, -0.025, -0.13), (0.165, 0.15, 0.075)),
        ellipsoid((0, 0.005, -0.185), (0.14, 0.125, 0.04)),
        ellipsoid((0, 0, -0.225), (0.125, 0.11, 0.045)),
        blend=0.008,
    )
    return [shaped(overlap(folds, beyond((0, 0.11, -0.15), (0, -1, -1)), blend=0.02), HAIR, 700)]


HAIRSTYLES = {
    "spikes": Hairstyle(_SPIKES),
    "crop": Hairstyle(_CROP, 1100),
    "curls": Hairstyle(curly((0, -0.012, 0.13), 0.165, 0.05, 60)),
    "locs": Hairstyle(_locs()),
    "puffs": Hairstyle(_PUFFS),
    "bunches": Hairstyle(_BUNCHES),
    "ponytail": Hairstyle(_PARTED, 500, _ponytail),
    "braids": Hairstyle(_PARTED, 400, _braids),
    "long": Hairstyle(_PARTED, 500, _long),
    "scarf": Hairstyle(ellipsoid((0, -0.015, 0.08), (0.155, 0.16, 0.135)), 400, _scarf),
}
