"""The medals that a bout against one boss can earn."""

from collections.abc import Iterable
from enum import StrEnum

from rules.boss.fight import BossFight
from rules.boss.state import Verdict
from rules.core.numbers import TICKS_PER_SECOND

BLOCKED_SHARE, TIME_SHARE = 0.8, 0.45


class Medal(StrEnum):
    WIN = "win"
    BLOCK = "block"
    SPEED = "speed"


def quick_seconds(seconds: int) -> int:
    """Return the longest that a win may take for the speed medal, given the boss's time limit."""
    return round(seconds * TIME_SHARE)


def won_by_mashing(fight: BossFight, people: Iterable[int]) -> bool:
    """Return whether the bout is won though none of the players `people` defended with skill."""
    skilled = any(fight.defences[player].is_skilled for player in people)
    return fight.verdict is Verdict.VICTORY and not skilled


def medals_of(fight: BossFight, people: Iterable[int]) -> list[Medal]:
    """Return the medals that this bout has earned for the players `people`, who share them.

    Only a victory earns any. Mashing earns only the winner's medal of a boss with one star.
    """
    if fight.verdict is not Verdict.VICTORY:
        return []
    if won_by_mashing(fight, people):
        return [Medal.WIN] if fight.boss.stars == 1 else []
    tally, limit = fight.tally, fight.boss.seconds
    earned = {
        Medal.WIN: True,
        Medal.BLOCK: tally.shields >= BLOCKED_SHARE * max(1, tally.shields + tally.misses),
        Medal.SPEED: limit - fight.time_left / TICKS_PER_SECOND <= quick_seconds(limit),
    }
    return [medal for medal in Medal if earned[medal]]
