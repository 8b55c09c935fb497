"""A fighter's expressions."""

from enum import StrEnum


class Face(StrEnum):
    FOCUSED = "focused"
    FIERCE = "fierce"
    HURT = "hurt"
    GRITTING = "gritting"
    SHOCKED = "shocked"
    WINDED = "winded"
    JOYFUL = "joyful"


def face_for(clip: str) -> Face:
    """Return the expression for a clip that is shown by itself, with no fight to go by."""
    return _FACES.get(clip.split("_")[0], Face.FOCUSED)


_FACES = {
    **dict.fromkeys(("Punch", "Parry", "Attack", "Roar", "Entrance"), Face.FIERCE),
    **dict.fromkeys(("Hit", "Knockdown", "Death"), Face.HURT),
    "Opening": Face.SHOCKED,
    **dict.fromkeys(("Winded", "Lose"), Face.WINDED),
    "Win": Face.JOYFUL,
}
