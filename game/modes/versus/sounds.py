"""The one place where a tick of the versus rules becomes sounds."""

from collections.abc import Iterable, Iterator

from game.audio.catalogue import Cue, Effect, Loop, Music, SoundName
from game.audio.punches import HIGHEST_COMBO_STEP, HITS, WHOOSHES
from game.audio.sound import Sound
from rules.core.events import GuardEnd, GuardEnded, Swung, Whiffed
from rules.core.inputs import Hand
from rules.versus.events import Blocked, FeverBegan, Landed, VersusEvent, WindedBegan
from rules.versus.fight import Fight

SOUNDS: tuple[SoundName, ...] = (
    *Effect,
    *(Cue.READY, Cue.FIGHT, Cue.KO, Cue.TIME_UP, Cue.WIN, Cue.LOSE),
    Loop.BREATHING,
    Music.MATCH,
)
"""Every sound that a versus match may play."""

WHOOSH_TICKS = 8
"""A glove makes most of its travel in this many ticks before it arrives."""

WINDUPS = {Hand.LEFT: Effect.WINDUP_LEFT, Hand.RIGHT: Effect.WINDUP_RIGHT}


def play_sounds(sound: Sound, fight: Fight, events: Iterable[VersusEvent]) -> None:
    """Play the sounds of the tick just played. Call once after each tick of the rules."""
    winded = any(fighter.winded for fighter in fight.fighters.values())
    sound.loop(Loop.BREATHING, winded and not fight.outcome)
    sound.start(effects_of(fight, events))


def effects_of(fight: Fight, events: Iterable[VersusEvent]) -> dict[Effect, int]:
    """Return the sounds that start on the tick just played, each with the semitones to raise it."""
    effects = dict.fromkeys(_whooshes(fight), 0)
    for event in events:
        if effect := _effect_of(event):
            step = min(event.combo - 1, HIGHEST_COMBO_STEP) if isinstance(event, Landed) else 0
            effects[effect] = max(step, effects.get(effect, 0))
    return effects


def _whooshes(fight: Fight) -> Iterator[Effect]:
    for fighter in fight.fighters.values():
        for hand, arm in fighter.arms.items():
            swing = arm.in_flight
            if swing and swing.ticks_to_land == min(WHOOSH_TICKS, swing.windup):
                yield WHOOSHES[hand]


def _effect_of(event: VersusEvent) -> Effect | None:
    match event:
        case Swung(hand=hand):
            return WINDUPS[hand]
        case Whiffed():
            return Effect.WHIFF
        case Landed(kind=kind, in_opening=in_opening):
            return Effect.HIT_IN_OPENING if in_opening else HITS[kind]
        case Blocked(opened=opened):
            return Effect.PARRY if opened else Effect.BLOCK
        case GuardEnded(reason=GuardEnd.HELD_TOO_LONG | GuardEnd.OPENED | GuardEnd.WINDED):
            return Effect.GUARD_DROP
        case WindedBegan():
            return Effect.STARS
        case FeverBegan():
            return Effect.FEVER
    return None
