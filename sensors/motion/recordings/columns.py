"""Which app wrote a table, and which of its columns hold the time and the acceleration."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from attrs import frozen

from sensors.motion.recordings.apps import APPS, DEVICE, FREE_AXES, GYROSCOPE_AXES, OTHER, TIME, App
from sensors.motion.recordings.table import Table, find_by_header, find_by_numbers
from sensors.motion.recordings.units import PER_DPS, PER_G, SECONDS, plain

HEADER = ("t_s", "ax_g", "ay_g", "az_g")
"""The game's own column names. They carry the units, so they also serve as the format's version."""
GYROSCOPE_HEADER = ("gx_dps", "gy_dps", "gz_dps")

_UNITS = SECONDS | PER_G
_NAME_THEM = "say which to read with --columns TIME,X,Y,Z, by name or by number"


@frozen
class Column:
    index: int
    unit: float | None = None
    """The unit that the header names, as a value of `SECONDS`, `PER_G` or `PER_DPS`."""
    rare: bool = False
    """Whether the column's name is accepted only as a last resort, as a bare `x` is."""


@frozen
class Layout:
    """A recording's table, the app that wrote it, and which column holds what."""

    table: Table
    app: App
    time: Column | None
    axes: list[Column]
    gravity: list[Column]
    gyroscope: list[Column]
    device: Column | None
    orientation: Column | None


def find_layout(text: str, chosen: Sequence[str]) -> Layout:
    """Find the table in `text` and work out its columns, or raise `ValueError`.

    `chosen` holds the column names or numbers that the user gave, if any.
    """
    table = _find_table(text, chosen)
    app = _find_app(table.labels)
    picked = [_pick(table, name) for name in chosen]
    if len(set(picked)) < len(picked):
        raise ValueError(f"line {table.header_line}: --columns names one column twice")
    if picked:
        axes = [Column(index, _named_unit(table, index, PER_G)) for index in picked[-3:]]
    else:
        axes = _find_axes(table, app)
    if len(picked) == len(HEADER):
        time: Column | None = Column(picked[0], _named_unit(table, picked[0], SECONDS))
    else:
        time = _one(table, app.time, SECONDS, HEADER[0]) or _one(table, TIME, SECONDS, HEADER[0])
    gravity = [_matches(table.labels, app.gravity.replace("{}", axis), PER_G) for axis in "xyz"]
    if picked and axes != [_first(table, app.axes.replace("{}", axis), PER_G) for axis in "xyz"]:
        # What an app's row says of its own columns does not hold for others.
        app, gravity, gyroscope = OTHER, [], []
    else:
        gyroscope = _find_gyroscope(table)
    return Layout(
        table,
        app,
        time,
        axes,
        [found[0] for found in gravity] if all(len(found) == 1 for found in gravity) else [],
        gyroscope,
        _first(table, DEVICE, {}),
        _first(table, "deviceorientation", {}),
    )


def _find_table(text: str, chosen: Sequence[str]) -> Table:
    if not chosen:
        if table := find_by_header(text, _score):
            return table
        raise ValueError(
            f"line 1: no header that names the axes, as {','.join(HEADER)} does; {_NAME_THEM}"
        )
    if all(map(_is_position, chosen)):
        table = find_by_numbers(text, [int(number) - 1 for number in chosen[-3:]])
    else:
        wanted = {plain(name) for name in chosen if not _is_position(name)}
        table = find_by_header(text, lambda names: 2 * len(wanted.intersection(names)))
    if not table:
        raise ValueError(f"line 1: no table has the columns {','.join(chosen)[:80]!r}")
    return table


def _is_position(name: str) -> bool:
    return bool(re.fullmatch(r"[1-9][0-9]{0,3}", name))


def _score(names: list[str]) -> int:
    app = _find_app(names)
    axes = sum(
        any(_matches(names, pattern.replace("{}", a), PER_G) for pattern in (app.axes, FREE_AXES))
        for a in "xyz"
    )
    return axes + bool(_matches(names, app.time, SECONDS)) + (app is not OTHER)


def _find_app(names: list[str]) -> App:
    fitting = (app for app in APPS if all(_matches(names, mark, _UNITS) for mark in app.marks))
    return next(fitting, OTHER)


def _find_axes(table: Table, app: App) -> list[Column]:
    def find(pattern: str) -> dict[str, Column | None]:
        pairs = zip("xyz", HEADER[1:], strict=True)
        return {name: _one(table, pattern.replace("{}", a), PER_G, name) for a, name in pairs}

    found, place = find(app.axes), f"line {table.header_line}"
    if not any(found.values()):
        found = find(FREE_AXES)
        if (free := found["ax_g"]) and not _first(table, app.gravity.replace("{}", "x"), PER_G):
            name = table.name(free.index)
            raise ValueError(f"{place}: {name} has no gravity, which is needed; {app.instead}")
    if missing := [name for name, column in found.items() if not column]:
        advice = _NAME_THEM if app is OTHER or any(found.values()) else app.instead
        raise ValueError(f"{place}: the header has no column for {', '.join(missing)}; {advice}")
    return [column for column in found.values() if column]


def _find_gyroscope(table: Table) -> list[Column]:
    """Find the gyroscope's columns. The header must name their unit, since no reading shows it."""
    found = [
        [c for c in _matches(table.labels, GYROSCOPE_AXES.replace("{}", axis), PER_DPS) if c.unit]
        for axis in "xyz"
    ]
    if any(found) and not all(found):
        name = GYROSCOPE_HEADER[found.index([])]
        raise ValueError(f"line {table.header_line}: the header has no column for {name}")
    return [each[0] for each in found] if all(len(each) == 1 for each in found) else []


def _pick(table: Table, name: str) -> int:
    if _is_position(name):
        found = [int(name) - 1] if int(name) <= len(table.names) else []
    else:
        found = [index for index, each in enumerate(table.names) if each == name] or [
            index for index, each in enumerate(table.names) if plain(each) == plain(name) != ""
        ]
    if len(found) != 1:
        count = "more than one" if found else "no"
        raise ValueError(f"line {table.header_line}: the table has {count} column {name[:40]!r}")
    return found[0]


def _named_unit(table: Table, index: int, units: Mapping[str, float]) -> float | None:
    """Return the unit that ends a column's name. It must stand apart, as the name is arbitrary."""
    ending = re.search(r"[(\[_ ]([^(\[_ ]+)$", table.names[index])
    return units.get(plain(ending[1])) if ending else None


def _one(table: Table, pattern: str, units: Mapping[str, float], wanted: str) -> Column | None:
    """Find the best matching column: by a named unit, then a usual name, then seconds or g."""

    def rank(column: Column) -> tuple[bool, bool, bool]:
        return column.unit is not None, not column.rare, column.unit == 1

    found = sorted(_matches(table.labels, pattern, units), key=rank, reverse=True)
    if len(found) > 1 and rank(found[0]) == rank(found[1]):
        raise ValueError(
            f"line {table.header_line}: the header has more than one column for {wanted};"
            f" {_NAME_THEM}"
        )
    return found[0] if found else None


def _first(table: Table, pattern: str, units: Mapping[str, float]) -> Column | None:
    return next(iter(_matches(table.labels, pattern, units)), None)


def _matches(labels: list[str], pattern: str, units: Mapping[str, float]) -> list[Column]:
    regex = _with_unit(pattern, tuple(units))
    return [
        Column(index, units.get(match["unit"]), match.groupdict().get("rare") is not None)
        for index, label in enumerate(labels)
        if (match := regex.fullmatch(label))
    ]


@cache
def _with_unit(pattern: str, units: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(f"(?:{pattern})(?P<unit>|{'|'.join(units)})")
