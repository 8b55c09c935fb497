"""A versus replay as a tape."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from attrs import evolve

from game.audio.sound import Sound
from game.scenes.bout import Bout, Phase
from game.scenes.reel import SILENCE, Reel
from game.scenes.running_time import all_ticks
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


class VersusTape:
    def __init__(self, stage: Stage, sound: Sound, replay: Replay) -> None:
        self.replay = replay
        self.ticks = all_ticks(replay)
        self.marks: Sequence[Mark] = list(_marks(replay))
        self._reel = Reel(
            Bout(stage, SILENCE, replay.start(), replay.setup, replay.seed),
            stage,
            sound,
            shared=lambda bout: (stage, replay.script, *bout.match.log.values()),
        )

    @property
    def bout(self) -> Bout:
        return self._reel.bout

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
        self._reel.wind_to(tick - self.ticks[0], heard)

    def restage(self) -> None:
        self._reel.stage_lost = True

    def draw(self, pen: Pen) -> None:
        self.bout.draw(pen)
        fight = self.bout.match.fight
        if not fight.outcome:
            draw_tuned(pen, differences(self.replay.config, fight.config))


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
