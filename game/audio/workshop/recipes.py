"""Every sound's recipe and its place in the mix. Files are stored at the level they play at."""

from collections.abc import Callable
from functools import partial

from game.audio.catalogue import LOOP_PEAKS, Cue, Effect, Loop, Music, Name
from game.audio.workshop import cues, fighting, match_music, menu_music
from game.audio.workshop.signals import Signal
from game.audio.workshop.studio import at_steady_loudness, limited, one_shot, wrapped

EFFECT_PEAK = 0.62
"""About the room that the mixer has left over music."""
ENCODER_MARGIN = 0.85
"""Ogg Vorbis gives peaks back a little higher than it took them."""

# The recipe, and its loudness in decibels.
RECIPES: dict[Name, tuple[Callable[[], Signal], float]] = {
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
    Music.MENU: (lambda: menu_music.song().loop(), -21),
    Music.MATCH: (lambda: match_music.song().loop(), -22),
}


def render(name: Name) -> Signal:
    recipe, decibels = RECIPES[name]
    if isinstance(name, Loop | Music):
        return limited(at_steady_loudness(recipe(), decibels), LOOP_PEAKS[name] * ENCODER_MARGIN)
    return one_shot(recipe(), decibels, EFFECT_PEAK)
