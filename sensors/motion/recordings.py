"""Recordings as CSV text: written one way, and read however people have saved them since."""

import csv
import math
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import zip_longest

import numpy as np

from sensors.motion.samples import GRAVITY, STRONGEST_G, Floats, Sample, from_rows

HEADER = ("t_s", "ax_g", "ay_g", "az_g")
"""Also the format's version: the names carry the units, so another format has other names."""

SLOWEST_HZ = 20
FASTEST_HZ = 2000

_DELIMITERS = (",", ";", "\t", "|", " ")
_TITLE_LINES = 50
_COLUMNS = (
    re.compile(r"(?:t|time|timestamp|elapsed)(?P<unit>|s|sec|seconds|ms|milliseconds)"),
    *(
        re.compile(rf"(?:a|acc|accel|acceleration)?{axis}(?:axis)?(?P<unit>|g|mg|ms2|mps2|mss)")
        for axis in "xyz"
    ),
)
_SCALES = {"ms": 1e-3, "milliseconds": 1e-3, "mg": 1e-3} | dict.fromkeys(
    ("ms2", "mps2", "mss"), 1 / GRAVITY
)


def format_recording(samples: Iterable[Sample]) -> str:
    rows = (f"{s.t:.4f},{s.x:.4f},{s.y:.4f},{s.z:.4f}\n" for s in samples)
    return ",".join(HEADER) + "\n" + "".join(rows)


def parse_recording(text: str) -> list[Sample]:
    """Samples in seconds and g. Other units are converted if the header names them, or refused."""
    lines = unicodedata.normalize("NFKC", text).splitlines()
    start, delimiter, names = _find_header(lines)
    units = _units_row(lines[start:], delimiter, names)
    labels = [name + unit for name, unit in zip_longest(names, units, fillvalue="")]
    columns, scales = _find_columns(labels, start)
    line_numbers, values = [], []
    for number, cells in _data_rows(lines, start + bool(units), delimiter, names):
        line_numbers.append(number)
        values.append([_number(cells, column, names, number) for column in columns])
    if not values:
        raise ValueError(f"line {start}: no samples follow the header")
    rows = np.array(values) * scales
    _check_times(rows[:, 0], line_numbers, names[columns[0]])
    _check_strength(rows[:, 1:], line_numbers)
    return from_rows(rows)


def _split(line: str, delimiter: str) -> list[str]:
    """A line at a time, so that a stray quote cannot swallow the rest of the file."""
    line = line.strip(" ")
    if '"' not in line and delimiter != " ":
        return [cell.strip() for cell in line.split(delimiter)]
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        return [line]
    return [cell.strip() for cell in cells]


def _plain(name: str) -> str:
    return re.sub(r"[^a-z0-9]", "", name.lower())


def _find_header(lines: list[str]) -> tuple[int, str, list[str]]:
    """The line that names most of the columns: its number, its delimiter and its cells."""
    best, most = (0, ",", [""]), 1
    for number, line in enumerate(lines[:_TITLE_LINES], start=1):
        for delimiter in _DELIMITERS:
            names = _split(line, delimiter)
            named = sum(any(c.fullmatch(_plain(name)) for name in names) for c in _COLUMNS)
            if named > most:
                best, most = (number, delimiter, names), named
    if not best[0]:
        raise ValueError(f"line 1: no header; a recording starts with {','.join(HEADER)}")
    return best


def _units_row(below: list[str], delimiter: str, names: list[str]) -> list[str]:
    """Loggers put units under the names. A unit that its name already ends in is left out."""
    units = [_plain(cell) for cell in _split(below[0], delimiter)] if below else []
    if sum(unit in (*_SCALES, "s", "sec", "seconds", "g") for unit in units) < len(HEADER) - 1:
        return []
    pairs = zip(names, units, strict=False)
    return ["" if _plain(name).endswith(unit) else unit for name, unit in pairs]


def _find_columns(names: list[str], line: int) -> tuple[list[int], list[float]]:
    columns, scales = [], []
    for wanted, pattern in zip(HEADER, _COLUMNS, strict=True):
        found = {i: m for i, name in enumerate(names) if (m := pattern.fullmatch(_plain(name)))}
        if len(found) > 1:
            found = {i: m for i, m in found.items() if m["unit"]} or found
        if len(found) != 1:
            count = "more than one" if found else "no"
            raise ValueError(f"line {line}: the header has {count} column for {wanted}")
        [(column, match)] = found.items()
        columns.append(column)
        scales.append(_SCALES.get(match["unit"], 1.0))
    return columns, scales


def _data_rows(
    lines: list[str], start: int, delimiter: str, names: list[str]
) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(lines[start:], start=start + 1):
        cells = _split(line, delimiter)
        if not any(cells) or cells[0].startswith(("#", "```")) or cells == names:
            continue
        if any(cells[len(names) :]):
            raise ValueError(
                f"line {number}: {len(cells)} values under {len(names)} column names;"
                " decimal commas need semicolons between the values"
            )
        yield number, cells


def _number(cells: list[str], column: int, names: list[str], line: int) -> float:
    cell = cells[column] if column < len(cells) else ""
    try:
        value = float(cell.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        cause = f"is {cell[:30]!r}, which is not a number" if cell else "is missing"
        raise ValueError(f"line {line}: {names[column]} {cause}")
    return value


def _check_times(times: Floats, line_numbers: list[int], name: str) -> None:
    steps = np.diff(times)
    if not len(steps):
        return
    if steps.min() < 0:
        row = int(np.argmax(steps < 0)) + 1
        raise ValueError(f"line {line_numbers[row]}: time runs backwards; sort the rows by {name}")
    # Leaving out the longest steps forgives pauses; a mean forgives samples stamped in bursts.
    step = float(steps[steps <= np.quantile(steps, 0.95)].mean())
    if step >= 1:
        raise ValueError(
            f"column {name}: samples are {step:.4g} apart, which looks like milliseconds or less;"
            " give seconds, or name a column of milliseconds t_ms"
        )
    if not 1 / FASTEST_HZ <= step <= 1 / SLOWEST_HZ:
        raise ValueError(
            f"column {name}: samples are {step:.4g} s apart;"
            f" the rate must be from {SLOWEST_HZ} to {FASTEST_HZ} a second"
        )


def _check_strength(accelerations: Floats, line_numbers: list[int]) -> None:
    """Gravity is the yardstick: even a flailing wrist reads little more than 1 g at its calmest."""
    sizes = np.hypot.reduce(accelerations, axis=1)
    calm = float(np.quantile(sizes, 0.2))
    if calm > 5:
        unit = "m/s²" if calm < 50 else "milli-g or raw counts"
        raise ValueError(
            f"acceleration: a calm wrist reads {calm:.4g} and not 1, which looks like {unit};"
            " give g, or name the columns by their unit: ax_ms2 for m/s², ax_mg for milli-g"
        )
    if np.median(sizes) < 0.3:
        raise ValueError(
            f"acceleration: the usual reading is {np.median(sizes):.2g} g and not 1;"
            " it must include gravity, in the unit that the header names"
        )
    if sizes.max() > STRONGEST_G:
        line = line_numbers[int(sizes.argmax())]
        raise ValueError(f"line {line}: {sizes.max():.4g} g is more than any band can measure")
