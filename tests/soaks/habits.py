"""Each rival's habit must be worth knowing: `python -m tests.soaks.habits`.

It also plays the first circuit with a child's bot, which must get through, and with one that
flails, which must not.
"""

import argparse
import sys

from game.modes.boss.roster_files import built_in_roster
from game.modes.career.ladder_files import built_in_ladder
from rules.boss import bots
from rules.boss.match import BossMatch, Variant
from rules.boss.medals import Medal, medals_of
from tests.support.pupils import CHILD, FLAILING, child_at, win_rate

LEAST_GAIN = 0.3
PASSABLE, IMPASSABLE = 0.25, 0.05
"""The win rates above which a rung falls within a few tries, and below which it does not."""


def rung_rate(rung, matches, flailing):
    if rung.rival:
        return win_rate(rung.rival, matches, FLAILING if flailing else CHILD)
    style, wins = bots.STYLES[bots.FLAILING if flailing else bots.CHILD], 0
    for seed in range(matches):
        match = BossMatch(built_in_roster().course(Variant.BOSS, seed, rung.key))
        wins += Medal.WIN in medals_of(match.play_out([bots.BossBot(style, 1, seed)]).fight, [1])
    return wins / matches


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=200, help="for each rival's figures")
    parser.add_argument("--seed", type=int, default=1000, help="of the first match")
    args = parser.parse_args()
    ladder, failed = built_in_ladder(), False
    for key, rival in ladder.rivals.items():
        child = child_at(rival.level)
        plain, knowing = (win_rate(rival, args.matches, child, k, args.seed) for k in (None, key))
        flailing = win_rate(rival, args.matches // 4, FLAILING, seed=args.seed)
        print(f"{key}: {plain:.0%}, {knowing:.0%} knowing the habit, {flailing:.0%} flailing")
        failed |= knowing - plain < LEAST_GAIN
    for flailing in (False, True):
        rungs = ladder.circuits[0].rungs
        rates = {rung.key: rung_rate(rung, args.matches // 4, flailing) for rung in rungs}
        print("Flailing:" if flailing else "Child:", *(f"{k} {r:.0%}" for k, r in rates.items()))
        worst = min(rates.values())
        failed |= worst > IMPASSABLE if flailing else worst < PASSABLE
    return failed


if __name__ == "__main__":
    sys.exit(main())
