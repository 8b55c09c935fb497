"""Gathering a day's bouts, from every mode's log and from the replays of those that were left."""

import re
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from attrs import evolve, frozen

from game.match.replay_files import ReplayLoader
from game.modes.registry import all_modes
from game.platform.errors import UserError, warn
from game.platform.progress import progress_line
from game.round_log.copies import distinct
from game.round_log.files import day_of, load_rounds, logs_beside
from game.tools.balance.workers import Workers, usable_cores
from game.tools.playtest.notes.files import REPLAY, Note, saved_notes
from game.tools.playtest.report.bouts import Bout, Job, study, unlogged_replays

BOUTS_FOR_A_WORKER = 40
"""The bouts that justify another worker. With fewer, starting it takes longer than it saves."""


@frozen
class Day:
    name: str
    bouts: list[Bout]
    """The day's bouts, in the order played."""
    other_notes: list[Note]
    """The notes that were written that day about none of its bouts."""

    @classmethod
    def of(cls, log: Path, encoding: str) -> "Day":
        """Gather all the bouts of a log's day, from every mode's log and from unlogged replays.

        `log` is any of the day's logs. It need not exist if a match was left that day.
        """
        day, notes = day_of(log), list(_seeded(saved_notes().items()))
        jobs, logged = [], set()
        for each in logs_beside(log):
            rounds = load_rounds(each, encoding)
            logged |= {round_.replay for round_ in rounds}
            jobs += [Job(each, round_, notes) for round_ in distinct(rounds, each)]
        if re.fullmatch(r"[\d-]+", day):
            jobs += [Job(log, path, notes) for path in unlogged_replays(log, day, logged)]
        bouts, progress = [], progress_line("report")
        with closing(Workers(min(usable_cores(), 1 + len(jobs) // BOUTS_FOR_A_WORKER))) as workers:
            for done, bout in enumerate(workers.map(study, jobs), start=1):
                bouts += [bout] if bout else []
                progress(done, len(jobs))
        if not bouts:
            # If the log cannot be read, this raises the error that says so.
            load_rounds(log, encoding)
            raise UserError(f"{log}: holds no matches")
        for problem in filter(None, (bout.problem for bout in bouts)):
            warn(f"no charts: {problem}")
        placed = [note for bout in bouts for note in bout.notes]
        others = [n for _, n in notes if str(n.written.date()) == day and n not in placed]
        played = enumerate(sorted(bouts, key=lambda bout: bout.round.key), start=1)
        return cls(day, [evolve(bout, number=number) for number, bout in played], others)

    @property
    def names(self) -> list[str]:
        """The names of everyone whom the day's report is about."""
        played = [player.name for bout in self.bouts for player in bout.round.players]
        return played + [name for note in self.other_notes for name in note.names]

    @property
    def by_people(self) -> list[Bout]:
        """The bouts in which at least one person played."""
        return [bout for bout in self.bouts if bout.people]


def has_quits(log: Path) -> bool:
    """Return whether any replay from the log's day is of a match that was left before its end."""
    return any(study(Job(log, path, ())) for path in unlogged_replays(log, day_of(log), ()))


def _seeded(notes: Iterable[tuple[Path, Note]]) -> Iterable[tuple[int | None, Note]]:
    for folder, note in notes:
        seed = None
        with suppress(UserError):
            seed = ReplayLoader(all_modes()).read(folder / REPLAY).start().seed
        yield seed, note
