"""Telling when two rows of a log are the same match."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from pathlib import Path

from game.match.fingerprint import match_fingerprint
from game.match.replay_files import ReplayLoader
from game.modes.registry import all_modes
from game.platform.errors import UserError
from game.round_log.files import find_replay
from game.round_log.round import Round


def distinct(rounds: Iterable[Round], log: Path) -> list[Round]:
    """Return the rounds, without those whose replays show them to be copies of earlier ones."""
    earlier: dict[Hashable, list[Round]] = defaultdict(list)
    kept = []
    for round_ in rounds:
        alike = earlier[_figures(round_)]
        match = _fingerprint(round_, log) if alike else None
        if not (match and any(_fingerprint(each, log) == match for each in alike)):
            alike.append(round_)
            kept.append(round_)
    return kept


def logged_as(round_: Round, match: str, rounds: Iterable[Round], log: Path) -> Round | None:
    """Return the one of `rounds` that logs the same match as `round_`, or None.

    `match` is that match's fingerprint. If a row's replay is missing, equal figures are enough.
    """
    alike = (each for each in rounds if _figures(each) == _figures(round_))
    return next((each for each in alike if _fingerprint(each, log) in (match, None)), None)


def _figures(round_: Round) -> Hashable:
    """Return a key that is equal in every copy of a match, so that few replays have to be read."""
    figures = (round_.figures[name] for name in round_.format.columns)
    return round_.mode, round_.ticks, round_.config, *figures


def _fingerprint(round_: Round, log: Path) -> str | None:
    try:
        return match_fingerprint(
            ReplayLoader(all_modes()).read(find_replay(round_, log)), round_.ticks
        )
    except UserError:
        return None
