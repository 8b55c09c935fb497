"""The camera's page, on which players see themselves as in a mirror, and their small figures."""

import cmath
import math
from collections.abc import Collection, Mapping, Sequence

from attrs import evolve, frozen
from panda3d.core import Texture

from rules.core.inputs import Hand
from ui.pages.common import SHADE
from ui.pages.gloves import draw_glove
from ui.pages.pause import draw_notice
from ui.phrases import camera as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, HEIGHT, WIDTH, Rect
from ui.toolkit.menu import labelled
from ui.toolkit.paint import INK, OUTLINED, TEAM, TEAM_LIGHT, Paint
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import TAG, Label, captioned_icon, draw_dusk

other_button = labelled(Rect.around(WIDTH - 250, 1010, 380, 68), icons.camera, phrases.OTHER_CAMERA)
PLATE = Rect.around(0, 0, 230, 116)
PLATE_SCALE = 74
GUARDING = Paint("#7DF58A", "#1FAE4F", ink=1.5)


@frozen
class Figure:
    """A player's stick figure as in a mirror. Points are x + yj, in body sizes from the chest."""

    head: complex
    arms: Mapping[Hand, Sequence[complex]]
    """Each arm's shoulder, elbow and wrist."""
    raised: Collection[Hand]


def picture_rect(aspect: float) -> Rect:
    """Return the largest centred rectangle of this width-to-height ratio that fits the canvas."""
    height = min(HEIGHT, WIDTH / aspect)
    return Rect.around(HALF, HEIGHT / 2, height * aspect, height)


def draw_mirror(pen: Pen, picture: Texture | None) -> None:
    """Draw the camera's picture across the page, with the note that it is never saved or sent."""
    pen.tint(Rect(0, 0, WIDTH, HEIGHT), SHADE)
    if picture:
        pen.picture(picture, picture_rect(picture.get_x_size() / picture.get_y_size()))
    draw_dusk(pen)
    captioned_icon(pen, icons.padlock, phrases.PRIVATE, Rect(1090, 1052, 390, 24), 22)


def draw_camera_name(pen: Pen, name: str, passed_over: str | None) -> None:
    """Draw the name of the camera in use, and a notice of any better one that gave no picture."""
    pen.text(name, WIDTH - 250, 950, 28, OUTLINED, room=400)
    if passed_over:
        draw_notice(pen, Label(icons.camera, phrases.PASSED_OVER.filled(passed_over)), HALF, 740)


def draw_outline(pen: Pen, player: int, x: float, filled: bool) -> None:
    """Draw the outline in which a player should stand. It is green once they have `filled` it."""
    paint = Paint("#7DF58A" if filled else TEAM_LIGHT[player], ink=3)
    with pen.at(x, 0, alpha=0.7 if filled else 1):
        pen.frame(Rect.around(0, 330, 210, 230), 9, paint, radius=105)
        pen.frame(Rect.around(0, 670, 420, 420), 9, paint, radius=130)


def draw_problem(pen: Pen, problem: Label) -> None:
    pen.icon(icons.camera, HALF, 400, 240, OUTLINED)
    with pen.at(HALF, 620, 1.6):
        draw_notice(pen, problem, 0, 0)


def draw_figure(pen: Pen, player: int, figure: Figure, scale: float, bulk: float = 1) -> None:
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
            draw_glove(pen, player, hand, 26, lit=True)
            if hand in figure.raised:
                pen.icon(icons.shield, 0, 0, 28, GUARDING)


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
        draw_figure(pen, player, evolve(figure, arms=arms), PLATE_SCALE, bulk=1.7)


def _on_plate(point: complex) -> complex:
    return complex(max(-1.3, min(1.3, point.real)), max(-0.5, min(0.66, point.imag)))


def _bone(pen: Pen, start: complex, end: complex, width: float, paint: Paint) -> None:
    middle, (length, angle) = (start + end) / 2, cmath.polar(end - start)
    with pen.at(middle.real, middle.imag, angle=math.degrees(angle)):
        pen.box(Rect.around(0, 0, round(length + width), round(width)), paint, round(width) / 2)
