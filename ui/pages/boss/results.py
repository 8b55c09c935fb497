"""The results of a boss bout or a gauntlet. They keep to the right of the fighters."""

from collections.abc import Sequence

from attrs import frozen

from rules.boss.match import BossMatch
from rules.boss.medals import Medal
from rules.boss.state import Verdict
from ui import phrases as game_phrases
from ui.hud.boss.cards import heading
from ui.hud.boss.stickers import JOINT, Faces, ladder
from ui.hud.medals import draw_medal
from ui.pages.common import ROW, SMALL_PRINT, minutes
from ui.pages.results import EFFORT, FIRST_ROW
from ui.phrases import Phrase
from ui.phrases import boss as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import Rect
from ui.toolkit.easing import out_back, out_cubic, progress
from ui.toolkit.icons import Icon
from ui.toolkit.paint import OUTLINED, WHITE, Paint, metal
from ui.toolkit.pen import LEFT, RIGHT, Pen
from ui.toolkit.stickers import SLANT, captioned_icon, draw_confetti

CENTRE, WIDTH = 1520, 690
TOP, PITCH = 232, 66
TOTAL_Y, FACTS_Y = 592, 716
ROW_TICKS = 7
COUNTED_TICKS = 60
"""The ticks that the total takes to be counted up, after which a badge may land."""
BADGE = Paint("#FF4D6D", "#C9103F", dots=0.15, rim=6, ink=6, drop=6)
LETTERING = Paint(WHITE, ink=5, drop=3)


@frozen
class Exercise:
    """How much physical exercise the players had in the match."""

    punches: int
    active_seconds: int | None
    kilocalories: float | None
    """The estimate of energy used, or None if nobody moved their arms to play."""


def draw_results(pen: Pen, age: int, match: BossMatch, exercise: Exercise, faces: Faces) -> None:
    assert match.verdict
    won, bosses = match.verdict is Verdict.VICTORY, match.course.bosses
    if won:
        draw_confetti(pen, age, 1)
    words, paint = heading(match.verdict, len(bosses))
    with pen.at(CENTRE, 116, 0.5 + 0.5 * out_back(progress(age, 0, 16)), angle=-2):
        pen.text(words, 0, 0, 150, paint, room=WIDTH + 40, slant=SLANT)
    if len(bosses) > 1:
        reached = len(match.fights) - 1
        with pen.at(480, 100, alpha=progress(age, 0, 16)):
            ladder(pen, bosses, faces, reached + won, reached, pitch=170)
    _draw_rows(pen, age, match)
    with pen.at(0, 0, alpha=progress(age, 30, 46)):
        _draw_facts(pen, match, exercise)


def draw_standing(pen: Pen, age: int, place: int) -> None:
    """Draw a badge beside the total with the place on the leaderboard: "NEW BEST!" for first."""
    pop = out_back(progress(age, COUNTED_TICKS, COUNTED_TICKS + 14))
    with pen.at(CENTRE - WIDTH / 2 + 24, TOTAL_Y - 6, 0.62 * pop, angle=-12):
        if place == 1:
            pen.icon(icons.burst, 0, 0, 300, BADGE)
            pen.icon(icons.crown, 0, -36, 110, metal(80))
            pen.text(phrases.NEW_BEST, 0, 44, 46, LETTERING, room=210, slant=SLANT)
        else:
            pen.icon(icons.burst, 0, 0, 260, JOINT)
            pen.icon(icons.trophy, 0, -34, 70, metal(60))
            pen.text(phrases.PLACE.filled(place), 0, 34, 48, LETTERING, room=160, slant=SLANT)


def draw_new_medals(pen: Pen, age: int, medals: Sequence[Medal]) -> None:
    """Draw the medals just won, down the left of the table."""
    for index, medal in enumerate(medals):
        start = COUNTED_TICKS + 20 * index
        with pen.at(1090, 250 + 116 * index, out_back(progress(age, start, start + 14)), angle=-6):
            draw_medal(pen, medal, True, 0, 0, 116)


def _draw_rows(pen: Pen, age: int, match: BossMatch) -> None:
    score = match.score
    rows = (
        (icons.flag, phrases.STAGE_POINTS, score.stage),
        (icons.burst, phrases.DAMAGE, score.damage),
        (icons.glove, phrases.COMBO, score.combo),
        (icons.clock, phrases.TIME_LEFT, score.time),
        (icons.heart, phrases.HEALTH_LEFT, score.health),
    )
    for index, (icon, name, points) in enumerate(rows):
        arrival = out_cubic(progress(age, ROW_TICKS * index, ROW_TICKS * index + 16))
        with pen.at(CENTRE + 160 * (1 - arrival), TOP + PITCH * index, alpha=arrival):
            pen.box(Rect.around(0, 0, WIDTH, 54), ROW, 12, SLANT)
            pen.icon(icon, 50 - WIDTH / 2, 0, 42, OUTLINED)
            pen.text(name, 90 - WIDTH / 2, 0, 38, OUTLINED, LEFT, room=320)
            pen.text(f"{points:,}", WIDTH / 2 - 36, 0, 46, OUTLINED, RIGHT, room=230)
    counted = round(score.total * out_cubic(progress(age, 0, COUNTED_TICKS)))
    with pen.at(CENTRE, TOTAL_Y, alpha=progress(age, 0, 16)):
        pen.box(Rect.around(0, 0, WIDTH, 104), FIRST_ROW, 16, SLANT)
        pen.icon(icons.star, 56 - WIDTH / 2, 0, 64, metal(60))
        pen.text(phrases.TOTAL, 136 - WIDTH / 2, 0, 52, OUTLINED, LEFT, room=140)
        pen.text(f"{counted:,}", WIDTH / 2 - 36, 0, 96, metal(96), RIGHT, room=370, slant=SLANT)


def _draw_facts(pen: Pen, match: BossMatch, exercise: Exercise) -> None:
    tally, calories = match.tally, exercise.kilocalories
    facts: list[tuple[Icon, Phrase | str, Phrase | str]] = [
        (icons.target, phrases.WEAK_HITS, str(tally.weak_hits)),
        (icons.shield, game_phrases.BLOCKS, f"{tally.shields}/{tally.shields + tally.misses}"),
        (icons.glove, phrases.BEST_COMBO, str(tally.best_combo)),
        (icons.straight, phrases.PUNCHES, str(exercise.punches)),
    ]
    if exercise.active_seconds is not None:
        facts.append((icons.clock, game_phrases.ACTIVE_TIME, minutes(exercise.active_seconds)))
    if calories is not None:
        facts.append((icons.flame, phrases.KILOCALORIES, f"{calories:.1f}"))
    pen.box(Rect.around(CENTRE, FACTS_Y, WIDTH, 110), EFFORT, 16)
    pitch = (WIDTH - 20) / len(facts)
    for index, (icon, name, figure) in enumerate(facts):
        x = CENTRE + pitch * (index - (len(facts) - 1) / 2)
        captioned_icon(pen, icon, figure, Rect.around(x, FACTS_Y - 16, pitch - 10, 44), 34)
        pen.text(name, x, FACTS_Y + 28, 22, SMALL_PRINT, room=pitch - 10)
