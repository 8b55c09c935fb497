"""What one player is asked to do: which punch, and which guard. The origin's x is their centre."""

import math

from rules.boss.definition import Guard
from rules.boss.state import RING_TICKS, WARNING_TICKS
from rules.core.inputs import Action, Hand
from ui import phrases as game_phrases
from ui.hud.boss.stickers import STAR
from ui.phrases import boss as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import Rect, outward
from ui.toolkit.easing import mix, out_back, progress
from ui.toolkit.paint import OUTLINED, WHITE, Paint, metal
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import SLANT

WEAK_POINT_Y, WARNING_Y, DIZZY_Y = 760, 225, 960
RING_X, RING_Y = 310, 800
"""The place of the guard rings, which is over the player's own gloves and below the boss's."""
GOAL_RADIUS, WIDEST_RADIUS = 66, 150


def _sticker(light: str, dark: str) -> Paint:
    return Paint(light, dark, gloss=0.18, rim=5, ink=5, drop=4)


KINDS = {
    Action.STRAIGHT: (_sticker("#FFF04D", "#FFC400"), phrases.STRAIGHT),
    Action.HOOK: (_sticker("#6CF56A", "#12B547"), game_phrases.HOOK),
    Action.UPPERCUT: (_sticker("#FF5A4D", "#DB1126"), game_phrases.UPPERCUT),
}
ONE_HAND = _sticker("#5FD4FF", "#1F6BFF")
BOTH_HANDS = _sticker("#FFD84D", "#FF8A14")
HELD = _sticker("#8CF55A", "#17B84B")
ALARM = Paint("#FF4D4D", "#C9102F", dots=0.15, rim=7, ink=7, drop=7)
LOWER = _sticker("#FF5A4D", "#DB1126")
GLOVE = Paint(WHITE, ink=4, drop=2)


def draw_weak_point(pen: Pen, kind: Action, age: int, clock: int) -> None:
    """Draw the sign that asks for this kind of punch.

    A straight has a round target, a hook a diamond between sideways arrows, and an uppercut a
    triangle under upward ones.
    """
    paint, name = KINDS[kind]
    beat = clock % 36 / 36
    with pen.at(0, WEAK_POINT_Y, scale=mix(0.55, 1, out_back(progress(age, 0, 8)))):
        if kind is Action.STRAIGHT:
            pen.icon(icons.target, 0, 0, 156 + 8 * math.sin(2 * math.pi * beat), paint)
        elif kind is Action.HOOK:
            pen.icon(icons.diamond, 0, 0, 104, paint)
            for side in (-1, 1):
                for step in range(2):
                    x = side * (100 + 46 * step - 14 * beat)
                    pen.icon(icons.chevron, x, 0, 86, paint, mirrored=side > 0)
        else:
            pen.icon(icons.triangle, 0, 34, 104, paint)
            for step in range(2):
                with pen.at(0, -28 - 46 * step - 14 * beat, angle=-90):
                    pen.icon(icons.chevron, 0, 0, 100, paint)
        pen.text(name, 0, 116, 44, Paint(WHITE, ink=5, drop=3), slant=SLANT)


def draw_punch_away(pen: Pen, clock: int) -> None:
    """Draw two jabbing gloves, which in Fever ask for more punches of any kind."""
    for side in (-1, 1):
        jab = max(0, side * math.sin(clock * math.pi / 12))
        with pen.at(62 * side, WEAK_POINT_Y + 16 - 36 * jab, 1 + 0.15 * jab, angle=-12 * side):
            pen.icon(icons.glove, 0, 0, 104, metal(80), mirrored=side < 0)
    pen.text(phrases.PUNCH_AWAY, 0, WEAK_POINT_Y + 116, 52, metal(64), slant=SLANT)


def draw_dizzy(pen: Pen, clock: int) -> None:
    """Draw stars circling a dizzy player's gloves. Any higher, they would seem to be the boss's."""
    for index in range(5):
        turn = clock / 14 + index * 2 * math.pi / 5
        x, y = 330 * math.cos(turn), 50 * math.sin(turn)
        with pen.at(x, DIZZY_Y + y, 1 + y / 160, angle=6 * clock):
            pen.icon(icons.star, 0, 0, 72, STAR)
    pen.text(phrases.DIZZY, 0, WEAK_POINT_Y + 116, 56, OUTLINED, slant=SLANT)


def draw_warning(pen: Pen, age: int, reduced_motion: bool) -> None:
    """Draw the exclamation mark that warns of a boss's attack, `age` ticks into the warning."""
    wobble = 0 if reduced_motion else 7 * math.sin(age / 2.2) * (1 - age / WARNING_TICKS)
    size = out_back(progress(age, 0, 9)) * (1 - progress(age, WARNING_TICKS - 5, WARNING_TICKS))
    # In the middle, since either side would seem to name a hand.
    with pen.at(0, WARNING_Y, 0.55 * size, angle=wobble):
        pen.icon(icons.burst, 0, 0, 300, ALARM)
        pen.icon(icons.exclamation, 0, 0, 170, Paint("#FFFBD0", "#FFE23D", ink=7, drop=4))


def draw_rings(pen: Pen, guard: Guard, ticks_left: int, guards: tuple[Hand, ...]) -> None:
    """Draw a closing ring on each hand that `guard` asks for, green once `guards` match it.

    `guards` are the hands that the player has up. A wrong one gets an arrow that says to lower it.
    """
    held = guards == guard.hands
    paint = HELD if held else BOTH_HANDS if guard is Guard.BOTH else ONE_HAND
    for hand in Hand:
        with pen.at(outward(hand) * RING_X, RING_Y):
            if hand in guard.hands:
                _draw_goal(pen, hand, paint, held)
                _draw_ring(pen, ticks_left, paint)
            elif hand in guards:
                _draw_lower(pen, hand, ticks_left)


def _draw_goal(pen: Pen, hand: Hand, paint: Paint, held: bool) -> None:
    pen.box(Rect.around(0, 0, 2 * GOAL_RADIUS - 20, 2 * GOAL_RADIUS - 20), paint, GOAL_RADIUS)
    if held:
        pen.icon(icons.shield, 0, 0, 92, GLOVE)
    else:
        pen.icon(icons.glove, 0, 14, 78, GLOVE, mirrored=hand is Hand.LEFT)
        with pen.at(0, -42, angle=-90):
            pen.icon(icons.chevron, 0, 0, 40, GLOVE)


def _draw_ring(pen: Pen, ticks_left: int, paint: Paint) -> None:
    radius = mix(GOAL_RADIUS, WIDEST_RADIUS, ticks_left / RING_TICKS)
    # Heavily inked, since a guard puts the stripes of a cuff behind it.
    line = Paint(paint.fill, ink=7)
    pen.frame(Rect.around(0, 0, 2 * radius, 2 * radius), 12, line, radius)


def _draw_lower(pen: Pen, hand: Hand, clock: int) -> None:
    """Draw a downward arrow for a hand that is up and spoils the guard."""
    pen.icon(icons.glove, 0, -24, 78, GLOVE, mirrored=hand is Hand.LEFT)
    with pen.at(0, 80 - clock % 16, angle=180):
        pen.icon(icons.straight, 0, 0, 84, LOWER)
