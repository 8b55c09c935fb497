"""The title page, drawn over a live match."""

import math

from ui import phrases
from ui.phrases.boss import RANKING
from ui.phrases.players import PLAYERS
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect
from ui.toolkit.easing import out_back, out_cubic, progress
from ui.toolkit.menu import PRIMARY, labelled
from ui.toolkit.paint import WHITE, Paint, metal, team
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import SLANT, draw_dusk

LOGO_SIZE = 180
ROW_Y = 910


play_button = labelled(Rect.around(HALF, ROW_Y, 380, 130), icons.play, phrases.START, PRIMARY)
settings_button = labelled(
    Rect.around(HALF + 420, ROW_Y, 310, 80), icons.gear, phrases.SETTINGS, needs_key=True
)
replays_button = labelled(Rect.around(HALF + 760, ROW_Y, 250, 80), icons.film, phrases.REPLAYS)
quit_button = labelled(Rect(1660, 46, 200, 68), icons.power, phrases.QUIT)
language_button = labelled(Rect(76, 46, 220, 68), icons.globe, phrases.OTHER_LANGUAGE)
players_button = labelled(Rect(76, 140, 220, 68), icons.people, PLAYERS)
ranking_button = labelled(Rect.around(HALF - 760, ROW_Y, 250, 80), icons.trophy, RANKING)
learn_button = labelled(
    Rect.around(HALF - 420, ROW_Y, 310, 80), icons.question, phrases.HOW_TO_PLAY
)


def draw_title(pen: Pen, age: int) -> None:
    draw_dusk(pen)
    with pen.at(HALF, 138):
        draw_logo(pen, age)


def draw_logo(pen: Pen, age: int) -> None:
    """Draw the game's name between two gloves, centred on the pen's origin, over its motto."""
    bob = 5 * math.sin(age / 30)
    with pen.at(0, bob, 0.6 + 0.4 * out_back(progress(age, 0, 20)), angle=-3):
        reach = pen.text_width(phrases.GAME, LOGO_SIZE) / 2 + 100
        reach += 200 * (1 - out_cubic(progress(age, 0, 26)))
        for player, side in ((1, -1), (2, 1)):
            with pen.at(side * reach, 6, angle=-62 * side):
                pen.icon(icons.glove, 0, 0, 170, team(player, ink=7), mirrored=side > 0)
        pen.text(phrases.GAME, 0, 0, LOGO_SIZE, metal(LOGO_SIZE), slant=SLANT)
        pen.text(phrases.MOTTO, 0, 132, 44, Paint(WHITE, ink=5, drop=3), slant=SLANT)
