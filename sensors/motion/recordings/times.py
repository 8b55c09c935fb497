"""From a column of stamps to the moment at which each sample was taken."""

import re

import numpy as np
from numpy.typing import NDArray

from sensors.motion.detector import GAP_S
from sensors.motion.recordings.table import Cells
from sensors.motion.samples import Floats

SLOWEST_HZ = 20
FASTEST_HZ = 2000
RATES = f"the rate must be from {SLOWEST_HZ} to {FASTEST_HZ} a second"
GUESSED_HZ = 100
"""The rate assumed where other checks must go on without the true one."""

Indices = NDArray[np.intp]

_CLOCK = re.compile(
    r"(?P<date>\S*\d[ T_]+)?(?:(?P<h>\d\d?):)?(?P<m>\d\d?):(?P<s>\d\d?)"
    r"(?:[.,](?P<fraction>\d{1,9})|:(?P<ms>\d{1,3}))? ?(?:[AP]M)? ?(?:Z|UTC|[+-]\d\d:?\d\d)?",
    re.IGNORECASE,
)
_CLOCK_PERIODS_S = (3600, 12 * 3600, 24 * 3600)
_COUNTER_PERIODS = (2**16, 2**32)
_LONGEST_BURST_S = 0.3
_SHORTEST_STRETCH_S = 0.25
_LATEST_ROW_S = 1.0


def is_clock(cells: Cells) -> bool:
    """Return whether the stamps are times of day, such as 12:30:05, and not plain numbers."""
    return ":" in cells.texts[0]


def is_dated(cells: Cells) -> bool:
    """Return whether the stamps have a date before the time of day."""
    match = _CLOCK.fullmatch(cells.texts[0])
    return bool(match and match["date"])


def read_stamps(cells: Cells) -> Floats:
    """Return the stamps as numbers, with times of day in seconds, and undo any wrapping round."""
    if not is_clock(cells):
        return _unwrap(cells.numbers(), _COUNTER_PERIODS)
    seconds = np.empty(len(cells.texts))
    for row, text in enumerate(cells.texts):
        if not (match := _CLOCK.fullmatch(text)):
            raise cells.fault(row, "a time of day")
        part = float(f"0.{match['fraction'] or 0}") + int(match["ms"] or 0) / 1000
        seconds[row] = 3600 * int(match["h"] or 0) + 60 * int(match["m"]) + int(match["s"]) + part
    return _unwrap(seconds, _CLOCK_PERIODS_S)


def _unwrap(stamps: Floats, periods: tuple[int, ...]) -> Floats:
    steps = np.diff(stamps, prepend=stamps[0])
    for period in periods:
        stamps = stamps + period * np.cumsum((-period < steps) & (steps < -0.995 * period))
    return stamps


def in_order(times: Floats, rows: Indices, cells: Cells, *, may_sort: bool) -> Indices:
    """Return `rows` in order of time, or raise `ValueError` if time runs backwards.

    With `may_sort`, a few late rows are sorted. More may be two recordings in one.
    """
    times = times[rows]
    lateness = np.maximum.accumulate(times) - times
    few = np.mean(np.diff(times, prepend=times[0]) < 0) < 0.2
    if lateness.any() and not (may_sort and few and lateness.max() < _LATEST_ROW_S):
        row = rows[np.argmax(lateness > 0)]
        raise ValueError(
            f"line {cells.lines[row]}: time runs backwards; sort the rows by {cells.name},"
            " or split the file there if it holds two recordings"
        )
    return rows[np.argsort(times, kind="stable")]


def fresh_rows(times: Floats, readings: Floats, *, repeats: bool) -> Indices:
    """Return the rows that hold a new sample. With `repeats`, a copy may have a later time."""
    copy = np.concatenate([[False], (np.diff(readings, axis=0) == 0).all(axis=1)])
    if repeats:
        # A reading that lasts far longer than most is a still sensor, and not a copy.
        lasting = np.diff(times[~copy], append=times[-1])
        brief = lasting <= min(max(3 * np.median(lasting), GAP_S / 2), 0.5)
        copy &= brief[np.cumsum(~copy) - 1]
    else:
        # Where readings differ under one stamp, the stamp is a burst's and every row counts.
        same_time = np.diff(times, prepend=-np.inf) == 0
        copy &= same_time & ~(same_time & ~copy).any()
    return np.flatnonzero(~copy)


def sample_times(times: Floats) -> Floats | None:
    """Return sorted stamps with their bursts spread out, or None if no band could make them."""
    if len(times) < 2:
        return times
    times = _spread_bursts(times)
    if not 0.98 / FASTEST_HZ <= usual_step(times) <= 1.02 / SLOWEST_HZ:
        return None
    # The detector starts afresh at each gap, so it would find nothing in many short stretches.
    ends = np.flatnonzero(np.diff(times, append=np.inf) > GAP_S)
    lengths = times[ends] - times[np.concatenate([[0], ends[:-1] + 1])]
    scattered = np.repeat(lengths < _SHORTEST_STRETCH_S, np.diff(ends, prepend=-1)).mean() > 0.5
    return None if scattered and len(ends) > 2 else times


def usual_step(times: Floats) -> float:
    """Return the mean time between samples, leaving out the longest steps, which may be pauses."""
    steps = np.diff(times)
    return float(steps[steps <= np.quantile(steps, 0.95)].mean()) if len(steps) else 1 / GUESSED_HZ


def _spread_bursts(times: Floats) -> Floats:
    """An app that stamps samples as they arrive gives a whole packet much the same time."""
    steps = np.diff(times, append=np.inf)
    near = steps[steps <= _LONGEST_BURST_S]
    step = float(near.mean()) if len(near) else 0.0
    if step < 0.98 / FASTEST_HZ or np.mean(near < step / 5) < 1 / 3:
        return times
    ends = np.flatnonzero(steps >= step / 2)
    sizes = np.diff(ends, prepend=-1)
    spacing = np.diff(times[ends], prepend=-np.inf) / sizes
    spacing[spacing > 3 * step] = step
    left = np.repeat(ends, sizes) - np.arange(len(times))
    return np.asarray(np.repeat(times[ends], sizes) - left * np.repeat(spacing, sizes))


def explain(times: Floats, unit_s: float, name: str) -> tuple[Floats, str]:
    """Return the likeliest true times, and a message why `sample_times` refused these."""
    units = {"s": (1.0, ""), "ms": (1e-3, "milli"), "us": (1e-6, "micro"), "ns": (1e-9, "nano")}
    for flag, (other_s, prefix) in units.items():
        if (fitting := sample_times(times / unit_s * other_s)) is not None:
            return fitting, (
                f"column {name}: samples are {usual_step(fitting) / other_s:.4g} apart, which looks"
                f" like {prefix}seconds; give --time-unit {flag} if so, or else --rate HZ"
            )
    span = times[-1] - times[0]
    if span and SLOWEST_HZ <= (rate := (len(times) - 1) / span) <= FASTEST_HZ:
        cause = f"the stamps are too coarse or uneven to time about {rate:.0f} samples a second"
    else:
        cause = f"samples are {usual_step(times):.4g} s apart, and {RATES}"
    advice = "if the stamps are wrong and the samples were taken evenly, give --rate HZ"
    return np.arange(len(times)) / GUESSED_HZ, f"column {name}: {cause}; {advice}"
