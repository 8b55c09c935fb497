"""Small pieces that the HUD and the pages share."""

import math
from functools import lru_cache

from attrs import frozen
from panda3d.core import Texture

from ui import phrases
from ui.phrases import Phrase
from ui.toolkit import icons
from ui.toolkit.canvas import HEIGHT, WIDTH, Rect
from ui.toolkit.icons import Icon
from ui.toolkit.paint import (
    CLEAR,
    GOLD,
    NIGHT,
    OUTLINED,
    PLAIN,
    TEAM,
    TEAM_DARK,
    TEAM_LIGHT,
    WHITE,
    Colour,
    Paint,
    team,
)
from ui.toolkit.pen import LEFT, Pen, widget

SLANT = 0.2
PORTRAIT_TILT = -6
BADGE_ROOM = 230
TAG = Paint(NIGHT, rim=2.5, ink=3, drop=3)
CHECK = Paint("#8CF55A", "#17B84B", rim=3, ink=3)


@frozen
class Label:
    icon: Icon
    words: Phrase | str
    stars: int = 0
    """The difficulty of what is labelled, as a number of stars."""


@widget
def portrait(pen: Pen, face: Texture, player: int, x: float, y: float, size: float) -> None:
    """Draw a player's face on a tilted card in their colour, centred on (x, y)."""
    with pen.at(x, y, scale=size / 150, angle=PORTRAIT_TILT):
        photo(pen, face, TEAM_LIGHT[player], TEAM[player])


def photo(pen: Pen, face: Texture, light: Colour, dark: Colour) -> None:
    """Draw a face on a framed card about 150 pixels across, centred on the pen's origin."""
    card = Rect.around(0, 0, 130, 130)
    pen.box(card, _card_paint(light, dark), radius=16)
    pen.picture(face, card)
    pen.frame(card.grown(6), 6.5, PLAIN, radius=22)


@lru_cache
def _card_paint(light: Colour, dark: Colour) -> Paint:
    return Paint(light, dark, dots=0.25, rim=6, ink=3.5, drop=5)


@widget
def badge(pen: Pen, player: int, x: float, y: float, scale: float = 1, named: bool = False) -> None:
    """Draw a small plate in a player's colour that says "1P" or "2P", or if `named` their name."""
    side = phrases.PLAYER.filled(player)
    words = side if named else side.english
    width = min(BADGE_ROOM, pen.text_width(words, 29))
    with pen.at(x, y, scale):
        rect = Rect.around(0, 0, max(72, width + 30), 28)
        pen.box(rect, team(player, ink=2.5), radius=5, slant=SLANT)
        lettering = Paint(WHITE, ink=2, ink_colour=TEAM_DARK[player], drop=1)
        pen.text(words, 0, 0, 29, lettering, room=BADGE_ROOM, slant=SLANT)


@widget
def captioned_icon(
    pen: Pen, icon: Icon, words: Phrase | str, rect: Rect, size: float, paint: Paint = OUTLINED
) -> None:
    """Draw an icon and its words side by side, centred together in `rect`."""
    x, y = rect.centre
    icon_size, gap = size * 1.1, size * 0.35
    room = rect.width - icon_size - gap
    left = x - (icon_size + gap + min(room, pen.text_width(words, size))) / 2
    pen.icon(icon, left + icon_size / 2, y, icon_size, paint)
    pen.text(words, left + icon_size + gap, y, size, paint, LEFT, room)


@widget
def tag(pen: Pen, icon: Icon, words: Phrase | str, x: float, y: float, size: float = 32) -> None:
    """Draw an icon and words on a dark label that fits them, centred on (x, y)."""
    rect = Rect.around(x, y, pen.text_width(words, size) + 3 * size, 1.75 * size)
    pen.box(rect, TAG, radius=12, slant=SLANT)
    captioned_icon(pen, icon, words, rect, size)


DUSK, DUSK_HEIGHT = "#120A2CE0", 340


def draw_dusk(pen: Pen) -> None:
    """Darken the top and the bottom of the picture, and leave the fighters lit."""
    pen.tint(Rect(0, 0, WIDTH, DUSK_HEIGHT), Paint(DUSK, CLEAR))
    pen.tint(Rect(0, HEIGHT - DUSK_HEIGHT, WIDTH, DUSK_HEIGHT), Paint(CLEAR, DUSK))


CONFETTI = 28


def draw_confetti(pen: Pen, age: int, winner: int) -> None:
    """Draw stars in the winner's colours, falling at the sides and clear of the fighters."""
    colours = (TEAM[winner], GOLD, WHITE, TEAM_LIGHT[winner])
    for index in range(CONFETTI):
        # Steps of irrational size scatter evenly with no need for chance.
        inset = 0.24 * WIDTH * (index * 0.618 % 1) + 24 * math.sin(age / 24 + index)
        x = inset if index % 2 else WIDTH - inset
        y = (HEIGHT + 80) * ((index * 0.414 + age * (0.0014 + index % 3 * 0.0005)) % 1) - 40
        with pen.at(x, y, angle=age * (index % 5 - 2.5) + 40 * index):
            pen.icon(icons.star, 0, 0, 38 + index % 3 * 12, Paint(colours[index % len(colours)]))
