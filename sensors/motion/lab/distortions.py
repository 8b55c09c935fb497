"""Ways in which another person, or another band, would have recorded the same motion."""

import numpy as np
from attrs import evolve
from scipy.spatial.transform import Rotation

from sensors.motion.lab.takes import FULL_RATE_HZ, Take
from sensors.motion.samples import ACCELERATION, MIRROR, ROTATION, Floats, turned

_RETURN_S = (0.03, 0.1, 0.55, 0.65)
"""The times after an arrival at which a return's haste starts, is full, wanes and is over."""
_LAUNCH_S = 0.2


def rotation(axis: Floats, degrees: float) -> Floats:
    """Return the matrix of a rotation by `degrees` about `axis`."""
    turn = Rotation.from_rotvec(degrees * axis / np.linalg.norm(axis), degrees=True)
    return np.asarray(turn.as_matrix())


def any_rotation(rng: np.random.Generator) -> Floats:
    """Return the matrix of a uniformly random rotation."""
    return np.asarray(Rotation.from_quat(rng.normal(size=4)).as_matrix())


def rotated(take: Take, matrix: Floats) -> Take:
    return take.with_readings(turned(take.rows[:, 1:], matrix))


def rolled(take: Take, degrees: float) -> Take:
    """Return the take as if the band were turned by `degrees` around the forearm."""
    return rotated(take, rotation(np.array([1.0, 0, 0]), degrees))


def mirrored(take: Take) -> Take:
    """Return the take as if the other hand had made it."""
    other = take.with_readings(take.rows[:, 1:] * MIRROR[: take.rows.shape[1] - 1])
    return evolve(other, hand="left" if take.hand == "right" else "right")


def without_gyroscope(take: Take) -> Take:
    return take.with_readings(take.rows[:, ACCELERATION])


def clipped(take: Take, limit_g: float, limit_dps: float = 2000) -> Take:
    """Return the take with its readings cut off at these limits, in g and degrees a second."""
    limits = np.repeat([limit_g, limit_dps], 3)[: take.rows.shape[1] - 1]
    return take.with_readings(take.rows[:, 1:].clip(-limits, limits))


def resampled(take: Take, rate_hz: float, gyroscope_lag_s: float = 0) -> Take:
    """Return the take sampled at `rate_hz`, with its gyroscope late by `gyroscope_lag_s`.

    No filter is applied first, which is the harder case: fast ringing shows up as noise.
    """
    old_times, *old = take.rows.T
    times = np.arange(old_times[0], old_times[-1], 1 / rate_hz)
    lags = np.repeat([0, gyroscope_lag_s], 3)
    columns = [
        np.interp(times - lag, old_times, each) for lag, each in zip(lags, old, strict=False)
    ]
    return evolve(take, rows=np.column_stack([times, *columns]))


def filtered(take: Take, rate_hz: float) -> Take:
    """Return the take sampled at `rate_hz` by a band that averages between its samples."""
    fine = resampled(take, FULL_RATE_HZ)
    means = smooth(fine.rows[:, 1:], round(FULL_RATE_HZ / rate_hz))
    return resampled(fine.with_readings(means), rate_hz)


def snapped_home(take: Take, haste: float) -> Take:
    """Return the take with each punch's return made `haste` times as fast.

    The pace changes where the fist is nearly still, so acceleration grows as its square.
    """
    times = take.rows[:, 0]
    pace = np.ones_like(times)
    for arrival, gap in zip(take.arrivals, np.diff(take.arrivals, append=np.inf), strict=True):
        if gap > _RETURN_S[-1] + _LAUNCH_S:
            pace += np.interp(times - arrival, _RETURN_S, (0, haste - 1, haste - 1, 0))
    hastened = times[0] + np.cumsum(np.diff(times, prepend=times[0]) / pace)
    up = gravity(take)
    felt = up + pace[:, None] ** 2 * (take.rows[:, ACCELERATION] - up)
    rows = np.column_stack([hastened, felt, pace[:, None] * take.rows[:, ROTATION]])
    return evolve(take, rows=rows, arrivals=np.interp(take.arrivals, times, hastened))


def weakened(take: Take, strength: float, slower: float = 1) -> Take:
    """Return the take with its acceleration scaled by `strength`, lasting `slower` times as long.

    Gravity is kept. Turning is scaled only by the change of pace.
    """
    up = gravity(take)
    felt = up + strength * (take.rows[:, ACCELERATION] - up)
    rows = np.column_stack([take.rows[:, 0] * slower, felt, take.rows[:, ROTATION] / slower])
    return evolve(take, rows=rows, arrivals=take.arrivals * slower)


def gravity(take: Take) -> Floats:
    """Estimate what gravity adds to each row's acceleration, in the wrist's axes.

    It is the direction of the mean reading over the second around, in a frame that does not turn.
    """
    attitudes = turns(take)
    fixed = np.einsum("nij,nj->ni", attitudes, take.rows[:, ACCELERATION])
    mean = smooth(fixed, round(1 / np.diff(take.rows[:, 0]).mean()))
    mean /= np.maximum(np.linalg.norm(mean, axis=1, keepdims=True), 0.5)
    return np.asarray(np.einsum("nij,ni->nj", attitudes, mean))


def turns(take: Take) -> Floats:
    """Return how the wrist has turned since the start, as a matrix for each row.

    With no gyroscope, each is the identity.
    """
    rates = take.rows[:, ROTATION] if take.has_gyroscope else np.zeros((len(take.rows), 3))
    steps = (rates[1:] + rates[:-1]) / 2 * np.diff(take.rows[:, :1], axis=0)
    matrices = Rotation.from_rotvec(np.vstack([np.zeros(3), steps]), degrees=True).as_matrix()
    # A running product, by doubling.
    for reach in 2 ** np.arange(len(steps).bit_length() * take.has_gyroscope):
        matrices[reach:] = matrices[:-reach] @ matrices[reach:]
    return np.asarray(matrices)


def smooth(values: Floats, count: int) -> Floats:
    """Return a centred running mean over about `count` rows."""
    half = count // 2
    sums = np.pad(values, ((half + 1, half), (0, 0)), mode="edge").cumsum(axis=0)
    return np.asarray((sums[2 * half + 1 :] - sums[: len(values)]) / (2 * half + 1))


def by_another_person(take: Take, rng: np.random.Generator) -> Take:
    """Return the take made softer or harder, slower or quicker, snapped home or on a bag."""
    if take.kinds and rng.random() < 0.4:
        take = snapped_home(take, rng.uniform(1.1, 2))
    weakest, strongest = (0.35, 1.8) if take.kinds else (0.8, 1.5)
    strength = np.exp(rng.uniform(np.log(weakest), np.log(strongest)))
    take = weakened(take, strength, strength**-0.25 * np.exp(rng.uniform(-0.2, 0.15)))
    take = resampled(take, FULL_RATE_HZ)
    return _stopped_short(take, rng) if rng.random() < 0.3 else take


def by_another_band(take: Take, rng: np.random.Generator) -> Take:
    """Return the take as read by a random make of band, which sits askew, rings and is knocked."""
    take = rotated(take, rotation(rng.normal(size=3), rng.normal(0, 14)))
    readings = take.rows[:, 1:] + _noise(take.rows[:, 1:], rng) + _knocks(take, rng)
    readings *= np.exp(rng.normal(0, 0.03, readings.shape[1]))
    take = take.with_readings(smooth(readings, rng.choice([1, 1, 1, 3, 7, 9])))
    # Some loggers' two sensors are out of step by several samples.
    lag_s = rng.normal(0, rng.choice([0.004, 0.004, 0.015, 0.05]))
    take = resampled(take, rng.choice([25, 25, 33, 50, 62.5, 100, 100, 200]), lag_s)
    limit_g = rng.choice([2, 4, 8, 16], p=[0.04, 0.2, 0.4, 0.36])
    return clipped(take, limit_g, rng.choice([500, 1000, 2000], p=[0.08, 0.12, 0.8]))


def _stopped_short(take: Take, rng: np.random.Generator) -> Take:
    """Stop each punch as a locked elbow or a bag does, losing its speed later and more suddenly."""
    times, along = take.rows[:, 0], take.rows[:, 1].copy()
    width = rng.uniform(0.008, 0.03)
    part = rng.uniform(0.3, 0.9)
    for arrival in take.arrivals:
        near = np.abs(times - arrival) < 0.1
        braking = part * along[near].clip(max=0)
        pulse = np.exp(-0.5 * ((times[near] - arrival) / width) ** 2)
        along[near] += braking.sum() * pulse / pulse.sum() - braking
    return take.with_readings(np.column_stack([along, take.rows[:, 2:]]))


def _noise(readings: Floats, rng: np.random.Generator) -> Floats:
    """Return hiss, sway, and a wobble that grows with the motion, as flesh and strap add."""
    hiss, sway, wobble = (
        smooth(smooth(rng.normal(size=readings.shape), count), count) * np.sqrt(count)
        for count in (1, 41, 7)
    )
    felt = readings[:, :3]
    motion = smooth(np.linalg.norm(felt - smooth(felt, 61), axis=1, keepdims=True), 15)
    levels = rng.uniform(0, (0.05, 0.15, 0.25))
    noise = levels[0] * hiss + levels[1] * sway + levels[2] * motion.clip(max=5) * wobble
    return np.asarray(noise * _per_g(readings.shape[1]))


def _knocks(take: Take, rng: np.random.Generator) -> Floats:
    """Return short ringing jolts, at random and as fists arrive, so that they signal no punch."""
    times = take.rows[:, 0]
    knocks = np.zeros_like(take.rows[:, 1:])
    at_random = rng.uniform(times[0], times[-1], rng.poisson(0.15 * (times[-1] - times[0])))
    on_arrival = take.arrivals[rng.random(len(take.arrivals)) < 0.4]
    for start in np.searchsorted(times, [*at_random, *on_arrival]):
        age = times[start : start + 50] - times[min(start, len(times) - 1)]
        ring = np.exp(-age / rng.uniform(0.003, 0.05)) * np.cos(rng.uniform(50, 300) * age)
        size = rng.normal(0, rng.uniform(0.5, 5), knocks.shape[1])
        knocks[start : start + 50] += ring[:, None] * size * _per_g(knocks.shape[1])
    return knocks


def _per_g(columns: int) -> Floats:
    """Return how much each column is shaken, for each g that shakes the accelerometer."""
    return np.array([1.0, 1, 1, 120, 50, 50][:columns])
