"""One player's half of a warm-up, laid over whoever they are to watch."""

import cmath
import math
from collections.abc import Mapping, Sequence

from attrs import frozen

from rules.core.inputs import Hand
from ui import phrases as game_phrases
from ui.pages.common import SHADE
from ui.pages.gloves import DULL, GOOD, draw_glove
from ui.pages.pause import draw_notice
from ui.phrases import Phrase
from ui.phrases import motion as phrases
from ui.toolkit import icons as game_icons
from ui.toolkit import pose_icons as icons
from ui.toolkit.canvas import HALF, HEIGHT, Rect, half_left, outward
from ui.toolkit.easing import out_back, out_cubic, progress
from ui.toolkit.icons import Icon
from ui.toolkit.menu import PRIMARY, Button, Callback, caption, labelled
from ui.toolkit.paint import NIGHT, OUTLINED, WHITE, Paint, team
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import SLANT, TAG, Label, badge, tag

STAR = Paint("#FFF27A", "#FFA51E", gloss=0.25, ink=4, drop=3)
HOLLOW = Paint(NIGHT, rim=3, rim_colours=("#8F87B5", "#6A6294"), ink=3)
CURRENT = Paint("#FFC82E", "#F2700D", rim=3, ink=3, drop=3)
GAUGE_X, GAUGE_Y = 362, 470
POP_TICKS = 14
FIREWORKS = 14
START = Rect.around(HALF, 928, 440, 100)


@frozen
class StepPrompt:
    icon: Icon
    words: Phrase
    hands: tuple[Hand, ...] = tuple(Hand)
    """The hands that have something to do in this step."""


@frozen
class Coaching:
    """Where one player is in their warm-up, as the page shows it."""

    prompts: Sequence[StepPrompt]
    """A prompt for each step, and a last one for the end."""
    at: int
    age: int
    """The ticks since this step began."""
    progress: Mapping[Hand, float]
    punches: int
    """The punches wanted from each hand, which is 0 if the step is a pose."""
    stars: Mapping[Hand, Sequence[int]]
    """The age at which each punch was counted."""
    motion: Mapping[Hand, float]
    notice: Label | None


start_button = labelled(START, game_icons.play, phrases.GO, PRIMARY)
again_button = labelled(Rect.around(HALF - 550, 928, 440, 78), icons.arms_up, phrases.CALIBRATE)
teach_button = labelled(Rect.around(HALF + 550, 928, 440, 78), game_icons.hook, phrases.TEACH)
skip_button = labelled(Rect.around(HALF, 1010, 250, 68), icons.skip, phrases.SKIP)
back_button = labelled(Rect.around(180, 1010, 220, 68), game_icons.back, game_phrases.BACK)


def swap_button(player: int, action: Callback) -> Button:
    rect = Rect.around(HALF + (-400 if player == 1 else 400), 1010, 460, 68)
    return Button(rect, caption(icons.swap, phrases.SWAP_HANDS), action)


def draw_coaching(pen: Pen, player: int, coaching: Coaching) -> None:
    """Draw a player's half of the warm-up: the prompt, the steps and each hand's progress."""
    prompt = coaching.prompts[coaching.at]
    pop = out_back(progress(coaching.age, 0, POP_TICKS))
    with pen.at(half_left(player) + HALF / 2, 0):
        if not prompt.hands:
            _draw_fireworks(pen, coaching.age)
        with pen.at(0, 92, 0.7 + 0.3 * pop, angle=-2):
            pen.box(Rect.around(0, 0, 800, 112), team(player, ink=5), 22, SLANT)
            lettering = Paint(WHITE, ink=5.5, drop=4)
            pen.text(prompt.words, 0, 0, 68, lettering, room=720, slant=SLANT)
            badge(pen, player, -250, -60, 1.3, named=True)
        if prompt.hands:
            _draw_steps(pen, coaching)
            for hand in Hand:
                with pen.at(outward(hand) * GAUGE_X, GAUGE_Y):
                    _draw_gauge(pen, player, hand, coaching)
        if coaching.notice:
            with pen.at(0, 810, 1.25):
                draw_notice(pen, coaching.notice, 0, 0)


def draw_bystander(pen: Pen, player: int) -> None:
    """Shade the half of a player who needs no warm-up, and say that there is nothing to set up."""
    pen.tint(Rect(half_left(player), 0, HALF, HEIGHT), SHADE)
    tag(pen, game_icons.tick, phrases.NOTHING_TO_DO, half_left(player) + HALF / 2, 92, size=40)


def _draw_steps(pen: Pen, coaching: Coaching) -> None:
    steps = coaching.prompts[:-1]
    for index, prompt in enumerate(steps):
        current, past = index == coaching.at, index < coaching.at
        with pen.at(84 * (index - (len(steps) - 1) / 2), 908, 1.2 if current else 1):
            pen.box(Rect.around(0, 0, 60, 60), CURRENT if current else GOOD if past else HOLLOW, 30)
            mirrored = (prompt.hands == (Hand.LEFT,)) and not past
            icon = game_icons.tick if past else prompt.icon
            pen.icon(icon, 0, 0, 32 if past else 42, OUTLINED, mirrored)


def _draw_fireworks(pen: Pen, age: int) -> None:
    spread = out_cubic(progress(age, 0, 30))
    for index in range(FIREWORKS):
        place = cmath.rect((330 + 70 * (index % 2)) * spread, math.tau * index / FIREWORKS)
        fading = progress(age, 30, 50)
        with pen.at(place.real, GAUGE_Y + 40 + place.imag, 1 - fading, 6 * age + 40 * index):
            pen.icon(game_icons.star, 0, 0, 84, STAR)


def _draw_gauge(pen: Pen, player: int, hand: Hand, coaching: Coaching) -> None:
    """Draw a hand's glove at its edge of the half, over a pose's meter or a star for each punch."""
    asked = hand in coaching.prompts[coaching.at].hands
    share = coaching.progress[hand]
    if not asked:
        with pen.at(0, 0, 0.7, alpha=0.8):
            draw_glove(pen, player, hand, 170, lit=False)
        return
    _draw_glove(pen, player, hand, coaching, asked=share < 1)
    if not coaching.punches:
        meter = Rect.around(0, 0, 210, 44)
        with pen.at(0, 216, angle=-90):
            pen.box(meter, TAG, 22)
            pen.box(meter.grown(-5), Paint("#1FAE4F", "#7DF58A", sideways=True), 17, share=share)
        return
    columns = math.ceil(coaching.punches / 3)
    for index in range(coaching.punches):
        row, column = divmod(index, columns)
        with pen.at(76 * (column - (columns - 1) / 2), 144 + 78 * row):
            pen.icon(game_icons.star, 0, 0, 62, DULL)
            for born in coaching.stars[hand][index : index + 1]:
                flying = 1 - out_cubic(progress(coaching.age - born, 0, POP_TICKS))
                with pen.at(0, 0, 1 + 1.6 * flying, -70 * flying):
                    pen.icon(game_icons.star, 0, 0, 78, STAR)


def _draw_glove(pen: Pen, player: int, hand: Hand, coaching: Coaching, asked: bool) -> None:
    motion = coaching.motion[hand]
    beat = 0.05 * math.sin(coaching.age / 6) if asked and coaching.punches else 0
    with pen.at(0, 0, 1 + beat + 0.2 * motion, 14 * motion * math.sin(coaching.age * 0.9)):
        if asked and coaching.punches:
            with pen.at(0, 0, angle=coaching.age / 2):
                pen.icon(game_icons.burst, 0, 0, 220, STAR)
        draw_glove(pen, player, hand, 150, lit=True)
    if not asked:
        pen.icon(game_icons.tick, 44, 56, 72, GOOD)
