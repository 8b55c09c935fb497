"""A champion's belt."""

from ui.toolkit import icons
from ui.toolkit.canvas import Rect
from ui.toolkit.paint import Paint
from ui.toolkit.pen import Pen, widget

COLOURS = {
    "bronze": ("#FFC08A", "#B8621F", "#2FA35C", "#17693A"),
    "silver": ("#FFFFFF", "#9AA6C4", "#3F7BEA", "#2247A8"),
    "gold": ("#FFF06B", "#F29A0D", "#E8343F", "#A3122B"),
    "champion": ("#FFFBD0", "#FFC21F", "#A04BF2", "#5A1FB0"),
    "home": ("#C8FFF0", "#2FBFA0", "#FF8A2B", "#C9480D"),
}
"""The light and dark of each belt's metal, and then of its strap."""
UNWON = "#5A4C99", "#45387F", "#3B2F73", "#2F2560"
EMBLEMS = {
    "bronze": icons.glove,
    "silver": icons.shield,
    "gold": icons.star,
    "champion": icons.crown,
    "home": icons.home,
}
WIDTH = 400


@widget
def draw_belt(pen: Pen, belt: str, x: float, y: float, width: float, lit: bool = True) -> None:
    """Draw a belt that is centred on (x, y), or only its dark shape unless it is `lit`."""
    light, dark, strap, strap_end = COLOURS[belt] if lit else UNWON
    plate = Paint(light, dark, gloss=0.3 * lit, ink=4, drop=3)
    with pen.at(x, y, width / WIDTH):
        leather = Paint(strap, strap_end, rim=3, rim_colours=(light, dark), ink=4, drop=5)
        pen.box(Rect.around(0, 0, WIDTH - 14, 70), leather, 26)
        pen.box(Rect.around(0, 0, 210, 130), leather, 65)
        for side in (-1, 1):
            pen.box(Rect.around(side * 132, 0, 44, 48), plate, 12)
            pen.icon(icons.diamond, side * 132, 0, 28, Paint(strap, ink=1.5))
            for down in (-14, 14):
                pen.box(Rect.around(side * 174, down, 10, 10), Paint(light), 5)
        pen.icon(icons.burst, 0, 0, 190, plate)
        pen.box(Rect.around(0, 0, 108, 108), Paint(dark, light, ink=3), 54)
        pen.icon(EMBLEMS[belt], 0, 0, 72, Paint(strap, strap_end, ink=3))
