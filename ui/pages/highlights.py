"""What lies over and between the best moments of a match."""

from panda3d.core import Texture

from ui.pages.common import SHADE
from ui.pages.results import draw_sunburst
from ui.phrases import evening as words
from ui.toolkit import icons
from ui.toolkit.canvas import CANVAS, HALF, Rect
from ui.toolkit.easing import out_back, progress
from ui.toolkit.icons import Icon
from ui.toolkit.menu import labelled
from ui.toolkit.paint import INK, NIGHT, OUTLINED, WHITE, Paint, metal
from ui.toolkit.pen import Pen, widget
from ui.toolkit.stickers import SLANT, badge, captioned_icon, portrait

STRIP_HEIGHT, HOLE_PITCH = 176, 64
HOLE = Paint("#6C5BC4")
LARGE_ICON = Paint(WHITE, ink=9, drop=8)
TO_COME = Paint(NIGHT, rim=3, ink=3)

whole_match_button = labelled(Rect(1504, 46, 340, 68), icons.sliders, words.WHOLE_MATCH)


@widget
def draw_film_strip(pen: Pen, shown: int, count: int) -> None:
    """Draw a strip of film across the top, which tells a replay from a match that is being played.

    It has a star for each of `count` moments, and those up to index `shown` are lit.
    """
    window = pen.window
    pen.tint(Rect(window.x, window.y, window.width, STRIP_HEIGHT - window.y), Paint(INK))
    for x in range(int(window.x) + HOLE_PITCH // 2, int(window.right), HOLE_PITCH):
        for y in (16, STRIP_HEIGHT - 16):
            pen.box(Rect.around(x, y, 34, 16), HOLE, 4)
    captioned_icon(pen, icons.film, words.BEST_MOMENTS, Rect.around(HALF - 190, 80, 560, 0), 60)
    for index in range(count):
        paint = metal(50) if index <= shown else TO_COME
        pen.icon(icons.star, HALF + 160 + 80 * index, 80, 68, paint)


def draw_feat_card(pen: Pen, age: int, player: int, face: Texture, feat: Icon) -> None:
    """Draw whose moment comes next, beside the picture of what they did."""
    pen.tint(CANVAS, SHADE)
    with pen.at(HALF, 580, _pop(age)):
        with pen.at(200, 0):
            draw_sunburst(pen, age, 480)
            pen.icon(feat, 0, 0, 250, LARGE_ICON)
        portrait(pen, face, player, -200, 0, 380)
        badge(pen, player, -190, 200, 2.2, named=True)


def draw_finish_card(pen: Pen, age: int) -> None:
    pen.tint(CANVAS, SHADE)
    with pen.at(HALF, 540, _pop(age)):
        draw_sunburst(pen, age, 480)
        pen.icon(icons.flag, 10, 0, 230, LARGE_ICON)
        pen.text(words.THE_FINISH, 0, 310, 90, OUTLINED, slant=SLANT)


def _pop(age: int) -> float:
    return 0.6 + 0.4 * out_back(progress(age, 0, 14))
