"""A band that is being handled: picked up, turned over, strapped on, tugged and put down."""

import numpy as np
from scipy.spatial.transform import Rotation

from sensors.motion.lab.distortions import any_rotation
from sensors.motion.lab.takes import FULL_RATE_HZ, Take
from sensors.motion.samples import GRAVITY, Floats

_SECONDS = 5.0
_STROKES = (
    # How many to expect, their range of seconds, and the most metres and radians a second.
    (2.0, (0.4, 1.0), 0.6, 3.0),  # Carried somewhere.
    (3.0, (0.15, 0.5), 0.15, 8.0),  # Turned in the fingers, or round the wrist.
    (3.0, (0.08, 0.25), 0.4, 4.0),  # Tugged, as a strap is pulled tight or torn open.
)
_KNOCKS = 4.0


def handled(rng: np.random.Generator) -> Take:
    """Simulate a few seconds of handling, in which the band may face any way and go anywhere."""
    times = np.arange(0, _SECONDS, 1 / FULL_RATE_HZ)
    place = np.zeros((len(times), 3))
    attitude = Rotation.from_matrix(np.tile(any_rotation(rng), (len(times), 1, 1)))
    for count, durations, speed, spin in _STROKES:
        for start in rng.uniform(0.3, _SECONDS, rng.poisson(count)):
            seconds = rng.uniform(*durations)
            part = ((times - start) / seconds).clip(0, 1)[:, None] ** rng.uniform(0.9, 1.8)
            progress = seconds * part**3 * (10 - 15 * part + 6 * part**2)
            place += progress * _up_to(speed, rng)
            attitude = attitude * Rotation.from_rotvec(progress * _up_to(spin, rng))
    place += attitude.apply(_up_to(0.04, rng))
    felt = np.gradient(np.gradient(place, times, axis=0), times, axis=0) / GRAVITY + (0, 0, 1)
    for start in rng.uniform(0.3, _SECONDS, rng.poisson(_KNOCKS)):
        age = (times - start).clip(0)[:, None]
        ring = np.sin(rng.uniform(60, 400) * age) * np.exp(-age / rng.uniform(0.005, 0.05))
        felt += ring * _up_to(10, rng)
    rates = (attitude[:-1].inv() * attitude[1:]).as_rotvec(degrees=True) * FULL_RATE_HZ
    rows = np.column_stack([times[1:], attitude.apply(felt, inverse=True)[1:], rates])
    return Take("simulated/handling", "right", rows, np.zeros(0), ())


def _up_to(most: float, rng: np.random.Generator) -> Floats:
    """Return a vector in any direction, no longer than `most`."""
    way = rng.normal(size=3)
    return np.asarray(way * rng.uniform(0, most) / np.linalg.norm(way))
