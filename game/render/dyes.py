"""The colours that a body's skin, hair and clothes are multiplied by as it is drawn."""

from typing import NamedTuple

from ui.toolkit.paint import Colour, premultiplied

Linear = tuple[float, ...]
LUMINANCE = 0.2126, 0.7152, 0.0722
DARKEST_KEYLINE = 0.16
"""The least luminance next to a face's ink lines, which gives them a contrast of over 3 to 1."""


class Dyes(NamedTuple):
    """The colours of the parts of a fighter that its player chooses."""

    skin: Colour = "#FFFFFF"
    hair: Colour = "#FFFFFF"
    eyes: Colour = "#FFFFFF"
    vest: Colour = "#E6E8FF"
    shorts: Colour | None = None
    """The colour of the shorts, or None if they match the kit."""

    def table(self, kit: Colour) -> list[Linear]:
        """Return the `dyes` of shaders/world/toon_vertex.glsl, in the order of `FINISHES`."""
        skin = linear(self.skin)
        light = sum(share * channel for share, channel in zip(LUMINANCE, skin, strict=True))
        keyline = tuple(channel * max(1, DARKEST_KEYLINE / light) for channel in skin)
        rest = self.hair, self.eyes, self.vest, self.shorts or kit
        return [(1, 1, 1), skin, keyline, *map(linear, rest)]


def linear(colour: Colour) -> Linear:
    """Return a colour's red, green and blue in linear light."""
    return tuple(channel**2.2 for channel in premultiplied(colour)[:3])
