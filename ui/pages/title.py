"""The title page, drawn over a live match."""

import math

from ui import icons, phrases
from ui.canvas import HALF, Rect
from ui.easing import out_back, out_cubic, progress
from ui.menu import PRIMARY, Action, Button, caption
from ui.pages.common import draw_dusk
from ui.paint import WHITE, Paint, metal, team
from ui.pen import Pen
from ui.solo.icons import trophy
from ui.solo.phrases import RANKING
from ui.stickers import SLANT

LOGO_SIZE = 180
ROW_Y = 910


def title_buttons(
    play: Action,
    scores: Action,
    learn: Action,
    settings: Action,
    replays: Action,
    language: Action,
    quit: Action,
) -> list[Button]:
    def in_row(x: float, width: float) -> Rect:
        return Rect.around(HALF + x, ROW_Y, width, 80)

    return [
        Button(
            Rect.around(HALF, ROW_Y, 380, 130), caption(icons.play, phrases.START), play, PRIMARY
        ),
        Button(in_row(420, 310), caption(icons.gear, phrases.SETTINGS), settings),
        Button(in_row(760, 250), caption(icons.film, phrases.REPLAYS), replays),
        Button(Rect(1660, 46, 200, 68), caption(icons.power, phrases.QUIT), quit),
        Button(Rect(76, 46, 220, 68), caption(icons.globe, phrases.OTHER_LANGUAGE), language),
        Button(in_row(-760, 250), caption(trophy, RANKING), scores),
        Button(in_row(-420, 310), caption(icons.question, phrases.HOW_TO_PLAY), learn),
    ]


def draw_title(pen: Pen, age: int) -> None:
    draw_dusk(pen)
    bob = 5 * math.sin(age / 30)
    with pen.at(HALF, 138 + bob, 0.6 + 0.4 * out_back(progress(age, 0, 20)), angle=-3):
        reach = pen.text_width(phrases.GAME, LOGO_SIZE) / 2 + 100
        reach += 200 * (1 - out_cubic(progress(age, 0, 26)))
        for player, side in ((1, -1), (2, 1)):
            with pen.at(side * reach, 6, angle=-62 * side):
                pen.icon(icons.glove, 0, 0, 170, team(player, ink=7), mirrored=side > 0)
        pen.text(phrases.GAME, 0, 0, LOGO_SIZE, metal(LOGO_SIZE), slant=SLANT)
        pen.text(phrases.MOTTO, 0, 132, 44, Paint(WHITE, ink=5, drop=3), slant=SLANT)
