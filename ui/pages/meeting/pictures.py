"""A picture for each digit, so that a child can say and find a code without reading."""

import cmath
import math

from ui.toolkit import icons
from ui.toolkit.canvas import Rect
from ui.toolkit.fields import Distances
from ui.toolkit.paint import INK, LILAC_RIM, Paint
from ui.toolkit.pen import Pen, widget
from ui.toolkit.shapes import arrowhead, block, cut, disc, join, polygon, stroke


def moon() -> Distances:
    return cut(disc(2, 45), disc(26 - 14j, 36))


def fish() -> Distances:
    body = cut(join(disc(-16, 29), polygon(4, -10 - 24j, 24, -10 + 24j)), disc(-27 - 6j, 6))
    return join(body, polygon(4, 18, 44 - 24j, 44 + 24j))


def flower() -> Distances:
    petals = (disc(cmath.rect(28, math.tau * (n / 5 - 0.25)), 19) for n in range(5))
    return cut(join(*petals, disc(0, 24)), disc(0, 11))


def tree() -> Distances:
    tiers = polygon(3, -45j, 24 - 12j, -24 - 12j), polygon(3, -26j, 38 + 24j, -38 + 24j)
    return join(*tiers, block(36j, 18 + 24j, 3))


def car() -> Distances:
    shell = join(block(8j, 96 + 30j, 10), polygon(5, -26, -16 - 26j, 14 - 26j, 28))
    windows = polygon(1, -19 - 8j, -14 - 21j, -4 - 21j, -4 - 8j), block(10 - 14j, 14 + 15j, 2)
    return join(cut(shell, *windows), disc(-26 + 25j, 13), disc(26 + 25j, 13))


def laptop() -> Distances:
    return join(block(-8j, 78 + 58j, 7), block(32j, 100 + 11j, 5))


def envelope() -> Distances:
    return cut(block(0, 96 + 70j, 9), stroke(4, -44 - 29j, 8j, 44 - 29j))


def doorway() -> Distances:
    frame = stroke(7, 4 - 40j, 38 - 40j, 38 + 40j, 4 + 40j)
    return join(frame, stroke(10, -40, -8), arrowhead(16, 1))


def telephone() -> Distances:
    return cut(block(0, 58 + 96j, 12), block(-5j, 42 + 62j, 3), disc(37j, 5))


def magnifier() -> Distances:
    return join(cut(disc(-10 - 10j, 36), disc(-10 - 10j, 24)), stroke(9, 18 + 18j, 38 + 38j))


PICTURES = {
    digit: (icon, Paint(light, dark, gloss=0.15, ink=4, drop=3))
    for digit, (icon, light, dark) in zip(
        "0123456789",
        (
            (moon, "#C9B8FF", "#8A6BF0"),
            (icons.star, "#FFE95C", "#FFB21E"),
            (icons.heart, "#FF7A96", "#E5224F"),
            (fish, "#6FD8FF", "#1E8FE8"),
            (icons.home, "#E0A066", "#A65F2B"),
            (flower, "#FFB3E6", "#F055B8"),
            (tree, "#7BE25A", "#159A40"),
            (car, "#FFA347", "#F2600D"),
            (icons.robot, "#CFD6E4", "#7F8AA3"),
            (icons.droplet, "#6FF0DC", "#12AFA5"),
        ),
        strict=True,
    )
}
TILE = Paint("#FFFFFF", "#E6E0FF", rim=4, rim_colours=LILAC_RIM, ink=4, drop=6)
SLOT = Paint("#140D2BC0", rim=3, rim_colours=LILAC_RIM, ink=3)
TILE_SIZE, PITCH = 160, 190


@widget
def draw_digit(pen: Pen, digit: str, numbered: bool = True) -> None:
    """Draw a digit's picture around the origin, to fit a tile, and if `numbered` the digit too."""
    icon, paint = PICTURES[digit]
    pen.icon(icon, 0, -26 if numbered else 0, 100 if numbered else 120, paint)
    if numbered:
        pen.text(digit, 0, 58, 62, Paint(INK))


def has_pictures(code: str) -> bool:
    return all(each in PICTURES for each in code)


def draw_tiles(pen: Pen, digits: str, numbered: bool = True, least: int = 0) -> None:
    """Draw a row of tiles around the origin, with empty slots after them to make up `least`."""
    count = max(len(digits), least)
    tile = Rect.around(0, 0, TILE_SIZE, TILE_SIZE + 30 * numbered)
    for n in range(count):
        with pen.at(PITCH * (n - (count - 1) / 2), 0):
            pen.box(tile, TILE if n < len(digits) else SLOT, 26)
            if n < len(digits):
                draw_digit(pen, digits[n], numbered)
