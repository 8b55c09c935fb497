"""The parts of a boss run's show, in order, with the length, shot and cue of each."""

from enum import Enum, auto

from game.animation.contract import DEATH_FRAMES, ENTRANCE_FRAMES
from game.audio.sound import Cue
from game.scenes.bout import Phase
from game.view.solo.shots import MOVE_TICKS, SoloShot
from rules.solo.run import BREAK_TICKS
from rules.solo.state import Verdict
from ui import cards


class Beat(Enum):
    TRANSITION = auto()
    ENTRANCE = auto()
    READY = auto()
    GO = auto()
    FIGHT = auto()
    DEATH = auto()
    VERDICT = auto()
    RESULTS = auto()


LENGTHS = {
    Beat.ENTRANCE: ENTRANCE_FRAMES,
    Beat.READY: cards.READY_TICKS,
    Beat.GO: cards.FIGHT_TICKS,
    Beat.DEATH: DEATH_FRAMES,
    Beat.VERDICT: MOVE_TICKS,
}
OPENING_TICKS = LENGTHS[Beat.ENTRANCE] + LENGTHS[Beat.READY] + LENGTHS[Beat.GO]
LENGTHS[Beat.TRANSITION] = BREAK_TICKS - LENGTHS[Beat.DEATH] - OPENING_TICKS
PHASES = {Beat.FIGHT: Phase.FIGHTING, Beat.RESULTS: Phase.RESULTS}
SHOTS = {
    Beat.TRANSITION: SoloShot.TRANSITION,
    Beat.ENTRANCE: SoloShot.ENTRANCE,
    Beat.READY: SoloShot.FIGHT,
    Beat.DEATH: SoloShot.DEATH,
}
CUES = {Beat.ENTRANCE: Cue.ENTRANCE, Beat.READY: Cue.READY, Beat.GO: Cue.GO}
LOSSES = {Verdict.DEFEAT: Cue.KO, Verdict.TIME_UP: Cue.TIME_UP}
ROAR_TICK = 70


def ending_ticks(verdict: Verdict) -> int:
    return LENGTHS[Beat.VERDICT] + LENGTHS[Beat.DEATH] * (verdict is Verdict.VICTORY)
