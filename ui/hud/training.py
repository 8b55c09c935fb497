"""One pupil's half of the screen: what to do now, and the stars that they have earned."""

import math
from collections.abc import Sequence

from rules.core.inputs import Action, Hand
from rules.core.numbers import TICKS_PER_SECOND
from rules.training.config import LEVELS
from rules.training.drill_lane import DrillLane
from rules.training.drills import MINUTE, MITTS_EXERCISES, WORK_TICKS, Drill, Exercise
from rules.training.lane import Judged, Lane, TrainingEvent
from ui.hud.bars import Portraits
from ui.hud.callouts import SHIELD
from ui.hud.cards import ribbon
from ui.hud.legend import Legend, draw_key
from ui.hud.recent_events import RecentEvents
from ui.hud.versus.callouts import draw_open_mark
from ui.hud.versus.hud import VersusHud
from ui.hud.versus.sides import inward
from ui.phrases import training as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect
from ui.toolkit.easing import fading, mix, out_back, progress
from ui.toolkit.paint import DONE, NIGHT, OUTLINED, PANEL, TRACK, WHITE, Paint, metal, team
from ui.toolkit.pen import LEFT, Pen, widget
from ui.toolkit.stickers import SLANT, badge, portrait, tag

STAR = Paint("#FFE95C", "#FFB21E", ink=3, drop=2)
UNLIT = Paint(NIGHT, rim=2, ink=2)
RING = Paint("#FFF07A", ink=3)
PROMPT = Rect.around(HALF / 2, 905, 600, 76)
REST_BAR = Rect.around(-8, 52, 400, 18)
CALL_X, CALL_Y = 170, 640
ROW_Y, CHEER_TICKS = 40, 40


class DrillHud:
    """The HUD over one pupil's half of the screen in a drill."""

    def __init__(self, lane: DrillLane, portraits: Portraits) -> None:
        self._lane, self._portraits = lane, portraits
        self._versus = VersusHud(lane.sparring, portraits, {})
        self._memory = RecentEvents()

    def advance(self, events: Sequence[TrainingEvent] | None = None) -> None:
        """Age the HUD by one tick, given that tick's events if the rules ran."""
        self._versus.advance(() if events is None else self._lane.happened)
        self._memory.advance(events or ())

    def draw_row(self, pen: Pen) -> None:
        """Draw the pupil's portrait, stars and speed."""
        lane = self._lane
        draw_pupil(pen, lane, self._portraits)
        _draw_score(pen, lane.drill, lane.progress.done, lane.level)

    def draw(self, pen: Pen, reduced_motion: bool, view: Rect) -> None:
        """Draw the pupil's cues and prompt. `view` has the edges of their picture."""
        lane = self._lane
        self._versus.draw_cues(pen, lane.player, reduced_motion, view)
        # The card takes the place of the words.
        explaining = self._versus.is_explaining(lane.player)
        if lane.countering:
            draw_open_mark(pen, 1 / 6, explaining)
        if exercise := lane.called:
            self._draw_exercise(pen, exercise, worded=not explaining)
        for age, judged in self._memory.recent(Judged, lane.player, CHEER_TICKS)[-1:]:
            if judged.success and not (explaining or lane.on_the_bag):
                self._draw_cheer(pen, judged, age)

    def draw_key(self, pen: Pen, legend: Legend) -> None:
        """Draw the key that the pupil should press for the current exercise, if there is one."""
        lane, exercise = self._lane, self._lane.called
        if exercise and legend.keys and (exercise.waits or not exercise.block):
            punch = lane.countering or not exercise.block
            hand = exercise.hand.other if lane.countering else exercise.hand
            with pen.at(inward(hand, CALL_X), CALL_Y + 118, scale=1.7):
                draw_key(pen, legend.keys[hand, Action.STRAIGHT if punch else Action.RAISE], 0, 0)

    def _draw_exercise(self, pen: Pen, exercise: Exercise, worded: bool) -> None:
        lane, hand = self._lane, exercise.hand
        if not exercise.block:
            _draw_glove(pen, hand, lane.player)
            size = mix(300, 150, progress(lane.sparring.ticks, exercise.start, exercise.due))
            pen.frame(Rect.around(inward(hand, CALL_X), CALL_Y, size, size), 8, RING, size)
        elif exercise.waits:
            if lane.countering:
                words = phrases.HIT_BACK
                _draw_glove(pen, hand.other, lane.player)
            else:
                both = len(lane.sparring.pupil.guards) > 1
                words = phrases.ONE_HAND if both else phrases.BLOCK[hand]
                rise = 10 * math.sin(lane.sparring.ticks / 10)
                pen.icon(icons.shield, inward(hand, CALL_X + 90), CALL_Y + rise, 130, SHIELD)
            if worded:
                pen.box(PROMPT, PANEL, 18, SLANT)
                pen.text(words, *PROMPT.centre, 50, OUTLINED, room=PROMPT.width - 40)

    def _draw_cheer(self, pen: Pen, judged: Judged, age: int) -> None:
        cheer = phrases.CHEERS[self._lane.progress.done % len(phrases.CHEERS)]
        pop = mix(0.6, 1, out_back(progress(age, 0, 9)))
        with pen.at(*PROMPT.centre, pop, -3, fading(age, CHEER_TICKS)):
            words = phrases.FASTER if judged.level_change > 0 else cheer
            pen.text(words, 0, 0, 84, metal(84), slant=SLANT)


def draw_pupil(pen: Pen, lane: Lane, portraits: Portraits) -> None:
    """Draw a pupil's portrait and name, at the start of their row."""
    face = portraits(lane.player, "joyful" if lane.streak > 2 else "focused")
    portrait(pen, face, lane.player, 176, ROW_Y + 18, 108)
    badge(pen, lane.player, 176, ROW_Y + 74, 0.9, named=True)


@widget
def _draw_glove(pen: Pen, hand: Hand, player: int) -> None:
    pen.icon(icons.glove, inward(hand, CALL_X), CALL_Y, 110, team(player, 4), hand is Hand.LEFT)


@widget
def _draw_score(pen: Pen, drill: Drill, done: int, level: int) -> None:
    if drill is Drill.MITTS:
        for index in range(MITTS_EXERCISES):
            pen.icon(icons.star, 280 + 54 * index, ROW_Y, 50, STAR if index < done else UNLIT)
        return
    pen.icon(icons.star, 282, ROW_Y, 64, STAR)
    pen.text(str(done), 322, ROW_Y, 70, Paint(WHITE, ink=5, drop=3), LEFT)
    for step in LEVELS if drill.has_levels else ():
        pen.icon(icons.bolt, 430 + 35 * step, ROW_Y, 42, STAR if step <= level else UNLIT)


def draw_rest(pen: Pen, ticks_left: int) -> None:
    """Draw a workout's rest card below the coach's hands, with the time that is left."""
    with pen.at(HALF, 840, angle=-3):
        ribbon(pen, phrases.REST.filled(math.ceil(ticks_left / TICKS_PER_SECOND)), 480, size=84)
        pen.box(REST_BAR, TRACK, 9)
        pen.box(REST_BAR, DONE, 9, share=ticks_left / (MINUTE - WORK_TICKS))
    tag(pen, icons.heart, phrases.SHAKE_OUT, HALF, 946, 32)
