"""`balance --league`: a round robin at each level, with best replies added until none gains."""

import itertools
from collections.abc import Sequence
from pathlib import Path

from attrs import Factory, asdict, define

from game.platform.console import columns
from game.storage.outputs import Output, containing
from game.tools.balance.results import Findings
from game.tools.balance.studies import Study
from game.tools.charts import Bars, picture
from rules.core.statistics import Share, wilson
from rules.versus.balance.duels import Duel, Series
from rules.versus.balance.habits import Habit
from rules.versus.balance.league import (
    FOUNDERS,
    LEVELS,
    Level,
    candidate_habits,
    dealt,
    equilibrium,
)
from rules.versus.config import VersusConfig

MATCHES = 100
MOST_REPLIES = 6
HEATS = ((None, 50), (24, 12), (6, 4))
"""For each heat of a search: how many habits are left, and what `matches` is divided by."""
DOMINANT_SHARE = 0.9
TITLE = "The league's equilibrium"
PLOT = Output("a league's plot", (".svg",), containing(r"\A<svg [^>]*><title>The league"))


@define
class League:
    """A round robin between bots' habits at one level of skill, which `run` plays."""

    _study: Study
    _config: VersusConfig
    level: Level
    habits: dict[str, Habit] = Factory(dict)
    scores: dict[tuple[str, str], float] = Factory(dict)
    """For each pair of habits, the share of matches that the first wins. A draw is half a win."""
    best_reply: tuple[Habit, Share] | None = None
    """The last best reply found, and its score against the equilibrium at that time."""
    settled: bool = False
    """Whether the search ended because no reply clearly gained, and not at its limit."""
    _played: int = 0

    @property
    def shares(self) -> dict[str, float]:
        """How often each habit is played in the equilibrium, from 0 to 1, by name."""
        table = [[self.scores[row, column] for column in self.habits] for row in self.habits]
        return dict(zip(self.habits, equilibrium(table), strict=True))

    def run(self, most_replies: int = MOST_REPLIES) -> "League":
        """Play the founding habits, add best replies until none clearly gains, and return self."""
        for name, habit in FOUNDERS.items():
            self._add(name, habit)
        for number in itertools.count(1):
            habit, score = self.best_reply = self._search()
            self.settled = score.low <= 0.5
            if self.settled or number > most_replies:
                break
            self._add(f"reply {number}", habit)
        return self

    def _add(self, name: str, habit: Habit) -> None:
        numbers, playing = self._fresh(self._study.matches), self.level.playing
        series = [
            Series(playing(habit), self._config, self._study.seed, numbers, (playing(other),))
            for other in self.habits.values()
        ]
        played = self._study.play(series, f"{self.level.name}: {name}")
        for other, duels in zip(self.habits, played, strict=True):
            self.scores[name, other] = _score(duels).rate
            self.scores[other, name] = 1 - self.scores[name, other]
        self.habits[name], self.scores[name, name] = habit, 0.5

    def _search(self) -> tuple[Habit, Share]:
        """Find the best reply to the equilibrium, and return it with its score.

        The winner of the heats plays fresh matches, so that luck in the heats cannot raise its
        score.
        """
        study, playing = self._study, self.level.playing
        mix = dealt({playing(self.habits[name]): share for name, share in self.shares.items()})
        habits = [each for each in candidate_habits() if each not in self.habits.values()]
        heats = [(size, max(2, study.matches // divisor)) for size, divisor in HEATS]
        for size, matches in (*heats, (1, study.matches)):
            numbers = self._fresh(matches)
            series = [
                Series(playing(it), self._config, study.seed, numbers, mix) for it in habits[:size]
            ]
            played = study.play(series, f"{self.level.name}: best reply")
            ranked = sorted(
                zip(habits, played, strict=False), key=lambda it: _merit(it[1]), reverse=True
            )
            habits = [habit for habit, _ in ranked]
        return habits[0], _score(ranked[0][1])

    def _fresh(self, matches: int) -> range:
        first, self._played = self._played, self._played + matches + matches % 2
        return range(first, first + matches)


def league_findings(study: Study, config: VersusConfig, plot: Path) -> Findings:
    """Run a league at each level, write the equilibria to `plot` as SVG, and report on them."""
    PLOT.check(plot)
    leagues = [League(study, config, level).run() for level in LEVELS]
    PLOT.write(
        plot, picture([Bars(f"{TITLE}: {it.level.name}", it.shares) for it in leagues]).encode()
    )
    heading = (
        f"{study.matches} matches for each pairing. A cell is how often its row beats its column."
    )
    text = "\n\n".join([heading, *map(_in_words, leagues), f"Plot: {plot}"])
    levels = list(map(_as_table, leagues))
    return Findings(text, {"matches": study.matches, "levels": levels, "plot": str(plot)})


def _score(duels: Sequence[Duel]) -> Share:
    return wilson(sum((duel.lead > 0) + (duel.lead == 0) / 2 for duel in duels), len(duels))


def _merit(duels: Sequence[Duel]) -> tuple[float, int]:
    """Return the score, and then the total lead in health to settle a short heat's many ties.

    By the lead alone, a patient habit that wins narrowly but surely would drop out.
    """
    return _score(duels).rate, sum(duel.lead for duel in duels)


def _dominant(league: League) -> str | None:
    return next((name for name, share in league.shares.items() if share >= DOMINANT_SHARE), None)


def _in_words(league: League) -> str:
    level, names, shares = league.level, list(league.habits), league.shares
    rows = [("", *names, "equilibrium")] + [
        (
            row,
            *(f"{league.scores[row, it]:.0%}" if it != row else "" for it in names),
            f"{shares[row]:.0%}",
        )
        for row in names
    ]
    assert league.best_reply
    _, score = league.best_reply
    wins = f"{score.rate:.0%} ({score.low:.0%} to {score.high:.0%})"
    ending = "no clear gain" if league.settled else "a gain, but the search is at its limit"
    dominant = _dominant(league)
    return "\n".join(
        [
            f"{level.name.capitalize()}: reacts in {level.reaction_ticks} ticks, sees "
            f"{level.notice:.0%} of punches, and raises the wrong hand for {level.wrong_hand:.0%}",
            columns(rows),
            *(f"  {name}: {habit}" for name, habit in league.habits.items()),
            f"{dominant.capitalize()} is dominant." if dominant else "No habit is dominant.",
            f"The best further reply wins {wins}: {ending}.",
        ]
    )


def _as_table(league: League) -> dict[str, object]:
    names = list(league.habits)
    return asdict(league.level) | {
        "equilibrium": league.shares,
        "dominant": _dominant(league),
        "settled": league.settled,
        "habits": {name: asdict(habit) for name, habit in league.habits.items()},
        "table": {row: {column: league.scores[row, column] for column in names} for row in names},
    }
