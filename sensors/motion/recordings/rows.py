"""The rows of one sensor, with any separate gravity added, still in the file's units."""

from collections.abc import Sequence

import numpy as np
from attrs import frozen

from sensors.motion.recordings import gravity
from sensors.motion.recordings.columns import Layout
from sensors.motion.recordings.table import NO_READING, Cells
from sensors.motion.recordings.times import GUESSED_HZ
from sensors.motion.samples import FASTEST_DPS, Floats

_LARGEST = 1e12
"""The limit on any reading, in any unit."""
_LEAST_TURN_DPS = 40
"""A gyroscope that never reads this much is switched off, or not in the unit that is named."""


@frozen(eq=False)
class Rows:
    lines: Sequence[int]
    readings: Floats
    per_g: float | None
    """What 1 g reads as, if the header says."""
    added_gravity: float | None
    """The size of the gravity that was in columns of its own."""
    stamps: Cells | None
    orientations: Sequence[str]
    rotations: Floats
    """The gyroscope's readings in degrees a second, with no columns if there is no gyroscope."""


def read_rows(layout: Layout, device: str | None) -> Rows:
    """Read the table's rows, or only those of `device` if one is named."""
    others = {"time": layout.time, "device": layout.device, "orientation": layout.orientation}
    present = {role: column.index for role, column in others.items() if column}
    present |= {f"gyroscope {n}": column.index for n, column in enumerate(layout.gyroscope)}
    columns = layout.table.read([axis.index for axis in layout.axes], list(present.values()))
    cells = dict(zip([*"xyz", *present], columns, strict=True))
    if chosen := _rows_of_device(cells.get("device"), device):
        cells = {role: column.only(chosen) for role, column in cells.items()}
    lines, readings = cells["x"].lines, _readings([cells[axis] for axis in "xyz"])
    if per_g := next((axis.unit for axis in layout.axes if axis.unit), None):
        readings *= [per_g / (axis.unit or per_g) for axis in layout.axes]
    size = None
    up = _gravity(layout, lines) if layout.gravity else None
    if up is not None and not gravity.holds(readings, up, 1 / GUESSED_HZ):
        size = float(np.median(np.linalg.norm(up, axis=1)))
        readings += up * (per_g or size) / size
        size, per_g = per_g or size, per_g or layout.gravity[0].unit
    orientations = cells["orientation"].texts if "orientation" in cells else ()
    gyroscope = [column for role, column in cells.items() if role.startswith("gyroscope")]
    rotations = _rotations(layout, gyroscope) if gyroscope else readings[:, :0]
    return Rows(lines, readings, per_g, size, cells.get("time"), orientations, rotations)


def too_strong(line: int, size: str) -> ValueError:
    """Return, without raising it, the error for a reading that no band could make."""
    return ValueError(f"line {line}: {size} is more than any band can measure")


def _readings(axes: list[Cells]) -> Floats:
    readings = np.column_stack([axis.numbers() for axis in axes])
    for axis in axes:
        axis.check_no_thousands_marks()
    largest = np.abs(readings).max(axis=1)
    if largest.max() > _LARGEST:
        raise too_strong(axes[0].lines[largest.argmax()], f"{largest.max():.4g}")
    return readings


def _gravity(layout: Layout, lines: Sequence[int]) -> Floats:
    """Return gravity at these lines, interpolated where sensors take turns at rows."""
    cells = layout.table.read([column.index for column in layout.gravity])
    return np.column_stack([np.interp(lines, cells[0].lines, g) for g in _readings(cells).T])


def _rotations(layout: Layout, axes: list[Cells]) -> Floats:
    """Return each row's rotation, interpolated where a row has none."""
    lines = axes[0].lines
    texts = zip(*(axis.texts for axis in axes), strict=True)
    given = [
        row for row, each in enumerate(texts) if any(t.lower() not in NO_READING for t in each)
    ]
    axes = [axis.only(given) for axis in axes]
    rates = np.column_stack([axis.numbers() for axis in axes]) / [c.unit for c in layout.gyroscope]
    if (fastest := np.abs(rates).max(initial=0)) > FASTEST_DPS / 2:
        raise too_strong(axes[0].lines[np.abs(rates).max(axis=1).argmax()], f"{fastest:.4g}°/s")
    if fastest < _LEAST_TURN_DPS:
        return np.zeros((len(lines), 0))
    return np.column_stack([np.interp(lines, axes[0].lines, rate) for rate in rates.T])


def _rows_of_device(cells: Cells | None, wanted: str | None) -> list[int] | None:
    """Return the rows of the wanted device, or None for all. Several must not be mixed."""
    if not cells:
        if wanted:
            raise ValueError("--device needs a column that names each row's device or sensor")
        return None
    names = list(dict.fromkeys(cells.texts))
    listing = ", ".join(repr(name[:40]) for name in names[:8])
    if not wanted:
        changes = sum(a != b for a, b in zip(cells.texts, cells.texts[1:], strict=False))
        if changes > 2 * len(names) and all(names):
            raise ValueError(
                f"column {cells.name}: mixes the rows of {listing}; choose with --device NAME"
            )
        return None
    found = [wanted] if wanted in names else [n for n in names if wanted.lower() in n.lower()]
    if len(found) != 1:
        raise ValueError(f"column {cells.name}: --device must pick one of {listing}")
    return [row for row, name in enumerate(cells.texts) if name == found[0]]
