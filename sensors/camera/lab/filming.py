"""A performance as the pose model would report it: on another body, camera and frame rate."""

import numpy as np
from attrs import evolve, frozen
from scipy.ndimage import gaussian_filter1d
from scipy.signal import lfilter

from sensors.camera.joints import ELBOWS, HIPS, NOSE, SHOULDERS, SWAPPED, WRISTS, body_size, chest
from sensors.camera.lab.performances import Performance
from sensors.motion.samples import Floats

RATES_HZ = (15, 15, 20, 24, 30, 30, 30, 30, 60)
FOCAL_PIXELS = 900


@frozen(eq=False)
class Footage:
    """A performance with the joints that the pose model would report, in pixels, for each frame."""

    performance: Performance
    """The performance at the footage's own speed, with a frame for each of the footage's frames."""
    joints: Floats


def film(
    rng: np.random.Generator, performance: Performance, child: bool, rough: float = 1
) -> Footage:
    """Simulate filming a performance on a random body and camera, with the pose model's errors.

    `rough` scales those errors and the spread of bodies and speeds.
    """
    speed = np.exp(rng.uniform(-0.2, 0.2) * rough) * (1.2 if child else 1)
    timed = _retimed(rng, performance, speed)
    body = _reshaped(rng, timed.joints, child, rough)
    flat = _projected(rng, body, child)
    return Footage(timed, _misplaced(rng, timed.times, flat, body, rough))


def _retimed(rng: np.random.Generator, performance: Performance, speed: float) -> Performance:
    step, end = 1 / rng.choice(RATES_HZ), performance.times[-1] / speed
    times = np.arange(0, end, step)
    times = times + step * rng.uniform(0, 0.5) * rng.uniform(0, 1, len(times))
    times = times[(rng.random(len(times)) > 0.12 * rng.random() ** 2) | (times < step)]
    columns = performance.joints.reshape(len(performance.times), -1).T
    joints = np.array([np.interp(times * speed, performance.times, each) for each in columns])
    return evolve(
        performance,
        times=times,
        joints=joints.T.reshape(len(times), -1, 3),
        marks=tuple(evolve(mark, t=mark.t / speed) for mark in performance.marks),
        unclear=tuple((start / speed, stop / speed) for start, stop in performance.unclear),
    )


def _reshaped(rng: np.random.Generator, joints: Floats, child: bool, rough: float) -> Floats:
    """Return the joints on a body of random proportions.

    A six-year-old is under two thirds of an adult, with a larger head and shorter arms.
    """
    size, *parts = (rng.uniform(0.55, 0.8), 1.15, 0.95, 0.9, 0.9, 1) if child else (1,) * 6
    neck, width, upper, fore, trunk = parts * np.exp(
        rough * rng.normal(0, (0.15, 0.1, 0.08, 0.08, 0.1))
    )
    middle, new = chest(joints)[:, None], np.empty_like(joints)
    new[:, :1] = middle + neck * (joints[:, NOSE, None] - middle)
    new[:, SHOULDERS] = middle + width * (joints[:, SHOULDERS] - middle)
    new[:, ELBOWS] = new[:, SHOULDERS] + upper * (joints[:, ELBOWS] - joints[:, SHOULDERS])
    new[:, WRISTS] = new[:, ELBOWS] + fore * (joints[:, WRISTS] - joints[:, ELBOWS])
    new[:, HIPS] = middle + trunk * (joints[:, HIPS] - middle)
    return np.asarray(size * new)


def _projected(rng: np.random.Generator, joints: Floats, child: bool) -> Floats:
    """Project the joints into a camera on a table or a television, never quite in front."""
    distance, bearing = rng.uniform(1.3, 3.2), rng.normal(0, 0.2)
    height = rng.uniform(-0.7, 0.3) + 0.35 * child
    eye = np.array([distance * np.cos(bearing), distance * np.sin(bearing), height])
    ahead = rng.normal(0, 0.1 * distance, 3) - eye
    ahead /= np.linalg.norm(ahead)
    across = np.cross(ahead, (0, rng.normal(0, 0.03), 1))
    across /= np.linalg.norm(across)
    seen = (joints - eye) @ np.array([across, np.cross(ahead, across), ahead]).T
    return np.asarray(FOCAL_PIXELS * seen[..., :2] / np.maximum(seen[..., 2:], 0.3))


def _misplaced(
    rng: np.random.Generator, times: Floats, flat: Floats, body: Floats, rough: float
) -> Floats:
    """Add the pose model's errors to the projected joints.

    They are jitter, drift, lag and scatter in blur, guesses at an arm seen end on, and wild frames.
    """
    size, step = np.median(body_size(flat)), np.median(np.diff(times))
    looseness = np.array([0.5, 0.6, 0.6, 1.2, 1.2, 1.3, 1.3, 1, 1])[:, None] * rough

    def drift(seconds: float) -> Floats:
        noise = gaussian_filter1d(rng.normal(size=flat.shape), seconds / step, axis=0)
        return np.asarray(noise / noise.std())

    kept = np.exp(-step / rng.uniform(0.001, 0.045))
    seen = flat[:1] + lfilter([1 - kept], [1, -kept], flat - flat[:1], axis=0)
    speeds = np.linalg.norm(np.gradient(flat, times, axis=0), axis=-1, keepdims=True)
    scatter = size * rng.uniform(0.002, 0.018) + rng.uniform(0, 0.012) * speeds
    seen += looseness * (scatter * rng.normal(size=flat.shape))
    seen += looseness * size * rng.uniform(0, 0.025) * drift(0.15)
    reach = body[:, WRISTS] - body[:, SHOULDERS]
    end_on = (reach[..., :1] / np.linalg.norm(reach, axis=-1, keepdims=True)).clip(0) ** 8
    for part, sag in ((ELBOWS, 0.22), (WRISTS, 0.06)):
        guess = 0.05 * rng.random() * drift(0.06)[:, part] + (0, sag * rng.random() ** 2)
        seen[:, part] += rough * size * end_on * guess
    wild = rng.random((*flat.shape[:2], 1)) < 0.004 * rough * rng.random()
    seen += wild * looseness * size * rng.normal(0, 0.2, flat.shape)
    swapped = rng.random(len(flat)) < 0.002 * rough * rng.random()
    seen[swapped] = seen[swapped][:, SWAPPED]
    return np.asarray(seen)
