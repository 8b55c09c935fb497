"""The one place where a tick of the boss rules becomes sounds."""

from collections.abc import Iterable, Iterator

from game.audio.catalogue import Call, Cry, Cue, Effect, Music, Name, OneShot, SoloEffect
from game.audio.punches import HIGHEST_COMBO_STEP, HITS, WHOOSHES
from rules.events import Swung, Whiffed
from rules.inputs import Action
from rules.solo.boss import Boss, Guard
from rules.solo.events import (
    AllyJoined,
    AllyLeft,
    BoutEnded,
    CutInBegan,
    Dizzied,
    FeverBegan,
    FeverEnded,
    Glanced,
    Hit,
    Hurt,
    Shielded,
    SoloEvent,
    Warned,
)
from rules.solo.fight import BossFight
from rules.solo.state import Verdict

WINDUP_TICKS = 45
"""As early as can be while still coming after the blow before, at the closest that blows may be."""
SWING_TICKS = 10
HITS_TO_A_STEP = 5
SPECIAL_SEMITONES = -3

WEAK_HITS = {
    Action.STRAIGHT: SoloEffect.WEAK_STRAIGHT,
    Action.HOOK: SoloEffect.WEAK_HOOK,
    Action.UPPERCUT: SoloEffect.WEAK_UPPERCUT,
}
FEVER_HITS = (SoloEffect.FEVER_POP, SoloEffect.FEVER_ZAP, SoloEffect.FEVER_BOOM)
SWINGS = {
    Guard.LEFT: SoloEffect.SWING_LEFT,
    Guard.RIGHT: SoloEffect.SWING_RIGHT,
    Guard.BOTH: SoloEffect.SWING_BOTH,
}
PLAIN: dict[type, OneShot] = {
    Whiffed: Effect.WHIFF,
    Glanced: Effect.BLOCK,
    Dizzied: Effect.STARS,
    FeverBegan: Effect.FEVER,
    FeverEnded: SoloEffect.FEVER_END,
    Warned: SoloEffect.WARNING,
    AllyJoined: SoloEffect.ALLY_JOINS,
    AllyLeft: SoloEffect.ALLY_LEAVES,
}
"""The events that always sound the same."""


def sounds_of(boss: Boss) -> tuple[Name, ...]:
    """All that a bout against this boss may play."""
    return (
        *SoloEffect,
        *WHOOSHES.values(),
        *HITS.values(),
        *PLAIN.values(),
        *(Cry(boss.look.body, call) for call in Call),
        *(Cue.ENTRANCE, Cue.READY, Cue.GO, Cue.CUT_IN, Cue.KO, Cue.TIME_UP, Cue.WIN, Cue.LOSE),
        Music(boss.music),
        Music.FEVER,
    )


def effects_of(fight: BossFight, events: Iterable[SoloEvent]) -> dict[OneShot, int]:
    """What starts on the tick just played, each once, and how many semitones it is raised."""
    effects = dict(_blows_coming(fight))
    for event in events:
        effects.update(_effects_of(event, fight.boss.look.body))
    return effects


def in_fever(fight: BossFight) -> bool:
    return fight.fever > 0 and not fight.verdict


def _blows_coming(fight: BossFight) -> Iterator[tuple[OneShot, int]]:
    if fight.foe.ring and not fight.verdict:
        ticks, checkpoint = fight.foe.ring
        if ticks == WINDUP_TICKS:
            yield Cry(fight.boss.look.body, Call(checkpoint.guard)), 0
        elif ticks == SWING_TICKS:
            yield SWINGS[checkpoint.guard], _weight(fight.foe.special)


def _effects_of(event: SoloEvent, body: str) -> dict[OneShot, int]:
    match event:
        case Swung(hand=hand):
            return {WHOOSHES[hand]: 0}
        case Hit(joint=True):
            return {SoloEffect.JOINT_STRIKE: 0}
        case Hit(fever=True, combo=combo):
            return {FEVER_HITS[combo % len(FEVER_HITS)]: 0}
        case Hit(kind=kind, weak=weak, combo=combo):
            step = min(combo // HITS_TO_A_STEP, HIGHEST_COMBO_STEP)
            return {WEAK_HITS[kind] if weak else HITS[kind]: step}
        case Shielded(special=special):
            return {SoloEffect.SHIELD: _weight(special)}
        case Hurt(special=special):
            return {SoloEffect.HURT: _weight(special)}
        case CutInBegan():
            return {Cue.CUT_IN: 0, Cry(body, Call.ROAR): 0}
        case BoutEnded(verdict=Verdict.VICTORY):
            return {SoloEffect.BOSS_FALLS: 0, Cry(body, Call.BEATEN): 0}
    return {PLAIN[type(event)]: 0} if type(event) in PLAIN else {}


def _weight(special: bool) -> int:
    return SPECIAL_SEMITONES if special else 0
