"""One reading of a band's accelerometer.

In the wrist frame X runs along the forearm towards the fist, Z comes out of the back of the wrist,
and Y = Z x X. Gravity is included, so a still forearm that points up reads X = +1.
"""

import math
from collections.abc import Iterable
from typing import Literal

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

Side = Literal["left", "right"]
SIDES: tuple[Side, Side] = ("left", "right")
Floats = NDArray[np.float64]

GRAVITY = 9.80665
"""One g, in m/s²."""
STRONGEST_G = 400
"""More than any band can measure."""


@frozen
class Sample:
    """Time in seconds, acceleration in g."""

    t: float
    x: float
    y: float
    z: float

    @property
    def is_possible(self) -> bool:
        return math.isfinite(self.t) and math.hypot(self.x, self.y, self.z) < STRONGEST_G


def to_rows(samples: Iterable[Sample]) -> Floats:
    """An array with one row of t, x, y, z for each sample."""
    return np.array([(s.t, s.x, s.y, s.z) for s in samples], dtype=float).reshape(-1, 4)


def from_rows(rows: Floats) -> list[Sample]:
    return [Sample(*row) for row in rows.tolist()]
