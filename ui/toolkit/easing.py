"""Curves from 0 to 1, for anything that moves."""

OVERSHOOT = 1.70158


def progress(value: float, start: float, end: float) -> float:
    """Return how far `value` is from `start` to `end`, as a share clamped between 0 and 1."""
    return min(1.0, max(0.0, (value - start) / (end - start)))


def fading(age: int, life: int) -> float:
    """Return an opacity that is 1 for the first 70% of `life`, and then falls to 0."""
    return 1 - progress(age, life * 0.7, life)


def mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def out_cubic(share: float) -> float:
    """Ease a share from 0 to 1, so that it starts quickly and slows to a stop."""
    return 1 - (1 - share) ** 3


def out_back(share: float) -> float:
    """Ease a share from 0 to 1, so that it overshoots 1 and then settles on it."""
    return 1 + (OVERSHOOT + 1) * (share - 1) ** 3 + OVERSHOOT * (share - 1) ** 2
