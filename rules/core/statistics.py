"""Rates and means, with their 95% intervals."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev

from attrs import frozen

_Z_95 = 1.959964


@frozen
class Share:
    """A rate from 0 to 1, with its 95% interval."""

    rate: float
    low: float
    high: float


def wilson(successes: float, trials: int) -> Share:
    """Return the success rate with Wilson's 95% interval, which holds even at 0% and 100%."""
    if not trials:
        return Share(0.0, 0.0, 1.0)
    rate, square = successes / trials, _Z_95**2
    centre = (successes + square / 2) / (trials + square)
    reach = _Z_95 * math.sqrt(successes * (1 - rate) + square / 4) / (trials + square)
    return Share(rate, max(0.0, min(rate, centre - reach)), min(1.0, max(rate, centre + reach)))


def mean_and_margin(values: Sequence[float]) -> tuple[float, float]:
    """Return the mean, and half the width of its 95% interval."""
    spread = stdev(values) if len(values) > 1 else 0.0
    return fmean(values), _Z_95 * spread / math.sqrt(len(values))


def difference(first: Share, second: Share) -> Share:
    """Return the rate of `second` less that of `first`, with Newcombe's 95% interval."""
    change = second.rate - first.rate
    below = math.hypot(second.rate - second.low, first.high - first.rate)
    above = math.hypot(second.high - second.rate, first.rate - first.low)
    return Share(change, change - below, change + above)
