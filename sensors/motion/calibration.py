"""What is known about one band on one player's wrist, and its stored form."""

from typing import Any

import numpy as np
from attrs import field, frozen

from sensors.motion.gestures import PUNCHES, Move
from sensors.motion.samples import Floats, Vector

VERSION = 1

GUARD_RANGE_DEG = (25.0, 80.0)
STRENGTH_RANGE_G = (0.5, 32.0)
USUAL_STRENGTH_G = 4.0
EXAMPLE_LENGTH = 30
MOST_EXAMPLES = 60


@frozen
class Example:
    """One of the player's own punches: wrist-frame readings around the moment that it arrived."""

    kind: Move
    trace: tuple[Vector, ...] = field(repr=False)


@frozen
class Calibration:
    """How one band is worn, and how its player guards and punches.

    The defaults suit a band that reports in the wrist frame, on nobody in particular.
    """

    axes: tuple[Vector, ...] = ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0))
    """The wrist's X, Y and Z, each in the band's own coordinates."""
    guard_deg: float = 60.0
    """The forearm is a guard from this elevation up. Trained boxers rest at about 54."""
    strength_g: float = USUAL_STRENGTH_G
    """How hard this player's punches brake. It sets sensitivity, never damage."""
    examples: tuple[Example, ...] = ()

    def to_data(self) -> dict[str, Any]:
        return {
            "version": VERSION,
            "axes": [list(axis) for axis in self.axes],
            "guard_deg": self.guard_deg,
            "strength_g": self.strength_g,
            "examples": [
                {"kind": example.kind.value, "trace": [list(row) for row in example.trace]}
                for example in self.examples
            ],
        }

    @classmethod
    def from_data(cls, data: object) -> "Calibration":
        """Read and check what `to_data` returned, or raise `ValueError("place: cause")`."""
        version = data.get("version") if isinstance(data, dict) else None
        if type(version) is int and version > VERSION:
            raise ValueError(f"version: {version} needs a newer Dual Fist; this reads {VERSION}")
        table = _table(
            data, "calibration", "version", "axes", "guard_deg", "strength_g", "examples"
        )
        if type(version) is not int or version != VERSION:
            raise ValueError(f"version: must be {VERSION}")
        return cls(
            _axes(table["axes"]),
            _number(table["guard_deg"], "guard_deg", *GUARD_RANGE_DEG),
            _number(table["strength_g"], "strength_g", *STRENGTH_RANGE_G),
            _examples(table["examples"]),
        )


def vectors(rows: Floats, decimals: int) -> tuple[Vector, ...]:
    """Round an n x 3 array into a tuple of vectors."""
    return tuple((x, y, z) for x, y, z in rows.round(decimals).tolist())


def _table(data: object, place: str, *keys: str) -> dict[str, object]:
    if not isinstance(data, dict):
        raise ValueError(f"{place}: must be an object with {', '.join(keys)}")
    if unknown := [key for key in data if key not in keys]:
        raise ValueError(f"{place}: unknown field {unknown[0]!r}; it has {', '.join(keys)}")
    if missing := [key for key in keys if key not in data]:
        raise ValueError(f"{place}: {missing[0]} is missing")
    return data


def _number(value: object, place: str, low: float, high: float) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
        raise ValueError(f"{place}: must be a number from {low:g} to {high:g}")
    return float(value)


def _vectors(rows: object, place: str, count: int, limit: float) -> tuple[Vector, ...]:
    if not (
        isinstance(rows, list)
        and len(rows) == count
        and all(isinstance(row, list) and len(row) == 3 for row in rows)
    ):
        raise ValueError(f"{place}: must be {count} lists of 3 numbers")
    numbers = [[_number(value, place, -limit, limit) for value in row] for row in rows]
    return tuple((x, y, z) for x, y, z in numbers)


def _axes(rows: object) -> tuple[Vector, ...]:
    axes = _vectors(rows, "axes", 3, limit=1)
    matrix = np.array(axes)
    if not np.allclose(matrix @ matrix.T, np.eye(3), atol=0.02) or np.linalg.det(matrix) < 0:
        raise ValueError("axes: must be a rotation: right-handed unit vectors at right angles")
    return axes


def _examples(items: object) -> tuple[Example, ...]:
    if not isinstance(items, list) or len(items) > MOST_EXAMPLES:
        raise ValueError(f"examples: must be a list of at most {MOST_EXAMPLES}")
    examples = []
    for index, item in enumerate(items):
        place = f"examples[{index}]"
        table = _table(item, place, "kind", "trace")
        if table["kind"] not in PUNCHES:
            raise ValueError(f"{place}.kind: must be one of {', '.join(PUNCHES)}")
        trace = _vectors(table["trace"], f"{place}.trace", EXAMPLE_LENGTH, limit=1000)
        examples.append(Example(Move(str(table["kind"])), trace))
    if examples and {example.kind for example in examples} != set(PUNCHES):
        raise ValueError("examples: must hold all three kinds of punch, or none")
    return tuple(examples)
