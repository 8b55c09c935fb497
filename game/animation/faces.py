"""A fighter's expressions."""

from collections.abc import Collection, Mapping
from enum import StrEnum


class Face(StrEnum):
    FOCUSED = "focused"
    FIERCE = "fierce"
    HURT = "hurt"
    GRITTING = "gritting"
    SHOCKED = "shocked"
    WINDED = "winded"
    WEARY = "weary"
    JOYFUL = "joyful"


def face_for(clip: str) -> Face:
    """Return the expression for a clip that is shown by itself, with no fight to go by."""
    return _FACES.get(clip) or _FACES.get(clip.split("_")[0], Face.FOCUSED)


_FACES = {
    **dict.fromkeys(("Punch", "Parry", "Attack", "Roar", "Entrance"), Face.FIERCE),
    **dict.fromkeys(("Hit", "Knockdown", "Death"), Face.HURT),
    "Opening": Face.SHOCKED,
    **dict.fromkeys(("Winded", "Pant", "Lose"), Face.WINDED),
    **dict.fromkeys(("Win", "Taunt", "Point"), Face.JOYFUL),
    "Weary": Face.WEARY,
    "Rage": Face.FIERCE,
    **dict.fromkeys(("Lose_pip", "Lose_mochi"), Face.HURT),
    **dict.fromkeys(("Lose_ziggy", "Lose_bruno"), Face.SHOCKED),
    **dict.fromkeys(("Lose_nana", "Lose_luna"), Face.WEARY),
    **dict.fromkeys(("Entrance_pip", "Entrance_mochi", "Entrance_disco"), Face.JOYFUL),
    **dict.fromkeys(("Entrance_nana", "Entrance_luna", "Lose_sifu"), Face.JOYFUL),
    **dict.fromkeys(("Entrance_sifu", "Taunt_sifu"), Face.FOCUSED),
}

BLINK = "blink"
BLINK_TICKS, BLINK_STARTS, BLINK_CYCLE = 7, (150, 340, 365, 590), 720


def blinking(clock: int, player: int) -> bool:
    """Return whether a player's fighter blinks on this tick. Only the clock decides it."""
    tick = (clock + 83 * player) % BLINK_CYCLE
    return any(0 <= tick - start < BLINK_TICKS for start in BLINK_STARTS)


def shapes_for(face: str, offered: Collection[str]) -> Mapping[str, float]:
    """Return the weight of each of an artist's shapes in a `Face`, or in a `BLINK`.

    The first recipe is used of which the artist has made any part.
    """
    recipes = ({name: r[name] for name in r if name in offered} for r in _RECIPES.get(face, ()))
    return next(filter(None, recipes), {})


def _pairs(**weights: float) -> dict[str, float]:
    """Return weights for ARKit's shapes that have a left and a right."""
    return {
        name + end: each for name, each in weights.items() for end in ("left", "right", "l", "r")
    }


_SHUT = {"blink": 1}, {"fcleyeclose": 1}, {"eyesclosed": 1}, _pairs(eyeblink=1), _pairs(blink=1)
# VRM's presets come first, then VRoid's targets, then ARKit's.
_RECIPES: Mapping[str, tuple[Mapping[str, float], ...]] = {
    BLINK: _SHUT,
    Face.FIERCE: (
        {"angry": 1},
        {"fclallangry": 1},
        _pairs(browdown=1, nosesneer=0.7, mouthupperup=0.5),
    ),
    Face.GRITTING: (
        {"angry": 0.6, "ih": 0.7},
        {"fclbrwangry": 1, "fcleyeangry": 1, "fclmthi": 1},
        _pairs(browdown=0.8, eyesquint=0.7, mouthstretch=0.7, mouthlowerdown=0.5),
    ),
    Face.HURT: (
        {"blink": 0.9, "sad": 0.4, "ih": 0.7},
        {"fcleyeclose": 1, "fclbrwsorrow": 1, "fclmthi": 1},
        _pairs(eyeblink=1, browdown=1, nosesneer=0.8, mouthstretch=0.8) | {"jawopen": 0.25},
        *_SHUT,
    ),
    Face.SHOCKED: (
        {"surprised": 1},
        {"fclallsurprised": 1},
        _pairs(eyewide=1, browouterup=1) | {"browinnerup": 1, "jawopen": 0.5},
        {"aa": 0.8},
    ),
    Face.WINDED: (
        {"sad": 0.8, "aa": 0.4},
        {"fclallsorrow": 1, "fclmtha": 0.4},
        _pairs(eyeblink=0.4, mouthfrown=0.6) | {"browinnerup": 1, "jawopen": 0.35},
    ),
    Face.WEARY: (
        {"sad": 1},
        {"fclallsorrow": 1},
        _pairs(eyeblink=0.5, mouthfrown=1) | {"browinnerup": 1},
    ),
    Face.JOYFUL: (
        {"happy": 1},
        {"fclalljoy": 1},
        _pairs(mouthsmile=0.8, cheeksquint=0.6) | {"jawopen": 0.2},
        {"mouthsmile": 1, "smile": 1},
    ),
}
SHAPE_NAMES = frozenset(name for recipes in _RECIPES.values() for each in recipes for name in each)
"""The names of all the shapes that any face uses."""
