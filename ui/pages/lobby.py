"""What play between two computers adds to the pages: the other player, and the host's choice."""

import math
from collections.abc import Callable

from ui import phrases
from ui.pages.common import SOFT, dial, draw_heading
from ui.pages.meeting.pictures import laptop
from ui.pages.rivalry import SERIES, series_words
from ui.pages.select import LEGEND_Y, fight_button
from ui.phrases import Phrase
from ui.phrases import netplay as says
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect, half_left
from ui.toolkit.icons import Icon
from ui.toolkit.menu import PRIMARY, Button, labelled
from ui.toolkit.paint import OUTLINED, PANEL, WHITE, Paint, team
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import CHECK, SLANT, TAG, captioned_icon, tag

MATCH = Rect.around(HALF, 200, 500, 66)
SCREEN = Paint(WHITE, ink=6, drop=5)

ready_button = labelled(fight_button(None).rect, icons.tick, says.READY, PRIMARY)
not_yet_button = labelled(fight_button(None).rect, icons.clock, says.NOT_YET)


def match_dial(words: Phrase, turn: Callable[[int], object]) -> Button:
    return dial(MATCH, words, turn)


def draw_hosts_choice(pen: Pen, match: Phrase, rounds: int | None) -> None:
    """Draw, for the guest, what the host's dials are set to."""
    for rect, words in ((MATCH, match), (SERIES, rounds and series_words(rounds))):
        if words:
            pen.box(rect, TAG, 12, SLANT)
            pen.text(words, *rect.centre, 42, OUTLINED, room=rect.width - 40)
    pen.text(says.HOST_CHOOSES, HALF, 256, 28, SOFT, room=480)


def draw_other(pen: Pen, player: int, is_ready: bool, round_trip_s: float | None, age: int) -> None:
    """Draw the other computer's player's name, whether they are ready, and the link's delay."""
    x = half_left(player) + HALF / 2
    pen.box(plate := Rect.around(x, 200, 380, 66), team(player, 4), 12, SLANT)
    captioned_icon(pen, laptop, phrases.PLAYER.filled(player), plate.grown(-22), 36)
    pen.box(Rect.around(x, LEGEND_Y - 30, 520, 150), PANEL, 26)
    if is_ready:
        pen.icon(icons.tick, x - 170, LEGEND_Y - 30, 110, CHECK)
    else:
        _draw_dots(pen, x - 170, LEGEND_Y - 30, 26, age)
    words = says.READY if is_ready else says.CHOOSING
    pen.text(words, x + 60, LEGEND_Y - 30, 60, OUTLINED, room=320)
    if round_trip_s is not None:
        # Tens keep the figure from flickering.
        tag(pen, icons.globe, says.LINK_DELAY.filled(10 * round(100 * round_trip_s)), x, 1000, 28)


def draw_other_ready(pen: Pen, player: int) -> None:
    """Show on the results that the other player has asked for the next match."""
    words = Phrase("{}: {}", "{}：{}").filled(phrases.PLAYER.filled(player), says.READY)  # noqa: RUF001
    tag(pen, icons.tick, words, HALF, 740, 40)


def draw_waiting(pen: Pen, icon: Icon, age: int) -> None:
    """Draw the other computer with the reason why it is being waited for."""
    pen.icon(laptop, HALF, 560, 380, SCREEN)
    pen.icon(icon, HALF + 170, 440, 170, Paint("#FFE95C", "#FFB21E", ink=6, drop=5))
    _draw_dots(pen, HALF, 800, 40, age)


def draw_parted(pen: Pen, cause: Phrase, was_in_a_match: bool) -> None:
    """Draw two computers with a cross between them, and why they parted."""
    draw_heading(pen, says.TOGETHER)
    for side in (-1, 1):
        pen.icon(laptop, HALF + 300 * side, 340, 260, SCREEN)
    pen.icon(icons.cross, HALF, 330, 150, Paint("#FF6B6B", "#D81E3F", ink=6, drop=5))
    pen.paragraph(cause, Rect.around(HALF, 570, 1400, 0), 48, 58, OUTLINED)
    if was_in_a_match:
        tag(pen, icons.film, says.NOBODY_WINS, HALF, 710, 36)


def _draw_dots(pen: Pen, x: float, y: float, size: float, age: int) -> None:
    for dot in (-1, 0, 1):
        lift = 0.35 * size * math.sin(age / 9 - dot)
        pen.box(Rect.around(x + 1.5 * size * dot, y - lift, size, size), OUTLINED, size / 2)
