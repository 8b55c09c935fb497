"""A rival's name plate, and the bubble that makes each gesture plain from across a room."""

import math

from rules.career.habit import Gesture, Move
from rules.core.inputs import Hand
from ui.phrases import Phrase
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect, outward
from ui.toolkit.easing import out_back, out_cubic, progress
from ui.toolkit.fields import Distances
from ui.toolkit.paint import OUTLINED, WHITE, Paint, metal, team
from ui.toolkit.pen import Pen, widget
from ui.toolkit.shapes import arc, block, cut, disc, join, polygon, stroke
from ui.toolkit.stickers import SLANT

BUBBLE_X, BUBBLE_Y, BUBBLE_SIZE = 540, 370, 270
FADE_TICKS = 8
BUBBLE = Paint(WHITE, "#E4DDFF", ink=5, drop=5)


def balloon() -> Distances:
    """Return the shape of an empty speech bubble, whose tail points down and left."""
    return join(block(-8j, 92 + 76j, 28), polygon(3, -28 + 18j, -38 + 44j, -2 + 24j))


def teasing() -> Distances:
    """Return the pictogram of a winking face with its tongue out."""
    wink, mouth = stroke(4.5, 25 - 22j, 11 - 15j, 25 - 9j), stroke(4, *arc(-22j, 33, 50, 130))
    tongue = block(30j, 26 + 40j, 12)
    face = cut(disc(-4j, 43), disc(-17 - 15j, 7.5), wink, mouth, block(32j, 36 + 46j, 14))
    return join(face, cut(tongue, stroke(2, 12j, 34j), block(2j, 40 + 24j, 1)))


def panting() -> Distances:
    """Return the pictogram of a face with its eyes shut and its mouth open, puffing."""
    eyes = (stroke(4, -10 + side * 26 - 10j, -10 + side * 9 - 15j) for side in (-1, 1))
    face = cut(disc(-10, 39), *eyes, block(-10 + 15j, 26 + 26j, 12), disc(32 + 28j, 21))
    return join(face, disc(30 + 28j, 11), disc(41 + 34j, 8), disc(40 + 21j, 7), disc(29 + 40j, 7))


def pointing() -> Distances:
    """Return the pictogram of a hand that points to the right."""
    fist = join(block(-18 + 6j, 52 + 52j, 15), stroke(9, -20 - 11j, 40 - 11j))
    creases = (stroke(1.6, -6 + y, 10 + y) for y in (0j, 11j, 22j))
    return cut(fist, *creases, stroke(1.6, -32 - 4j, -12 + 4j, -14 + 16j))


def bowing() -> Distances:
    """Return the pictogram of a person who bows, seen from the side, over an arrow."""
    legs = stroke(6.5, -36 + 43j, -30 + 6j, -18 + 43j)
    down = join(stroke(4.5, 30 - 2j, 30 + 26j), polygon(3, 16 + 22j, 44 + 22j, 30 + 42j))
    return join(legs, stroke(12, -29 + 2j, -9 - 20j), disc(19 - 30j, 16), down)


def fuming() -> Distances:
    """Return the pictogram of a face with knitted brows and bared teeth."""
    brows = (stroke(4.5, side * 30 - 24j, side * 7 - 12j) for side in (-1, 1))
    eyes = (disc(side * 19 - 6j, 6.5) for side in (-1, 1))
    teeth = cut(block(21j, 46 + 17j, 6), *(stroke(1.5, x + 10j, x + 32j) for x in (-11, 0, 11)))
    return cut(disc(0, 46), *brows, *eyes, teeth)


SIGNS = {
    Move.TAUNT: (teasing, Paint("#FF8AD8", "#E23DA8", ink=3)),
    Move.PANT: (panting, Paint("#8FDBFF", "#2F9BE8", ink=3)),
    Move.POINT: (pointing, Paint("#C79BFF", "#8A4BE0", ink=3)),
    Move.BOW: (bowing, Paint("#4FD9B0", "#12967A", ink=3)),
    Move.RAGE: (fuming, Paint("#FF6B4D", "#D81E1E", ink=3)),
    Move.WAIT: (icons.clock, Paint("#B9B0E8", "#7460DB", ink=3)),
}
MARKS = balloon, *(icon for icon, _ in SIGNS.values())


def draw_name_plate(pen: Pen, age: int, name: Phrase, about: Phrase) -> None:
    """Draw a rival's name and who they are, sliding in at the right."""
    with pen.at(1600 + 700 * (1 - out_cubic(progress(age, 0, 18))), 770, angle=-4):
        pen.box(Rect.around(0, 0, 560, 170), team(2, ink=6), 20, SLANT)
        pen.text(name, 4, -26, 104, metal(104), room=500, slant=SLANT)
        pen.text(about, -10, 52, 38, OUTLINED, room=500, slant=SLANT)


def draw_gesture(pen: Pen, gesture: Gesture, age: int) -> None:
    """Draw the bubble of a gesture that is `age` ticks old, beside the rival's head."""
    side = gesture.hand.other if gesture.hand else Hand.RIGHT
    alpha = 1 - progress(age, gesture.ticks - FADE_TICKS / 2, gesture.ticks + FADE_TICKS / 2)
    pop, x = out_back(progress(age, 0, FADE_TICKS)), HALF + outward(side) * BUBBLE_X
    with pen.at(x, BUBBLE_Y, pop, 4 * math.sin(age / 7), alpha):
        draw_sign(pen, gesture.move, side, BUBBLE_SIZE)


@widget
def draw_sign(pen: Pen, move: Move, side: Hand, size: float) -> None:
    """Draw a gesture's bubble on the origin. `side` says which side of the fighter it is on."""
    icon, paint = SIGNS[move]
    pen.icon(balloon, 0, 0, size, BUBBLE, mirrored=side is Hand.LEFT)
    pen.icon(icon, 0, -0.08 * size, 0.6 * size, paint, move is Move.POINT and side is Hand.LEFT)
