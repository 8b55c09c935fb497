"""What would help a player most, judged from a match's numbers."""

from enum import Enum, auto

from rules.versus.state import Tally

HURRIED_SHARE = 0.25
"""The share of swings made before the hand was back, above which the tip is about pace."""
FEW_BLOCKS = 0.15


class Tip(Enum):
    BLOCK = auto()
    PACE = auto()
    COUNTER = auto()
    READ = auto()


def tips_for(own: Tally, opponent: Tally) -> list[Tip]:
    """Return the tips that are true of the player whose tally is `own`, the most useful first.

    Blocking comes first, since the rest of the game follows from it.
    """
    faced, swings = opponent.hits + opponent.blocked, own.hits + own.blocked + own.whiffs
    holds = {
        Tip.BLOCK: own.blocks < FEW_BLOCKS * faced,
        Tip.PACE: own.whiffs > HURRIED_SHARE * swings,
        Tip.COUNTER: own.opening_hits < own.openings,
    }
    return [tip for tip, is_true in holds.items() if is_true] or [Tip.READ]
