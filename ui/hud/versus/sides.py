"""Each hand's edge of a half: its side bar, its arrows and its warning triangle."""

import math

from rules.core.inputs import Hand
from rules.core.numbers import TICKS_PER_SECOND
from rules.versus.config import GuardConfig
from rules.versus.events import Blocked, Landed
from rules.versus.state import Arm, Swing
from ui import phrases
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect, outward
from ui.toolkit.easing import mix, progress
from ui.toolkit.paint import NIGHT, TEAM, TEAM_LIGHT, WHITE, Paint
from ui.toolkit.pen import Pen, widget

# Set in from the edge, so that the two bars at the divider do not read as one.
INSET, WIDTH, TOP = 8, 22, 18
ROUND = WIDTH / 2
# All below the opponent's gloves.
ARROWS_Y, TRIANGLE_X, TRIANGLE_Y = 700, 240, 850
RESULT_TICKS = 18
DROP_TICKS = 5
FADE_TICKS = 4
AMBER_PERIOD = 24
"""The ticks in one amber flash, which makes two and a half flashes a second."""

TRACK = Paint("#140D2B99", ink=2)
FILLS = {player: Paint(TEAM_LIGHT[player], TEAM[player]) for player in TEAM}
AMBER = Paint("#FFAE1A", "#FF9500")
BRIGHT_AMBER = Paint("#FFE9A8", "#FFD45C")
DROPPED = Paint("#E2E2E8")
GREY = Paint("#9C9CA8")
COMING = Paint("#FFF07A")
COMING_ARROW = Paint("#FFFBC8", "#FFE23D", ink=5)
HIT = Paint("#FF2222", ink=2.5)
BLOCK = Paint("#1F8BFF", rim=3, ink=2.5)
WARNING = Paint("#FF2E3BB0", rim=9, rim_colours=("#FF4450", "#E01428"), ink=3)
WARNING_CHIP = Paint(NIGHT, rim=3, rim_colours=("#FF4450", "#E01428"), ink=3)
EXCLAMATION = Paint(WHITE, ink=3, ink_colour="#8F0A18")


def inward(hand: Hand, distance: float) -> float:
    """Return the x that lies `distance` in from that hand's edge of the half."""
    return distance if hand is Hand.LEFT else HALF - distance


def side_bar(view: Rect, hand: Hand) -> Rect:
    """Return the place of a hand's side bar, along that edge of a view."""
    x = view.x + INSET if hand is Hand.LEFT else view.right - INSET - WIDTH
    return Rect(x, view.y + TOP, WIDTH, view.height - 2 * TOP)


def draw_guard(
    pen: Pen, bar: Rect, arm: Arm, player: int, config: GuardConfig, reduced_motion: bool
) -> None:
    """Draw a hand's side bar, which drains as its guard is held and is grey while it rests."""
    ticks_left = config.hold_ticks - float(arm.held)
    share = ticks_left / config.hold_ticks
    if arm.cooldown > config.cooldown_after(arm.guards_before) - DROP_TICKS:
        paint, share = DROPPED, 1
    elif not arm.guarding:
        paint = GREY
    elif ticks_left <= TICKS_PER_SECOND:
        paint = (
            AMBER
            if reduced_motion or ticks_left % AMBER_PERIOD < AMBER_PERIOD / 2
            else BRIGHT_AMBER
        )
    else:
        paint = FILLS[player]
    pen.box(bar, TRACK, ROUND)
    pen.box(Rect(bar.x, bar.y + bar.height * (1 - share), WIDTH, bar.height * share), paint, ROUND)


def draw_coming(pen: Pen, bar: Rect, swing: Swing, reduced_motion: bool) -> None:
    """Outline the side bar of the hand that must block `swing`, more boldly as the punch nears."""
    nearness = swing.age / swing.windup
    pulse = 1 if reduced_motion else 0.88 + 0.12 * math.cos(4 * math.pi * nearness)
    with pen.at(0, 0, alpha=mix(0.7, 1, nearness) * pulse):
        pen.frame(bar.grown(2), mix(4, 8, nearness), COMING, ROUND + 2)


@widget
def draw_arrows(pen: Pen, hand: Hand, count: int) -> None:
    """Draw `count` arrows that point to the side that must guard. More mean a nearer punch."""
    for index in range(count):
        x = inward(hand, 76 + 40 * index)
        pen.icon(icons.chevron, x, ARROWS_Y, 92 - 14 * index, COMING_ARROW, hand is Hand.LEFT)


def draw_result(pen: Pen, bar: Rect, punch: Landed | Blocked, age: int) -> None:
    """Flash the side bar that a punch came to: red if it landed, and blue if it was blocked.

    The red has teeth and the blue a white rim, so that they differ without colour too.
    """
    landed = isinstance(punch, Landed)
    if landed and age < 0.75 * RESULT_TICKS:
        _draw_teeth(pen, bar, punch.guard)
    with pen.at(0, 0, alpha=1 - progress(age, RESULT_TICKS / 2, RESULT_TICKS)):
        pen.box(bar, HIT if landed else BLOCK, ROUND)


@widget
def _draw_teeth(pen: Pen, bar: Rect, hand: Hand) -> None:
    for y in range(round(bar.y) + 126, round(bar.bottom) - 100, 84):
        with pen.at(bar.centre[0] - 17 * outward(hand), y, angle=-90 * outward(hand)):
            pen.icon(icons.triangle, 0, 0, 46, HIT)


def draw_warning(pen: Pen, hand: Hand, arm: Arm, config: GuardConfig) -> None:
    """Draw the "Can't guard" triangle for a hand whose guard is cooling down."""
    shown = min(arm.cooldown, config.cooldown_after(arm.guards_before) + 1 - arm.cooldown)
    with pen.at(inward(hand, TRIANGLE_X), TRIANGLE_Y, alpha=progress(shown, 0, FADE_TICKS)):
        _draw_triangle(pen)


@widget
def _draw_triangle(pen: Pen) -> None:
    pen.icon(icons.triangle, 0, 0, 150, WARNING)
    pen.icon(icons.exclamation, 0, 17, 70, EXCLAMATION)
    chip = Rect.around(0, -104, 150, 38)
    pen.box(chip, WARNING_CHIP, 10)
    pen.text(phrases.CANNOT_GUARD, *chip.centre, 28, Paint(WHITE), room=chip.width - 14)
