"""The one thing that would help a player most, judged from a match's numbers."""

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


def tip_for(own: Tally, opponent: Tally) -> Tip:
    """Return the most useful tip for the player whose tally is `own`.

    Blocking comes first, since the rest of the game follows from it.
    """
    faced, swings = opponent.hits + opponent.blocked, own.hits + own.blocked + own.whiffs
    if own.blocks < FEW_BLOCKS * faced:
        return Tip.BLOCK
    if own.whiffs > HURRIED_SHARE * swings:
        return Tip.PACE
    return Tip.COUNTER if own.opening_hits < own.openings else Tip.READ
