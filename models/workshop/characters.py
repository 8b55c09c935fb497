"""What sets one fighter apart from another."""

from attrs import frozen

from models.workshop.fields import Field, both_sides, capsule, ellipsoid, union
from models.workshop.paints import Paint


@frozen(kw_only=True)
class Build:
    """The colours and proportions of a body, which both fighters and bosses have."""

    skin: Paint
    blush: Paint
    iris: Paint
    muscle: float
    """The scale of the girth of chest, neck and limbs."""
    lashes: bool = False
    stripes: Paint | None = None
    """The paint of any stripes round the upper arms."""
    bust: float = 0
    """How far the chest stands out, in metres."""


@frozen(kw_only=True)
class Character(Build):
    hair: Paint
    hairstyle: Field
    """The shape of the hair, measured from the middle of the head."""


_CROWN = ellipsoid((0, -0.008, 0.05), (0.15, 0.15, 0.135))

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

CHARACTERS = {
    "female": Character(
        skin=Paint("#F6BE94"),
        blush=Paint("#F79A88"),
        hair=Paint("#D9692E"),
        iris=Paint("#2E8F6E"),
        hairstyle=_BUNCHES,
        lashes=True,
        muscle=0.94,
        bust=0.008,
    ),
    "male": Character(
        skin=Paint("#EDB183"),
        blush=Paint("#EC9A78"),
        hair=Paint("#9A5A32"),
        iris=Paint("#8A4A22"),
        hairstyle=_SPIKES,
        muscle=1.0,
    ),
}
