"""Three faces, from sad to happy, and an age."""

from collections.abc import Callable

from ui.pages.common import draw_heading, scale_dial
from ui.pages.select import UNCHOSEN
from ui.phrases import playtest as words
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect
from ui.toolkit.menu import Button, Callback, labelled
from ui.toolkit.paint import Paint
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import badge

FACES = icons.sad_face, icons.neutral_face, icons.happy_face
SKIN = Paint("#FFE95C", "#FFB21E", ink=6, drop=5)

skip_button = labelled(Rect.around(HALF, 930, 300, 70), icons.skip, words.SKIP_RATING)


def face_button(place: int, action: Callback) -> Button:
    """Make the rating button with the sad (0), neutral (1) or happy (2) face."""

    def draw(pen: Pen, _: Rect) -> None:
        pen.icon(FACES[place], 0, 0, 260, SKIN)
        pen.text(words.FACES[place], -4, 152, 44, Paint("#FFFFFF", ink=3), room=320)

    return Button(Rect.around(HALF + 450 * (place - 1), 490, 360, 390), draw, action, UNCHOSEN)


def age_dial(band: int, choose: Callable[[int], object]) -> Button:
    """Make the dial on which a player picks their age group, by its index in `AGE_BANDS`."""
    bands = words.AGE_BANDS
    return scale_dial(Rect.around(HALF, 800, 560, 80), bands[band], range(len(bands)), band, choose)


def draw_rating(pen: Pen, player: int) -> None:
    draw_heading(pen, words.HOW_WAS_IT)
    badge(pen, player, HALF, 210, 2.2, named=True)
