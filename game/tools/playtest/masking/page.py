"""The test as one HTML file, which needs no network, no game and no video codec."""

import base64
from collections.abc import Sequence
from importlib.resources import files

from game.match.questions import Moment
from game.storage.outputs import Output, containing
from game.tools.html import render_page
from game.tools.playtest.masking import answer_files, answers, codes
from game.tools.playtest.masking.frames import Size, jpeg_frames
from game.tools.playtest.masking.quiz import Quiz
from rules.core.numbers import TICKS_PER_SECOND
from ui import phrases
from ui.phrases import Language
from ui.phrases import quiz as words

QUIZ_PAGE = Output(
    "a masking test", (".html",), containing(r'(?s)\A<!doctype html>.*font-family: "Dual Fist"')
)
CLOSE_STEP, FAR_STEP, CLOSE_TICKS = 3, 7, 18
"""Ticks from frame to frame: in the last ticks, where the answer lies, and before them."""
SPLIT_STEP = 18
"""Ticks between frames of a split screen, which is twice the size and asks about nothing moving."""


def frame_ticks(moment: Moment) -> list[int]:
    """Return the ticks of a moment to draw for the page, in order.

    They end exactly on the clip's last tick, since that frame stays on show.
    """
    if moment.question.split:
        return [*range(moment.last, moment.first - 1, -SPLIT_STEP)][::-1]
    close = max(moment.first, moment.last - CLOSE_TICKS)
    earlier = range(close - FAR_STEP, moment.first - 1, -FAR_STEP)
    return [*range(moment.last, close - 1, -CLOSE_STEP), *earlier][::-1]


def quiz_page(quiz: Quiz, size: Size, language: Language) -> str:
    """Draw the test's clips at `size`, and return the HTML page that gives the test."""
    clips = [(quiz, moment, frame_ticks(moment)) for moment in quiz.moments]
    data = {
        "language": language,
        "languages": list(Language),
        "sheet": {"format": answer_files.FORMAT, "version": answer_files.VERSION},
        "code": {
            "alphabet": codes.DIGITS,
            "bits": codes.BITS,
            "first": codes.OPTIONS.index(quiz.options),
            "serialDigits": codes.HEAD_DIGITS - 1,
            "checkDigits": codes.CHECK_DIGITS,
            "key": quiz.key % codes.MODULUS,
            "modulus": codes.MODULUS,
        },
        "clips": list(map(_clip, quiz.moments, jpeg_frames(clips, size, "Drawing the clips"))),
    }
    return render_page(
        "quiz.html",
        quiz.options.title.spelled(language),
        heading=quiz.options.title,
        left_out=[question.asks for question in quiz.unasked],
        phrases=phrases,
        words=words,
        longest_viewer=answers.LONGEST_VIEWER,
        font=base64.b64encode(files("ui").joinpath("fonts/latin.otf").read_bytes()).decode(),
        quiz=data,
    )


def _clip(moment: Moment, frames: Sequence[str]) -> dict[str, object]:
    question, ticks = moment.question, frame_ticks(moment)
    return {
        "asks": question.asks,
        "hint": question.hint,
        "options": question.options,
        "stacked": question.stacked,
        "timesMs": [1000 * (tick - ticks[0]) // TICKS_PER_SECOND for tick in ticks],
        "frames": frames,
    }
