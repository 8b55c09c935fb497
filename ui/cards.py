"""The word cards that open and close a match. Each is drawn from its age in ticks."""

import math

from rules.state import Ending, Outcome
from ui import icons, phrases
from ui.canvas import HALF, HEIGHT, WIDTH, Rect, half_left
from ui.easing import mix, out_back, out_cubic, progress
from ui.paint import GOLD_RIM, Paint, metal, team
from ui.pen import Pen
from ui.phrases import Phrase
from ui.stickers import SLANT, captioned_icon

READY_TICKS = 48
FIGHT_TICKS = 36
KO_FREEZE_TICKS = 7
KO_SLAM_TICKS = 18
KO_SHAKE = 24
TIME_UP_SLIDE_TICKS = 21
TIME_UP_DISTANCE = 900
WINNER_FROM = 80

MIDDLE = WIDTH / 2, HEIGHT / 2
RIBBON = Paint("#4A35A8F2", "#261A5EF2", dots=0.08, rim=6, rim_colours=GOLD_RIM, ink=6, drop=8)
BURST = Paint("#FF4D4D", "#B80F35", dots=0.15, rim=8, ink=9, drop=10)


def draw_ready(pen: Pen, age: int) -> None:
    arriving = 1 - out_cubic(progress(age, 0, 12))
    leaving = progress(age, READY_TICKS - 8, READY_TICKS) ** 2
    alpha = 1 - max(arriving, leaving)
    with pen.at(*MIDDLE, angle=-4, alpha=alpha), pen.at(700 * (leaving - arriving), 0):
        ribbon(pen, phrases.READY, 780)


def draw_fight(pen: Pen, age: int, words: Phrase = phrases.FIGHT) -> None:
    leaving = progress(age, FIGHT_TICKS - 7, FIGHT_TICKS)
    scale = mix(0.4, 1, out_back(progress(age, 0, 10))) + 0.25 * leaving
    with pen.at(*MIDDLE, scale, angle=-5, alpha=1 - leaving):
        pen.icon(icons.burst, 0, 0, 560, BURST)
        pen.text(words, 0, 0, 260, metal(260), slant=SLANT)


def draw_ending(pen: Pen, outcome: Outcome, age: int, calm: bool) -> None:
    # Once it has been read, the card makes way for the fighters' faces.
    with pen.at(
        *MIDDLE, scale=mix(1, 0.5, out_cubic(progress(age, WINNER_FROM, WINNER_FROM + 14)))
    ):
        if outcome.ending is Ending.KO:
            draw_ko(pen, age - KO_FREEZE_TICKS, calm)
        else:
            draw_time_up(pen, age)
    if outcome.winner:
        pop = out_back(progress(age, WINNER_FROM, WINNER_FROM + 14))
        with pen.at(half_left(outcome.winner) + HALF / 2, 930, pop, angle=-3):
            plate = Rect.around(0, 0, 520, 110)
            pen.box(plate, team(outcome.winner, ink=6), 18, SLANT)
            captioned_icon(pen, icons.crown, phrases.WINNER, plate.grown(-24), 80, metal(80))


def draw_time_up(pen: Pen, age: int) -> None:
    with pen.at(TIME_UP_DISTANCE * (1 - out_cubic(progress(age, 0, TIME_UP_SLIDE_TICKS))), 0):
        ribbon(pen, phrases.TIME_UP, 700, size=160)


def draw_ko(pen: Pen, age: int, calm: bool) -> None:
    if age < 0:
        return
    time = progress(age, 0, KO_SLAM_TICKS)
    slam, shake = out_back(time), 0 if calm else KO_SHAKE * (1 - time)
    x, y = shake * math.sin(2.1 * age), shake * math.sin(2.9 * age)
    with pen.at(x, y, mix(2.6, 1, slam), mix(-8, 0, slam)):
        # The burst grows as the letters shrink, so that red never floods the screen.
        with pen.at(0, 0, scale=slam**3):
            pen.icon(icons.burst, 0, 0, 560, BURST)
        pen.text(phrases.KO, 0, 0, 310, metal(310), slant=SLANT)


def ribbon(pen: Pen, words: Phrase, width: float, size: float = 200) -> None:
    pen.box(Rect.around(0, 0, width, size * 1.15), RIBBON, 20, SLANT)
    pen.text(words, 0, -size * 0.02, size, metal(size), room=width - 80, slant=SLANT)
