"""The local leaderboards.

Each score is a file of its own, changed only to rename a player. So no kill can harm an earlier
score, and two copies of the game need no lock.
"""

import json
from collections.abc import Callable, Iterable
from datetime import datetime
from pathlib import Path

from attrs import frozen

from game.platform.errors import UserError, warn
from game.platform.folders import dated_name, home
from game.storage.files import MEGABYTE, load_text, write_atomically
from game.storage.kept import load_kept, stored_files
from rules.boss.match import BossMatch, Variant
from rules.boss.roster import GAUNTLET_STAGES
from rules.core.inputs import PLAYERS
from rules.core.reading import Value, parse_json
from rules.core.setup import Setup, read_setup, setup_table

VERSION = 1
SIZE_LIMIT = MEGABYTE // 100
PLACES = 10
MOST_SCORE = 10**12


@frozen
class Board:
    """Which leaderboard is meant: one boss's or the gauntlet's, played alone or as a duet."""

    boss: str | None
    """The boss's key, or None for the gauntlet."""
    duet: bool

    @classmethod
    def of(cls, match: BossMatch) -> "Board":
        """Return the board on which a match's score belongs: a duet's if an ally took part."""
        course = match.course
        return cls(
            None if course.mode is Variant.GAUNTLET else course.bosses[0].key, match.had_ally
        )


GAUNTLET_BOARD = Board(boss=None, duet=False)


@frozen
class ScoreEntry:
    """One score on a leaderboard, with the number of bosses `cleared`, who played and when."""

    board: Board
    score: int
    cleared: int
    setup: Setup
    when: datetime

    @property
    def players(self) -> tuple[int, ...]:
        """The numbers of the players who made the score: 1, or both for a duet."""
        return PLAYERS[: 1 + self.board.duet]

    @classmethod
    def of(cls, match: BossMatch, setup: Setup) -> "ScoreEntry":
        """Return the entry for a finished match, dated now."""
        return cls(Board.of(match), match.score.total, match.cleared, setup, datetime.now())


def scores_folder() -> Path:
    return home() / "scores"


def load_scores(warn: Callable[[str], None] = warn) -> list[ScoreEntry]:
    """Read every stored score, warning of and leaving out any that cannot be read.

    Nothing is cached, since another copy of the game may have added some.
    """
    entries = []
    for path in stored_files(scores_folder(), "*.json"):
        try:
            entries.append(load_kept(path, read_score, warn))
        except UserError as error:
            warn(f"{error}; this score is not shown")
    return list(filter(None, entries))


def ranked(entries: Iterable[ScoreEntry], board: Board) -> list[ScoreEntry]:
    """Return a board's top `PLACES` entries, best first. A tie goes to the earlier score."""
    on_it = (entry for entry in entries if entry.board == board)
    return sorted(on_it, key=lambda entry: (-entry.score, entry.when))[:PLACES]


def record(entry: ScoreEntry, others: Iterable[ScoreEntry]) -> int | None:
    """Save a score if it makes its board, and return its place there, from 1, or else None."""
    best = ranked([*others, entry], entry.board)
    if not entry.score or entry not in best:
        return None
    write_score(entry, scores_folder() / f"{dated_name(entry.when)}.json")
    return best.index(entry) + 1


def write_score(entry: ScoreEntry, path: Path) -> None:
    table = {
        "version": VERSION,
        "boss": entry.board.boss,
        "duet": entry.board.duet,
        "score": entry.score,
        "cleared": entry.cleared,
        "setup": setup_table(entry.setup),
        "when": entry.when.isoformat(),
    }
    write_atomically(path, (json.dumps(table) + "\n").encode())


def read_score(path: Path) -> ScoreEntry:
    return load_text(path, _parse, SIZE_LIMIT)


def _parse(text: str) -> ScoreEntry:
    table = parse_json(text)
    table.check_version(VERSION)
    fields = table.fields(["version", "boss", "duet", "score", "cleared", "setup", "when"])
    setup = read_setup(fields["setup"])
    boss = None if fields["boss"].content is None else fields["boss"].text()
    return ScoreEntry(
        Board(boss, fields["duet"].flag()),
        fields["score"].whole(0, MOST_SCORE),
        fields["cleared"].whole(0, GAUNTLET_STAGES),
        setup,
        _read_time(fields["when"]),
    )


def _read_time(value: Value) -> datetime:
    text = value.text()
    try:
        return datetime.fromisoformat(text).replace(tzinfo=None)
    except ValueError as error:
        raise value.fault('must be a time such as "2030-01-31T18:45:00"') from error
