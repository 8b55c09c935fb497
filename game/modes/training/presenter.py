"""A drill as it is seen and heard."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import ClassVar

from attrs import evolve

from game.audio.catalogue import Cue, Effect, Piece
from game.audio.lines import Line
from game.match.presenter import IN_THE_RING, Phase, Presenter
from game.modes.boss.assets import Theme
from game.modes.training.sounds import lane_effects
from game.modes.training.speech import line_of
from game.modes.training.view import COACH, Bag, TrainingView
from game.modes.versus.presenter import GUIDES_X
from game.modes.versus.sounds import SOUNDS
from game.modes.versus.view_state import VersusViewState
from rules.core.inputs import Hand
from rules.core.numbers import TICKS_PER_SECOND
from rules.training.drill_lane import DrillLane
from rules.training.drills import Drill
from rules.training.lane import Grade, Lane, TrainingEvent
from rules.training.match import TrainingMatch
from rules.training.workout import Workout
from rules.versus.events import Landed
from rules.versus.state import Swing
from ui.hud.cards import FIGHT_TICKS, READY_TICKS, draw_fight, draw_ready
from ui.hud.frame import draw_divider, draw_pause_button, draw_timer, view_edges, view_left
from ui.hud.legend import Legend, draw_legend_plate
from ui.hud.training import DrillHud, draw_rest
from ui.hud.versus.row import draw_band
from ui.hud.workout import WorkoutHud
from ui.pages.training_results import draw_training_results
from ui.phrases.boss import GO
from ui.toolkit.canvas import HALF, half_left
from ui.toolkit.pen import Pen

WORKOUT_MUSIC = Theme.ROBOT
"""The music of the timed workouts. Its beat is `BEAT_TICKS` long."""
CUES = {Phase.READY: Cue.READY, Phase.GO: Cue.GO}


class TrainingPresenter(Presenter[TrainingMatch, TrainingEvent]):
    """The picture, HUD and sounds of a drill, with a ring for each pupil."""

    sounds = (*SOUNDS, Cue.GO, WORKOUT_MUSIC)
    lengths: ClassVar = {Phase.READY: READY_TICKS, Phase.GO: FIGHT_TICKS, Phase.VERDICT: 70}

    @property
    def music(self) -> Piece | None:
        """The piece that should be playing now. A workout has its own, only while it runs."""
        if not self.match.drill.minutes:
            return super().music
        return WORKOUT_MUSIC if self.phase is Phase.FIGHT else None

    @property
    def music_seconds(self) -> float:
        """How far into its music a workout is, so that the beat keeps time. Other drills give 0."""
        return self.match.ticks / TICKS_PER_SECOND if self.match.drill.minutes else 0

    @property
    def line(self) -> Line | None:
        return line_of(self.phase, self.phase_age, self.match)

    def show(self) -> None:
        """Set up the next frame's 3D picture: each pupil's view of the coach or the bag."""
        view = self.renderer.view(TrainingView)
        view.show(self.match.lanes, self._states, self._bags, self.followers)

    def draw(self, pen: Pen) -> None:
        """Draw what lies over the 3D picture: each pupil's HUD and the timer, or the results."""
        match = self.match
        if self.phase is Phase.RESULTS:
            seconds = {p: self.active_seconds(p) for p in match.lanes}
            draw_training_results(pen, self.phase_age, match, seconds, self.portraits)
            return
        for player, hud in self._huds.items():
            half = self._half(player)
            with pen.at(view_left(half), 0):
                draw_band(pen, player, view_edges(pen, half))
                hud.draw(pen, self.renderer.reduced_motion, view_edges(pen, half))
            with pen.at_top(), pen.at(half_left(player), 0):
                hud.draw_row(pen)
        if len(self._huds) > 1:
            draw_divider(pen)
        if match.drill is not Drill.MITTS:
            draw_timer(pen, match.ticks_left)
        if rest := match.drill.rest_left(match.ticks):
            draw_rest(pen, rest)
        if not match.over:
            draw_pause_button(pen)
        if self.phase is Phase.READY:
            draw_ready(pen, self.phase_age)
        elif self.phase is Phase.GO:
            draw_fight(pen, self.phase_age, GO)

    def draw_legends(self, pen: Pen, legends: Mapping[int, Legend]) -> None:
        """Draw each pupil's guide to their controls, while they are in the ring."""
        for player in self._huds if self.phase in IN_THE_RING else ():
            x = half_left(player) + HALF / 2 if self._half(player) else GUIDES_X
            with pen.at(x, pen.window.bottom - 62, scale=0.9):
                draw_legend_plate(pen, legends[player], partial(self.in_use, player))
            with pen.at(view_left(self._half(player)), 0):
                self._huds[player].draw_key(pen, legends[player])

    def _half(self, player: int) -> int | None:
        return player if len(self._huds) > 1 else None

    def _prepare(self) -> None:
        match, library = self.match, self.renderer.library
        if match.drill.minutes:
            # The music cannot be slowed.
            self.setup = evolve(self.setup, speed=Fraction(1))
        first, second = self.setup.characters
        casts = {1: (first, COACH.model), 2: (COACH.model, second)}
        self._states = {
            p: VersusViewState(library, casts[p], match.seed, False) for p in match.lanes
        }
        self._bags = {player: Bag() for player in match.lanes}
        self._huds = {player: self._hud_of(lane) for player, lane in match.lanes.items()}

    def _hud_of(self, lane: Lane) -> DrillHud | WorkoutHud:
        if isinstance(lane, Workout):
            return WorkoutHud(lane, self.portraits)
        assert isinstance(lane, DrillLane)
        return DrillHud(lane, self.portraits)

    def _follow(self, events: Sequence[TrainingEvent]) -> None:
        effects: dict[Effect, int] = {}
        for player, lane in self.match.lanes.items():
            self._states[player].follow(lane.sparring, lane.happened)
            self._huds[player].advance(events)
            self._bags[player].tick()
            for event in lane.happened:
                if isinstance(event, Landed) and event.player == player:
                    self._bags[player].hit(event)
            effects |= lane_effects(lane, events)
        self.sound.start(effects)

    def _rest(self) -> None:
        for player, state in self._states.items():
            state.rest()
            self._huds[player].advance()
            self._bags[player].tick()

    def _begin(self, phase: Phase) -> None:
        super()._begin(phase)
        if cue := CUES.get(phase):
            self.sound.play(cue)
        elif phase is Phase.VERDICT:
            self.sound.play(Cue.WIN if self.match.best_grade >= Grade.WELL_DONE else Cue.TIME_UP)

    def _swing(self, player: int, hand: Hand) -> Swing | None:
        return self.match.lanes[player].sparring.pupil.arms[hand].swing
