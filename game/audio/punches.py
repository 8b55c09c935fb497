"""The sounds that a player's glove makes under either set of rules."""

from game.audio.catalogue import Effect
from rules.core.inputs import Action, Hand

HIGHEST_COMBO_STEP = 4
"""The most semitones by which a combo raises the sound of a hit."""

WHOOSHES = {Hand.LEFT: Effect.WHOOSH_LEFT, Hand.RIGHT: Effect.WHOOSH_RIGHT}
HITS = {
    Action.STRAIGHT: Effect.HIT_STRAIGHT,
    Action.HOOK: Effect.HIT_HOOK,
    Action.UPPERCUT: Effect.HIT_UPPERCUT,
}
