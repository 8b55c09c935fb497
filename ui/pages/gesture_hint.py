"""The strip that shows players how to work a menu with their arms."""

from collections.abc import Sequence

from rules.core.inputs import Hand
from ui.pages.common import ARROW
from ui.pages.figures import UP, draw_child
from ui.pages.gloves import draw_glove
from ui.phrases import motion as phrases
from ui.phrases.wrists import NO_BAND
from ui.toolkit import pose_icons as icons
from ui.toolkit.canvas import WIDTH, Rect
from ui.toolkit.icons import band, keyboard
from ui.toolkit.menu import FOCUS_RIM, Button
from ui.toolkit.paint import NIGHT, OUTLINED, Paint
from ui.toolkit.pen import LEFT, Pen
from ui.toolkit.stickers import SLANT, TAG, captioned_icon

FILLING = Paint("#35C765", "#1B9147", gloss=0.15)
SMALL_PRINT = Paint("#D9D0FF", ink=2.5)
BUBBLE = Paint(NIGHT, rim=5, rim_colours=FOCUS_RIM, ink=3, drop=4)
ROOMY = 150
GLOVE_PITCH = 46
WORDS_WIDTH = 420


def draw_gesture_hint(pen: Pen, fists: Sequence[tuple[int, Hand, bool]], progress: float) -> None:
    """Draw the strip that says to raise both fists to choose, centred on the pen's origin.

    Each of `fists` is a player, a hand and whether it is up, and is shown as a glove. The strip is
    filled as far as `progress`, from 0 to 1.
    """
    if not fists:
        return
    strip = Rect.around(0, 0, WORDS_WIDTH + 130 + GLOVE_PITCH * len(fists), 68)
    pen.box(strip, TAG, 14, SLANT)
    pen.box(strip, FILLING, 14, SLANT, share=progress)
    # Fists that have been up since before the page opened do not count.
    stale = all(raised for *_, raised in fists) and not progress
    icon, words = (
        (icons.arms_down, phrases.FISTS_DOWN) if stale else (icons.arms_up, phrases.FISTS_UP)
    )
    pen.icon(icon, strip.x + 48, 0, 56, OUTLINED)
    pen.text(words, strip.x + 90, -13, 32, OUTLINED, LEFT, WORDS_WIDTH)
    pen.text(phrases.PUNCH_TO_MOVE, strip.x + 90, 18, 24, SMALL_PRINT, LEFT, WORDS_WIDTH)
    for index, (player, hand, raised) in enumerate(fists):
        with pen.at(strip.x + WORDS_WIDTH + 128 + GLOVE_PITCH * index, -12 if raised else 6):
            draw_glove(pen, player, hand, 46 if raised else 40, lit=raised)


def draw_choosing(pen: Pen, button: Button, players: Sequence[int], progress: float) -> None:
    """Draw the players on the focused button's corner, with the raised fists that choose it.

    Their plate is filled as far as `progress`. A button that needs a key shows a keyboard instead.
    """
    rect, plate = button.rect, Rect.around(0, 0, 190 if len(players) == 1 else 290, 146)
    if rect.height > ROOMY and rect.width > 1.5 * rect.height:
        # Other buttons may stand close around a large, wide one, which has room inside.
        scale = min(0.85, 0.5 * rect.width / plate.width)
        x, y = (
            rect.x + 0.62 * rect.width + scale * plate.width / 2,
            rect.y + 0.4 * scale * plate.height,
        )
    else:
        scale, x = 1, min(rect.x + rect.width, WIDTH - plate.width / 2 - 12)
        y = rect.y - 56 if rect.y > 140 else rect.y + rect.height + 56
    with pen.at(x, y, scale):
        pen.box(plate, BUBBLE, 30)
        if button.needs_key:
            pen.icon(keyboard, 0, 0, 88, OUTLINED)
            return
        pen.box(plate, FILLING, 30, share=progress)
        places, arrows = ([0], [-64, 64]) if len(players) == 1 else ([-76, 76], [0])
        for player, across in zip(players, places, strict=True):
            with pen.at(across, 7, 0.82):
                draw_child(pen, player, UP, UP)
        for across in arrows:
            with pen.at(across, 32, angle=-90):
                pen.icon(icons.arrow, 0, 0, 54, ARROW)


def draw_no_band(pen: Pen) -> None:
    """Draw a faint note in a menu's corner, which says that no wristband is connected."""
    with pen.at(0, 0, alpha=0.75):
        captioned_icon(pen, band, NO_BAND, Rect(1510, 1020, 390, 44), 30, SMALL_PRINT)
