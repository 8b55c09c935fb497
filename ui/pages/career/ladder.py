"""The ladder: a circuit's opponents as stairs up to its belt. One of them stands beside it."""

import math
from collections.abc import Callable, Sequence

from attrs import evolve, frozen
from panda3d.core import Texture

from rules.career.ladder import Circuit
from ui import phrases as game_phrases
from ui.pages.career.belts import COLOURS, draw_belt
from ui.pages.common import CAPTION, SOFT, scale_dial
from ui.pages.results import draw_sunburst
from ui.phrases import Phrase
from ui.phrases import career as phrases
from ui.toolkit import icons, pose_icons
from ui.toolkit.canvas import Rect
from ui.toolkit.easing import out_back, out_cubic, progress
from ui.toolkit.menu import ORDINARY, PRIMARY, Button, Callback, caption, labelled
from ui.toolkit.paint import OUTLINED, PANEL, Paint, metal, team
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import CHECK, SLANT, Label, captioned_icon, draw_dusk, portrait

MIDDLE, OPPONENT_X = 640, 1560
CARD_WIDTH, CARD_HEIGHT, PITCH, RISE = 214, 244, 278, 84
LOWEST_Y, FLOOR_Y, FOOT_Y = 690, 872, 944
HELP = Rect(96, 304, 440, 76)
STAIR = Paint("#6F5BD6", "#2B1F66", ink=3)
OPEN = Paint("#8FC2FF", "#2F6FE0", dots=0.14, rim=5, ink=5, drop=8)
BEATEN = evolve(OPEN, fill="#7BE58F", fill_end="#17934B")
LOCKED = evolve(OPEN, fill="#4D3F99", fill_end="#2F2470", rim_colours=("#9A96AE", "#77738C"))
LESSON = Paint("#FFE95C", "#FFB21E", ink=3, drop=2)

fight_button = labelled(
    Rect.around(OPPONENT_X, FOOT_Y - 10, 440, 112), icons.glove, game_phrases.FIGHT, PRIMARY
)


@frozen
class Card:
    """What one rung's card shows."""

    face: Texture
    name: Phrase
    is_beaten: bool
    is_open: bool
    challenger: Texture | None
    """The player's own face, on the card of the opponent who is on show."""
    since_win: int | None
    """The ticks since the page opened on a first win over this opponent, if it has."""


def rung_button(place: tuple[int, int], card: Card, action: Callback) -> Button:
    """Make an opponent's card, for its `place` on the stairs: its index, and how many there are."""

    def draw(pen: Pen, rect: Rect) -> None:
        with pen.at(0, 0, alpha=1 if card.is_open else 0.4):
            pen.picture(card.face, Rect.around(2, -26, 196, 196))
        pen.box(Rect.around(-8, 90, rect.width - 16, 48), CAPTION, 12)
        pen.text(card.name, -8, 90, 34, OUTLINED, room=rect.width - 34)
        if card.is_beaten:
            stamp = 1 if card.since_win is None else out_back(progress(card.since_win, 6, 26))
            with pen.at(84, -96, stamp):
                pen.icon(icons.tick, 0, 0, 110, CHECK)
        elif not card.is_open:
            pen.icon(icons.padlock, 0, -16, 84, OUTLINED)
        if card.challenger:
            portrait(pen, card.challenger, 1, -70, rect.y - 32, 104)

    paint = BEATEN if card.is_beaten else OPEN if card.is_open else LOCKED
    return Button(_card_rect(*place), draw, action, paint)


def circuit_dial(
    circuits: Sequence[Circuit], shown: Circuit, choose: Callable[[Circuit], object]
) -> Button:
    rect = Rect.around(MIDDLE + 20, 80, 600, 84)
    return scale_dial(rect, phrases.CIRCUITS[shown.belt], circuits, shown, choose)


def name_button(name: Phrase | str, action: Callback) -> Button:
    return Button(
        Rect.around(290, FOOT_Y, 380, 72), caption(icons.person, name), action, team(1, 4)
    )


def look_button(action: Callback) -> Button:
    def draw(pen: Pen, _: Rect) -> None:
        pen.icon(icons.shirt, 0, 0, 54, OUTLINED)

    return Button(Rect.around(620, FOOT_Y, 130, 72), draw, action, ORDINARY)


def source_button(label: Label, action: Callback) -> Button:
    return Button(Rect.around(960, FOOT_Y, 400, 72), caption(label.icon, label.words), action)


def draw_circuit(pen: Pen, age: int, belt: str, wins: Sequence[bool]) -> None:
    """Draw the stairs, lit under each opponent who is beaten, and the belt above the top one."""
    draw_dusk(pen)
    light, dark, *_ = COLOURS[belt]
    for index, is_won in enumerate(wins):
        card = _card_rect(index, len(wins))
        top = card.bottom + 22
        stair = Rect(card.centre[0] - PITCH / 2, top, PITCH, FLOOR_Y - top)
        pen.box(stair, Paint(light, dark, ink=3) if is_won else STAIR, 8)
    top_card = _card_rect(len(wins) - 1, len(wins))
    with pen.at(top_card.centre[0] + 10, top_card.y - 128 + 6 * math.sin(age / 30)):
        if all(wins):
            draw_sunburst(pen, age, 230)
        draw_belt(pen, belt, 0, 0, 330)


def draw_opponent(pen: Pen, age: int, name: Phrase, about: Phrase | None, lesson: Phrase) -> None:
    """Draw the name of the opponent on show, who they are, and what they teach."""
    with pen.at(OPPONENT_X + 500 * (1 - out_cubic(progress(age, 0, 14))), 0):
        pen.text(name, 0, 80, 108, metal(108), room=620, slant=SLANT)
        if about:
            pen.text(about, 0, 162, 40, SOFT, room=620, slant=SLANT)
    panel = Rect(86, 186, 620, 92)
    pen.box(panel, PANEL, 22)
    captioned_icon(pen, pose_icons.bulb, lesson, panel.grown(-24), 48, LESSON)


def _card_rect(index: int, count: int) -> Rect:
    x = MIDDLE + PITCH * (index - (count - 1) / 2)
    return Rect.around(x, LOWEST_Y - RISE * index, CARD_WIDTH, CARD_HEIGHT)
