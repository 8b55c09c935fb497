"""The bosses on offer, and how a gauntlet is drawn from them."""

from collections.abc import Collection, Mapping
from itertools import product

from attrs import frozen

from rules.boss.config import BossConfig
from rules.boss.definition import Attack, Boss
from rules.boss.match import Course, Variant
from rules.core.dice import Dice
from rules.core.reading import Value

GAUNTLET_STAGES = 5
CANDIDATES = 2

Rounds = tuple[tuple[str, ...], ...]
"""For each stage of the gauntlet, the keys of its candidates."""


@frozen
class Roster:
    config: BossConfig
    attacks: Mapping[str, Attack]
    bosses: Mapping[str, Boss]
    """The bosses by key, easiest first."""
    rounds: Rounds

    def course(self, mode: Variant, seed: int, boss: str | None = None) -> Course:
        """Return the course for a new match.

        A gauntlet's bosses are drawn by the seed. In other modes the boss is the one named, or else
        the easiest.
        """
        if mode is Variant.GAUNTLET:
            keys = Dice(f"{seed} gauntlet").pick(_line_ups(self.rounds))
        else:
            keys = (boss or next(iter(self.bosses)),)
        return Course(mode, tuple(self.bosses[key] for key in keys), self.config, seed)


def read_rounds(table: Value, keys: Collection[str]) -> Rounds:
    """Read the candidates for each stage of the gauntlet, who must be among the bosses `keys`."""
    stages = table.fields(required=["stages"])["stages"]
    rounds = []
    for stage in stages.items():
        candidates = tuple(item.choice(keys) for item in stage.items())
        if not len(candidates) == len(set(candidates)) == CANDIDATES:
            raise stage.fault(f"must name {CANDIDATES} different bosses")
        rounds.append(candidates)
    if len(rounds) != GAUNTLET_STAGES:
        raise stages.fault(f"must list {GAUNTLET_STAGES} stages, not {len(rounds)}")
    if not _line_ups(tuple(rounds)):
        raise stages.fault("cannot be drawn without meeting a boss twice")
    return tuple(rounds)


def _line_ups(rounds: Rounds) -> list[tuple[str, ...]]:
    return [keys for keys in product(*rounds) if len(set(keys)) == len(keys)]
