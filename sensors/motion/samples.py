"""One reading of a wrist's accelerometer, and of its gyroscope if it has one.

In the wrist frame X runs along the forearm towards the fist, Z comes out of the back of the wrist,
and Y = Z x X. Gravity is included, so a still forearm that points up reads X = +1. Rotation is
right-handed about the same axes.
"""

import math
from collections.abc import Iterable, Sequence
from typing import Literal

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

Side = Literal["left", "right"]
SIDES: tuple[Side, Side] = ("left", "right")
Floats = NDArray[np.float64]
Vector = tuple[float, float, float]

GRAVITY = 9.80665
"""One g, in m/s²."""
STRONGEST_G = 400
FASTEST_DPS = 20_000
"""These limits are more than any band can measure."""
ACCELERATION, ROTATION = slice(1, 4), slice(4, 7)
"""The columns of acceleration and of rotation in the result of `to_rows`."""
MIRROR = np.array([1, -1, 1, -1, 1, -1])
"""The factors that turn one arm's acceleration and rotation into the other's."""


@frozen
class Sample:
    """One reading: time in seconds, acceleration in g, and any rotation in degrees a second."""

    t: float
    x: float
    y: float
    z: float
    rotation: Vector | None = None

    @classmethod
    def of(cls, t: float, x: float, y: float, z: float, *rates: float) -> "Sample":
        """Make a sample from flat numbers. `rates` are the gyroscope's three, or none."""
        return cls(t, x, y, z, (rates[0], rates[1], rates[2]) if rates else None)

    @property
    def is_possible(self) -> bool:
        """Whether the numbers are finite, and within what a band could measure."""
        return (
            math.isfinite(self.t)
            and math.hypot(self.x, self.y, self.z) < STRONGEST_G
            and math.hypot(*self.rotation or ()) < FASTEST_DPS
        )

    @property
    def readings(self) -> tuple[float, ...]:
        """The acceleration's x, y and z, followed by the rotation's if there is one."""
        return self.x, self.y, self.z, *(self.rotation or ())

    def turned(self, axes: Sequence[Vector]) -> "Sample":
        """Return the sample as a sensor with these axes would have read it."""

        def turn(x: float, y: float, z: float) -> Vector:
            first, second, third = [a * x + b * y + c * z for a, b, c in axes]
            return first, second, third

        return Sample(self.t, *turn(self.x, self.y, self.z), self.rotation and turn(*self.rotation))


def to_rows(samples: Iterable[Sample]) -> Floats:
    """Return a row of t, x, y, z for each sample, with its rotation if every sample has one."""
    rows = [(sample.t, *sample.readings) for sample in samples]
    width = min(map(len, rows), default=4)
    return np.array([row[:width] for row in rows], dtype=float).reshape(-1, width)


def from_rows(rows: Floats) -> list[Sample]:
    return [Sample.of(*row) for row in rows.tolist()]


def turned(readings: Floats, axes: Floats | Sequence[Vector]) -> Floats:
    """Return rows of readings as a sensor with these axes would have read them."""
    return np.asarray(readings.reshape(-1, 3) @ np.transpose(axes)).reshape(readings.shape)
