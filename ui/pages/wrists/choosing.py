"""The panel that lists the devices in sight for one slot."""

import math
from functools import partial

from attrs import frozen

from rules.core.inputs import Hand
from ui import phrases as game_phrases
from ui.pages.common import SOFT
from ui.pages.gloves import DULL, GOOD, draw_glove
from ui.phrases.wrists import Wording
from ui.toolkit.canvas import HALF, Rect
from ui.toolkit.icons import Icon
from ui.toolkit.menu import Button, Callback
from ui.toolkit.paint import OUTLINED, PANEL, Paint, team
from ui.toolkit.pen import LEFT, Pen
from ui.toolkit.stickers import SLANT, badge

MOST_ROWS = 6
BARS_FROM_DBM = (-200, -82, -70, -58, -46)

SHEET = Rect.around(HALF, 580, 1160, 780)
RIPPLE = Paint("#A3CCFF")
RIPPLE_TICKS = 100


@frozen
class BandView:
    """One band or Joy-Con in sight, as its row in the list shows it."""

    name: str
    suffix: str
    signal_dbm: int
    """The signal's strength, or 0 if it is not known."""
    holder: tuple[int, Hand] | None
    motion: float
    icon: Icon


def row_button(index: int, band: BandView, age: int, action: Callback) -> Button:
    rect = Rect.around(HALF, SHEET.y + 130 + 106 * index, 1000, 80)
    return Button(rect, partial(_draw_row, band, age), action)


def draw_sheet(pen: Pen, wording: Wording, player: int, hand: Hand) -> None:
    """Draw the panel behind the list of devices, with a title that names the player and hand."""
    pen.box(SHEET, PANEL, 30)
    with pen.at(HALF, SHEET.y - 8):
        pen.box(Rect.around(0, 0, 960, 100), team(player, ink=5), 20, SLANT)
        title = wording.choose_for.filled(player, game_phrases.HANDS[hand])
        pen.text(title, 0, 0, 54, Paint("#FFFFFF", ink=5, drop=3), room=800, slant=SLANT)
        with pen.at(-500 if hand is Hand.LEFT else 500, -10):
            draw_glove(pen, player, hand, 170, lit=True)


def draw_tip(pen: Pen, wording: Wording) -> None:
    """Draw the line at the foot of the panel that says how to tell the devices apart."""
    pen.text(wording.telling_apart, HALF, SHEET.y + SHEET.height - 40, 32, SOFT, room=1000)


def draw_searching(pen: Pen, icon: Icon, wording: Wording, age: int) -> None:
    """Draw ripples round the device's icon, with words on how to wake it, while none is found."""
    with pen.at(HALF, SHEET.y + 310):
        for offset in range(3):
            share = (age / RIPPLE_TICKS + offset / 3) % 1
            with pen.at(0, 0, 0.4 + 0.6 * share, alpha=1 - share):
                pen.frame(Rect.around(0, 0, 420, 420), 10, RIPPLE, 210)
        pen.icon(icon, 0, 0, 150, Paint("#FFFFFF", "#D9D0FF", ink=5, drop=5))
        pen.text(wording.searching, 0, 270, 52, OUTLINED)
        pen.text(wording.waking, 0, 336, 32, SOFT, room=1000)


def _draw_row(band: BandView, age: int, pen: Pen, rect: Rect) -> None:
    with pen.at(rect.x + 70, 0, 1 + 0.25 * band.motion, 25 * band.motion * math.sin(age * 0.9)):
        pen.icon(band.icon, 0, 0, 58, OUTLINED)
    pen.text(band.suffix, rect.x + 120, 0, 48, OUTLINED, LEFT, 130)
    pen.text(band.name, rect.x + 266, 2, 32, SOFT, LEFT, 320)
    if band.holder:
        player, hand = band.holder
        badge(pen, player, rect.x + 660, 0, 1.1)
        with pen.at(rect.x + 734, 0):
            draw_glove(pen, player, hand, 50, lit=True)
        pen.text(game_phrases.HANDS[hand], rect.x + 764, 2, 22, SOFT, LEFT, 86)
    for index, least in enumerate(BARS_FROM_DBM if band.signal_dbm else ()):
        height = 14 + 9 * index
        bar = Rect(rect.x + 866 + 20 * index, 24 - height, 12, height)
        pen.box(bar, GOOD if band.signal_dbm >= least else DULL, 3)
