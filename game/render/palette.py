"""What every player may choose from the start: skin, hair, eyes and the colour of clothes.

The keys are stored in looks, so they never change.
"""

from collections.abc import Collection

from rules.core.looks import CAST, Look
from rules.core.setup import CHARACTERS

SKINS = {
    "1": "#FDDFCC",
    "2": "#F6BE94",
    "3": "#EDB183",
    "4": "#DDA974",
    "5": "#CB9160",
    "6": "#B67A4E",
    "7": "#9F6540",
    "8": "#875335",
    "9": "#70452F",
    "10": "#603D2E",
}
HAIR_COLOURS = {
    "black": "#38303F",
    "dark": "#5A3A2C",
    "brown": "#9A5A32",
    "ginger": "#D9692E",
    "blond": "#EBCB8B",
    "silver": "#DAD8E6",
    "red": "#C93A48",
    "purple": "#9A5BDB",
    "teal": "#2FB8B0",
    "green": "#6CC24A",
}
EYE_COLOURS = {
    "dark": "#5A3424",
    "brown": "#8A4A22",
    "green": "#2E8F6E",
    "blue": "#3A86C8",
    "grey": "#7C88A0",
}
HAIRSTYLES = (
    *("spikes", "crop", "curls", "locs", "puffs"),
    *("bunches", "ponytail", "braids", "long", "scarf"),
)
CLOTHES = {
    "wine": "#8E3040",
    "forest": "#2F7D55",
    "navy": "#39418F",
    "black": "#3D3949",
    "mint": "#96E3C4",
    "lilac": "#CDB6F7",
}
"""None is a side's colour, a boss's, or the yellow of a wind-up."""
USUAL = {
    "female": Look("female", skin="2", hair="ginger", hairstyle="bunches", eyes="green"),
    "male": Look("male", skin="3", hair="brown", hairstyle="spikes", eyes="brown"),
}
"""What each fighter has until its player chooses. No other body's skin or hair can be changed."""
COLOURS = {"skin": SKINS, "hair": HAIR_COLOURS, "eyes": EYE_COLOURS}
CHOICES: dict[str, Collection[str]] = {**COLOURS, "hairstyle": HAIRSTYLES}


def filled_in(look: Look) -> Look:
    """Return the look with its fighter's usual skin, hair and eyes in place of unknown ones."""
    usual = USUAL.get(look.body, USUAL[CHARACTERS[0]])
    lacking = (part for part, known in CHOICES.items() if getattr(look, part) not in known)
    return look._replace(**{part: getattr(usual, part) for part in lacking})


def is_built_in(character: str, beasts: Collection[str]) -> bool:
    """Return whether a look's stored word names only parts that come with the game."""
    look = Look.of(character)
    optional = {**CHOICES, "colour": (*CLOTHES, *beasts), "gloves": beasts}
    return (
        str(look) == character
        and look.body in (*CHARACTERS, *CAST, *beasts)
        and all(getattr(look, part) in ("", *known) for part, known in optional.items())
    )
