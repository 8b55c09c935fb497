"""The one place where a tick of the boss rules becomes sounds."""

from collections.abc import Iterable, Iterator

from game.audio.catalogue import (
    Cue,
    Effect,
    Music,
    OneShot,
    SoundName,
)
from game.audio.punches import HIGHEST_COMBO_STEP, HITS, WHOOSHES
from game.audio.sound import Sound
from game.modes.boss.assets import BossEffect, Call, Cry, Theme
from rules.boss.definition import Boss, Guard
from rules.boss.events import (
    AllyJoined,
    AllyLeft,
    BossEvent,
    BoutEnded,
    CutInBegan,
    Dizzied,
    FeverBegan,
    FeverEnded,
    Glanced,
    Hit,
    Hurt,
    Shielded,
    Warned,
)
from rules.boss.fight import BossFight
from rules.boss.state import Verdict
from rules.core.events import Swung, Whiffed
from rules.core.inputs import Action

WINDUP_TICKS = 45
"""How long before a blow the boss calls out: as early as is sure to be after the blow before."""
SWING_TICKS = 10
HITS_TO_A_STEP = 5
SPECIAL_SEMITONES = -3

WEAK_HITS = {
    Action.STRAIGHT: BossEffect.WEAK_STRAIGHT,
    Action.HOOK: BossEffect.WEAK_HOOK,
    Action.UPPERCUT: BossEffect.WEAK_UPPERCUT,
}
FEVER_HITS = (BossEffect.FEVER_POP, BossEffect.FEVER_ZAP, BossEffect.FEVER_BOOM)
SWINGS = {
    Guard.LEFT: BossEffect.SWING_LEFT,
    Guard.RIGHT: BossEffect.SWING_RIGHT,
    Guard.BOTH: BossEffect.SWING_BOTH,
}
PLAIN: dict[type, OneShot] = {
    Whiffed: Effect.WHIFF,
    Glanced: Effect.BLOCK,
    Dizzied: Effect.STARS,
    FeverBegan: Effect.FEVER,
    FeverEnded: BossEffect.FEVER_END,
    Warned: BossEffect.WARNING,
    AllyJoined: BossEffect.ALLY_JOINS,
    AllyLeft: BossEffect.ALLY_LEAVES,
}
"""The events that always sound the same."""


def sounds_of(boss: Boss) -> tuple[SoundName, ...]:
    """Return every sound that a bout against this boss may play."""
    return (
        *BossEffect,
        *WHOOSHES.values(),
        *HITS.values(),
        *PLAIN.values(),
        *(Cry(boss.look.body, call) for call in Call),
        *(Cue.ENTRANCE, Cue.READY, Cue.GO, Cue.CUT_IN, Cue.KO, Cue.TIME_UP, Cue.WIN, Cue.LOSE),
        Theme(boss.music),
        Music.FEVER,
    )


def roar_of(boss: Boss) -> Cry:
    """Return the name of the sound of this boss's roar."""
    return Cry(boss.look.body, Call.ROAR)


def play_sounds(sound: Sound, fight: BossFight, events: Iterable[BossEvent]) -> None:
    """Play the sounds of the tick just played. Call once after each tick of the rules."""
    sound.loop(Music.FEVER, fight.fever > 0 and not fight.verdict)
    sound.start(effects_of(fight, events))


def effects_of(fight: BossFight, events: Iterable[BossEvent]) -> dict[OneShot, int]:
    """Return the sounds that start on the tick just played, each with the semitones to raise it."""
    effects = dict(_blows_coming(fight))
    for event in events:
        effects.update(_effects_of(event, fight.boss.look.body))
    return effects


def _blows_coming(fight: BossFight) -> Iterator[tuple[OneShot, int]]:
    if fight.foe.ring and not fight.verdict:
        ticks, checkpoint = fight.foe.ring
        if ticks == WINDUP_TICKS:
            yield Cry(fight.boss.look.body, Call(checkpoint.guard)), 0
        elif ticks == SWING_TICKS:
            yield SWINGS[checkpoint.guard], _weight(fight.foe.special)


def _effects_of(event: BossEvent, body: str) -> dict[OneShot, int]:
    match event:
        case Swung(hand=hand):
            return {WHOOSHES[hand]: 0}
        case Hit(joint=True):
            return {BossEffect.JOINT_STRIKE: 0}
        case Hit(fever=True, combo=combo):
            return {FEVER_HITS[combo % len(FEVER_HITS)]: 0}
        case Hit(kind=kind, weak=weak, combo=combo):
            step = min(combo // HITS_TO_A_STEP, HIGHEST_COMBO_STEP)
            return {WEAK_HITS[kind] if weak else HITS[kind]: step}
        case Shielded(special=special):
            return {BossEffect.SHIELD: _weight(special)}
        case Hurt(special=special):
            return {BossEffect.HURT: _weight(special)}
        case CutInBegan():
            return {Cue.CUT_IN: 0, Cry(body, Call.ROAR): 0}
        case BoutEnded(verdict=Verdict.VICTORY):
            return {BossEffect.BOSS_FALLS: 0, Cry(body, Call.BEATEN): 0}
    return {PLAIN[type(event)]: 0} if type(event) in PLAIN else {}


def _weight(special: bool) -> int:
    return SPECIAL_SEMITONES if special else 0
