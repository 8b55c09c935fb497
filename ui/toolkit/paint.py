"""The palette, and the sticker look that every shape, icon and word shares."""

from functools import lru_cache

from attrs import frozen

Colour = str
"""A colour as `#RRGGBB` or `#RRGGBBAA`."""

CLEAR = "#00000000"
INK = "#1B1233"
NIGHT = "#2A1F54"
WHITE = "#FFFFFF"
GOLD = "#F5C34A"
TEAM = {1: "#FC4F7A", 2: "#4F9AFC"}
TEAM_LIGHT = {1: "#FF9DB6", 2: "#A3CCFF"}
TEAM_DARK = {1: "#C92458", 2: "#2563D0"}


@frozen(cache_hash=True)
class Paint:
    """How a shape is coloured. From the inside out: fill, rim, ink outline with a drop, and glow.

    Widths are in pixels.
    """

    fill: Colour
    fill_end: Colour | None = None
    """A second colour, which makes the fill a gradient: downward, or rightward if `sideways`."""
    sideways: bool = False
    gloss: float = 0
    dots: float = 0
    rim: float = 0
    rim_colours: tuple[Colour, Colour] = (WHITE, WHITE)
    ink: float = 0
    ink_colour: Colour = INK
    drop: float = 0
    glow: float = 0
    glow_colour: Colour = CLEAR

    @property
    def reach(self) -> float:
        """How many pixels the rim, outline, drop and glow spread beyond the shape."""
        return self.rim + self.ink + max(self.drop, self.glow)


GOLD_RIM = ("#FFE9A8", "#C98A22")
LILAC_RIM = ("#A596F2", "#6C5BC4")
PLAIN = Paint(WHITE)
OUTLINED = Paint(WHITE, ink=3.5, drop=2)
PANEL = Paint("#3B2C7DF2", "#1F1648F2", rim=5, rim_colours=GOLD_RIM, ink=5, drop=8)
NOTICE = Paint("#FFF3C4", "#FFD86B", ink=4, drop=4)


@lru_cache
def metal(size: float) -> Paint:
    """Return the paint for orange-gold lettering with a heavy outline, for text of this size."""
    return Paint(
        "#FFE95C", "#FF7A14", gloss=0.3, rim=size * 0.01, ink=size * 0.07, drop=size * 0.05
    )


@lru_cache
def team(player: int, ink: float = 3) -> Paint:
    """Return the paint in a player's own colour, with a rim and an outline `ink` pixels wide."""
    return Paint(TEAM[player], TEAM_DARK[player], gloss=0.14, rim=ink, ink=ink, drop=ink)


@lru_cache(maxsize=256)
def premultiplied(colour: Colour) -> tuple[float, float, float, float]:
    """Return a colour as RGBA from 0 to 1, with its red, green and blue multiplied by its alpha."""
    red, green, blue, alpha = (byte / 255 for byte in bytes.fromhex(f"{colour[1:]}FF")[:4])
    return red * alpha, green * alpha, blue * alpha, alpha


TRACK = Paint("#140D2B", rim=2.5, ink=2.5)
DONE = Paint("#17B84B", "#A4E82C", sideways=True, gloss=0.22)
"""The empty and the filled part of a bar of progress."""
