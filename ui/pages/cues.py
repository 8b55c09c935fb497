"""What a player before the camera is asked to do, each as a moving picture that needs no words."""

from collections.abc import Callable

from attrs import frozen

from ui.hud.little_boxer import BLOW
from ui.pages import figures
from ui.pages.common import ARROW
from ui.pages.figures import between, draw_child
from ui.phrases import Phrase
from ui.phrases import camera as phrases
from ui.toolkit import icons, pose_icons
from ui.toolkit.canvas import Rect
from ui.toolkit.easing import out_cubic, progress
from ui.toolkit.icons import Icon
from ui.toolkit.paint import DONE, OUTLINED, TEAM, TEAM_LIGHT, TRACK, Paint
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import CHECK, TAG, badge

LOOP_TICKS = 110
BANNER, CARD = Rect.around(0, 0, 700, 220), Rect.around(0, 0, 280, 230)
STRIP = Rect.around(0, 0, 540, 80)
SHIELD = Paint("#9FE3FF", "#3B9BF5", rim=3, ink=3)
FLOOR = Paint("#5A49B4", "#9C8CF0", ink=2)
FLASH = Paint("#FFF06B", "#FF9A14", ink=3)


@frozen
class Prompt:
    """One thing that a player is asked to do."""

    icon: Icon
    words: Phrase
    picture: Callable[[Pen, int, float], None]
    """This draws a player doing it, a share of the way through, in 280 by 190 around the origin."""


def draw_picture(pen: Pen, player: int, prompt: Prompt, age: int) -> None:
    """Draw the prompt's picture around the origin. It holds its pose, and then makes it again."""
    share = 1 - progress(age % LOOP_TICKS, 70, 80) + out_cubic(progress(age % LOOP_TICKS, 88, 110))
    prompt.picture(pen, player, share)


def draw_banner(pen: Pen, player: int, prompt: Prompt, age: int, done: float) -> None:
    """Draw a wide card around the origin, with a bar of how much of the prompt has been `done`."""
    pen.box(BANNER, _plate(player), 34)
    badge(pen, player, 0, BANNER.y - 4, 1.5, named=True)
    with pen.at(-190, 6):
        draw_picture(pen, player, prompt, age)
    pen.paragraph(
        prompt.words, Rect.around(145, -20 * (prompt is FISTS_UP), 370, 0), 54, 54, OUTLINED
    )
    if prompt is FISTS_UP:
        bar = Rect.around(145, 66, 340, 34)
        pen.box(bar, TRACK, 17)
        pen.box(bar, DONE, 17, share=done)


def draw_card(pen: Pen, player: int, prompt: Prompt, age: int) -> None:
    """Draw a card around the origin, narrow enough to stand beside a fight."""
    # Someone who is not seen cannot play at all, so that card may cover more of the fight.
    scale = 1.3 if prompt in (STEP_BACK, STEP_IN) else 1
    inward = CARD.width / 2 * (1 if player == 1 else -1)
    with pen.at((scale - 1) * inward, (scale - 1) * CARD.height / 2, scale):
        pen.box(CARD, _plate(player), 26)
        with pen.at(0, -24, 0.9):
            draw_picture(pen, player, prompt, age)
        pen.text(prompt.words, 0, 88, 34, OUTLINED, room=CARD.width - 24)


def draw_pointing(pen: Pen, player: int) -> None:
    """Draw a small plate around the origin, on which a child reaches out to move a glove."""
    pen.box(Rect.around(0, 0, 210, 84), TAG, 18)
    with pen.at(-62, 0, 0.5):
        draw_child(pen, player, figures.DOWN, figures.OUT)
    pen.icon(pose_icons.apart, 40, -14, 40, ARROW)
    pen.text(phrases.POINT, 36, 22, 24, OUTLINED, room=124)


def draw_strip(pen: Pen, player: int, prompt: Prompt) -> None:
    """Draw a low card around the origin, for the foot of a menu."""
    pen.box(STRIP, _plate(player), 18)
    with pen.at(-190, 0, 0.42):
        prompt.picture(pen, player, 1)
    pen.text(prompt.words, 66, 0, 38, OUTLINED, room=370)


def _plate(player: int) -> Paint:
    rim = TEAM_LIGHT[player], TEAM[player]
    return Paint("#3B2C7DE6", "#1F1648E6", rim=7, rim_colours=rim, ink=4, drop=6)


def _arrow(pen: Pen, x: float, y: float, angle: float, size: float = 56) -> None:
    with pen.at(x, y, angle=angle):
        pen.icon(pose_icons.arrow, 0, 0, size, ARROW)


def _fists_up(pen: Pen, player: int, share: float) -> None:
    arm = between(figures.AT_THE_CHEST, figures.UP, share)
    with pen.at(0, 10):
        draw_child(pen, player, arm, arm)
    for side in (-1, 1):
        _arrow(pen, 104 * side, 10 - 30 * share, -90, 64)


def _joined(pen: Pen, player: int, _: float) -> None:
    with pen.at(-40, 2):
        draw_child(pen, player, figures.AT_THE_CHEST, figures.AT_THE_CHEST)
    pen.icon(icons.tick, 84, 0, 110, CHECK)


def _step_in(pen: Pen, player: int, share: float) -> None:
    pen.frame(Rect.around(78, 0, 116, 176), 6, Paint(TEAM_LIGHT[player], ink=2), 18)
    pen.icon(icons.person, 78, 10, 96, Paint("#FFFFFF50"))
    with pen.at(-104 + 22 * share, -28, 0.78):
        draw_child(pen, player, figures.DOWN, figures.DOWN, legs=True)
    _arrow(pen, -6 + 14 * share, 0, 0, 70)


def _step_back(pen: Pen, player: int, share: float) -> None:
    """Draw a child who backs away up a floor. Anything that moved sideways would say to do so."""
    pen.icon(pose_icons.floor, 0, 46, 290, FLOOR)
    pen.icon(pose_icons.arrow_away, 0, 54, 170, ARROW)
    with pen.at(0, -14 - 46 * share, 0.86 - 0.36 * share):
        draw_child(pen, player, figures.DOWN, figures.DOWN, legs=True)


def _step_apart(pen: Pen, player: int, share: float) -> None:
    for each, side in ((1, -1), (2, 1)):
        with pen.at(side * (44 + 52 * share), -26, 0.76):
            draw_child(pen, each, figures.DOWN, figures.DOWN, legs=True)
    pen.icon(pose_icons.apart, 0, 0, 84, ARROW)


def _more_light(pen: Pen, player: int, share: float) -> None:
    with pen.at(-66, 6, 0.9):
        draw_child(pen, player, figures.DOWN, figures.DOWN)
    pen.icon(pose_icons.bulb, 66, -6, 130 + 14 * share, FLASH)


def _punch(pen: Pen, player: int, share: float) -> None:
    pen.icon(icons.burst, 84, -10, 116 * share, BLOW)
    with pen.at(-46, 8):
        arm = between(figures.AT_THE_CHEST, figures.OUT, share)
        draw_child(pen, player, figures.AT_THE_CHEST, arm)


def _guard(pen: Pen, player: int, share: float) -> None:
    with pen.at(-34, 10):
        arm = between(figures.AT_THE_CHEST, figures.AT_THE_HEAD, share)
        draw_child(pen, player, figures.AT_THE_CHEST, arm)
    pen.icon(icons.shield, 76, -42, 84 * share, SHIELD)
    _arrow(pen, 76, 50, -90)


FISTS_UP = Prompt(pose_icons.arms_up, phrases.BOTH_FISTS, _fists_up)
JOINED = Prompt(icons.tick, phrases.JOINED, _joined)
STEP_IN = Prompt(icons.camera, phrases.STEP_IN, _step_in)
STEP_BACK = Prompt(pose_icons.arms_down, phrases.STEP_BACK, _step_back)
STEP_APART = Prompt(pose_icons.apart, phrases.STEP_APART, _step_apart)
MORE_LIGHT = Prompt(pose_icons.bulb, phrases.MORE_LIGHT, _more_light)
PUNCH = Prompt(icons.glove, phrases.PUNCH, _punch)
GUARD = Prompt(icons.shield, phrases.GUARD, _guard)
