"""Figures that tell whether the rules make for good matches."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import pairwise
from statistics import median

from rules.config import TICKS_PER_SECOND, round_half_up

CLEAR_LEAD = Fraction("0.05")
"""As a share of full health. Smaller leads trade places with every punch."""
TARGET_SECONDS = 75


def count_reversals(healths: Iterable[tuple[int, int]], full_health: int) -> int:
    """How often a clear lead changed hands, given both players' health after each tick."""
    clear = full_health * CLEAR_LEAD
    leaders = (first > second for first, second in healths if abs(first - second) >= clear)
    return sum(before != after for before, after in pairwise(leaders))


def retuned_health(health: int, match_ticks: Iterable[int]) -> int:
    """The health at which matches like these would last `TARGET_SECONDS` at the median."""
    median_seconds = median(Fraction(ticks, TICKS_PER_SECOND) for ticks in match_ticks)
    return round_half_up(health * TARGET_SECONDS / median_seconds)
