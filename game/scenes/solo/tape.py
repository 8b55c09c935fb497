"""A boss replay in the list of replays, and in the viewer."""

from collections.abc import Iterator
from fractions import Fraction

from game.audio.sound import Sound
from game.scenes.bout import Phase
from game.scenes.context import Context
from game.scenes.playtest.viewer import ViewerScene
from game.scenes.reel import SILENCE, Reel
from game.scenes.running_time import all_ticks
from game.scenes.solo.show import Show
from game.view.stage import Stage
from rules.solo.events import (
    AllyJoined,
    AllyLeft,
    BoutEnded,
    CutInBegan,
    FeverBegan,
    Hit,
    Hurt,
    Shielded,
    SoloEvent,
)
from rules.solo.replay import SoloReplay
from rules.solo.run import Mode, Run
from rules.solo.state import ALLY, Verdict
from ui import icons
from ui import phrases as game_phrases
from ui.pages.replays import Listing, Side
from ui.pen import Pen
from ui.playtest import phrases as words
from ui.playtest.viewer import Mark, Tool
from ui.solo import icons as solo_icons
from ui.solo import phrases
from ui.solo.cards import heading


class SoloTape:
    def __init__(self, stage: Stage, sound: Sound, replay: SoloReplay) -> None:
        self.ticks = all_ticks(replay)
        self.marks = list(_marks(replay))
        for boss in replay.course.bosses:
            sound.prepare_solo(boss)
        lasting = (stage, replay.script, replay.course)
        self._reel = Reel(
            Show.of(stage, SILENCE, replay),
            stage.solo,
            sound,
            lambda show: (*lasting, *show.run.log.values()),
        )

    @property
    def show(self) -> Show:
        return self._reel.bout

    @property
    def speed(self) -> Fraction:
        return self.show.setup.speed if self.show.phase is Phase.FIGHTING else Fraction(1)

    def wind_to(self, tick: int, heard: bool = False) -> None:
        self._reel.wind_to(tick - self.ticks[0], heard)

    def restage(self) -> None:
        self._reel.stage_lost = True

    def draw(self, pen: Pen) -> None:
        self.show.draw(pen)


class SoloViewerScene(ViewerScene):
    def __init__(self, context: Context, replay: SoloReplay) -> None:
        super().__init__(context, SoloTape(context.stage, context.sound, replay))
        self._replay = replay

    def replay_so_far(self) -> SoloReplay:
        return self._replay

    def tools(self) -> list[Tool]:
        return [*super().tools(), self.video_tool(self._replay)]


def solo_listing(
    stage: Stage, replay: SoloReplay, date: str, leader: Side, seconds: int
) -> Listing:
    """The right side is the last boss that was met."""
    bosses, result = replay.course.bosses, replay.result
    boss = bosses[min(result.cleared if result else 0, len(bosses) - 1)]
    name = phrases.GAUNTLET if len(bosses) > 1 else phrases.name_of(boss)
    if replay.course.mode is Mode.DUET:
        leader = Side(phrases.DUET, leader.face)
    sides = leader, Side(name, stage.solo.portrait(boss))
    if not (verdict := result and result.verdict):
        return Listing(date, sides, game_phrases.UNFINISHED, None, seconds)
    winner = 1 if verdict is Verdict.VICTORY else 2
    return Listing(date, sides, heading(verdict, len(bosses))[0], winner, seconds)


def _marks(replay: SoloReplay) -> Iterator[Mark]:
    run = Run(replay.course)
    while not replay.script.is_over(run):
        tick = run.ticks
        yield from filter(None, (_mark(tick, event) for event in run.step(replay.script.due(run))))


def _mark(tick: int, event: SoloEvent) -> Mark | None:
    """Plain hits are too many to be worth one."""
    match event:
        case Hit(player, joint=True):
            return Mark(tick, phrases.JOINT_STRIKE, icons.burst, player)
        case Shielded(player):
            return Mark(tick, words.BLOCKS.filled(player), icons.shield, player)
        case Hurt(player, damage=damage):
            return Mark(tick, phrases.IS_HIT.filled(player, damage), solo_icons.cross, player)
        case CutInBegan():
            return Mark(tick, phrases.SPECIAL, icons.bolt, major=True)
        case FeverBegan():
            return Mark(tick, game_phrases.FEVER_TIME, icons.flame, major=True)
        case AllyJoined() | AllyLeft():
            said = phrases.JOINS if isinstance(event, AllyJoined) else phrases.DROP_ALLY
            return Mark(tick, said, icons.people, ALLY, major=True)
        case BoutEnded(verdict):
            return Mark(tick, heading(verdict, stages=1)[0], solo_icons.flag, major=True)
    return None
