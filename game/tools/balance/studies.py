"""The questions that `balance` answers."""

import os
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial

from attrs import evolve, frozen

from game.platform.progress import Progress
from game.tools.balance.workers import Workers
from rules.core.statistics import Share, wilson
from rules.versus.balance.duels import Duel, Pace, Series, skipping, stepping
from rules.versus.balance.habits import Habit, all_habits
from rules.versus.balance.table import LINE_UP, Table, count_wins
from rules.versus.config import VersusConfig

MATCHES_PER_JOB = 10
FINALISTS = 4
HEATS = ((None, 250), (36, 75), (12, 25))
"""For each heat of the search: how many habits are left, and what `matches` is divided by."""


@frozen
class Study:
    """Plays bot matches on the workers to measure balance: `matches` for each bot, from `seed`."""

    workers: Workers
    matches: int
    seed: int
    progress: Callable[[str], Progress]
    """Returns the function that reports progress on a piece of work with this name."""

    def table(self, config: VersusConfig) -> Table:
        """Play each bot of the line-up against the reference bot, and return the balance table."""
        return self.tables([config])[0]

    def tables(self, configs: Sequence[VersusConfig]) -> list[Table]:
        """Play the line-up under each config, and return a balance table for each.

        Every config is played with the same seeds, so any difference comes from the config.
        """
        series = [each for config in configs for each in self.line_up(config)]
        played = iter(self.play(series, "balance"))
        return [Table.of({name: next(played) for name in LINE_UP}) for _ in configs]

    def search(self, config: VersusConfig) -> list[tuple[Habit, Share]]:
        """Return the habits that do best against the reference bot, best first, with win rates.

        Weak habits drop out after a few matches.
        """
        habits, first = list(all_habits()), 0
        heats = [(size, max(2, self.matches // divisor)) for size, divisor in HEATS]
        for number, (size, matches) in enumerate([*heats, (FINALISTS, self.matches)], start=1):
            # Fresh matches each time, so that the luck that picked a habit cannot flatter it.
            numbers = range(first, first := first + matches)
            series = [Series(each.strength, config, self.seed, numbers) for each in habits[:size]]
            played = self.play(series, f"heat {number} of {len(heats) + 1}")
            ranked = sorted(zip(habits, played, strict=False), key=_merit, reverse=True)
            habits = [habit for habit, _ in ranked]
        return [(habit, wilson(count_wins(duels), len(duels))) for habit, duels in ranked]

    def line_up(self, config: VersusConfig) -> list[Series]:
        """Return an unplayed series against the reference bot for each bot of the line-up."""
        return [Series(bot, config, self.seed, range(self.matches)) for bot in LINE_UP.values()]

    def play(self, series: list[Series], label: str, pace: Pace = skipping) -> list[list[Duel]]:
        """Play each series on the workers and return its duels.

        `label` names it in the progress.
        """
        jobs = [
            (index, evolve(whole, numbers=whole.numbers[start : start + MATCHES_PER_JOB]))
            for index, whole in enumerate(series)
            for start in range(0, len(whole.numbers), MATCHES_PER_JOB)
        ]
        played: list[list[Duel]] = [[] for _ in series]
        done, total = 0, sum(len(whole.numbers) for whole in series)
        progress = self.progress(label)
        results = self.workers.map(partial(Series.play, pace=pace), [job for _, job in jobs])
        for (index, _), duels in zip(jobs, results, strict=True):
            played[index] += duels
            done += len(duels)
            progress(done, total)
        return played


def _merit(entry: tuple[Habit, list[Duel]]) -> tuple[int, int]:
    """Return the wins and then the lead in health, since many habits win all of a short heat."""
    _, duels = entry
    return count_wins(duels), sum(duel.lead for duel in duels)


@frozen
class Timing:
    wall_seconds: float
    cpu_seconds: float
    """The CPU time of all the processes. Windows does not count the workers' time."""


@frozen
class Benchmark:
    """The line-up timed twice: stepping every tick in one process, and skipping on the workers."""

    matches: int
    cores: int
    stepped: Timing
    swept: Timing
    """The time when quiet ticks are skipped, including starting and ending the workers."""
    identical: bool

    @classmethod
    def run(cls, study: Study, config: VersusConfig) -> "Benchmark":
        """Time the line-up both ways. The study's workers must be unused, and are closed after."""
        stepped, slow = _timed(evolve(study, workers=Workers(1)), config, stepping)
        swept, quick = _timed(study, config, skipping)
        return cls(sum(map(len, stepped)), study.workers.cores, slow, quick, stepped == swept)

    @property
    def speedup(self) -> float:
        """How many times faster the skipping run was, by the wall clock."""
        return self.stepped.wall_seconds / self.swept.wall_seconds


def _timed(study: Study, config: VersusConfig, pace: Pace) -> tuple[list[list[Duel]], Timing]:
    wall, cpu = time.perf_counter(), sum(os.times()[:4])
    with closing(study.workers):
        duels = study.play(study.line_up(config), pace.__name__, pace)
    return duels, Timing(time.perf_counter() - wall, sum(os.times()[:4]) - cpu)
