"""What sets one body apart from another, and the two fighters."""

from attrs import Factory, frozen

from models.workshop.paints import INK, SKIN, Material, Paint

BRUISE = Paint("#9A6FC4")


@frozen
class Feature:
    """How the eyes or the mouth are stretched, and then moved outwards and up."""

    stretch: tuple[float, float] = (1, 1)
    move: tuple[float, float] = (0, 0)


@frozen
class Brows:
    """The eyebrows' paint, half their width at the inner end, and the outer end's share of that."""

    paint: Paint = INK
    width: float = 0.009
    taper: float = 0.6
    edged: bool = False
    """Whether they have an edge of ink, which pale brows need."""


FINE_BROWS = Brows(width=0.0055)


@frozen(kw_only=True)
class Build:
    """The colours and proportions of a body, which fighters, rivals and bosses all have."""

    skin: Paint
    blush: Paint
    iris: Paint
    muscle: float
    """The scale of the girth of chest, neck and limbs."""
    tone: float = 1
    """How far the arms' muscles stand out, where 0.5 is soft and 1.3 is a strongman's."""
    eyes: Feature = Factory(Feature)
    mouth: Feature = Factory(Feature)
    brows: Brows = Factory(Brows)
    lashes: bool = False
    bruise: Paint = BRUISE
    """The paint round the shut eye of a face that is near defeat."""
    keyline: Paint | None = None
    """The paint of a lighter edge round the face's lines, which shows them up on dark skin."""
    stripes: Paint | None = None
    """The paint of any stripes round the upper arms."""
    bust: float = 0
    """How far the chest stands out, in metres."""


_KEYLINE, _IRIS = Paint("#FFFFFF", Material.KEYLINE), Paint("#FFFFFF", Material.EYES)
CHARACTERS = {
    "female": Build(
        skin=SKIN,
        blush=SKIN.shaded("#FFCFEB"),
        iris=_IRIS,
        keyline=_KEYLINE,
        brows=FINE_BROWS,
        lashes=True,
        muscle=0.94,
        tone=0.8,
        bust=0.008,
    ),
    "male": Build(
        skin=SKIN,
        blush=SKIN.shaded("#FEDEEA"),
        iris=_IRIS,
        keyline=_KEYLINE,
        muscle=1.0,
        tone=0.9,
    ),
}
