"""A fighter's row: portrait, health, stamina, and the three countdowns.

It lies along the top of a half, between the timer and the pause button, and above every pose.
"""

from attrs import frozen
from panda3d.core import Texture

from rules.versus.config import VersusConfig
from rules.versus.state import Fighter
from ui import phrases
from ui.hud.bars import (
    BAR_SLANT,
    FEVER_FILL,
    SPENT_STAMINA,
    THIN_TRACK,
    Portraits,
    expression,
    health_bar,
    thin_bar,
    wobble,
)
from ui.phrases import Phrase
from ui.toolkit import icons
from ui.toolkit.canvas import Rect
from ui.toolkit.easing import out_back, progress
from ui.toolkit.icons import Icon
from ui.toolkit.paint import INK, OUTLINED, TEAM, WHITE, Paint
from ui.toolkit.pen import LEFT, RIGHT, Pen, widget
from ui.toolkit.stickers import badge, portrait

HEALTH = Rect(250, 12, 584, 46)
STAMINA = Rect(242, 62, 582, 22)
COUNTDOWNS = Rect(240, 97, 584, 34)
ICON_ROOM, WORDS_ROOM = 54, 220
PORTRAIT, BAND_HEIGHT = (176, 58), 74
HEALTH_INSIDE = HEALTH.grown(-7)
POP_TICKS = 8

STAMINA_FILL = Paint("#FFBE1A", "#FFE43D", sideways=True, gloss=0.25, dots=0.3)


@frozen(eq=False)
class Status:
    """How one of a fighter's three countdowns looks: open, winded or Fever."""

    icon: Icon
    words: Phrase
    framed: Rect
    colour: str
    fill: Paint


OPENING = Status(icons.broken_shield, phrases.OPENING, HEALTH, "#FFE81F", Paint("#FFE81F"))
WINDED = Status(icons.droplet, phrases.WINDED, STAMINA, "#C4E4FA", Paint("#CFE6F7"))
FEVER = Status(icons.flame, phrases.FEVER, STAMINA, "#FF8A1E", FEVER_FILL)


@widget
def draw_band(pen: Pen, player: int, view: Rect) -> None:
    """Draw a band in the colour of a player's gloves along the top of their `view`.

    A row that floated over the opponent's head would be taken for the opponent's.
    """
    pen.tint(Rect(view.x, view.y + BAND_HEIGHT, view.width, 5), Paint(INK))
    pen.tint(view._replace(height=BAND_HEIGHT), Paint(TEAM[player]))


def draw_row(pen: Pen, fighter: Fighter, config: VersusConfig, trail: float) -> None:
    """Draw a fighter's health and stamina bars. `trail` is where the health just lost ends."""
    health_bar(pen, HEALTH_INSIDE, fighter.health_share(config), trail)
    stamina = float(fighter.stamina) / config.stamina.maximum
    thin_bar(pen, STAMINA, SPENT_STAMINA if fighter.winded else STAMINA_FILL, stamina)


def draw_statuses(pen: Pen, fighter: Fighter, config: VersusConfig, opening_ticks: int) -> None:
    """Draw a label and a countdown bar for each of open, winded and Fever that a fighter is in."""
    shown = []
    if left := fighter.opening:
        shown.append((OPENING, opening_ticks - left, left / opening_ticks))
    if fighter.winded:
        shown.append((WINDED, POP_TICKS, 1 - float(fighter.stamina) / config.winded_exit_stamina))
    if left := fighter.fever:
        shown.append((FEVER, config.fever.ticks - left, left / config.fever.ticks))
    for index, (status, age, share) in enumerate(shown):
        # One has the whole line, with its words first. Two share it, with words on their bars.
        width, alone = COUNTDOWNS.width / len(shown), len(shown) == 1
        inset = ICON_ROOM + WORDS_ROOM * alone
        bar = COUNTDOWNS._replace(x=COUNTDOWNS.x + index * width + inset, width=width - inset - 6)
        pen.box(bar, THIN_TRACK, 5, BAR_SLANT)
        pen.box(bar, status.fill, 5, BAR_SLANT, share)
        _label(pen, status, bar.x, alone, 0.7 + 0.3 * out_back(progress(age, 0, POP_TICKS)))


def draw_portrait(
    pen: Pen, fighter: Fighter, winner: int | None, since_hurt: int, portraits: Portraits
) -> None:
    won = winner == fighter.player if winner else None
    face = expression(won, since_hurt, fighter.winded, fighter.fever > 0)
    _portrait(pen, portraits(fighter.player, face), fighter.player, wobble(since_hurt))


@widget
def _portrait(pen: Pen, face: Texture, player: int, angle: float) -> None:
    x, y = PORTRAIT
    with pen.at(x, y, angle=angle):
        portrait(pen, face, player, 0, 0, 108)
    badge(pen, player, x, y + 56)


@widget
def _label(pen: Pen, status: Status, bar_x: float, alone: bool, scale: float) -> None:
    line = Paint(WHITE, status.colour, glow=8, glow_colour=status.colour)
    pen.frame(status.framed.grown(1), 4, line, 8, BAR_SLANT)
    paint, (_, y) = Paint(status.colour, ink=4.5), COUNTDOWNS.centre
    pen.icon(status.icon, bar_x - ICON_ROOM / 2, y, 45 * scale, paint)
    x, align = (bar_x - ICON_ROOM - 4, RIGHT) if alone else (bar_x + 12, LEFT)
    pen.text(status.words, x, y, 40, paint if alone else OUTLINED, align, room=WORDS_ROOM - 14)
