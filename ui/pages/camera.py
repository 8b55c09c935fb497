"""The pages on which players see themselves as in a mirror, and the glove that they point with."""

from collections.abc import Sequence

from attrs import evolve, frozen
from panda3d.core import Texture

from rules.core.inputs import Hand
from ui import phrases as game_phrases
from ui.pages.common import SHADE, SOFT, draw_shortcut_key
from ui.pages.cues import draw_pointing
from ui.pages.gloves import draw_glove
from ui.pages.pause import draw_notice
from ui.pages.title import ROW_Y, draw_logo, quit_button
from ui.phrases import camera as phrases
from ui.phrases.motion import SKIP
from ui.toolkit import icons, pose_icons
from ui.toolkit.canvas import HALF, HEIGHT, WIDTH, Rect
from ui.toolkit.menu import ORDINARY, PRIMARY, Button, Callback, caption, labelled
from ui.toolkit.paint import DONE, OUTLINED, PANEL, TEAM_LIGHT, TRACK, Paint, metal, team
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import SLANT, Label, captioned_icon, draw_dusk

CARD_Y, FOOT_Y = 800, 990
FILLING = Paint("#35C76590", "#1B914790")

skip_button = labelled(Rect.around(HALF, FOOT_Y, 380, 84), icons.skip, SKIP)
height_button = labelled(Rect.around(330, FOOT_Y, 460, 84), icons.shield, phrases.GUARD_HEIGHT)
other_button = labelled(
    Rect.around(WIDTH - 330, FOOT_Y, 460, 84), icons.camera, phrases.OTHER_CAMERA
)
usual_height_button = labelled(
    Rect.around(WIDTH - 250, 1010, 380, 68), icons.again, phrases.USUAL_HEIGHT
)
keyboard_instead_button = labelled(
    Rect.around(HALF, 820, 620, 130), icons.keyboard, game_phrases.KEYBOARD, PRIMARY
)


@frozen
class Cursor:
    """The glove that a player moves over a menu by pointing."""

    player: int
    hand: Hand
    point: complex
    target: Rect | None = None
    progress: float = 0
    """How far its resting on the target has got towards choosing it, from 0 to 1."""


def picture_rect(aspect: float) -> Rect:
    """Return the largest centred rectangle of this width-to-height ratio that fits the canvas."""
    height = min(HEIGHT, WIDTH / aspect)
    return Rect.around(HALF, HEIGHT / 2, height * aspect, height)


def keyboard_button(key: str, action: Callback) -> Button:
    """Make the corner button that leaves the camera for the keyboard, and shows its `key`."""

    def draw(pen: Pen, rect: Rect) -> None:
        words = Rect(rect.x + 14, rect.y, rect.width - 80, rect.height)
        captioned_icon(pen, icons.keyboard, game_phrases.KEYBOARD, words, 34)
        draw_shortcut_key(pen, key, rect.width / 2 - 42, 0, 40)

    return Button(Rect(1560, 140, 300, 68), draw, action, needs_key=True)


def around_the_mirror(buttons: Sequence[Button]) -> list[Button]:
    """Return the title's buttons, moved clear of the players' cards.

    Play is now one of several ways in, and a child who points cannot close the game.
    """
    play, *others = (
        evolve(each, rect=Rect.around(each.rect.centre[0], FOOT_Y, each.rect.width, 84))
        if each.rect.centre[1] == ROW_Y
        else evolve(each, needs_key=each.rect == quit_button(None).rect)
        for each in buttons
    )
    return [evolve(play, face=caption(pose_icons.grid, phrases.ALL_GAMES), paint=ORDINARY), *others]


def draw_mirror(pen: Pen, picture: Texture | None) -> None:
    """Draw the camera's picture across the page, or only a shade if there is none."""
    pen.tint(Rect(0, 0, WIDTH, HEIGHT), SHADE)
    if picture:
        pen.picture(picture, picture_rect(picture.get_x_size() / picture.get_y_size()))
    draw_dusk(pen)


def draw_privacy(pen: Pen) -> None:
    """Draw the note, at the foot of a mirror, that its pictures are never saved or sent."""
    captioned_icon(pen, icons.padlock, phrases.PRIVATE, Rect.around(HALF, 1062, 600, 24), 24)


def draw_small_logo(pen: Pen, age: int) -> None:
    """Draw the game's name above the players' heads."""
    with pen.at(HALF, 72, 0.55):
        draw_logo(pen, age)


def draw_countdown(pen: Pen, people: int, share: float) -> None:
    """Draw who is about to fight whom, over a bar that fills as the match nears."""
    with pen.at(HALF, 290):
        pen.box(Rect.around(0, 0, 430, 190), PANEL, 30)
        with pen.at(-128, -24, angle=62):
            pen.icon(icons.glove, 0, 0, 100, team(1, 4))
        with pen.at(128, -24, angle=-62 * (people > 1)):
            pen.icon(icons.glove if people > 1 else icons.robot, 0, 0, 100, team(2, 4), True)
        pen.icon(icons.burst, 0, -24, 120, Paint("#FF4D4D", "#B80F35", rim=3, ink=4))
        pen.text(game_phrases.VERSUS, 0, -24, 64, metal(64), slant=SLANT)
        bar = Rect.around(0, 60, 370, 32)
        pen.box(bar, TRACK, 16)
        pen.box(bar, DONE, 16, share=share)
    with pen.at(HALF, CARD_Y + 76):
        draw_pointing(pen, 1)


def draw_status(pen: Pen, notice: Label) -> None:
    """Draw a line about the camera at the foot of the ordinary title page."""
    captioned_icon(pen, notice.icon, notice.words, Rect.around(HALF, 1036, 1100, 44), 36, SOFT)


def draw_camera_name(pen: Pen, name: str, passed_over: str | None) -> None:
    """Draw the name of the camera in use, and a notice of any better one that gave no picture."""
    pen.text(name, WIDTH - 330, 1060, 26, OUTLINED, room=460)
    if passed_over:
        draw_notice(pen, Label(icons.camera, phrases.PASSED_OVER.filled(passed_over)), HALF, 80)


def draw_outline(pen: Pen, player: int, x: float) -> None:
    """Draw the outline of a person in an empty place, for someone to step into."""
    paint = Paint(TEAM_LIGHT[player], ink=3)
    pen.frame(Rect.around(x, 300, 170, 180), 9, paint, radius=85)
    pen.frame(Rect.around(x, 580, 340, 350), 9, paint, radius=110)


def draw_problem(pen: Pen, problem: Label) -> None:
    """Draw a whole page that says why there is no picture."""
    draw_mirror(pen, None)
    pen.icon(icons.camera, HALF, 400, 240, OUTLINED)
    with pen.at(HALF, 620, 1.6):
        draw_notice(pen, problem, 0, 0)


def draw_cursor(pen: Pen, cursor: Cursor) -> None:
    """Draw a pointing player's glove, and fill the button that it rests on."""
    if cursor.target:
        pen.box(cursor.target, FILLING, 20, share=cursor.progress)
    x, y = max(60, min(WIDTH - 60, cursor.point.real)), max(60, min(HEIGHT - 60, cursor.point.imag))
    with pen.at(x, y):
        draw_glove(pen, cursor.player, cursor.hand, 130, lit=True)
