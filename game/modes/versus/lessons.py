"""The tutorial's demonstrations. They are played through the rules, so they stay true."""

from collections.abc import Callable
from functools import partial

from game.shell.mode_screens import Lesson
from rules.core.inputs import Action, Hand, Input
from rules.core.script import Script
from rules.versus.match import VersusReplay
from ui import phrases
from ui.pages import lesson_pictures as pictures
from ui.phrases import Phrase

PUPIL, PARTNER = 1, 2
LEFT, RIGHT = Hand.LEFT, Hand.RIGHT
STRAIGHT, HOOK, UPPERCUT, RAISE, LOWER = Action
Replays = Callable[[], list[VersusReplay]]


def _script(ticks: int, *steps: tuple[int, int, Hand, Action]) -> Replays:
    inputs: dict[int, tuple[Input, ...]] = {}
    for tick, player, hand, action in steps:
        inputs[tick] = (*inputs.get(tick, ()), Input(player, hand, action))
    return lambda: [VersusReplay(script=Script(inputs, ticks))]


def _punch_lesson(title: Phrase, advice: Phrase, punch: Action, gap: int) -> Lesson:
    """Return a lesson that shows a punch once with each hand, `gap` ticks apart."""
    replays = _script(140 + gap, (30, PUPIL, LEFT, punch), (30 + gap, PUPIL, RIGHT, punch))
    picture = pictures.come_back if punch is STRAIGHT else partial(pictures.punch, punch)
    return Lesson(title, advice, picture, (punch,), replays)


LESSONS = (
    _punch_lesson(phrases.STRAIGHT_LESSON, phrases.ABOUT_STRAIGHT, STRAIGHT, gap=110),
    _punch_lesson(phrases.HOOK_LESSON, phrases.ABOUT_HOOK, HOOK, gap=110),
    _punch_lesson(phrases.UPPERCUT_LESSON, phrases.ABOUT_UPPERCUT, UPPERCUT, gap=65),
    Lesson(
        phrases.GUARD_LESSON,
        phrases.ABOUT_GUARD,
        pictures.guard,
        (RAISE,),
        _script(
            480,
            (30, PARTNER, LEFT, STRAIGHT),
            (46, PUPIL, RIGHT, RAISE),
            (100, PUPIL, RIGHT, LOWER),
            (190, PARTNER, RIGHT, STRAIGHT),
            (206, PUPIL, LEFT, RAISE),
            (410, PUPIL, LEFT, LOWER),
        ),
    ),
    Lesson(
        phrases.DOUBLE_GUARD_LESSON,
        phrases.ABOUT_DOUBLE_GUARD,
        pictures.one_hand_or_two,
        (RAISE,),
        _script(
            420,
            (30, PUPIL, LEFT, RAISE),
            (30, PUPIL, RIGHT, RAISE),
            (50, PARTNER, LEFT, STRAIGHT),
            (120, PARTNER, RIGHT, HOOK),
            (200, PUPIL, LEFT, LOWER),
            (200, PUPIL, RIGHT, LOWER),
            (260, PARTNER, LEFT, STRAIGHT),
            (276, PUPIL, RIGHT, RAISE),
            (310, PUPIL, RIGHT, LOWER),
        ),
    ),
    Lesson(
        phrases.COUNTER_LESSON,
        phrases.ABOUT_COUNTER,
        pictures.counter,
        (RAISE, STRAIGHT),
        _script(
            240,
            (30, PARTNER, LEFT, STRAIGHT),
            (46, PUPIL, RIGHT, RAISE),
            (76, PUPIL, RIGHT, LOWER),
            (80, PUPIL, LEFT, STRAIGHT),
            (110, PUPIL, RIGHT, STRAIGHT),
        ),
    ),
    Lesson(
        phrases.HOLDING_LESSON,
        phrases.ABOUT_HOLDING,
        pictures.holding,
        (RAISE,),
        _script(
            680,
            *((10, PUPIL, hand, RAISE) for hand in Hand),
            (560, PARTNER, LEFT, HOOK),
            *((610, PUPIL, hand, LOWER) for hand in Hand),
        ),
    ),
    Lesson(
        phrases.WINDED_LESSON,
        phrases.ABOUT_WINDED,
        pictures.flailing,
        (STRAIGHT,),
        _script(
            330,
            *((5, PARTNER, hand, RAISE) for hand in Hand),
            *((20 + 6 * n, PUPIL, RIGHT if n % 2 else LEFT, STRAIGHT) for n in range(18)),
            *((150, PARTNER, hand, LOWER) for hand in Hand),
            (170, PARTNER, LEFT, HOOK),
            (184, PUPIL, RIGHT, RAISE),
            (230, PUPIL, RIGHT, LOWER),
        ),
    ),
)
