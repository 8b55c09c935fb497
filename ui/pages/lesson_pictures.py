"""Each lesson's rule as a strip of pictures, for players who cannot read.

Each is drawn around the origin, in 860 by 150 pixels, given the ticks that its page has been open.
"""

from collections.abc import Callable

from rules.core.inputs import Action, Hand
from ui.hud.bars import SPENT_STAMINA, thin_bar
from ui.hud.callouts import SHIELD
from ui.hud.little_boxer import (
    ARROW,
    BLOW,
    FLUNG,
    GUARDING,
    HANGING,
    NO,
    PUNCHING,
    READY,
    YES,
    draw_boxer,
    draw_glove,
    draw_verdict,
)
from ui.hud.versus.callouts import OPEN_MARK
from ui.hud.versus.row import STAMINA_FILL
from ui.hud.versus.too_soon import draw_come_back
from ui.toolkit import icons
from ui.toolkit.canvas import Rect, outward
from ui.toolkit.paint import OUTLINED, Paint, metal
from ui.toolkit.pen import Pen

Picture = Callable[[Pen, int], None]
YOU, THEM = 1, 2
RULE = Paint("#8574DB")
PATHS = {Action.STRAIGHT: icons.straight, Action.HOOK: icons.hook, Action.UPPERCUT: icons.uppercut}


def come_back(pen: Pen, age: int) -> None:
    """Draw that a glove must come back before it punches again."""
    draw_come_back(pen, YOU, Hand.RIGHT, age)


def punch(kind: Action, pen: Pen, age: int) -> None:
    """Draw the way that a glove goes in this kind of punch, and the blow that it lands."""
    with pen.at(-250, 4):
        draw_boxer(pen, YOU)
    with pen.at(-120, 0, angle=90 * (kind is Action.STRAIGHT)):
        pen.icon(PATHS[kind], 0, 0, 110, ARROW)
    with pen.at(60, 4):
        pen.icon(icons.burst, PUNCHING.real + 22, -20, 100, BLOW)
        draw_boxer(pen, YOU, right=PUNCHING)
    with pen.at(280, 4, angle=12):
        draw_boxer(pen, THEM, face=icons.sad_face)


def guard(pen: Pen, age: int) -> None:
    """Draw that a punch is blocked by the hand on the side where it appears."""
    for hand in Hand:
        with pen.at(170 * outward(hand), 4):
            _draw_blocking(pen, hand)
            draw_verdict(pen, True, -90 * outward(hand), -36)
    _draw_rule(pen)


def both_hands(pen: Pen, age: int) -> None:
    """Draw that two hands block two punches."""
    with pen.at(0, 4):
        _draw_blocking(pen, *Hand)
        draw_verdict(pen, True, 220, -20, 70)


def one_hand_or_two(pen: Pen, age: int) -> None:
    """Draw that a block with one hand opens the attacker and gives stamina, and two do neither."""
    for x, single in ((-218, False), (218, True)):
        with pen.at(x - 132, -6, 0.86):
            draw_boxer(pen, YOU, READY if single else GUARDING, GUARDING)
        with pen.at(x - 132, 0):
            _draw_stamina(pen, 0.9 if single else 0.2)
            with pen.at(88, 54, angle=0 if single else 180):
                pen.icon(icons.straight, 0, 0, 44, YES if single else NO)
        _draw_then(pen, x - 36, -14)
        with pen.at(x + 76, 0, 0.9):
            _draw_open(pen) if single else draw_boxer(pen, THEM)
        draw_verdict(pen, single, x + 168, -36, 60)
    _draw_rule(pen)


def counter(pen: Pen, age: int) -> None:
    """Draw that after a block with one hand, either glove lands on the open attacker."""
    with pen.at(-330, 4):
        _draw_blocking(pen, Hand.RIGHT)
    _draw_then(pen, -100)
    with pen.at(190, 4):
        for hand in Hand:
            side = outward(hand)
            pen.icon(icons.burst, 66 * side, -36, 76, BLOW)
            with pen.at(112 * side, -36, angle=-90 * side):
                draw_glove(pen, YOU, hand, 66)
            draw_verdict(pen, True, 186 * side, -30)
        _draw_open(pen)


def holding(pen: Pen, age: int) -> None:
    """Draw that a guard which is only held empties the stamina, until its boxer is winded."""
    for x, stamina, face in ((-310, 1, icons.happy_face), (0, 0.35, icons.neutral_face)):
        with pen.at(x, -6, 0.86):
            draw_boxer(pen, YOU, GUARDING, GUARDING, face)
        with pen.at(x, 0):
            _draw_stamina(pen, stamina)
        pen.icon(icons.clock, x + 150, -36, 60, OUTLINED)
        _draw_then(pen, x + 150, 30)
    with pen.at(290, 0):
        _draw_winded(pen)
    draw_verdict(pen, False, 384, 0, 60)


def flailing(pen: Pen, age: int) -> None:
    """Draw that wild swings empty the stamina, and that a winded boxer cannot guard."""
    with pen.at(-250, -6, 0.86):
        for hand in Hand:
            for x, y, angle in ((100, -54, 50), (112, 40, 115)):
                with pen.at(x * outward(hand), y, angle=angle * outward(hand), alpha=0.55):
                    draw_glove(pen, YOU, hand, 52)
        draw_boxer(pen, YOU, PUNCHING, PUNCHING, icons.neutral_face)
    with pen.at(-250, 0):
        _draw_stamina(pen, 0.2)
    _draw_then(pen, -40)
    with pen.at(130, 0):
        _draw_winded(pen)
    pen.icon(icons.shield, 320, 0, 100, SHIELD)
    draw_verdict(pen, False, 356, 30, 60)


def _draw_blocking(pen: Pen, *hands: Hand) -> None:
    for hand in hands:
        with pen.at(140 * outward(hand), -36, angle=-90 * outward(hand)):
            draw_glove(pen, THEM, hand.other, 58)
    left, right = (GUARDING if hand in hands else READY for hand in Hand)
    draw_boxer(pen, YOU, left, right)
    for hand in hands:
        pen.icon(icons.shield, 92 * outward(hand), -38, 52, SHIELD)


def _draw_open(pen: Pen) -> None:
    draw_boxer(pen, THEM, FLUNG, FLUNG, icons.sad_face)
    pen.icon(icons.broken_shield, 0, 34, 56, OPEN_MARK)


def _draw_winded(pen: Pen) -> None:
    with pen.at(0, -6, 0.86):
        draw_boxer(pen, YOU, HANGING, HANGING, icons.sad_face)
        for x, y in ((-52, -48), (0, -74), (52, -48)):
            pen.icon(icons.star, x, y, 32, metal(32))
    _draw_stamina(pen, 0)


def _draw_stamina(pen: Pen, share: float) -> None:
    fill = STAMINA_FILL if share else SPENT_STAMINA
    thin_bar(pen, Rect.around(0, 62, 124, 26), fill, share)


def _draw_then(pen: Pen, x: float, y: float = -6) -> None:
    pen.icon(icons.back, x, y, 48, OUTLINED, mirrored=True)


def _draw_rule(pen: Pen) -> None:
    pen.box(Rect.around(0, 0, 4, 140), RULE, 2)
