"""Colours, and the materials that tell the game how to shade them."""

from enum import StrEnum

import numpy as np
from attrs import frozen

from models.workshop.fields import Floats


class Material(StrEnum):
    PLAIN = "plain"
    TRIM = "trim"
    """Trim is never dimmed near the eye, so it must be too small or too broken up to flash."""
    TEAM = "team"
    """The paint is multiplied by the player's colour."""
    GLOVE = "glove"
    """The paint takes the player's colour, with a shine."""
    # These are multiplied by what the player has chosen: see game/render/dyes.py.
    SKIN = "skin"
    KEYLINE = "keyline"
    HAIR = "hair"
    EYES = "eyes"
    VEST = "vest"
    SHORTS = "shorts"


@frozen
class Paint:
    colour: str
    material: Material = Material.PLAIN

    @property
    def linear(self) -> Floats:
        """The colour as red, green and blue from 0 to 1, in linear light."""
        return np.array([(byte / 255) ** 2.2 for byte in bytes.fromhex(self.colour[1:])])

    def shaded(self, by: str) -> "Paint":
        """Return this paint multiplied by a colour, as for a shadow or a crease in it."""
        pairs = zip(bytes.fromhex(self.colour[1:]), bytes.fromhex(by[1:]), strict=True)
        return Paint("#" + bytes(a * b // 255 for a, b in pairs).hex(), self.material)


WHITE = Paint("#FBF8F2", Material.TRIM)
INK = Paint("#2A1630")
NAVY = Paint("#2D2B63")
GOLD = Paint("#F5C34A", Material.TRIM)
ROPE_RED = Paint("#D93340")
TEAM = Paint("#FFFFFF", Material.TEAM)
DARK_TEAM = Paint("#DAD6E6", Material.TEAM)
GLOVE = Paint("#FFFFFF", Material.GLOVE)
SKIN, HAIR = Paint("#FFFFFF", Material.SKIN), Paint("#FFFFFF", Material.HAIR)
SEAM = Paint("#8A6C9A", Material.TEAM)
