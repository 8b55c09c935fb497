"""Play bots against each other over a simulated link, and check that it is exact and fair.

`exact` plays at up to 250 ms there and back, with jitter, 10% loss and clocks 1% apart. `fair`
plays at 150 ms, and compares wins and blocks with the same bots on one computer. `fuzz`
damages one side's packets.
"""

import argparse
import random
import statistics
import sys
from collections import Counter

from game.match.mode import Plan
from rules.core.inputs import PLAYERS
from tests.support.hostile_peer import play_against_damage
from tests.support.linked_bots import DUET, MODES, VERSUS, Conditions, Pair

DUET_EVERY = 10


def exact(seeds, level):
    faults, leads, waits = [], Counter(), []
    for seed in seeds:
        chance = random.Random(seed)
        trip = 0.25 if seed % 4 == 0 else chance.uniform(0, 0.25)
        link = Conditions(trip, chance.uniform(0.005, 0.03), 0.1, chance.choice((-0.01, 0.01)))
        delays = chance.choice((0, 0, 15)), chance.choice((0, 0, 15))
        choice = DUET if seed % DUET_EVERY == 0 else VERSUS
        pair = Pair(link, seed, choice, level, delays=delays).run()
        first, second = pair.replays()
        is_sound = first == second and pair.session(1).match.over and not any(pair.partings())
        if not (is_sound and all(map(pair.presented_once, PLAYERS))):
            faults.append(seed)
        leads[pair.session(1).lead] += 1
        waits += [pair.session(p).figures.waits / pair.session(p).match.ticks for p in PLAYERS]
    print(f"{len(seeds) - len(faults)} of {len(seeds)} matches agree; those that do not: {faults}")
    print(f"link delays in ticks: {dict(sorted(leads.items()))}")
    print(f"ticks waited: {statistics.mean(waits):.2%} on average, {max(waits):.2%} at worst")
    return not faults


def fair(seeds, level):
    def alone(seed):
        mode = MODES["versus"]
        bots = [mode.bot(level, player, seed) for player in PLAYERS]
        return mode.new_match(Plan("versus", seed)).play_out(bots)

    def linked(seed):
        return Pair(Conditions(0.15, 0.005), seed, level=level).run().session(1).match

    shares = {}
    for play in (alone, linked):
        wins, blocks, punches = Counter(), Counter(), Counter()
        for match in map(play, seeds):
            wins[match.result().winner] += 1
            for player, fighter in match.fight.fighters.items():
                blocks[3 - player] += fighter.tally.blocked
                punches[3 - player] += fighter.tally.blocked + fighter.tally.hits
        shares[play] = {p: (wins[p] / len(seeds), blocks[p] / punches[p]) for p in PLAYERS}
        for player, (won, blocked) in shares[play].items():
            print(f"{play.__name__:6} {player}P: wins {won:.1%}, blocks {blocked:.1%} of punches")
    return all(
        0.45 <= won <= 0.55 and abs(blocked - shares[alone][player][1]) <= 0.03
        for player, (won, blocked) in shares[linked].items()
    )


def fuzz(seeds, _level):
    endings = Counter(str(play_against_damage(seed)) for seed in seeds)
    print(f"{len(seeds)} meetings with damaged packets raised no error, and ended so: {endings}")
    return True


def main():
    checks = {each.__name__: each for each in (exact, fair, fuzz)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=checks)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--level", default="normal")
    args = parser.parse_args()
    return 0 if checks[args.check](range(args.matches), args.level) else 1


if __name__ == "__main__":
    sys.exit(main())
