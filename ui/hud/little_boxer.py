"""A little boxer and the marks that go with it, from which rules are drawn without words."""

import cmath
import math

from attrs import evolve

from rules.core.inputs import Hand
from ui.toolkit import icons
from ui.toolkit.canvas import Rect, outward
from ui.toolkit.icons import Icon
from ui.toolkit.paint import INK, TEAM, TEAM_DARK, TEAM_LIGHT, Paint
from ui.toolkit.pen import Pen, widget

# Places for a glove, as x + yj from the chest, where x is outward and y is down.
READY, GUARDING, PUNCHING, FLUNG, HANGING = 40 + 30j, 48 - 44j, 132 - 8j, 76 + 28j, 42 + 50j
SHOULDER, HEAD_Y = 20 + 8j, -34
SKIN = "#FFD2A1"
YES = Paint("#8CF55A", "#17B84B", rim=3, ink=3)
NO = Paint("#FF5A4D", rim=3, ink=3)
ARROW = Paint("#FFFBC8", "#FFE23D", ink=4)
BLOW = Paint("#FFF0EE", "#FF6652", ink=3)
SPENT_GLOVE = Paint("#6D6690", "#4B4570", rim=2, ink=3)
GLOVES = {p: evolve(SPENT_GLOVE, fill=TEAM_LIGHT[p], fill_end=TEAM[p]) for p in TEAM}
FACE, ARM = Paint(SKIN), Paint(SKIN, ink=3)


@widget
def draw_boxer(
    pen: Pen,
    player: int,
    left: complex = READY,
    right: complex = READY,
    face: Icon = icons.happy_face,
    spent: Hand | None = None,
) -> None:
    """Draw a boxer about 140 pixels high around the origin, with each glove in its place.

    The glove of a `spent` hand is dark, as in the ring when it cannot punch yet.
    """
    pen.box(Rect.around(0, 30, 50, 68), Paint(TEAM[player], TEAM_DARK[player], ink=3), 16)
    gloves = {Hand.LEFT: -left.conjugate(), Hand.RIGHT: right}
    for hand, glove in gloves.items():
        _draw_arm(pen, complex(outward(hand) * SHOULDER.real, SHOULDER.imag), glove)
    headgear = Paint(INK, rim=7, rim_colours=(TEAM[player], TEAM_DARK[player]), ink=3)
    pen.box(Rect.around(0, HEAD_Y, 48, 48), headgear, 24)
    pen.icon(face, 0, HEAD_Y, 54, FACE)
    for hand, glove in gloves.items():
        level = abs(glove.real) > FLUNG.real
        with pen.at(glove.real, glove.imag, angle=90 * outward(hand) * level):
            draw_glove(pen, player, hand, 52, spent=hand is spent)


def draw_glove(pen: Pen, player: int, hand: Hand, size: float, spent: bool = False) -> None:
    """Draw a glove on the origin, in the player's colour or, if `spent`, dark."""
    pen.icon(icons.glove, 0, 0, size, SPENT_GLOVE if spent else GLOVES[player], hand is Hand.LEFT)


def draw_verdict(pen: Pen, good: bool, x: float, y: float, size: float = 56) -> None:
    """Draw a green tick if `good`, and otherwise a red cross."""
    pen.icon(icons.tick if good else icons.cross, x, y, size, YES if good else NO)


def _draw_arm(pen: Pen, shoulder: complex, glove: complex) -> None:
    middle, (length, angle) = (shoulder + glove) / 2, cmath.polar(glove - shoulder)
    with pen.at(middle.real, middle.imag, angle=math.degrees(angle)):
        pen.box(Rect.around(0, 0, round(length) + 14, 15), ARM, 8)
