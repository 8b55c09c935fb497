"""The word cards that open and close a match. Each is drawn from its age in ticks."""

import math

from ui import phrases
from ui.phrases import Phrase
from ui.toolkit import icons
from ui.toolkit.canvas import HEIGHT, WIDTH, Rect
from ui.toolkit.easing import mix, out_back, out_cubic, progress
from ui.toolkit.paint import GOLD_RIM, Paint, metal
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import SLANT

READY_TICKS = 48
FIGHT_TICKS = 36
COUNT_TICKS = 40
KO_FREEZE_TICKS = 7
KO_SLAM_TICKS = 18
KO_SHAKE = 24
TIME_UP_SLIDE_TICKS = 21
TIME_UP_DISTANCE = 900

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
    """Draw the "FIGHT!!" card, or other `words`, in a burst that appeared `age` ticks ago."""
    leaving = progress(age, FIGHT_TICKS - 7, FIGHT_TICKS)
    scale = mix(0.4, 1, out_back(progress(age, 0, 10))) + 0.25 * leaving
    with pen.at(*MIDDLE, scale, angle=-5, alpha=1 - leaving):
        pen.icon(icons.burst, 0, 0, 560, BURST)
        pen.text(words, 0, 0, 260, metal(260), slant=SLANT)


def draw_countdown(pen: Pen, ticks_left: int) -> None:
    """Draw the large number that counts down, by one every `COUNT_TICKS`."""
    count, age = -(-ticks_left // COUNT_TICKS), -ticks_left % COUNT_TICKS
    with pen.at(WIDTH / 2, 800, mix(0.7, 1, out_back(progress(age, 0, 10)))):
        pen.text(str(count), 0, 0, 240, metal(240), slant=SLANT)


def draw_time_up(pen: Pen, age: int) -> None:
    """Draw the "TIME UP" ribbon, sliding in from the right to the pen's origin."""
    with pen.at(TIME_UP_DISTANCE * (1 - out_cubic(progress(age, 0, TIME_UP_SLIDE_TICKS))), 0):
        ribbon(pen, phrases.TIME_UP, 700, size=160)


def draw_ko(pen: Pen, age: int, reduced_motion: bool) -> None:
    """Draw "K.O." slamming down onto the pen's origin. Nothing shows while `age` is negative."""
    if age < 0:
        return
    time = progress(age, 0, KO_SLAM_TICKS)
    slam, shake = out_back(time), 0 if reduced_motion else KO_SHAKE * (1 - time)
    x, y = shake * math.sin(2.1 * age), shake * math.sin(2.9 * age)
    with pen.at(x, y, mix(2.6, 1, slam), mix(-8, 0, slam)):
        # The burst grows as the letters shrink, so that red never floods the screen.
        with pen.at(0, 0, scale=slam**3):
            pen.icon(icons.burst, 0, 0, 560, BURST)
        pen.text(phrases.KO, 0, 0, 310, metal(310), slant=SLANT)


def ribbon(pen: Pen, words: Phrase | str, width: float, size: float = 200) -> None:
    """Draw gold words on a slanted purple ribbon, centred on the pen's origin."""
    pen.box(Rect.around(0, 0, width, size * 1.15), RIBBON, 20, SLANT)
    pen.text(words, 0, -size * 0.02, size, metal(size), room=width - 80, slant=SLANT)
