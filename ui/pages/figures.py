"""Figures of people: a player's live one, and the drawn child who shows what to do."""

import cmath
import math
from collections.abc import Collection, Mapping, Sequence

from attrs import evolve, frozen

from rules.core.inputs import Hand
from ui.pages.gloves import draw_glove
from ui.toolkit import icons, pose_icons
from ui.toolkit.canvas import Rect, outward
from ui.toolkit.paint import INK, OUTLINED, TEAM, TEAM_LIGHT, Paint
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import TAG

PLATE = Rect.around(0, 0, 230, 116)
PLATE_SCALE = 74
GUARDING = Paint("#7DF58A", "#1FAE4F", ink=1.5)
SKIN = Paint("#FFF6DC", "#FFE0A8", ink=3)
SHIRT = Paint("#FFFFFF", "#D9D0FF", ink=3)

Arm = tuple[complex, complex]
"""A drawn child's elbow and wrist, in hundredths of its size, outward and down from the chest."""
DOWN: Arm = 36 + 34j, 40 + 66j
AT_THE_CHEST: Arm = 42 + 38j, 20 + 22j
UP: Arm = 54 - 14j, 47 - 62j
AT_THE_HEAD: Arm = 50 + 2j, 28 - 42j
OUT: Arm = 62 - 2j, 100 - 12j


@frozen
class Figure:
    """A player's stick figure as in a mirror. Points are x + yj, in body sizes from the chest."""

    head: complex
    arms: Mapping[Hand, Sequence[complex]]
    """Each arm's shoulder, elbow and wrist."""
    raised: Collection[Hand]


def between(start: Arm, end: Arm, share: float) -> Arm:
    """Return the arm this `share` of the way from one pose to another."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def draw_child(pen: Pen, player: int, left: Arm, right: Arm, legs: bool = False) -> None:
    """Draw a child in the player's gloves, with the chest at the origin and the waist 70 below."""
    for side in (-1, 1) if legs else ():
        _bone(pen, 12 * side + 66j, 22 * side + 126j, 20, SHIRT)
    pen.box(Rect.around(0, 33, 56, 78), SHIRT, 18)
    pen.box(Rect.around(0, -36, 56, 56), SKIN, 28)
    pen.box(Rect.around(0, -55, 52, 12), Paint(TEAM[player], ink=2), 6)
    pen.icon(pose_icons.smile, 0, -33, 54, Paint(INK))
    for hand, arm in zip(Hand, (left, right), strict=True):
        shoulder, elbow, wrist = (complex(outward(hand) * p.real, p.imag) for p in (24 + 6j, *arm))
        _bone(pen, shoulder, elbow, 14, SKIN)
        _bone(pen, elbow, wrist, 14, SKIN)
        heading = math.degrees(cmath.phase(wrist - elbow)) + 90
        with pen.at(wrist.real, wrist.imag, angle=heading):
            draw_glove(pen, player, hand, 46, lit=True)


def draw_arms(pen: Pen, player: int, figure: Figure, scale: float, bulk: float = 1) -> None:
    """Draw a figure's shoulders, arms and gloves, with its chest at the pen's origin.

    One body size is `scale` pixels long, and `bulk` thickens the limbs.
    """
    shoulders = [arm[0] * scale for arm in figure.arms.values()]
    paint = Paint(TEAM_LIGHT[player], ink=2.5)
    _bone(pen, shoulders[0], shoulders[1], 0.06 * bulk * scale, paint)
    for arm in figure.arms.values():
        shoulder, elbow, wrist = (point * scale for point in arm)
        _bone(pen, shoulder, elbow, 0.06 * bulk * scale, paint)
        _bone(pen, elbow, wrist, 0.06 * bulk * scale, paint)
    for hand, arm in figure.arms.items():
        with pen.at(arm[-1].real * scale, arm[-1].imag * scale, bulk * scale / 100):
            draw_glove(pen, player, hand, 26 if bulk > 1 else 40, lit=True)
            if hand in figure.raised:
                pen.icon(icons.shield, 0, 0, 28 if bulk > 1 else 20, GUARDING)


def draw_figure_plate(pen: Pen, player: int, figure: Figure | None) -> None:
    """Draw a player's small live figure on a plate around the origin, over a match.

    With no `figure`, the plate shows a question mark.
    """
    pen.box(PLATE, TAG, 22)
    if not figure:
        pen.icon(icons.question, 0, 0, 64, OUTLINED)
        return
    arms = {hand: [_on_plate(point) for point in arm] for hand, arm in figure.arms.items()}
    with pen.at(0, -6):
        head = figure.head * PLATE_SCALE
        pen.box(Rect.around(0, 28, 44, 60), Paint(TEAM[player], ink=2.5, ink_colour=INK), 10)
        with pen.at(head.real, head.imag):
            pen.box(Rect.around(0, 0, 32, 32), Paint(TEAM_LIGHT[player], ink=2.5), 16)
        draw_arms(pen, player, evolve(figure, arms=arms), PLATE_SCALE, bulk=1.7)


def _on_plate(point: complex) -> complex:
    return complex(max(-1.3, min(1.3, point.real)), max(-0.5, min(0.66, point.imag)))


def _bone(pen: Pen, start: complex, end: complex, width: float, paint: Paint) -> None:
    middle, (length, angle) = (start + end) / 2, cmath.polar(end - start)
    with pen.at(middle.real, middle.imag, angle=math.degrees(angle)):
        pen.box(Rect.around(0, 0, round(length + width), round(width)), paint, round(width) / 2)
