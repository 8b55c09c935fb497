"""A versus match as it is seen and heard."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from game.audio.catalogue import Cue, Effect
from game.audio.lines import Line
from game.match.presenter import OPENING, Camera, Phase, Presenter
from game.modes.versus.slow_motion import BLOW_TICK, SLOW_MOTION_TICKS
from game.modes.versus.sounds import SOUNDS, play_sounds
from game.modes.versus.speech import line_of
from game.modes.versus.view import show_fighters
from game.modes.versus.view_state import ENTRANCE_TICKS, VersusViewState
from rules.core.inputs import PLAYERS, Hand, opponent_of
from rules.core.numbers import TICKS_PER_SECOND
from rules.core.setup import LONGEST_NAME
from rules.versus.events import Blocked, FeverBegan, Landed, MatchEnded, VersusEvent, WindedBegan
from rules.versus.match import VersusMatch
from rules.versus.state import Ending, Swing
from ui import phrases
from ui.hud.cards import FIGHT_TICKS, KO_FREEZE_TICKS, READY_TICKS, draw_fight, draw_ready
from ui.hud.legend import Legend, draw_legend_plate
from ui.hud.versus.cards import WINNER_FROM, draw_delay, draw_knockout, draw_verdict
from ui.hud.versus.handicap import draw_help
from ui.hud.versus.hud import MARKS, VersusHud
from ui.pages.results import PlayerResults, draw_results
from ui.pages.viewer import TimelineMark
from ui.phrases import playtest as words
from ui.phrases.camera import EXTRA_TIME_WHY
from ui.phrases.netplay import EXTRA_TIME_FOR_LINK
from ui.phrases.players import BOT as BOT_NAME
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, half_left
from ui.toolkit.pen import Pen

CUES = {Phase.READY: Cue.READY, Phase.GO: Cue.FIGHT}
SLOWED_SEMITONES, GUIDES_X = -7, 280


class VersusPresenter(Presenter[VersusMatch, VersusEvent]):
    """The picture, HUD and sounds of a versus match, from the entrance to the results."""

    sounds = SOUNDS
    lengths: ClassVar = {
        Phase.ENTRANCE: ENTRANCE_TICKS,
        Phase.READY: READY_TICKS,
        Phase.GO: FIGHT_TICKS,
        Phase.DEATH: KO_FREEZE_TICKS + SLOW_MOTION_TICKS,
        Phase.VERDICT: 170,
    }

    @classmethod
    def ending_ticks(cls, match: VersusMatch) -> int:
        """Return the ticks from a match's end to its results, with any knockout's slow motion."""
        knockout = match.fight.outcome and match.fight.outcome.ending is Ending.KO
        return super().ending_ticks(match) + (cls.lengths[Phase.DEATH] if knockout else 0)

    @staticmethod
    def timeline_mark(tick: int, event: VersusEvent) -> TimelineMark | None:
        """Return this event's mark on the replay viewer's timeline, or None if it has none."""
        match event:
            case Landed(player, damage=damage, in_opening=countered):
                said = words.COUNTERS_FOR if countered else words.HITS_FOR
                return TimelineMark(tick, said.filled(player, damage), icons.glove, player)
            case Blocked(player, opened=True):
                said = words.OPENS.filled(opponent_of(player), player)
                return TimelineMark(tick, said, icons.shield, opponent_of(player), major=True)
            case Blocked(player):
                blocker = opponent_of(player)
                return TimelineMark(tick, words.BLOCKS.filled(blocker), icons.shield, blocker)
            case WindedBegan(player):
                return TimelineMark(
                    tick, words.IS_WINDED.filled(player), icons.droplet, player, major=True
                )
            case FeverBegan(player):
                return TimelineMark(
                    tick, words.GETS_FEVER.filled(player), icons.flame, player, major=True
                )
            case MatchEnded(outcome):
                said = phrases.KO if outcome.ending is Ending.KO else phrases.TIME_UP
                return TimelineMark(tick, said, icons.crown, outcome.winner, major=True)
        return None

    @property
    def line(self) -> Line | None:
        return line_of(self.phase, self.phase_age, self.match.fight.outcome, self.setup)

    def show(self) -> None:
        """Set up the next frame's 3D picture: the fighters, cameras and effects."""
        show_fighters(self.renderer, self.state, self.camera, self.viewer, self.followers)

    def draw(self, pen: Pen) -> None:
        """Draw what lies over the 3D picture: the HUD, the phase's card or the results."""
        outcome, age = self.match.fight.outcome, self.phase_age
        if outcome and self.phase is Phase.RESULTS:
            figures = {player: self.results_of(player) for player in PLAYERS}
            draw_results(pen, age, outcome, figures, self.portraits)
            return
        if self.phase in OPENING:
            pen.prepare(MARKS)
        if outcome and self.state.celebrating:
            draw_verdict(pen, outcome, age, self._names.get(outcome.winner or 0, ""))
            return
        if self.state.slow_age is not None:
            draw_knockout(pen, age, self.renderer.reduced_motion)
            return
        self._hud.draw(pen, self.renderer.reduced_motion, self.viewer)
        for player in PLAYERS if not outcome else ():
            self._draw_delay(pen, player)
        for player, handicap in enumerate(self.match.handicaps, start=1):
            if handicap and self.phase in OPENING:
                draw_help(pen, handicap, HALF if self.viewer else half_left(player) + HALF / 2, 830)
        if self.phase is Phase.GO:
            draw_fight(pen, age)
        elif self.phase is Phase.READY:
            draw_ready(pen, age)

    def draw_half(self, pen: Pen, player: int, half: int) -> None:
        """Draw one player's HUD alone, in the left `half` of the screen (1) or the right (2)."""
        self._hud.draw_view(pen, player, half, self.renderer.reduced_motion)

    def draw_legends(self, pen: Pen, legends: Mapping[int, Legend]) -> None:
        """Draw the guide to the controls of each player whose view is on screen."""
        for player, legend in legends.items():
            if self.viewer in (None, player):
                with pen.at(self._foot_x(player), pen.window.bottom - 62, scale=0.9):
                    draw_legend_plate(pen, legend, partial(self.in_use, player))

    def _draw_delay(self, pen: Pen, player: int) -> None:
        """Draw a player's extra time to block. On a whole screen it keeps clear of their guides."""
        if not (ticks := self.match.delays[player - 1]) or self.viewer not in (None, player):
            return
        is_linked = self.setup.is_linked or self.setup.seats[player].is_bot
        why = EXTRA_TIME_FOR_LINK if is_linked else EXTRA_TIME_WHY
        x = half_left(2 if self.viewer else player) + HALF / 2
        seconds = ticks / TICKS_PER_SECOND / float(self.setup.speed)
        draw_delay(pen, x, seconds, why if self.phase in OPENING else None)

    def _foot_x(self, player: int) -> float:
        """Return the x of a player's guides: between their gloves, or beside them if alone."""
        return GUIDES_X if self.viewer else half_left(player) + HALF / 2

    def _prepare(self) -> None:
        library, intro = self.renderer.library, self.camera is Camera.MATCH
        self.state = VersusViewState(library, self.setup.characters, self.match.seed, intro)
        self._names = {player: self._name_of(player) for player in PLAYERS}
        self._hud = VersusHud(self.match.fight, self.portraits, self._names)
        self.renderer.ring.set_characters(self.setup.characters)

    def _name_of(self, player: int) -> phrases.Phrase | str:
        return self.setup.names[player - 1][:LONGEST_NAME]

    def _follow(self, events: Sequence[VersusEvent]) -> None:
        fight = self.match.fight
        self.state.follow(fight, events)
        self._hud.advance(events)
        play_sounds(self.sound, fight, events)
        if fight.outcome:
            self.sound.play(Cue.KO if fight.outcome.ending is Ending.KO else Cue.TIME_UP)

    def _rest(self) -> None:
        if self.phase is Phase.DEATH:
            self.state.replay(self.phase_age)
        elif self.phase is Phase.VERDICT and not self.state.celebrating:
            self.state.celebrate()
        else:
            self.state.rest()
        if self.state.slow_age == BLOW_TICK:
            self.sound.start({Effect.HIT_IN_OPENING: SLOWED_SEMITONES})
        self._hud.advance()
        outcome = self.match.fight.outcome
        if outcome and (self.phase, self.phase_age) == (Phase.VERDICT, WINNER_FROM):
            # One speaker serves both, so it is glad whenever a person has won.
            people = [p for p, seat in self.setup.seats.items() if seat.uses_this_screen]
            self.sound.play(Cue.WIN if outcome.winner in (people or PLAYERS) else Cue.LOSE)

    def _begin(self, phase: Phase) -> None:
        super()._begin(phase)
        if cue := CUES.get(phase):
            self.sound.play(cue)

    def _phase_after(self, phase: Phase) -> Phase:
        if phase is Phase.FIGHT and not self.state.slow_motion:
            return Phase.VERDICT
        return super()._phase_after(phase)

    def _swing(self, player: int, hand: Hand) -> Swing | None:
        return self.match.fight.fighters[player].arms[hand].swing

    def results_of(self, player: int) -> PlayerResults:
        """Return a player's name and figures, as the results show them."""
        fighter, effort = self.match.fight.fighters[player], self.efforts[player]
        is_bot = self.setup.seats[player].is_bot
        return PlayerResults(
            self._names[player] or (BOT_NAME if is_bot else phrases.PLAYER.filled(player)),
            fighter.score,
            fighter.tally.hits,
            fighter.tally.blocks,
            fighter.tally.opening_hits,
            effort.punches,
            self.active_seconds(player),
            self.kilocalories(player),
        )
