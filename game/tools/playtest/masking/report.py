"""What came of a test: as text, as JSON, and as a page that shows the missed moments."""

import shlex
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.match.questions import Moment
from game.tools.html import page_output, render_page
from game.tools.playtest.masking.frames import Size, jpeg_frames
from game.tools.playtest.masking.marking import PASS_MARK, Marking, QuestionScore, busyness
from game.tools.playtest.masking.quiz import CHANCE, EDITIONS
from ui.phrases import Language, Phrase
from ui.phrases import quiz as words


def report_text(marking: Marking, replay: Path) -> str:
    """Return a test's results as text. `replay` is named in the command that shows a miss."""
    hard = ", hard mode" if marking.quiz.options.hard else ""
    lines = [
        f"Masking test{hard}: {marking.verdict.words.english}. People: {len(marking.sheets)}. "
        f"Chance {CHANCE:.0%}, pass mark {PASS_MARK:.0%}."
    ]
    for score in marking.scores:
        right, interval = _figures(score)
        asks, verdict = score.question.asks.english, score.said.english
        lines.append(f"  {asks:<29} {right:>14}  {interval:>11}  {verdict}")
    for level, (count, asked) in marking.by_busyness.items():
        when, share = f"In {level.english} moments", f"{count}/{asked} ({count / asked:.0%})"
        lines.append(f"  {when:<29} {share:>14}")
    if marking.quiz.options.edition < EDITIONS[-1]:
        lines.append(f"  {words.FIRST_EDITION.english}")
    for moment, sheets in marking.misses.items():
        misread = '{} read "{}" as "{}"'.format(len(sheets), *_readings(moment))
        lines.append(f"  Tick {moment.last}, {busyness(moment).english}: {misread}")
    if marking.misses:
        lines.append(f"  To see one: {_command(replay, 'N')}")
    return "\n".join(lines)


def report_table(marking: Marking) -> dict[str, object]:
    """Return a test's results as a dictionary that is ready for JSON."""
    questions = [
        {
            "question": score.question.key,
            "right": score.right,
            "asked": score.asked,
            "share": score.share.rate if score.asked else None,
            "interval": [score.share.low, score.share.high],
            "verdict": score.verdict,
            "more_needed": score.more_needed,
        }
        for score in marking.scores
    ]
    missed = [
        {"question": moment.question.key, "tick": moment.last, "missed": len(sheets)}
        | dict(zip(("answer", "read_as"), _readings(moment), strict=True))
        | {"busyness": busyness(moment).english}
        for moment, sheets in marking.misses.items()
    ]
    viewers = [
        {"viewer": sheet.viewer, "code": sheet.code, "right": marking.right_on(sheet)}
        for sheet in marking.sheets
    ]
    return {
        "hard": marking.quiz.options.hard,
        "verdict": marking.verdict,
        "chance": CHANCE,
        "pass_mark": PASS_MARK,
        "questions": questions,
        "edition": marking.quiz.options.edition,
        "by_busyness": [
            {"busyness": level.english, "right": right, "asked": asked}
            for level, (right, asked) in marking.by_busyness.items()
        ],
        "missed": missed,
        "viewers": viewers,
    }


REPORT_PAGE = page_output(
    "a report on a masking test", *(f"{words.TITLE.spelled(each)}: " for each in Language)
)


def report_page(replay: Path, markings: Sequence[Marking], size: Size, language: Language) -> str:
    """Return an HTML page of the tests' results, with a picture of each missed moment at `size`."""

    def say(phrase: Phrase, *values: object) -> str:
        return phrase.filled(*values).spelled(language)

    def where(moment: Moment) -> list[str]:
        swaps = {
            words.PLAYERS_SWAPPED: moment.players_swapped,
            words.HANDS_SWAPPED: moment.hands_swapped,
            words.HALVES_SWAPPED: moment.halves_swapped,
        }
        return [say(words.TICKS, moment.first, moment.last), *map(say, filter(swaps.get, swaps))]

    missed = [(each.quiz, moment, [moment.last]) for each in markings for moment in each.misses]
    drawn = zip(missed, jpeg_frames(missed, size, "Drawing the missed moments"), strict=True)
    return render_page(
        "masking_report.html",
        f"{say(words.TITLE)}: {replay.name}",
        language,
        markings=markings,
        stills={(quiz.options, moment): jpeg for (quiz, moment, _), [jpeg] in drawn},
        chance=CHANCE,
        pass_mark=PASS_MARK,
        words=words,
        say=say,
        where=where,
        busyness=busyness,
        command=partial(_command, Path(replay.name)),
        edition=EDITIONS[-1],
        figures=_figures,
        names=lambda sheets: ", ".join(each.viewer or say(words.UNNAMED) for each in sheets),
    )


def _readings(moment: Moment) -> tuple[str, str]:
    """Return a moment's right answer and its wrong one, in English."""
    options = moment.question.options
    return options[moment.answer].english, options[1 - moment.answer].english


def _command(replay: Path, tick: object) -> str:
    return f"dualfist play --replay {shlex.quote(str(replay))} --tick {tick}"


def _figures(score: QuestionScore) -> tuple[str, str]:
    if not score.asked:
        return "", ""
    share = score.share
    return f"{score.right}/{score.asked} ({share.rate:.0%})", f"{share.low:.0%} - {share.high:.0%}"
