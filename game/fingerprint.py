"""A short name for a match, which is the same in every copy of its replay."""

import hashlib
import json

from rules.config_fields import fingerprint
from rules.replay import Replay

DIGITS = 12


def match_fingerprint(replay: Replay, ticks: int) -> str:
    """Of its first `ticks`, so that a note made half-way can be traced to the finished match."""
    inputs = [
        (tick, entry.player, entry.hand, entry.action, entry.correct)
        for tick, entries in sorted(replay.script.inputs.items())
        for entry in entries
        if tick < ticks
    ]
    # Stored notes and answers hold these, so the recipe is part of their format.
    recipe = json.dumps([replay.seed, fingerprint(replay.config), ticks, inputs])
    return hashlib.sha256(recipe.encode()).hexdigest()[:DIGITS]
