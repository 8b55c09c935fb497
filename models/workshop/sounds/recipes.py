"""Every sound's recipe and its place in the mix. Files are stored at the level they play at."""

from collections.abc import Callable
from functools import partial

from game.audio.catalogue import (
    CRIES,
    LOOP_PEAKS,
    BossEffect,
    Call,
    Cue,
    Effect,
    Loop,
    Looped,
    Music,
    SoundName,
)
from models.workshop.sounds import cues, fighting, match_music, menu_music
from models.workshop.sounds.boss import (
    bear,
    blows,
    dragon,
    drama,
    fever,
    frog,
    rabbit,
    robot,
    tiger,
    voices,
)
from models.workshop.sounds.score import Song
from models.workshop.sounds.signals import Signal
from models.workshop.sounds.studio import at_steady_loudness, limited, one_shot, wrapped

EFFECT_PEAK = 0.62
"""The highest peak of an effect, which is about the room that the mixer has left over music."""
ENCODER_MARGIN = 0.85
"""Ogg Vorbis gives peaks back a little higher than it took them."""

SONGS: dict[Music, tuple[Callable[[], Song], float]] = {
    Music.MENU: (menu_music.song, -21),
    Music.MATCH: (match_music.song, -22),
    Music.FROG: (frog.song, -22),
    Music.RABBIT: (rabbit.song, -22),
    Music.BEAR: (bear.song, -22),
    Music.ROBOT: (robot.song, -22),
    Music.TIGER: (tiger.song, -22),
    Music.DRAGON: (dragon.song, -21.5),
    Music.FEVER: (fever.song, -20),
}
CALLS = {Call.LEFT: -12, Call.RIGHT: -12, Call.BOTH: -12, Call.ROAR: -11, Call.BEATEN: -13}

# The recipe, and its loudness in decibels.
RECIPES: dict[SoundName, tuple[Callable[[], Signal], float]] = {
    Effect.WINDUP_LEFT: (fighting.windup_left, -16),
    Effect.WINDUP_RIGHT: (fighting.windup_right, -16),
    Effect.WHOOSH_LEFT: (partial(fighting.whoosh, side=-1), -22),
    Effect.WHOOSH_RIGHT: (partial(fighting.whoosh, side=1), -22),
    Effect.WHIFF: (fighting.whiff, -18),
    Effect.HIT_STRAIGHT: (partial(fighting.hit, pitch=92, ring=0.05, slap=1700), -11),
    Effect.HIT_HOOK: (partial(fighting.hit, pitch=82, ring=0.06, slap=1300), -11),
    Effect.HIT_UPPERCUT: (partial(fighting.hit, pitch=73, ring=0.07, slap=2100), -11),
    Effect.HIT_IN_OPENING: (fighting.hit_in_opening, -8),
    Effect.BLOCK: (fighting.block, -13),
    Effect.PARRY: (fighting.parry, -11),
    Effect.GUARD_DROP: (fighting.guard_drop, -16),
    Effect.STARS: (fighting.stars, -17),
    Effect.FEVER: (fighting.fever, -13),
    BossEffect.WEAK_STRAIGHT: (blows.weak_straight, -9),
    BossEffect.WEAK_HOOK: (blows.weak_hook, -9),
    BossEffect.WEAK_UPPERCUT: (blows.weak_uppercut, -9),
    BossEffect.FEVER_POP: (blows.fever_pop, -10),
    BossEffect.FEVER_ZAP: (blows.fever_zap, -10),
    BossEffect.FEVER_BOOM: (blows.fever_boom, -10),
    BossEffect.FEVER_END: (drama.fever_end, -15),
    BossEffect.JOINT_STRIKE: (blows.joint_strike, -7),
    BossEffect.WARNING: (drama.warning, -12),
    BossEffect.SWING_LEFT: (partial(blows.swing, side=-1), -16),
    BossEffect.SWING_RIGHT: (partial(blows.swing, side=1), -16),
    BossEffect.SWING_BOTH: (partial(blows.swing, side=0), -15),
    BossEffect.SHIELD: (blows.shield, -11),
    BossEffect.HURT: (blows.hurt, -10),
    BossEffect.ALLY_JOINS: (drama.ally_joins, -12),
    BossEffect.ALLY_LEAVES: (drama.ally_leaves, -16),
    BossEffect.BOSS_FALLS: (drama.boss_falls, -9),
    **{cry: (partial(voices.cry, cry), CALLS[cry.call]) for cry in CRIES},
    Cue.GO: (drama.go, -10),
    Cue.ENTRANCE: (drama.entrance, -10),
    Cue.CUT_IN: (drama.cut_in, -11),
    Cue.READY: (cues.ready, -13),
    Cue.FIGHT: (cues.fight, -10),
    Cue.KO: (cues.knockout, -8),
    Cue.TIME_UP: (cues.time_up, -13),
    Cue.WIN: (cues.win, -12),
    Cue.LOSE: (cues.lose, -15),
    Cue.MOVE: (cues.move, -22),
    Cue.CONFIRM: (cues.confirm, -16),
    Cue.BACK: (cues.back, -17),
    Loop.BREATHING: (lambda: wrapped(fighting.breathing(), fighting.BREATHING_SECONDS), -29),
}


def render(name: SoundName) -> Signal:
    """Synthesise the named sound in stereo, at the loudness at which the game plays it."""
    if isinstance(name, Music):
        song, decibels = SONGS[name]
        return _steady(name, song().loop(), decibels)
    recipe, decibels = RECIPES[name]
    if isinstance(name, Loop):
        return _steady(name, recipe(), decibels)
    return one_shot(recipe(), decibels, EFFECT_PEAK)


def _steady(name: Looped, sound: Signal, decibels: float) -> Signal:
    return limited(at_steady_loudness(sound, decibels), LOOP_PEAKS[name] * ENCODER_MARGIN)
