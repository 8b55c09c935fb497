"""Follows a forearm against gravity, so that its motion reads alike at any roll of the fist.

The gyroscope carries "up" and the wrist's velocity from tick to tick. An arm goes nowhere, so a
velocity that lasts is an error, and a Kalman filter shares it out between the two.
"""

import math

from sensors.motion.samples import GRAVITY, Vector

CHANNELS = (
    *("elevation", "lift", "swerve"),
    *("thrust_speed", "rising_speed", "sideways_speed"),
    *("yaw_rate", "pitch_rate", "roll_rate", "swing_rate"),
)
"""What `Tracker.step` returns. Sideways is to the left of the forearm, and level."""
CHANNELS_MIRRORED = (1, 1, -1, 1, 1, -1, -1, 1, -1, 1)

_RATE_UNIT = 4.0
"""The unit of rates, in radians a second. It brings them to the size of the other channels."""
_DRIFT, _DRIFT_PER_SPIN, _DRIFT_PER_JOLT = 3e-6, 1e-6, 1e-4
"""Variance that "up" gains in a tick: at rest, by the rate squared, and by its change squared."""
_SLIP, _SLIP_PER_JERK = 1e-4, 2e-3
"""The same for velocity. A slow band misses most of a blow, and that must not tilt "up"."""
_STILL, _PER_SWING, _PER_PUSH = 0.2, 2.0, 4.0
"""How far from nothing the true velocity may be: at rest, while swinging, and while pushed."""
_EFFORT_MEMORY = 0.9


class Tracker:
    """A filter that follows which way is up and how fast the wrist moves, in the wrist frame."""

    def __init__(self, up: Vector, tick_s: float) -> None:
        self.up = up
        self._tick_s = tick_s
        self._velocity: Vector = (0.0, 0.0, 0.0)
        self._acceleration: Vector = up
        self._rate: Vector = (0.0, 0.0, 0.0)
        self._effort = 0.0
        self._covariance = 1.0, 0.0, 0.1
        """The variance of velocity, the covariance, and the variance of "up", for every axis."""

    def step(
        self, ax: float, ay: float, az: float, gx: float, gy: float, gz: float
    ) -> tuple[float, ...]:
        """Take one tick's readings, in g and degrees a second, and return the `CHANNELS`."""
        rate = wx, wy, wz = math.radians(gx), math.radians(gy), math.radians(gz)
        (px, py, pz), half = self._rate, self._tick_s / 4
        turn = (wx + px) * half, (wy + py) * half, (wz + pz) * half
        ux, uy, uz = _counter_turned(self.up, turn)
        vx, vy, vz = _counter_turned(self._velocity, turn)
        lx, ly, lz = ax - ux, ay - uy, az - uz
        pull = GRAVITY * self._tick_s
        vx, vy, vz = vx + pull * lx, vy + pull * ly, vz + pull * lz

        swing = math.hypot(wy, wz)
        effort = _PER_SWING * swing**2 + _PER_PUSH * (lx * lx + ly * ly + lz * lz)
        self._effort = max(effort, _EFFORT_MEMORY * self._effort)
        slowing, tilting = self._gains((ax, ay, az), rate)
        ux, uy, uz = ux - tilting * vx, uy - tilting * vy, uz - tilting * vz
        size = math.hypot(ux, uy, uz) or 1
        self.up = ux, uy, uz = ux / size, uy / size, uz / size
        self._velocity = vx, vy, vz = vx - slowing * vx, vy - slowing * vy, vz - slowing * vz
        self._acceleration, self._rate = (ax, ay, az), rate
        return (
            *(ux, lx * ux + ly * uy + lz * uz, ly * uz - lz * uy),
            *(vx, vx * ux + vy * uy + vz * uz, vy * uz - vz * uy),
            *((wy * uy + wz * uz) / _RATE_UNIT, (wz * uy - wy * uz) / _RATE_UNIT),
            *(wx / _RATE_UNIT, swing / _RATE_UNIT),
        )

    def _gains(self, acceleration: Vector, rate: Vector) -> tuple[float, float]:
        """Return how much of the velocity to take off the velocity, and off "up"."""
        pull = GRAVITY * self._tick_s
        velocity, both, up = self._covariance
        jerk = math.dist(acceleration, self._acceleration)
        velocity += pull * (pull * up - 2 * both) + _SLIP + _SLIP_PER_JERK * jerk**2
        both -= pull * up
        up += _DRIFT + _DRIFT_PER_SPIN * math.hypot(*rate) ** 2
        up += _DRIFT_PER_JOLT * math.dist(rate, self._rate) ** 2
        total = velocity + _STILL + self._effort
        slowing, tilting = velocity / total, both / total
        self._covariance = velocity - slowing * velocity, both - slowing * both, up - tilting * both
        return slowing, tilting


def _counter_turned(vector: Vector, turn: Vector) -> Vector:
    """Return a fixed vector as the wrist sees it after turning by twice `turn` (Cayley)."""
    (x, y, z), (a, b, c) = vector, turn
    scale = 2 / (1 + a * a + b * b + c * c)
    cx, cy, cz = y * c - z * b, z * a - x * c, x * b - y * a
    return (
        x + scale * (cx + cy * c - cz * b),
        y + scale * (cy + cz * a - cx * c),
        z + scale * (cz + cx * b - cy * a),
    )
