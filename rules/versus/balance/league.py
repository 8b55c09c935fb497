"""Habits against each other, at people's reaction speeds, and the mix that nothing beats."""

import itertools
from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence

from attrs import evolve, frozen

from rules.versus.balance.habits import GUARDS, ON_SIGHT, Habit
from rules.versus.strengths import Strength

SOLVER_ROUNDS = 5000
SLOTS, STRIDE = 20, 7
"""A mix is dealt into this many opponents, in an order that is even from the first few."""


@frozen
class Level:
    """The reaction time and accuracy of one kind of player, such as a young child."""

    name: str
    reaction_ticks: int
    notice: float
    wrong_hand: float

    def playing(self, habit: Habit) -> Strength:
        """Return the settings of a bot that plays `habit` with this level's reactions."""
        strength = habit.strength
        return evolve(
            strength,
            reaction_ticks=self.reaction_ticks,
            reaction_spread=self.reaction_ticks // 4,
            notice=self.notice if strength.notice else 0,
            wrong_hand=self.wrong_hand,
        )


LEVELS = (
    Level("young child", 28, 0.45, 0.25),
    Level("older child", 21, 0.55, 0.2),
    Level("teenager", 14, 0.7, 0.12),
    Level("near perfect", 11, 0.98, 0.02),
)
FOUNDERS = {
    "turtle": Habit(0.1, 1, 45, "one hand", counters=True),
    "waiting": Habit(0, 1, 45, ON_SIGHT, counters=True),
    "rushing": Habit(1, 3, 21, "none", counters=True),
    "all-round": Habit(0.5, 2, 90, "one hand", counters=True),
}


def candidate_habits() -> Iterator[Habit]:
    """Yield the habits that the league tries. All of them counter, since that never costs."""
    attacks = (0, 1), *itertools.product((0.1, 0.5, 1), (1, 2, 3))
    for (share, burst), pause, guard in itertools.product(
        attacks, (21, 45, 90), (*GUARDS, ON_SIGHT)
    ):
        # Whoever attacks on every move never raises a guard on a guess.
        if not (share == 1 and guard == "one hand"):
            yield Habit(share, burst, pause, guard, counters=True)


def equilibrium(scores: Sequence[Sequence[float]]) -> list[float]:
    """Return each habit's share in the mix that none beats.

    `scores` holds each row's score against each column, from 0 to 1. The mix is found by regret
    matching: more is played of whatever would have done better so far.
    """
    count = len(scores)
    regrets, totals, mix = [0.0] * count, [0.0] * count, [1 / count] * count
    for round_ in range(1, SOLVER_ROUNDS + 1):
        gains = [
            sum(score * share for score, share in zip(row, mix, strict=True)) - 0.5
            for row in scores
        ]
        regrets = [max(0, regret + gain) for regret, gain in zip(regrets, gains, strict=True)]
        # Counting the last gain twice damps the circling that a cycle of habits causes.
        wishes = [max(0, regret + gain) for regret, gain in zip(regrets, gains, strict=True)]
        mix = [wish / sum(wishes) for wish in wishes] if any(wishes) else mix
        totals = [total + share * round_**2 for total, share in zip(totals, mix, strict=True)]
    return [total / sum(totals) for total in totals]


def dealt(mix: Mapping[Strength, float]) -> tuple[Strength, ...]:
    """Return `SLOTS` opponents in proportion to their shares in `mix`, evenly interleaved."""
    ends = list(itertools.accumulate(mix.values()))
    places = ((slot * STRIDE % SLOTS + 0.5) / SLOTS * ends[-1] for slot in range(SLOTS))
    return tuple(list(mix)[bisect(ends, place)] for place in places)
