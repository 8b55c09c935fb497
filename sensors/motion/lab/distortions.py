"""Ways in which another person, or another band, would have recorded the same motion."""

import numpy as np
from attrs import evolve

from sensors.motion.lab.takes import Take
from sensors.motion.samples import Floats


def rotation(axis: Floats, degrees: float) -> Floats:
    cross = np.cross(np.eye(3), axis / np.linalg.norm(axis))
    angle = np.radians(degrees)
    return np.asarray(np.eye(3) + np.sin(angle) * cross + (1 - np.cos(angle)) * cross @ cross)


def any_rotation(rng: np.random.Generator) -> Floats:
    matrix, triangle = np.linalg.qr(rng.normal(size=(3, 3)))
    matrix = matrix * np.sign(np.diag(triangle))
    return np.asarray(matrix * np.linalg.det(matrix))


def rotated(take: Take, matrix: Floats) -> Take:
    return take.with_readings(take.rows[:, 1:] @ matrix.T)


def mirrored(take: Take) -> Take:
    other = take.with_readings(take.rows[:, 1:] * (1, -1, 1))
    return evolve(other, hand="left" if take.hand == "right" else "right")


def clipped(take: Take, limit_g: float) -> Take:
    return take.with_readings(take.rows[:, 1:].clip(-limit_g, limit_g))


def resampled(take: Take, rate_hz: float) -> Take:
    """With no filter first, which is the harder case: fast ringing shows up as noise."""
    old = take.rows
    times = np.arange(old[0, 0], old[-1, 0], 1 / rate_hz)
    columns = [np.interp(times, old[:, 0], old[:, axis]) for axis in (1, 2, 3)]
    return evolve(take, rows=np.column_stack([times, *columns]))


def slowed(take: Take, factor: float) -> Take:
    return evolve(take, rows=take.rows * (factor, 1, 1, 1), arrivals=take.arrivals * factor)


def scaled(take: Take, strength: float | Floats) -> Take:
    """Scale the motion, keeping gravity: the direction of the mean over the second around."""
    xyz = take.rows[:, 1:]
    gravity = smooth(xyz, round(1 / np.diff(take.rows[:, 0]).mean()))
    gravity /= np.maximum(np.linalg.norm(gravity, axis=1, keepdims=True), 0.5)
    return take.with_readings(gravity + strength * (xyz - gravity))


def smooth(values: Floats, count: int) -> Floats:
    """A centred running mean over about `count` rows."""
    half = count // 2
    sums = np.pad(values, ((half + 1, half), (0, 0)), mode="edge").cumsum(axis=0)
    return np.asarray((sums[2 * half + 1 :] - sums[: len(values)]) / (2 * half + 1))


def disguised(take: Take, rng: np.random.Generator) -> Take:
    """All of the above at random, with a strap that slips, rings and gets knocked."""
    take = resampled(slowed(take, np.exp(rng.uniform(-0.3, 0.3))), 200)
    weakest, strongest = (0.4, 1.3) if take.kinds else (0.8, 1.7)
    strength = np.exp(rng.uniform(np.log(weakest), np.log(strongest)))
    take = scaled(take, strength * np.exp(rng.normal(0, 0.15, 3)))
    take = _stopped_short(take, rng) if rng.random() < 0.3 else take
    roll = rotation(np.array([1.0, 0, 0]), rng.normal(0, 18))
    take = rotated(take, rotation(rng.normal(size=3), rng.normal(0, 14)) @ roll)
    xyz = smooth(take.rows[:, 1:], rng.choice([1, 1, 3, 7]))
    take = take.with_readings(xyz + _noise(xyz, rng) + _knocks(take, rng))
    take = resampled(take, rng.choice([25, 33, 50, 62.5, 100, 100, 200]))
    take = clipped(take, rng.choice([2, 4, 8, 16], p=[0.04, 0.2, 0.36, 0.4]))
    return mirrored(take) if rng.random() < 0.5 else take


def _stopped_short(take: Take, rng: np.random.Generator) -> Take:
    """As by a locked elbow or a bag: the same speed is lost later and more suddenly."""
    times, along = take.rows[:, 0], take.rows[:, 1].copy()
    width = rng.uniform(0.008, 0.03)
    part = rng.uniform(0.3, 0.9)
    for arrival in take.arrivals:
        near = np.abs(times - arrival) < 0.1
        braking = part * along[near].clip(max=0)
        pulse = np.exp(-0.5 * ((times[near] - arrival) / width) ** 2)
        along[near] += braking.sum() * pulse / pulse.sum() - braking
    return take.with_readings(np.column_stack([along, take.rows[:, 2:]]))


def _noise(xyz: Floats, rng: np.random.Generator) -> Floats:
    """Hiss, sway, and a wobble that grows with the motion, as flesh and strap add."""
    hiss, sway, wobble = (
        smooth(smooth(rng.normal(size=xyz.shape), count), count) * np.sqrt(count)
        for count in (1, 41, 7)
    )
    motion = np.linalg.norm(xyz - smooth(xyz, 61), axis=1, keepdims=True)
    levels = rng.uniform(0, (0.05, 0.2, 0.25))
    return np.asarray(levels[0] * hiss + levels[1] * sway + levels[2] * smooth(motion, 15) * wobble)


def _knocks(take: Take, rng: np.random.Generator) -> Floats:
    """Short ringing jolts: at random, and as fists arrive, so that they are no sign of a punch."""
    times = take.rows[:, 0]
    knocks = np.zeros((len(times), 3))
    at_random = rng.uniform(times[0], times[-1], rng.poisson(0.15 * (times[-1] - times[0])))
    on_arrival = take.arrivals[rng.random(len(take.arrivals)) < 0.3]
    for start in np.searchsorted(times, [*at_random, *on_arrival]):
        age = times[start : start + 50] - times[min(start, len(times) - 1)]
        ring = np.exp(-age / rng.uniform(0.003, 0.05)) * np.cos(rng.uniform(50, 300) * age)
        knocks[start : start + 50] += ring[:, None] * rng.normal(0, rng.uniform(0.5, 5), 3)
    return knocks
