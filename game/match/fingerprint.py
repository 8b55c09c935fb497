"""A short name for a match, which is the same in every copy of its replay."""

import hashlib
import json

from attrs import astuple

from rules.core.config import fingerprint
from rules.core.inputs import Ally
from rules.core.match import Replay

DIGITS = 12


def match_fingerprint(replay: Replay, ticks: int) -> str:
    """Return a short hash of the match's rules, seed and inputs over its first `ticks` ticks.

    With it, a note made half-way through can be traced to the finished match.
    """
    match = replay.start()
    inputs = [
        (tick, each) if isinstance(each, Ally) else (tick, *astuple(each))
        for tick, commands in sorted(replay.script.inputs.items())
        for each in commands
        if tick < ticks
    ]
    # Stored notes and answers hold these, so the recipe is part of their format.
    recipe = [match.seed, fingerprint(match.first_config), ticks, inputs, *replay.opponents]
    recipe += [replay.delays] * any(replay.delays)
    recipe += [*map(astuple, replay.handicaps)] * any(replay.handicaps)
    return hashlib.sha256(json.dumps(recipe).encode()).hexdigest()[:DIGITS]
