"""Small pieces that the boss modes' HUD and pages share."""

from collections.abc import Callable, Sequence

from attrs import frozen
from panda3d.core import Texture

from rules.boss.definition import MOST_STARS, Boss
from ui.toolkit import icons
from ui.toolkit.canvas import Rect
from ui.toolkit.paint import NIGHT, WHITE, Colour, Paint
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import CHECK, PORTRAIT_TILT, photo

STAR = Paint("#FFE95C", "#FFB21E", ink=2.5, drop=2)
NO_STAR = Paint("#5A4C99", ink=2)
JOINT = Paint("#E9A8FF", "#9A2BFF", gloss=0.2, rim=3, ink=3, drop=3)
PATH = Paint(NIGHT, rim=3, ink=3)
PATH_DONE = Paint("#FFE95C", "#FFB21E", gloss=0.25)


@frozen
class Faces:
    """The functions that give a player's portrait and a boss's, each with a named expression."""

    player: Callable[[int, str], Texture]
    boss: Callable[[Boss, str], Texture]


def blend(colour: Colour, other: Colour, share: float) -> Colour:
    """Return the colour that is `share` of the way from `colour` to `other`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def boss_portrait(pen: Pen, face: Texture, boss: Boss, x: float, y: float, size: float) -> None:
    """Draw a boss's face on a tilted card in its hall's colour, centred on (x, y)."""
    with pen.at(x, y, scale=size / 150, angle=-PORTRAIT_TILT):
        photo(pen, face, blend(boss.look.hall, WHITE, 0.5), boss.look.hall)


def stars(pen: Pen, boss: Boss, x: float, y: float, size: float) -> None:
    """Draw a boss's difficulty as a row of lit and unlit stars, centred on (x, y)."""
    for index in range(MOST_STARS):
        across = x + size * (index - (MOST_STARS - 1) / 2)
        pen.icon(icons.star, across, y, size, STAR if index < boss.stars else NO_STAR)


def ladder(
    pen: Pen, bosses: Sequence[Boss], faces: Faces, beaten: int, reached: float, pitch: float
) -> None:
    """Draw a gauntlet's bosses along a bar that is centred on the pen's origin.

    The bar is filled as far as stage `reached`, and the first `beaten` bosses are ticked off.
    """
    gaps = len(bosses) - 1
    path = Rect.around(0, 0, pitch * gaps, pitch * 0.12)
    pen.box(path, PATH, 10)
    pen.box(path, PATH_DONE, 10, share=reached / max(1, gaps))
    for index, boss in enumerate(bosses):
        x, size = (
            pitch * (index - gaps / 2),
            pitch * (0.56 + 0.2 * max(0, 1 - abs(index - reached))),
        )
        boss_portrait(
            pen, faces.boss(boss, "hurt" if index < beaten else "focused"), boss, x, 0, size
        )
        if index < beaten:
            pen.icon(icons.tick, x + size * 0.36, size * 0.36, size * 0.46, CHECK)
