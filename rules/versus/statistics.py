"""Figures that tell whether the rules make for good matches."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import pairwise
from statistics import median

from rules.core.inputs import opponent_of
from rules.core.numbers import MOST_POINTS, TICKS_PER_SECOND, round_half_up
from rules.versus.fight import Fight

CLEAR_LEAD = 0.05
"""The least lead that counts, as a share of full health. Smaller ones flip with every punch."""
FAR_BEHIND = 0.3
TARGET_SECONDS = 75


def lead_of(fight: Fight, player: int) -> float:
    """Return the player's share of full health less the opponent's. It is negative when behind."""
    own, other = fight.fighters[player], fight.fighters[opponent_of(player)]
    full, others = own.full_health(fight.config), other.full_health(fight.config)
    return (own.health * others - other.health * full) / (full * others)


def count_reversals(leads: Iterable[float]) -> int:
    """Count how often a clear lead changed hands, given one player's lead through a match."""
    leaders = (lead > 0 for lead in leads if abs(lead) >= CLEAR_LEAD)
    return sum(before != after for before, after in pairwise(leaders))


def count_comebacks(leads: Iterable[float]) -> int:
    """Count how often the player with these leads fell far behind and then drew level."""
    comebacks, behind = 0, False
    for lead in leads:
        if -lead >= FAR_BEHIND:
            behind = True
        elif behind and lead >= 0:
            comebacks, behind = comebacks + 1, False
    return comebacks


def retuned_health(health: int, match_ticks: Iterable[Fraction | int]) -> int:
    """Scale `health` so that matches like these would last `TARGET_SECONDS` at the median."""
    median_seconds = median(Fraction(ticks, TICKS_PER_SECOND) for ticks in match_ticks)
    return max(1, min(MOST_POINTS, round_half_up(health * TARGET_SECONDS / median_seconds)))
