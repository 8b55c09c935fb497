"""A fighter's row: portrait, health, stamina, and the three countdowns.

It lies at the foot of the half, by their own gloves, so that it is never taken for the opponent's.
"""

from attrs import evolve, frozen
from panda3d.core import Texture

from rules.versus.config import VersusConfig
from rules.versus.state import Fighter
from ui import phrases
from ui.hud.bars import (
    BAR_SLANT,
    FEVER_FILL,
    SPENT_STAMINA,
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
from ui.toolkit.paint import INK, WHITE, Paint
from ui.toolkit.pen import Pen, widget
from ui.toolkit.stickers import badge, captioned_icon, portrait

HEALTH = Rect(168, 994, 740, 44)
STAMINA = Rect(164, 1042, 732, 20)
OPENING_LABEL = Rect(190, 944, 250, 36)
WINDED_LABEL = FEVER_LABEL = Rect(660, 944, 250, 36)
PORTRAIT = 96, 1004
HEALTH_INSIDE = HEALTH.grown(-7)
POP_TICKS = 8

STAMINA_FILL = Paint("#FFBE1A", "#FFE43D", sideways=True, gloss=0.25, dots=0.3)


@frozen(eq=False)
class Status:
    """How one of a fighter's three countdowns looks: open, winded or Fever."""

    icon: Icon
    words: Phrase
    label: Rect
    framed: Rect
    colour: str
    fill: Paint


OPENING = Status(
    icons.broken_shield, phrases.OPENING, OPENING_LABEL, HEALTH, "#FFE81F", Paint("#FFE81F", ink=2)
)
WINDED = Status(
    icons.droplet, phrases.WINDED, WINDED_LABEL, STAMINA, "#C4E4FA", Paint("#B5DCF7", ink=2)
)
FEVER = Status(
    icons.flame, phrases.FEVER, FEVER_LABEL, STAMINA, "#FF8A1E", evolve(FEVER_FILL, ink=2)
)


def draw_row(pen: Pen, fighter: Fighter, config: VersusConfig, trail: float) -> None:
    """Draw a fighter's health and stamina bars. `trail` is where the health just lost ends."""
    health_bar(pen, HEALTH_INSIDE, fighter.health_share(config), trail)
    stamina = float(fighter.stamina) / config.stamina.maximum
    thin_bar(pen, STAMINA, SPENT_STAMINA if fighter.winded else STAMINA_FILL, stamina)


def draw_statuses(pen: Pen, fighter: Fighter, config: VersusConfig, opening_ticks: int) -> None:
    """Draw a label and a countdown bar for each of open, winded and Fever that a fighter is in."""
    if fighter.opening:
        _status(pen, OPENING, opening_ticks - fighter.opening, fighter.opening / opening_ticks)
    if fighter.winded:
        _status(pen, WINDED, POP_TICKS, 1 - float(fighter.stamina) / config.winded_exit_stamina)
    if fighter.fever:
        _status(pen, FEVER, config.fever.ticks - fighter.fever, fighter.fever / config.fever.ticks)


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
        portrait(pen, face, player, 0, 0, 120)
    badge(pen, player, x + 26, y + 48, 0.9)


def _status(pen: Pen, status: Status, age: int, share: float) -> None:
    label = status.label
    _label(pen, status, 0.7 + 0.3 * out_back(progress(age, 0, POP_TICKS)))
    pen.box(Rect(label.x - 8, label.y + 41, label.width, 8), status.fill, 3, BAR_SLANT, share)


@widget
def _label(pen: Pen, status: Status, scale: float) -> None:
    line = Paint(WHITE, status.colour, glow=8, glow_colour=status.colour)
    pen.frame(status.framed.grown(1), 4, line, 8, BAR_SLANT)
    with pen.at(*status.label.centre, scale):
        rect = Rect.around(0, 0, status.label.width, status.label.height)
        pen.box(rect, Paint(status.colour, gloss=0.25, ink=3), 6, BAR_SLANT)
        captioned_icon(pen, status.icon, status.words, rect.grown(-10), 29, Paint(INK))
