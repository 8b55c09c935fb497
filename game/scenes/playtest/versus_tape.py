"""A versus replay as a tape."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from fractions import Fraction

from attrs import evolve

from game.audio.sound import Sound
from game.film import FIRST_TICK, last_tick
from game.scenes.bout import Bout, Phase
from game.view.stage import Stage
from rules.config_fields import differences, format_setting
from rules.events import Blocked, Event, FeverBegan, Landed, MatchEnded, WindedBegan
from rules.inputs import opponent_of
from rules.replay import Replay
from rules.state import Ending
from ui import icons, phrases
from ui.pen import Pen
from ui.playtest import icons as bench_icons
from ui.playtest import phrases as words
from ui.playtest.field_names import full_field_name
from ui.playtest.tuning import draw_tuned
from ui.playtest.viewer import Mark

KEYFRAME_TICKS = 240


class VersusTape:
    def __init__(self, stage: Stage, sound: Sound, replay: Replay) -> None:
        self.replay = replay
        self.ticks = range(FIRST_TICK, last_tick(replay) + 1)
        self.marks: Sequence[Mark] = list(_marks(replay))
        self._stage, self._sound, self._silence = stage, sound, Sound(silent=True)
        self.bout = Bout(stage, self._silence, replay.start(), replay.setup, replay.seed)
        self._keyframes = [(self._copy(self.bout), stage.remember())]
        self._stage_lost = False

    @property
    def speed(self) -> Fraction:
        return self.replay.setup.speed if self.bout.phase is Phase.FIGHTING else Fraction(1)

    def so_far(self) -> Replay:
        """The replay, cut after the tick on show."""
        cut = evolve(self.replay.script, ticks=self.bout.match.fight.ticks)
        return Replay.of(
            evolve(self.replay, script=cut).play(), self.replay.seed, self.replay.setup
        )

    def wind_to(self, tick: int, heard: bool = False) -> None:
        age = tick - FIRST_TICK
        bout, memory = self._keyframes[min(age // KEYFRAME_TICKS, len(self._keyframes) - 1)]
        if self._stage_lost or not bout.age - heard <= self.bout.age <= age:
            self.bout, self._stage_lost = self._copy(bout), False
            self._stage.recall(memory)
        while self.bout.age < age:
            self.bout.sound = self._sound if heard else self._silence
            self.bout.tick()
            if self.bout.age == len(self._keyframes) * KEYFRAME_TICKS:
                self._keyframes.append((self._copy(self.bout), self._stage.remember()))

    def restage(self) -> None:
        self._stage_lost = True

    def draw(self, pen: Pen) -> None:
        self.bout.draw(pen)
        fight = self.bout.match.fight
        if not fight.outcome:
            draw_tuned(pen, differences(self.replay.config, fight.config))

    def _copy(self, bout: Bout) -> Bout:
        shared = (
            self._stage,
            self._sound,
            self._silence,
            self.replay.script,
            *bout.match.log.values(),
        )
        return deepcopy(bout, {id(each): each for each in shared})


def _marks(replay: Replay) -> Iterator[Mark]:
    match = replay.start()
    while not replay.script.is_over(match.fight):
        tick = match.fight.ticks
        for field, setting in match.tunings.get(tick, {}).items():
            change = words.TUNED_TO.filled(full_field_name(field), format_setting(setting))
            yield Mark(tick, change, bench_icons.sliders, major=True)
        yield from filter(None, (_mark(tick, event) for event in match.step()))


def _mark(tick: int, event: Event) -> Mark | None:
    match event:
        case Landed(player, damage=damage, in_opening=countered):
            said = words.COUNTERS_FOR if countered else words.HITS_FOR
            return Mark(tick, said.filled(player, damage), icons.glove, player)
        case Blocked(player, opened=True):
            said = words.OPENS.filled(opponent_of(player), player)
            return Mark(tick, said, icons.shield, opponent_of(player), major=True)
        case Blocked(player):
            blocker = opponent_of(player)
            return Mark(tick, words.BLOCKS.filled(blocker), icons.shield, blocker)
        case WindedBegan(player):
            return Mark(tick, words.IS_WINDED.filled(player), icons.droplet, player, major=True)
        case FeverBegan(player):
            return Mark(tick, words.GETS_FEVER.filled(player), icons.flame, player, major=True)
        case MatchEnded(outcome):
            said = phrases.KO if outcome.ending is Ending.KO else phrases.TIME_UP
            return Mark(tick, said, icons.crown, outcome.winner, major=True)
    return None
