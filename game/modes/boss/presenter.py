"""A boss match as it is seen and heard, from the first entrance to the results."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from game.animation.contract import DEATH_FRAMES, ENTRANCE_FRAMES
from game.audio.catalogue import Cue, Piece
from game.audio.lines import Line
from game.match.presenter import IN_THE_RING, Camera, Phase, Presenter
from game.modes.boss.assets import Theme
from game.modes.boss.shots import MOVE_TICKS, BossShot
from game.modes.boss.sounds import play_sounds, roar_of, sounds_of
from game.modes.boss.speech import line_of
from game.modes.boss.view import BossView, faces_of
from game.modes.boss.view_state import BossViewState
from rules.boss.events import (
    AllyJoined,
    AllyLeft,
    BossEvent,
    BoutEnded,
    CutInBegan,
    FeverBegan,
    Hit,
    Hurt,
    Shielded,
)
from rules.boss.fight import BossFight
from rules.boss.match import BREAK_TICKS, BossMatch
from rules.boss.state import ALLY, LEADER, BossSwing, FoePhase, Verdict
from rules.core.inputs import PLAYERS, Hand
from ui import phrases
from ui.hud.boss import cards
from ui.hud.boss.cards import heading
from ui.hud.boss.hud import MARKS, BossHud
from ui.hud.boss.row import draw_stages
from ui.hud.cards import FIGHT_TICKS, READY_TICKS
from ui.hud.legend import Legend, draw_legend_plate
from ui.pages.boss.results import Exercise, draw_results
from ui.pages.viewer import TimelineMark
from ui.phrases import boss as boss_words
from ui.phrases import playtest as words
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, half_left
from ui.toolkit.pen import Pen

OPENING_LENGTHS = {Phase.ENTRANCE: ENTRANCE_FRAMES, Phase.READY: READY_TICKS, Phase.GO: FIGHT_TICKS}
SHOTS = {
    Phase.TRANSITION: BossShot.TRANSITION,
    Phase.ENTRANCE: BossShot.ENTRANCE,
    Phase.READY: BossShot.FIGHT,
    Phase.DEATH: BossShot.DEATH,
}
CUES = {Phase.ENTRANCE: Cue.ENTRANCE, Phase.READY: Cue.READY, Phase.GO: Cue.GO}
LOSSES = {Verdict.DEFEAT: Cue.KO, Verdict.TIME_UP: Cue.TIME_UP}
ROAR_TICK = 70


class BossPresenter(Presenter[BossMatch, BossEvent]):
    """The picture, HUD and sounds of a boss match, through each of its bouts."""

    fight: BossFight
    """The bout on show. In a break, the match has already moved on to the next."""
    lengths: ClassVar = OPENING_LENGTHS | {
        Phase.DEATH: DEATH_FRAMES,
        Phase.VERDICT: MOVE_TICKS,
        Phase.TRANSITION: BREAK_TICKS - DEATH_FRAMES - sum(OPENING_LENGTHS.values()),
    }

    @classmethod
    def ending_ticks(cls, match: BossMatch) -> int:
        """Return the ticks from a match's end to its results, with the boss's fall if it lost."""
        return super().ending_ticks(match) + DEATH_FRAMES * (match.verdict is Verdict.VICTORY)

    @staticmethod
    def timeline_mark(tick: int, event: BossEvent) -> TimelineMark | None:
        """Return the mark for this event on the replay viewer's timeline, or None if it has none.

        Plain hits are too many to be worth one.
        """
        match event:
            case Hit(player, joint=True):
                return TimelineMark(tick, boss_words.JOINT_STRIKE, icons.burst, player)
            case Shielded(player):
                return TimelineMark(tick, words.BLOCKS.filled(player), icons.shield, player)
            case Hurt(player, damage=damage):
                return TimelineMark(
                    tick, boss_words.IS_HIT.filled(player, damage), icons.cross, player
                )
            case CutInBegan():
                return TimelineMark(tick, boss_words.SPECIAL, icons.bolt, major=True)
            case FeverBegan():
                return TimelineMark(tick, phrases.FEVER_TIME, icons.flame, major=True)
            case AllyJoined() | AllyLeft():
                said = boss_words.JOINS if isinstance(event, AllyJoined) else boss_words.DROP_ALLY
                return TimelineMark(tick, said, icons.people, ALLY, major=True)
            case BoutEnded(verdict):
                return TimelineMark(tick, heading(verdict, stages=1)[0], icons.flag, major=True)
        return None

    @property
    def music(self) -> Piece | None:
        """The current boss's theme, or None once the bout is decided."""
        return None if self.fight.verdict else Theme(self.fight.boss.music)

    @property
    def line(self) -> Line | None:
        return line_of(self.phase, self.phase_age, self.match)

    def show(self) -> None:
        """Set up the next frame's 3D picture: the boss, the players, cameras and effects."""
        self.renderer.view(BossView).show(self.state, self.followers, self._sole_viewer)

    def draw(self, pen: Pen) -> None:
        """Draw what lies over the 3D picture: the HUD, the phase's card or the results."""
        match, fight, age = self.match, self.fight, self.phase_age
        stage, stages = match.fights.index(fight), len(match.course.bosses)
        match self.phase:
            case Phase.TRANSITION:
                cards.draw_transition(pen, match, self._faces, age / self.lengths[self.phase])
            case Phase.ENTRANCE:
                pen.prepare(MARKS)
                cards.draw_entrance(pen, fight.boss, stage, stages, age)
            case Phase.VERDICT if fight.verdict:
                cards.draw_verdict(pen, fight.verdict, age)
            case Phase.RESULTS:
                draw_results(pen, age, match, self._exercise(), self._faces)
            case _:
                self._draw_fight(pen, stage, stages)

    def draw_half(self, pen: Pen, player: int, half: int) -> None:
        """Draw one player's HUD alone, in the left `half` of the screen (1) or the right (2)."""
        with pen.at(half_left(half) + HALF / 2, 0):
            self._hud.draw_view(pen, player, self.renderer.reduced_motion)

    def draw_legends(self, pen: Pen, legends: Mapping[int, Legend]) -> None:
        """Draw each player's guide to their controls, while they are in the ring."""
        if self.phase in IN_THE_RING and self.fight.foe.phase is not FoePhase.CUT_IN:
            views = self._hud.views
            for player in legends.keys() & views:
                with pen.at(views[player], pen.window.bottom - 62, scale=0.9):
                    draw_legend_plate(pen, legends[player], partial(self.in_use, player))

    @property
    def _sole_viewer(self) -> int | None:
        """The player who has the whole screen in a duet. At one computer, an ally has half."""
        return self.viewer if self.setup.is_linked else None

    def _draw_fight(self, pen: Pen, stage: int, stages: int) -> None:
        age, reduced_motion = self.phase_age, self.renderer.reduced_motion
        if self.phase is Phase.FIGHT:
            self._hud.draw_play(pen, reduced_motion)
        self._hud.draw_bars(pen, self.match.score.total)
        if stages > 1:
            with pen.at_top():
                draw_stages(pen, stage, stages)
        if self.phase in (Phase.READY, Phase.GO):
            cards.draw_start(pen, self.phase is Phase.GO, age)
        elif self.phase is Phase.DEATH:
            self._hud.draw_joint_strike(pen)
            cards.draw_knockout(pen, age, reduced_motion)

    def _prepare(self) -> None:
        self._faces = faces_of(self.renderer, self.setup.characters)
        for boss in self.match.course.bosses:
            self.sound.load(sounds_of(boss))
            for face in ("focused", "fierce", "hurt") if self.camera is Camera.MATCH else ():
                self._faces.boss(boss, face)
        if self.camera is not Camera.MATCH:
            self._meet_boss()
            self.state.cut(BossShot.LESSON if self.camera is Camera.LESSON else BossShot.HALVES)

    def _meet_boss(self) -> None:
        self.fight = fight = self.match.fight
        library = self.renderer.view(BossView).library
        self._hud = BossHud(fight, self._faces, self._sole_viewer)
        self.state = BossViewState(library, fight.boss, self.setup.characters, self.match.seed)
        self.state.follow(fight, [])

    def _follow(self, events: Sequence[BossEvent]) -> None:
        fight = self.fight
        self.state.follow(fight, events)
        self._hud.advance(events)
        play_sounds(self.sound, fight, events)
        if fight.verdict in LOSSES:
            self.sound.play(LOSSES[fight.verdict])

    def _rest(self) -> None:
        self.state.rest()
        self._hud.advance()
        if (self.phase, self.phase_age) == (Phase.ENTRANCE, ROAR_TICK):
            self.sound.play(roar_of(self.fight.boss))

    def _phase_after(self, phase: Phase) -> Phase:
        if phase is Phase.FIGHT and self.fight.verdict in LOSSES:
            return Phase.VERDICT
        if phase is Phase.DEATH and not self.match.over:
            return Phase.TRANSITION
        return super()._phase_after(phase)

    def _begin(self, phase: Phase) -> None:
        super()._begin(phase)
        if phase is Phase.ENTRANCE:
            self._meet_boss()
        shot, cue = SHOTS.get(phase), CUES.get(phase)
        if phase is Phase.VERDICT:
            won = self.fight.verdict is Verdict.VICTORY
            shot, cue = (BossShot.VICTORY, Cue.WIN) if won else (BossShot.DEFEAT, Cue.LOSE)
        if shot:
            self.state.cut(shot)
        if cue:
            self.sound.play(cue)

    def _swing(self, player: int, hand: Hand) -> BossSwing | None:
        boxer = self.fight.boxers.get(player)
        return boxer.swing(hand) if boxer else None

    def _exercise(self) -> Exercise:
        """Return the exercise of the people who played, or else that of the leading bot."""
        people = [self.efforts[p] for p, seat in self.setup.seats.items() if seat.uses_this_screen]
        efforts = people if any(each.punches for each in people) else [self.efforts[LEADER]]
        return Exercise(
            sum(each.punches for each in efforts),
            max(filter(None, map(self.active_seconds, PLAYERS)), default=None),
            sum(self.kilocalories(player) or 0 for player in PLAYERS) or None,
        )
