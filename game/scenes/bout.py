"""A match as it is seen and heard, from the first camera move to the results.

The window and `render` both go through this, and it knows no clock but its own count of ticks.
"""

import itertools
from enum import Enum, auto

from panda3d.core import Texture

from game.audio.sound import Cue, Sound
from game.devices.presses import BANDS, BOT
from game.storage.settings import LONGEST_NAME
from game.view.act import ENTRANCE_TICKS
from game.view.stage import Shot, Stage
from rules.effort import Effort
from rules.inputs import PLAYERS
from rules.match import Match
from rules.replay import Setup
from rules.state import Ending, Outcome
from ui import cards
from ui.hud.hud import MARKS, Hud
from ui.hud.row import FACES
from ui.pages.results import Record, draw_results
from ui.pen import Pen

READY_FROM = ENTRANCE_TICKS
FIGHT_FROM = READY_FROM + cards.READY_TICKS
OPENING_TICKS = FIGHT_FROM + cards.FIGHT_TICKS
ENDING_TICKS = 210
OPENING_CUES = {READY_FROM: Cue.READY, FIGHT_FROM: Cue.FIGHT}


class Phase(Enum):
    OPENING = auto()
    FIGHTING = auto()
    ENDING = auto()
    RESULTS = auto()


class Bout:
    def __init__(self, stage: Stage, sound: Sound, match: Match, setup: Setup, seed: int) -> None:
        self.match = match
        self.setup = setup
        self.age = 0
        self._ending_age = 0
        self._stage = stage
        self.sound = sound
        self._seed = seed
        self._characters = dict(zip(PLAYERS, setup.characters, strict=True))
        self._names = {player: setup.names[player - 1][:LONGEST_NAME] for player in PLAYERS}
        self._efforts = {player: Effort() for player in PLAYERS}
        sound.prepare()
        stage.begin(self._characters, seed, intro=True)
        # The stage takes each picture once. Have it do so now, and not in the thick of the fight.
        for player, face in itertools.product(PLAYERS, FACES):
            self._portrait(player, face)
        self._hud = Hud(match.fight, self._portrait, self._names)

    @property
    def phase(self) -> Phase:
        if self.match.fight.outcome:
            return Phase.ENDING if self._ending_age < ENDING_TICKS else Phase.RESULTS
        return Phase.OPENING if self.age < OPENING_TICKS else Phase.FIGHTING

    def tick(self) -> None:
        if self.phase is Phase.FIGHTING:
            self._play_tick()
        else:
            self._stage.rest()
            self._hud.advance()
            if outcome := self.match.fight.outcome:
                self._ending_age += 1
                if self._ending_age == cards.WINNER_FROM:
                    self.sound.play(self._stinger(outcome))
        self.age += 1
        if cue := OPENING_CUES.get(self.age):
            self.sound.play(cue)

    def restage(self) -> None:
        """Take the stage back from another scene. Only effects under way are lost."""
        self._stage.begin(self._characters, self._seed)
        self._stage.follow(self.match.fight, [])

    def show_stage(self) -> None:
        self._stage.show(Shot.RINGSIDE if self.phase is Phase.RESULTS else Shot.EYES)

    def draw(self, pen: Pen) -> None:
        self.show_stage()
        outcome = self.match.fight.outcome
        if outcome and self.phase is Phase.RESULTS:
            records = {player: self._record(player) for player in PLAYERS}
            draw_results(pen, self._ending_age - ENDING_TICKS, outcome, records, self._portrait)
            return
        if self.phase is Phase.OPENING:
            pen.prepare(MARKS)
        self._hud.draw(pen, self._stage.calm)
        if outcome:
            cards.draw_ending(pen, outcome, self._ending_age, self._stage.calm)
        elif FIGHT_FROM <= self.age < OPENING_TICKS:
            cards.draw_fight(pen, self.age - FIGHT_FROM)
        elif READY_FROM <= self.age < FIGHT_FROM:
            cards.draw_ready(pen, self.age - READY_FROM)

    def _play_tick(self) -> None:
        fight = self.match.fight
        events = self.match.step()
        self._stage.follow(fight, events)
        self.sound.follow(fight, events)
        self._hud.advance(events)
        for player, effort in self._efforts.items():
            effort.follow(fight.fighters[player], events)
        if fight.outcome:
            self.sound.music(None)
            self.sound.play(Cue.KO if fight.outcome.ending is Ending.KO else Cue.TIME_UP)

    def _stinger(self, outcome: Outcome) -> Cue:
        """One speaker serves both, so it is glad whenever a person has won."""
        people = [p for p in PLAYERS if not self.setup.sources[p - 1].startswith(BOT)]
        return Cue.WIN if outcome.winner and outcome.winner in (people or PLAYERS) else Cue.LOSE

    def _portrait(self, player: int, face: str) -> Texture:
        return self._stage.portrait(self._characters[player], player, face)

    def _record(self, player: int) -> Record:
        fighter, effort = self.match.fight.fighters[player], self._efforts[player]
        speed = float(self.setup.speed)
        return Record(
            self._names[player],
            fighter.score,
            fighter.tally.hits,
            fighter.tally.blocks,
            fighter.tally.opening_hits,
            effort.punches,
            round(effort.active_seconds(speed)),
            effort.kilocalories(speed) if self.setup.sources[player - 1] == BANDS else None,
        )
