"""The page that asks, in large type, whether to play with the camera."""

from ui.hud.legend import CAP
from ui.pages import cues
from ui.pages.common import SOFT, draw_heading
from ui.phrases import camera as phrases
from ui.toolkit import icons, pose_icons
from ui.toolkit.canvas import HALF, Rect
from ui.toolkit.menu import PRIMARY, Button, Callback
from ui.toolkit.paint import INK, OUTLINED, WHITE, Paint
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import captioned_icon

LARGE = Paint(WHITE, ink=6, drop=5)
WINDOW = Paint("#3B2C7D", "#1F1648", ink=4)


def yes_button(age: int, action: Callback) -> Button:
    """Make the large card that agrees, on which two children punch before a camera."""

    def draw(pen: Pen, rect: Rect) -> None:
        pen.box(Rect.around(4, -104, 880, 340), WINDOW, 28)
        pen.icon(icons.camera, 4, -104, 190, LARGE)
        for player, x, prompt in ((1, -270, cues.GUARD), (2, 250, cues.PUNCH)):
            with pen.at(x, -100, 1.25):
                cues.draw_picture(pen, player, prompt, age + 40 * player)
        captioned_icon(pen, icons.tick, phrases.YES, Rect.around(0, 130, 900, 0), 76, LARGE)
        pen.box(Rect.around(0, 232, 250, 84), CAP, 18)
        captioned_icon(pen, pose_icons.enter, "Enter", Rect.around(0, 232, 230, 0), 54, Paint(INK))

    return Button(Rect.around(680, 610, 980, 620), draw, action, PRIMARY, needs_key=True)


def no_button(action: Callback) -> Button:
    """Make the smaller card that declines."""

    def draw(pen: Pen, rect: Rect) -> None:
        pen.icon(icons.keyboard, 0, -170, 210, LARGE)
        pen.icon(icons.gamepad, 0, -10, 150, LARGE)
        pen.text(phrases.NO, 0, 130, 58, LARGE, room=rect.width - 50)
        pen.box(Rect.around(0, 232, 150, 84), CAP, 18)
        pen.text("Esc", 0, 232, 54, Paint(INK))

    return Button(Rect.around(1500, 610, 500, 620), draw, action)


def draw_question(pen: Pen) -> None:
    draw_heading(pen, phrases.QUESTION)
    captioned_icon(
        pen, icons.padlock, phrases.NEVER_SAVED, Rect.around(HALF, 212, 1700, 0), 68, OUTLINED
    )
    pen.text(phrases.TAKE_IT_BACK, HALF, 1006, 44, SOFT)
