"""The top row of a half: portrait, health, stamina, and the three countdowns."""

import math
from collections.abc import Callable

from attrs import frozen
from panda3d.core import Texture

from rules.config import Config
from rules.events import Landed
from rules.state import Fighter, Outcome
from ui import icons, phrases
from ui.canvas import Rect
from ui.easing import out_back, progress
from ui.hud.memory import Memory, latest
from ui.icons import Icon
from ui.paint import GOLD_RIM, INK, WHITE, Paint
from ui.pen import Pen
from ui.phrases import Phrase
from ui.stickers import badge, captioned_icon, portrait

Portraits = Callable[[int, str], Texture]
"""The picture of a player wearing one of `FACES`."""
FACES = ("focused", "hurt", "winded", "joyful")

SLANT = 0.3
HEALTH = Rect(176, 202, 756, 48)
STAMINA = Rect(180, 260, 748, 22)
FEVER_BAR = Rect(188, 290, 744, 18)
# The labels sit above the bars, where they hide nothing of the opponent.
OPENING_LABEL = Rect(196, 134, 340, 38)
WINDED_LABEL = FEVER_LABEL = Rect(570, 134, 340, 38)
HURT_TICKS = 30
POP_TICKS = 8

TRACK = "#140D2BE6"
HEALTH_TRACK = Paint(TRACK, rim=4, rim_colours=GOLD_RIM, ink=3, drop=3)
THIN_TRACK = Paint(TRACK, rim=2.5, ink=2.5)
HEALTH_FILL = Paint("#17B84B", "#A4E82C", sideways=True, gloss=0.22, dots=0.22)
LOST_HEALTH = Paint("#FFD9B8", "#FF4D2E")
STAMINA_FILL = Paint("#FFBE1A", "#FFE43D", sideways=True, gloss=0.25, dots=0.3)
SPENT_STAMINA = Paint("#8D90A3", gloss=0.2)


@frozen
class Status:
    icon: Icon
    words: Phrase
    label: Rect
    colour: str
    fill: Paint


OPENING = Status(
    icons.broken_shield, phrases.OPENING, OPENING_LABEL, "#FFE81F", Paint("#FFE81F", gloss=0.3)
)
WINDED = Status(icons.droplet, phrases.WINDED, WINDED_LABEL, "#C4E4FA", Paint("#B5DCF7"))
FEVER = Status(
    icons.flame,
    phrases.FEVER,
    FEVER_LABEL,
    "#FF8A1E",
    Paint("#FF2E1F", "#FFE03D", sideways=True, gloss=0.2),
)


def draw_row(pen: Pen, fighter: Fighter, config: Config, memory: Memory) -> None:
    health = HEALTH.grown(-7)
    pen.box(health, HEALTH_TRACK, 5, SLANT)
    pen.box(health, LOST_HEALTH, 5, SLANT, memory.trail)
    pen.box(health, HEALTH_FILL, 5, SLANT, fighter.health / config.match.health)
    stamina = float(fighter.stamina / config.stamina.maximum)
    thin_bar(pen, STAMINA, SPENT_STAMINA if fighter.winded else STAMINA_FILL, stamina)


def draw_statuses(pen: Pen, fighter: Fighter, config: Config) -> None:
    if fighter.opening:
        _glow(pen, OPENING, HEALTH)
        _label(pen, OPENING, config.opening.ticks - fighter.opening)
        _countdown(pen, OPENING, fighter.opening / config.opening.ticks)
    if fighter.winded:
        _glow(pen, WINDED, STAMINA)
        _label(pen, WINDED, POP_TICKS)
        _countdown(pen, WINDED, float(1 - fighter.stamina / config.winded_exit_stamina))
    if fighter.fever:
        _glow(pen, FEVER, FEVER_BAR)
        _label(pen, FEVER, config.fever.ticks - fighter.fever)
        thin_bar(pen, FEVER_BAR, FEVER.fill, fighter.fever / config.fever.ticks)


def draw_portrait(
    pen: Pen, fighter: Fighter, outcome: Outcome | None, memory: Memory, portraits: Portraits
) -> None:
    blow = latest(memory.taken, Landed)
    hurt = 1 - progress(blow.age, 0, HURT_TICKS) if blow else 0
    if outcome and outcome.winner:
        face = "joyful" if outcome.winner == fighter.player else "hurt"
    elif hurt:
        face = "hurt"
    elif fighter.winded:
        face = "winded"
    else:
        face = "joyful" if fighter.fever else "focused"
    with pen.at(95, 225, angle=9 * hurt**2 * math.cos(14 * hurt)):
        portrait(pen, portraits(fighter.player, face), fighter.player, 0, 0, 150)
    badge(pen, fighter.player, 130, 273)


def thin_bar(pen: Pen, rect: Rect, fill: Paint, share: float) -> None:
    inside = rect.grown(-3.5)
    pen.box(inside, THIN_TRACK, 3, SLANT)
    pen.box(inside, fill, 3, SLANT, share)


def _glow(pen: Pen, status: Status, rect: Rect) -> None:
    line = Paint(WHITE, status.colour, glow=16, glow_colour=status.colour)
    pen.frame(rect.grown(1), 4.5, line, 8, SLANT)


def _label(pen: Pen, status: Status, age: int) -> None:
    plate = Paint(status.colour, gloss=0.25, ink=3, glow=14, glow_colour=status.colour)
    with pen.at(*status.label.centre, scale=0.7 + 0.3 * out_back(progress(age, 0, POP_TICKS))):
        rect = Rect.around(0, 0, status.label.width, status.label.height)
        pen.box(rect, plate, 6, SLANT)
        captioned_icon(pen, status.icon, status.words, rect.grown(-10), 31, Paint(INK))


def _countdown(pen: Pen, status: Status, share: float) -> None:
    label = status.label
    thin_bar(pen, Rect(label.x - 8, label.y + 42, label.width, 18), status.fill, share)
