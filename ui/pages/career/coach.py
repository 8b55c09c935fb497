"""The coach's hint: a sentence, and the same again as a strip of pictures."""

from collections.abc import Callable, Sequence

from panda3d.core import Texture

from rules.career.habit import Move
from rules.career.rival import Actor, Picture
from rules.core.handicap import STEPS
from rules.core.inputs import Hand
from ui.hud.little_boxer import BLOW, draw_glove, draw_verdict
from ui.hud.rival import SIGNS, draw_sign
from ui.pages.common import ARROW, scale_dial
from ui.phrases import Phrase
from ui.phrases.boss import TRY_AGAIN
from ui.phrases.players import HELP_STEP, NO_HELP
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect, outward
from ui.toolkit.easing import out_back, progress
from ui.toolkit.menu import PRIMARY, Button, caption, labelled
from ui.toolkit.paint import INK, NOTICE, Paint
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import photo

SPEECH = Rect(480, 190, 1220, 170)
PANEL_SIZE, PITCH, STRIP_Y = 360, 440, 630
FULL_SIZE_LINES, FULL_SIZE_PANELS, BEAT_TICKS = 3, 4, 50
THEIRS = Paint("#6F5BD6", "#3B2C8F", dots=0.1, rim=5, ink=5, drop=8)
YOURS = Paint("#FFE3EC", "#FFB0C8", dots=0.1, rim=5, ink=5, drop=8)
SHIELD = Paint("#D6F3FF", "#3FA9F5", rim=4, ink=4)
HELP = Rect.around(HALF + 600, 930, 440, 76)

again_button = labelled(Rect.around(HALF, 930, 480, 112), icons.again, TRY_AGAIN, PRIMARY)


def help_dial(rect: Rect, step: int, choose: Callable[[int], object]) -> Button:
    """Make the dial that sets the player's handicap, where `step` 0 is no help."""
    face = caption(icons.heart, HELP_STEP.filled(step) if step else NO_HELP)
    steps = range(len(STEPS))
    return scale_dial(
        rect, lambda pen, _: face(pen, Rect.around(0, 0, 350, 70)), steps, step, choose
    )


def draw_advice(pen: Pen, face: Texture, hint: Phrase) -> None:
    """Draw the coach saying the hint."""
    with pen.at(330, 272, 1.45, -6):
        photo(pen, face, "#9DF0E0", "#14A3A8")
    with pen.at(SPEECH.x, SPEECH.centre[1], angle=45):
        pen.box(Rect.around(0, 0, 44, 44), NOTICE, 4)
    pen.box(SPEECH, NOTICE, 36)
    room = SPEECH.grown(-30)
    size = 46 if len(pen.lines(hint, 46, room.width)) <= FULL_SIZE_LINES else 34
    pen.paragraph(hint, room, size, 1.17 * size, Paint(INK))


def draw_pictures(pen: Pen, age: int, pictures: Sequence[Picture], face: Texture) -> None:
    """Draw the pictures in a row. They come to life one after another, over and over."""
    count = len(pictures)
    turn, since = divmod(age % (BEAT_TICKS * (count + 1)), BEAT_TICKS)
    with pen.at(HALF, STRIP_Y, min(1, FULL_SIZE_PANELS / count)):
        for index, picture in enumerate(pictures):
            x = PITCH * (index - (count - 1) / 2)
            if index:
                pen.icon(icons.chevron, x - PITCH / 2, 0, 56, ARROW)
            # Each is whole when at rest, so that a glance at any moment takes in all of them.
            beat = out_back(progress(since, 0, 20)) if index == turn and age > since else 1
            with pen.at(x, 0):
                _draw_picture(pen, picture, face, beat)
                if picture.actor is Actor.YOU and index == count - 1:
                    draw_verdict(pen, True, 160, -160, 110)


def _draw_picture(pen: Pen, picture: Picture, face: Texture, beat: float) -> None:
    """Draw one move as the player sees it: the opponent ahead, and their own gloves below."""
    yours = picture.actor is Actor.YOU
    sides = picture.side.hands(Hand.LEFT) if picture.side else ()
    pen.box(Rect.around(0, 0, PANEL_SIZE, PANEL_SIZE), YOURS if yours else THEIRS, 28)
    with pen.at(0, 0, alpha=0.55 if yours and picture.move is not Move.PUNCH else 1):
        pen.picture(face, Rect.around(0, -70 if yours else -20, *(210 if yours else 270,) * 2))
    for side in Hand:
        move = picture.move if side in sides else Move.WAIT
        (_draw_your_glove if yours else _draw_their_glove)(pen, side, move, beat)
    if picture.move in SIGNS:
        side = sides[0] if sides else Hand.RIGHT
        with pen.at(outward(side) * 104, -108, 0.6 + 0.4 * beat):
            draw_sign(pen, picture.move, side, 190)


def _draw_their_glove(pen: Pen, side: Hand, move: Move, beat: float) -> None:
    way = outward(side)
    if move is Move.PUNCH:
        with pen.at(way * 94, 70, 0.5 + 0.5 * beat):
            pen.icon(icons.burst, 0, 0, 220, BLOW)
            draw_glove(pen, 2, side, 150)
    elif move is Move.GUARD:
        with pen.at(way * 96, 110 - 130 * beat):
            _draw_guard(pen, 2, side)
    else:
        with pen.at(way * 84, 128):
            draw_glove(pen, 2, side, 76)


def _draw_your_glove(pen: Pen, side: Hand, move: Move, beat: float) -> None:
    way = outward(side)
    if move is Move.PUNCH:
        with pen.at(way * (110 - 44 * beat), 110 - 110 * beat, angle=-24 * way):
            pen.icon(icons.burst, 0, -56, 140 * beat, BLOW)
            pen.box(Rect.around(0, 96, 54, 130), Paint("#FFD2A1", ink=3), 24)
            draw_glove(pen, 1, side, 124)
    elif move is Move.GUARD:
        with pen.at(way * 92, 110 - 100 * beat):
            _draw_guard(pen, 1, side)
    else:
        with pen.at(way * 110, 130):
            draw_glove(pen, 1, side, 84)


def _draw_guard(pen: Pen, player: int, side: Hand) -> None:
    pen.icon(icons.shield, 0, 0, 200, SHIELD)
    draw_glove(pen, player, side, 120)
