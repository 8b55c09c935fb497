"""Which ticks of a replay can be shown."""

from game.scenes.bout import ENDING_TICKS, OPENING_TICKS
from game.scenes.solo import beats
from game.storage.any_mode import AnyReplay
from rules.replay import Replay

RESULTS_TICKS = 150


def first_tick(replay: AnyReplay) -> int:
    """The ticks of the opening come before tick 0."""
    return -1 - (OPENING_TICKS if isinstance(replay, Replay) else beats.OPENING_TICKS)


def last_tick(replay: AnyReplay) -> int:
    """Ticks count on past the end of a finished match, through its word card and its results."""
    if isinstance(replay, Replay):
        fight = replay.play().fight
        return fight.ticks - 1 + (ENDING_TICKS + RESULTS_TICKS if fight.outcome else 0)
    run = replay.play()
    return run.ticks - 1 + (beats.ending_ticks(run.verdict) + RESULTS_TICKS if run.verdict else 0)


def all_ticks(replay: AnyReplay) -> range:
    return range(first_tick(replay), last_tick(replay) + 1)
