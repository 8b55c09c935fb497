"""Bots against each other, and against fixed habits, for the figures in docs/rules.md."""

from collections import Counter
from itertools import cycle, product
from statistics import fmean

from attrs import evolve

from rules.core.handicap import STEPS
from rules.core.inputs import PLAYERS, Action, Hand, Input
from rules.versus.balance.duels import skipping
from rules.versus.balance.league import FOUNDERS, LEVELS
from rules.versus.bots import Bot
from rules.versus.events import Blocked, Landed
from rules.versus.fight import Fight
from rules.versus.rivalry import Matchup, suggested_steps
from rules.versus.statistics import lead_of
from rules.versus.strengths import STRENGTHS

HABITS = "L", "R", "LR", "LLR", "RRL", "LLRR"
SLOW, QUICK = (
    evolve(STRENGTHS["normal"], reaction_ticks=ticks, reaction_spread=ticks // 4)
    for ticks in (28, 11)
)
CHILD, TEENAGER = (
    evolve(STRENGTHS[level], reaction_ticks=ticks, reaction_spread=ticks // 4)
    for level, ticks in (("easy", 28), ("hard", 11))
)
"""These differ in everything else too."""


def _of_habits(smaller, larger):
    """The smaller player attacks, as children do. The larger may also wait or hide."""
    eager = (smaller.playing(FOUNDERS[name]) for name in ("rushing", "all-round"))
    return list(product(eager, map(larger.playing, FOUNDERS.values())))


YOUNG, OLDER, TEENAGE, _ = LEVELS
MATCHUPS = {
    Matchup.YOUNGER_CHILD: _of_habits(YOUNG, OLDER),
    Matchup.CHILD: _of_habits(YOUNG, TEENAGE),
    Matchup.SMALL_CHILD: [(STRENGTHS["gentle"], STRENGTHS["normal"])],
}


def lead(first, second, seed, steps=(0, 0)):
    fight = Fight(handicaps=tuple(STEPS[step] for step in steps))
    for _ in skipping(
        fight, [Bot(s, p, seed) for s, p in zip((first, second), PLAYERS, strict=True)]
    ):
        pass
    return lead_of(fight, 1)


def win_rate(first, second, matches, steps=(0, 0), seed=0):
    return sum(lead(first, second, seed + n, steps) > 0 for n in range(matches)) / matches


def matchup_win_rate(matchup, step, matches):
    """How often the smaller player wins with this step, over the matchup's pairs of bots."""
    pairs = MATCHUPS[matchup]
    each = matches // len(pairs)
    return fmean(win_rate(*pair, each, (step, 0), n * each) for n, pair in enumerate(pairs))


def following_advice(first, second, matches):
    """Each match's steps and lead, when every suggestion is taken."""
    steps, leads = (0, 0), []
    for seed in range(matches):
        leads.append(lead(first, second, 1_000_000 + seed, steps))
        yield steps, leads[-1]
        if suggested := suggested_steps(steps, leads):
            steps, leads = suggested, []


def blocks_by_third(strength, habit, matches, gap=75):
    """The shares of a habit's punches that are blocked in the first third and in the last."""
    first, last = [], []
    for seed in range(matches):
        fight, bot, punches = Fight(), Bot(strength, 2, seed), []
        hands = cycle(Hand.LEFT if letter == "L" else Hand.RIGHT for letter in habit)
        hand, due = next(hands), 0
        while not fight.outcome:
            thrown = []
            if fight.ticks >= due and not fight.fighters[1].arms[hand].swing:
                thrown, hand, due = (
                    [Input(1, hand, Action.STRAIGHT)],
                    next(hands),
                    fight.ticks + gap,
                )
            for event in fight.step([*thrown, *bot.inputs(fight)]):
                if isinstance(event, Landed | Blocked) and event.player == 1:
                    punches.append((fight.ticks, isinstance(event, Blocked)))
        first += [blocked for tick, blocked in punches if tick <= fight.ticks / 3]
        last += [blocked for tick, blocked in punches if tick > 2 * fight.ticks / 3]
    return sum(first) / len(first), sum(last) / len(last)


def main(matches=400):
    for habit in HABITS:
        print(
            "{}: master blocks {:.0%}, then {:.0%}".format(
                habit, *blocks_by_third("master", habit, 50)
            )
        )
    for name, pair in (("alike", (SLOW, QUICK)), ("easy and hard", (CHILD, TEENAGER))):
        advised = list(following_advice(*pair, matches))
        [(usual, _)] = Counter(steps for steps, _ in advised).most_common(1)
        print(
            f"28 ticks against 11, {name}: {win_rate(*pair, matches):.0%} with no help,",
            f"{sum(lead > 0 for _, lead in advised) / matches:.0%} taking every suggestion,",
            f"{win_rate(*pair, matches, usual):.0%} at the usual one, {usual}",
        )
    for matchup in Matchup:
        steps = 0, matchup.value - 1, matchup.value, matchup.value + 1
        print(matchup.name, *(f"{n}: {matchup_win_rate(matchup, n, matches):.0%}" for n in steps))


if __name__ == "__main__":
    main()
