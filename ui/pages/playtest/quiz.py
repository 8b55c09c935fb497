"""The masking test's pages in the game."""

from collections.abc import Sequence

from attrs import frozen

from rules.core.statistics import wilson
from ui import phrases
from ui.pages.common import ROW, draw_heading
from ui.pages.prompt import HINT
from ui.phrases import Language, Phrase
from ui.phrases import quiz as words
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, HEIGHT, WIDTH, Rect
from ui.toolkit.menu import PRIMARY, Button, ButtonFace, Callback, caption, labelled
from ui.toolkit.paint import DONE, INK, NOTICE, OUTLINED, TRACK, WHITE, Paint, metal
from ui.toolkit.pen import LEFT, RIGHT, Pen
from ui.toolkit.stickers import SLANT, tag

CURTAIN = Paint("#3B2C7D", "#120A2C")
BANNER = Paint("#120A2CE8")
INTERVAL = Paint("#A596F2", "#7460DB")
VERDICT_PAINTS = {"pass": Paint("#A4E82C", ink=3.5), "fail": Paint("#FF6B6B", ink=3.5)}
CHART_LEFT, CHART_WIDTH = 800, 600
FIRST_ROW, ROW_PITCH = 330, 108

# Places for watching again and for the two answers. The bars at the top are part of the test.
BESIDE_THE_EYE = (Rect(1260, 794, 360, 72), Rect(1035, 545, 370, 150), Rect(1491, 545, 370, 150))
OVER_EACH_HALF = (Rect(800, 866, 320, 64), Rect(310, 854, 400, 88), Rect(1240, 854, 400, 88))
OVER_THE_LEFT_HALF = (Rect(1280, 870, 320, 64), Rect(180, 862, 266, 80), Rect(514, 862, 266, 80))


@frozen
class ScoreRow:
    """One question's line in the results: how many answers were right, and the verdict."""

    asks: Phrase
    right: int
    asked: int
    said: Phrase
    verdict: str


start_button = labelled(Rect.around(HALF, 900, 420, 120), icons.play, words.START, PRIMARY)
results_button = labelled(Rect(1580, 46, 280, 68), icons.bars, words.RESULTS)


def name_button(name: str, action: Callback) -> Button:
    face = caption(icons.pencil, name or words.YOUR_NAME)
    return Button(Rect.around(HALF, 750, 700, 72), face, action)


def mode_button(hard: bool, switch: Callback) -> Button:
    """Make the button that turns the hard test, which hides the bars too, on and off."""
    face = caption(icons.closed_eye, words.NO_BARS.filled(phrases.ON if hard else phrases.OFF))
    return Button(Rect(76, 960, 440, 68), face, switch)


def draw_welcome(pen: Pen, title: Phrase, clips: int, thanking: bool) -> None:
    """Draw the test's introduction. With `thanking`, also say that the last answers were saved."""
    draw_heading(pen, title)
    if thanking:
        tag(pen, icons.tick, words.ANSWERS_SAVED, HALF, 204, 36)
    marks = (icons.film, icons.glove, icons.question)
    for row, (icon, line) in enumerate(zip(marks, words.INTRODUCTION, strict=True)):
        y = 290 + 100 * row
        pen.box(Rect.around(HALF, y, 1460, 84), ROW, 18, SLANT)
        pen.icon(icon, 300, y, 54, OUTLINED)
        pen.text(line.filled(clips), 360, y, 46, OUTLINED, LEFT, room=1290)


def draw_left_out(pen: Pen, questions: Sequence[Phrase]) -> None:
    """Say on the welcome page which questions the match is too poor to ask, if there are any."""
    if questions:
        pen.box(Rect.around(HALF, 620, 1460, 132), NOTICE, 18)
        listed = Phrase(*("   ".join(q.spelled(each) for q in questions) for each in Language))
        for row, line in enumerate((words.LEFT_OUT, listed, words.PICK_ANOTHER), start=-1):
            pen.text(line, HALF, 620 + 41 * row, 34, Paint(INK), room=1400)


def answer_buttons(
    places: Sequence[Rect],
    options: Sequence[tuple[Phrase, Callback | None]],
    again: Callback | None,
) -> list[Button]:
    """Make a button for watching again and one for each answer, at those `places`.

    Watching again comes first, so that Enter alone never answers.
    """
    return [Button(places[0], caption(icons.again, phrases.WATCH_AGAIN), again)] + [
        Button(place, _option(option), action, PRIMARY)
        for place, (option, action) in zip(places[1:], options, strict=True)
    ]


def draw_question(pen: Pen, split: bool, asks: Phrase, hint: Phrase, done: int, total: int) -> None:
    """Draw a question, its hint and its number, after `done` of `total` have been answered.

    They go in a banner under a `split` screen, and otherwise on a panel over the right half.
    """
    number = words.NUMBER.filled(done + 1, total)
    if split:
        pen.tint(Rect(0, HEIGHT - 124, WIDTH, 124), BANNER)
        pen.text(asks, HALF, 998, 62, metal(62), room=1200, slant=SLANT)
        pen.text(hint, HALF, 1052, 30, HINT)
        pen.text(number, WIDTH - 60, 1018, 36, OUTLINED, RIGHT)
        return
    x = 1.5 * HALF
    pen.tint(Rect(HALF, 0, HALF, HEIGHT), CURTAIN)
    pen.text(number, WIDTH - 60, 62, 36, OUTLINED, RIGHT)
    draw_progress(pen, Rect(HALF + 70, 52, 640, 20), done / total)
    pen.text(asks, x, 330, 76, metal(76), room=HALF - 90, slant=SLANT)
    pen.text(hint, x, 424, 38, HINT, room=HALF - 90)


def draw_progress(pen: Pen, rect: Rect, share: float) -> None:
    pen.box(rect, TRACK, 6, SLANT)
    pen.box(rect, DONE, 6, SLANT, share)


def draw_scores(
    pen: Pen, summary: Phrase, rows: Sequence[ScoreRow], chance: float, pass_mark: float
) -> None:
    """Draw the results: each question's share right and interval, against chance and pass mark."""
    draw_heading(pen, words.RESULTS)
    pen.text(summary, HALF, 180, 40, OUTLINED)
    for index, row in enumerate(rows):
        _draw_score(pen, row, FIRST_ROW + index * ROW_PITCH)
    for share, name in ((chance, words.CHANCE), (pass_mark, words.PASS_MARK)):
        x, top = CHART_LEFT + CHART_WIDTH * share, FIRST_ROW - 52
        pen.tint(Rect(x - 1.5, top, 3, len(rows) * ROW_PITCH - 4), Paint("#FFFFFFA0"))
        pen.text(name.filled(share), x, top - 24, 26, HINT, room=170)
    for index, line in enumerate(pen.lines(words.HOW_JUDGED, 30, 1500)):
        pen.text(line, HALF, 900 + 42 * index, 30, HINT)


def _draw_score(pen: Pen, row: ScoreRow, y: float) -> None:
    pen.box(Rect.around(HALF, y, 1720, 84), ROW, 18, SLANT)
    pen.text(row.asks, 140, y, 40, OUTLINED, LEFT, room=610)
    pen.text(row.said, 1676, y, 40, VERDICT_PAINTS.get(row.verdict, HINT), room=270)
    if not row.asked:
        return
    share = wilson(row.right, row.asked)
    pen.box(Rect(CHART_LEFT, y - 9, CHART_WIDTH, 18), TRACK, 9)
    low, high = (CHART_LEFT + CHART_WIDTH * end for end in (share.low, share.high))
    pen.box(Rect(low, y - 9, high - low, 18), INTERVAL, 9)
    dot = Rect.around(CHART_LEFT + CHART_WIDTH * share.rate, y, 30, 30)
    pen.box(dot, Paint("#FFE95C", "#FFB21E", ink=3), 15)
    pen.text(f"{row.right}/{row.asked}", 1472, y, 38, OUTLINED, room=110)


def _option(option: Phrase) -> ButtonFace:
    lettering = Paint(WHITE, ink=4.5, ink_colour=INK, drop=3)
    return lambda pen, rect: pen.text(option, 0, 0, 50, lettering, room=rect.width - 50)
