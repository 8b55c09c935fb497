"""One pupil's view in a workout: a track of coming moves for each hand, and their score."""

from collections.abc import Sequence

from attrs import evolve

from rules.core.inputs import Action, Hand
from rules.training.drills import BEAT_TICKS
from rules.training.lane import Grade, Strayed, TrainingEvent
from rules.training.routine import COUNT_IN_BEATS, Move
from rules.training.workout import PASS_MARKS, WINDOW_TICKS, MoveJudged, Workout
from ui.hud.bars import Portraits
from ui.hud.callouts import SHIELD
from ui.hud.legend import Legend, draw_key, draw_move
from ui.hud.recent_events import RecentEvents
from ui.hud.training import ROW_Y, STAR, UNLIT, draw_pupil
from ui.hud.versus.sides import inward
from ui.phrases import training as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect
from ui.toolkit.easing import fading, mix, out_back, out_cubic, progress
from ui.toolkit.paint import DONE, LILAC_RIM, TRACK, WHITE, Paint, metal
from ui.toolkit.pen import LEFT, Pen, widget
from ui.toolkit.stickers import SLANT, tag

TRACK_X, TRACK_TOP, TARGET_Y, NOTE = 120, 150, 760, 124
NOTICE_TICKS = COUNT_IN_BEATS * BEAT_TICKS
PIXELS_A_TICK = (TARGET_Y - TRACK_TOP - NOTE / 3) / NOTICE_TICKS
MARK_TICKS, LEAST_STREAK = 26, 5
SCORE_BAR = Rect(256, ROW_Y - 16, 400, 32)

COLOURS = {
    Action.STRAIGHT: ("#2FD6C8", "#0E8F96"),
    Action.HOOK: ("#E070F5", "#9430C9"),
    Action.UPPERCUT: ("#FFA23A", "#E8620C"),
}
"""The light and dark colour of each punch. None is the yellow of a tell or the red of a hit."""
NOTES = {kind: Paint(*pair, gloss=0.15, rim=5, ink=4) for kind, pair in COLOURS.items()}
GROOVE = Paint("#140D2B99", "#140D2BE6", rim=3, rim_colours=LILAC_RIM, ink=2)
TARGET = Paint(WHITE, ink=3)
NEAR = Paint("#8CF55A", "#17B84B", rim=4, ink=4)
FAULT = Paint("#C3C3CC", "#8A8A99", ink=5)
FLAME = Paint("#FFE95C", "#FF7A14", ink=4)


class WorkoutHud:
    """The HUD over one pupil's half of the screen in a workout."""

    def __init__(self, workout: Workout, portraits: Portraits) -> None:
        self._workout, self._portraits = workout, portraits
        self._moves = len(workout.coming)
        self._memory = RecentEvents()

    def advance(self, events: Sequence[TrainingEvent] | None = None) -> None:
        """Age the HUD by one tick, given that tick's events if the rules ran."""
        self._memory.advance(events or ())

    def draw_row(self, pen: Pen) -> None:
        """Draw the pupil's portrait, and a bar that fills towards the three stars."""
        workout = self._workout
        draw_pupil(pen, workout, self._portraits)
        _draw_score(pen, workout.progress.percent_of(self._moves))
        if workout.streak >= LEAST_STREAK:
            _draw_streak(pen, workout.streak)

    def draw(self, pen: Pen, reduced_motion: bool, view: Rect) -> None:
        """Draw both tracks, the name of the combination, and how the last moves were judged."""
        workout, shown = self._workout, self._shown()
        if workout.drill.rest_left(workout.sparring.ticks):
            return
        beat = 0 if reduced_motion else 1 - progress(self._tick % BEAT_TICKS, 0, 10)
        for hand in Hand:
            _draw_groove(pen, hand)
            size = NOTE + 26 + 12 * beat
            pen.frame(Rect.around(inward(hand, TRACK_X), TARGET_Y, size, size), 8, TARGET, size)
            self._draw_mark(pen, hand, reduced_motion)
        for move in reversed(shown):
            self._draw_note(pen, move)
        if shown:
            tag(pen, icons.note, phrases.COMBINATIONS[shown[0].combination], HALF / 2, 190, 40)

    def draw_key(self, pen: Pen, legend: Legend) -> None:
        """Draw the key for each hand's next move under its target, if the pupil has keys."""
        nearest = {move.hand: move for move in reversed(self._shown())}
        for hand, move in nearest.items() if legend.keys else ():
            with pen.at(inward(hand, TRACK_X), TARGET_Y + 122, scale=1.5):
                draw_key(pen, legend.keys[hand, move.action], 0, 0)

    @property
    def _tick(self) -> int:
        """The tick that was last played."""
        return self._workout.sparring.ticks - 1

    def _shown(self) -> list[Move]:
        return [each for each in self._workout.coming if each.due - self._tick <= NOTICE_TICKS + 1]

    def _draw_note(self, pen: Pen, move: Move) -> None:
        """Draw a move on its way down. It waits on the target for a late controller's report."""
        early = move.due - self._tick
        late = max(0, -early - max(0, self._workout.lag))
        y = TARGET_Y + PIXELS_A_TICK * (late / 2 - max(0, early))
        alpha = progress(early, NOTICE_TICKS + 10, NOTICE_TICKS - 6)
        alpha -= 0.7 * progress(late, WINDOW_TICKS / 2, WINDOW_TICKS)
        with pen.at(inward(move.hand, TRACK_X), y, alpha=alpha):
            if move.is_guard:
                pen.icon(icons.shield, 0, 0, NOTE + 14, evolve(SHIELD, drop=0))
            else:
                pen.box(Rect.around(0, 0, NOTE - 10, NOTE - 10), NOTES[move.action], NOTE)
                draw_move(pen, move.hand, move.action, 0, 0, 0.62 * NOTE)

    def _draw_mark(self, pen: Pen, hand: Hand, reduced_motion: bool) -> None:
        """Draw a hand's last result: a star on the beat, a tick near it, or a grey cross."""
        kinds: tuple[type[MoveJudged | Strayed], ...] = MoveJudged, Strayed
        recent = self._memory.recent(kinds, self._workout.player, MARK_TICKS)
        for age, event in [each for each in recent if each[1].hand is hand][-1:]:
            if isinstance(event, Strayed):
                icon, paint, words = icons.cross, FAULT, phrases.STRAY
            elif event.on_beat:
                icon, paint, words = icons.star, STAR, phrases.PERFECT
            elif event.success:
                icon, paint, words = icons.tick, NEAR, phrases.GOOD
            else:
                icon, paint, words = icons.cross, FAULT, phrases.MISS
            pop = 1 if reduced_motion else mix(0.7, 1, out_back(progress(age, 0, 8)))
            with pen.at(inward(hand, TRACK_X), TARGET_Y, pop, alpha=fading(age, MARK_TICKS)):
                pen.icon(icon, 0, 0, 150 if paint is STAR else 100, paint)
            rise = 24 * out_cubic(progress(age, 0, MARK_TICKS))
            with pen.at(inward(hand, 300), TARGET_Y - rise, alpha=fading(age, MARK_TICKS)):
                pen.text(words, 0, 0, 50, evolve(paint, rim=0, ink=5), room=180, slant=SLANT)


@widget
def _draw_groove(pen: Pen, hand: Hand) -> None:
    width = NOTE + 26
    groove = Rect(inward(hand, TRACK_X) - width / 2, TRACK_TOP, width, 0)
    pen.box(groove._replace(height=TARGET_Y + width / 2 - TRACK_TOP), GROOVE, width / 2)


@widget
def _draw_score(pen: Pen, percent: int) -> None:
    pen.box(SCORE_BAR, TRACK, 16)
    pen.box(SCORE_BAR, DONE, 16, share=percent / 100)
    for grade, mark in PASS_MARKS.items():
        if grade is not Grade.LOST:
            x = SCORE_BAR.x + SCORE_BAR.width * mark / 100
            pen.icon(icons.star, x, ROW_Y, 66, STAR if percent >= mark else UNLIT)


@widget
def _draw_streak(pen: Pen, streak: int) -> None:
    pen.icon(icons.flame, 700, ROW_Y, 58, FLAME)
    pen.text(str(streak), 732, ROW_Y, 60, metal(60), LEFT, room=96)
