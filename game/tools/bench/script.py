"""A short match with every effect in it."""

from attrs import evolve

from rules.core.inputs import Action, Hand, Input
from rules.core.script import Script
from rules.versus.config import VersusConfig
from rules.versus.match import VersusReplay

LEFT, RIGHT = Hand
LAST_TICK = 201

_MOVES = [
    (0, Input(1, LEFT, Action.STRAIGHT)),
    (5, Input(2, RIGHT, Action.HOOK)),
    (20, Input(1, RIGHT, Action.UPPERCUT)),
    # A block, and counters into the opening.
    (40, Input(2, LEFT, Action.RAISE)),
    (51, Input(2, LEFT, Action.LOWER)),
    (51, Input(2, LEFT, Action.STRAIGHT)),
    (66, Input(2, RIGHT, Action.UPPERCUT)),
    # Flailing winds 1P, and 2P finishes it in Fever.
    *[(100, Input(1, LEFT, Action.HOOK))] * 19,
    (111, Input(2, LEFT, Action.HOOK)),
    (126, Input(2, RIGHT, Action.STRAIGHT)),
    (171, Input(2, LEFT, Action.UPPERCUT)),
]
SCRIPT = Script({tick: tuple(move for at, move in _MOVES if at == tick) for tick, _ in _MOVES})


def knockout_config() -> VersusConfig:
    """Return the usual rules, with just enough health that the script ends in a knockout."""
    usual = VersusConfig()
    fight = VersusReplay(script=evolve(SCRIPT, ticks=LAST_TICK + 1)).play().fight
    taken = usual.match.health - fight.fighters[1].health
    return evolve(usual, match=evolve(usual.match, health=taken))
