"""Strobes planted on the canvas, drawn through the real compositor."""

from contextlib import closing

import numpy as np
import pytest

from tests.support.flashes import EXEMPT_SHARE, Flashing, flashing_area
from tests.support.pictures import changed, linear, luminance, patch
from ui.phrases import Language
from ui.toolkit.canvas import HEIGHT, WIDTH, Rect
from ui.toolkit.paint import Paint
from ui.toolkit.pen import Pen

pytestmark = pytest.mark.usefixtures("canvas_only")

WHOLE = Rect(0, 0, WIDTH, HEIGHT)
BLACK, WHITE = "#000000", "#FFFFFF"


def strobe(first, second, period, where=WHOLE):
    return lambda n: [(WHOLE, first), (where, second if n % period >= period / 2 else first)]


def grey(light):
    return "#" + f"{round(255 * (1.055 * light ** (1 / 2.4) - 0.055)):02X}" * 3


def stripes(step, light=WHITE, dark=BLACK):
    """They move `step` of their period of 160 in each frame."""
    lefts = range(-160, WIDTH, 160)
    return lambda n: (
        [(WHOLE, dark)] + [(Rect(x + step(n) % 160, 0, 80, HEIGHT), light) for x in lefts]
    )


STROBES = {
    "white, 30 a second": strobe(BLACK, WHITE, 2),
    "white, 3.5 a second": strobe(BLACK, WHITE, 17),
    "red on blue of its luminance": strobe("#007ACC", "#F00000", 10),
    "a dim red": strobe(BLACK, "#500000", 8),
    "a red patch": strobe("#707070", "#E00000", 6, Rect(700, 400, 400, 230)),
    "a faint patch": strobe(grey(0.2), grey(0.38), 8, Rect(700, 400, 400, 230)),
    "a faint wave": lambda n: [(WHOLE, grey(0.5 + 0.07 * np.sin(n / 2)))],
    "a sawtooth": lambda n: [(WHOLE, grey(0.05 + n % 12 / 14))],
    "stripes that swap": stripes(lambda n: n // 4 * 80, grey(0.6), grey(0.1)),
    "stripes that drift": stripes(lambda n: n * 16),
}


@pytest.fixture
def play(engine):
    engine.resize(96, 54)

    def play(scene, frames, seconds=1 / 60):
        pictures = []
        for number in range(frames):
            with pen.page():
                for rect, colour in scene(number):
                    pen.tint(rect, Paint(colour))
            engine.draw(seconds if number else None)
            pictures.append(engine.screenshot())
        return np.array(pictures)

    with closing(Pen(engine.canvas, Language.ENGLISH)) as pen:
        yield play


def safe(frames):
    return Flashing.of(frames).safe and flashing_area(frames) <= EXEMPT_SHARE


@pytest.mark.parametrize("name", STROBES)
def test_a_planted_strobe_is_safe_with_the_limiter_and_not_without(play, name):
    assert not safe(play(STROBES[name], 64, seconds=None))
    assert safe(play(STROBES[name], 100))


@pytest.mark.parametrize("seed", range(3))
def test_no_jumble_of_flashing_patches_gets_through(play, seed):
    dice = np.random.default_rng(seed)
    patches = [
        (
            Rect(*dice.uniform((-200, -200, 500, 400), (1400, 800, 1400, 900))),
            *dice.integers(2, 14, 2),
        )
        for _ in range(5)
    ]
    colours = [f"#{each:06X}" for each in dice.integers(1 << 24, size=3)] + [WHITE, "#FF0000"]

    def jumble(n):
        lit = zip(patches, colours, strict=True)
        return [(rect, colour) for (rect, on, off), colour in lit if n % (on + off) < on]

    assert not Flashing.of(play(jumble, 64, seconds=None)).safe
    assert Flashing.of(play(jumble, 150)).safe


def test_a_strobe_does_not_come_back_in_bursts_and_the_light_returns_when_it_ends(play):
    flashing = strobe(BLACK, WHITE, 8)
    frames = play(lambda n: flashing(n) if n < 120 else [(WHOLE, WHITE)], 220)
    assert luminance(frames[30:120]).max() < 0.1
    assert frames[-1].min() == 255


def test_slow_flashes_and_small_ones_are_left_alone(play):
    for scene in (strobe(BLACK, WHITE, 28), strobe(BLACK, WHITE, 4, Rect(900, 500, 120, 120))):
        assert np.array_equal(play(scene, 80), play(scene, 80, seconds=None))


def test_only_the_flashing_part_is_softened_and_what_is_in_it_still_shows(play):
    def scene(n):
        flashing = Rect(0, 0, 400, HEIGHT), (BLACK, WHITE)[n // 3 % 2]
        # It appears only once the limiter is at work.
        tell = [(Rect(100, 400, 200, 200), "#FFD020")] * (n == 48)
        return [(WHOLE, "#4060A0"), flashing, *tell]

    drawn, shown = (play(scene, 49, seconds)[-1] for seconds in (None, 1 / 60))
    assert not changed(patch(drawn, 0.7, 0, 1, 1), patch(shown, 0.7, 0, 1, 1), by=1).any()
    before, after = (linear(each[25, 10]) for each in (drawn, shown))
    assert 0.088 < after[0] / before[0] < 0.5
    assert after / after.sum() == pytest.approx(before / before.sum(), abs=0.01)


def test_nothing_of_an_earlier_picture_shows_in_a_softened_one(play):
    """The camera's picture must never reach a screenshot that is taken after it."""
    swapping = STROBES["stripes that swap"]
    frame = play(lambda n: swapping(n) if n < 48 else [(WHOLE, WHITE)], 49)[-1]
    assert frame.max() < 200
    assert np.ptp(frame) <= 1


def test_a_still_owes_nothing_to_the_frames_before_it(play):
    play(strobe(BLACK, WHITE, 2), 30)
    assert play(lambda _: [(WHOLE, WHITE)], 1).min() == 255
