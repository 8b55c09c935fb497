"""The results of a drill or a workout, with what went wrong as well as what went right."""

from collections.abc import Collection, Iterator, Mapping

from rules.core.effort import DAILY_PUNCHES
from rules.training.lane import Grade, Lane
from rules.training.match import TrainingMatch
from rules.training.workout import Workout
from ui import phrases as game_phrases
from ui.hud.bars import Portraits
from ui.hud.training import STAR, UNLIT
from ui.hud.workout import FAULT, NEAR
from ui.pages.activity import draw_goal_bar
from ui.pages.common import ROW, minutes
from ui.pages.results import SHADE
from ui.phrases import Phrase
from ui.phrases import training as phrases
from ui.phrases.boss import NEW_BEST
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, HEIGHT, WIDTH, Rect, half_left
from ui.toolkit.easing import out_back, progress
from ui.toolkit.icons import Icon
from ui.toolkit.paint import OUTLINED, Paint, metal
from ui.toolkit.pen import LEFT, RIGHT, Pen
from ui.toolkit.stickers import SLANT, badge, draw_confetti, portrait, tag

FIRST_ROW_Y, ROW_PITCH, GOAL_Y = 412, 52, 728
FACE_Y = 268


def draw_training_results(
    pen: Pen,
    age: int,
    match: TrainingMatch,
    seconds: Mapping[int, int | None],
    portraits: Portraits,
) -> None:
    """Draw each pupil's grade and figures. `seconds` is their active time, if they had any."""
    pen.tint(Rect(0, 0, WIDTH, HEIGHT), SHADE)
    if match.best_grade >= Grade.WELL_DONE:
        draw_confetti(pen, age, 1)
    for player, lane in match.lanes.items():
        with pen.at(_centre(player, len(match.lanes)), 0):
            with pen.at(0, 90, 0.5 + 0.5 * out_back(progress(age, 0, 16))):
                pen.text(phrases.GRADES[lane.grade], 0, 0, 130, metal(130), room=860, slant=SLANT)
            x = -250 if isinstance(lane, Workout) else 0
            face = portraits(player, "joyful" if lane.grade >= Grade.WELL_DONE else "focused")
            portrait(pen, face, player, x, FACE_Y - 10, 170)
            badge(pen, player, x, FACE_Y + 82, 1.3, named=True)
            if isinstance(lane, Workout):
                _draw_stars(pen, age, lane)
            for index, (icon, paint, words, figure) in enumerate(_rows(lane, seconds[player])):
                with pen.at(0, FIRST_ROW_Y + ROW_PITCH * index):
                    pen.box(Rect.around(0, 0, 700, 40), ROW, 12, SLANT)
                    pen.icon(icon, -300, 0, 40, paint)
                    pen.text(words, -260, 0, 36, OUTLINED, LEFT, room=380)
                    pen.text(str(figure), 316, 0, 46, metal(46), RIGHT)


def draw_new_bests(pen: Pen, age: int, players: Collection[int], pupils: int) -> None:
    """Draw a "NEW BEST!" tag beside each of these players' portraits."""
    for player in players:
        with pen.at(_centre(player, pupils) + 310, 340, out_back(progress(age, 20, 34)), -8):
            tag(pen, icons.crown, NEW_BEST, 0, 0, 30)


def draw_goal(pen: Pen, player: int, pupils: int, punches: int) -> None:
    """Draw how near a pupil's real `punches` today have brought them to the daily goal."""
    with pen.at(_centre(player, pupils), GOAL_Y):
        pen.icon(icons.calendar, -320, 0, 40, OUTLINED)
        draw_goal_bar(pen, Rect(-280, -11, 360, 22), punches)
        pen.icon(icons.star, 90, 0, 48, STAR if punches >= DAILY_PUNCHES else UNLIT)
        pen.text(phrases.TODAY.filled(punches, DAILY_PUNCHES), 130, 0, 32, OUTLINED, LEFT, room=220)


def _draw_stars(pen: Pen, age: int, workout: Workout) -> None:
    for star in range(Grade.SUPERB):
        x, start = 130 * star - 40, 20 + 14 * star
        pen.icon(icons.star, x, FACE_Y - 36, 124, UNLIT)
        if star < workout.grade:
            size = 124 * out_back(progress(age, start, start + 12))
            pen.icon(icons.star, x, FACE_Y - 36, size, STAR)
    pen.text(f"{workout.progress.percent}%", 90, FACE_Y + 70, 84, metal(84))


def _rows(lane: Lane, seconds: int | None) -> Iterator[tuple[Icon, Paint, Phrase, object]]:
    figures = lane.progress
    if isinstance(lane, Workout):
        yield icons.star, STAR, phrases.ON_THE_BEAT, lane.progress.on_beat
        yield icons.tick, NEAR, phrases.NEAR_THE_BEAT, figures.done - lane.progress.on_beat
        yield icons.cross, FAULT, phrases.MISSED, figures.missed
        yield icons.glove, FAULT, phrases.STRAYS, lane.progress.strays
        yield icons.flame, OUTLINED, phrases.STREAK, figures.best_streak
    else:
        yield icons.star, STAR, phrases.STARS, figures.done
        if lane.drill.has_levels:
            yield icons.bolt, OUTLINED, phrases.SPEED, figures.best_level
        if figures.missed:
            yield icons.cross, FAULT, phrases.MISSED, figures.missed
            yield icons.flame, OUTLINED, phrases.STREAK, figures.best_streak
        yield icons.glove, OUTLINED, game_phrases.PUNCHES, figures.punches
    if seconds is not None:
        yield icons.clock, OUTLINED, game_phrases.ACTIVE_TIME, minutes(seconds)


def _centre(player: int, pupils: int) -> float:
    return half_left(player) + HALF / 2 if pupils > 1 else HALF
