"""Puts a performance on another body, before a camera with its own place, framing and rate."""

import numpy as np
from attrs import evolve, frozen

from sensors.camera.joints import ELBOWS, HIPS, NOSE, SHOULDERS, WRISTS, body_size, chest
from sensors.camera.lab.performances import Performance
from sensors.motion.samples import Floats

RATES_HZ = (15, 20, 24, 30, 30, 30, 30, 30)
FRAMINGS = {
    "whole": ((1.4, 3), (1.8, 3.2)),
    "waist-up": ((0.85, 1.3), (1.3, 2.2)),
    "chest-up": ((0.5, 0.75), (1, 1.5)),
}
"""For each framing, the ranges of body sizes seen below the shoulders, and of metres away."""


@frozen(eq=False)
class Shot:
    """Where a camera's picture truly has the joints of a performance, in each of its frames."""

    performance: Performance
    """The performance at the shot's own speed, with a frame for each of the shot's frames."""
    child: bool
    framing: str
    picture_size: tuple[int, int]
    body_size: float
    """The body's size in pixels."""
    joints: Floats
    nearness: Floats
    """How much nearer to the camera than the chest each joint is, in body sizes."""
    distance: float
    """The distance from the chest to the camera, in body sizes."""


def stage(
    rng: np.random.Generator, performance: Performance, child: bool, framing: str = ""
) -> Shot:
    """Stage a performance at a random speed, on a random body, and before a random camera.

    The camera is on a table or a television, and never quite in front.
    """
    framing = framing or str(rng.choice(list(FRAMINGS), p=(0.45, 0.35, 0.2)))
    below, metres = (rng.uniform(*each) for each in FRAMINGS[framing])
    timed = _retimed(rng, performance, np.exp(rng.uniform(-0.15, 0.15)) * (1.2 if child else 1))
    body = _reshaped(rng, timed.joints, child)
    unit, pixels = float(np.median(body_size(body))), rng.uniform(60, 100)
    seen = _from_camera(rng, body, metres * (0.8 if child else 1), child) / unit
    middle = np.median(chest(seen), axis=0)
    flat = seen[..., :2] / np.maximum(seen[..., 2:] / middle[2], 0.25) - middle[:2]
    corner = np.array([rng.uniform(1.6, 2.2), rng.uniform(0.85, 1.4)])
    size = round(2 * corner[0] * pixels), round((corner[1] + below) * pixels)
    nearness = chest(seen)[:, 2:] - seen[..., 2]
    return Shot(timed, child, framing, size, pixels, (flat + corner) * pixels, nearness, middle[2])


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
        blocks=tuple(t / speed for t in performance.blocks),
    )


def _reshaped(rng: np.random.Generator, joints: Floats, child: bool) -> Floats:
    """Return the joints on a body of random proportions.

    A six-year-old is under two thirds of an adult, with a larger head and shorter arms.
    """
    size, *parts = (rng.uniform(0.55, 0.8), 1.1, 0.95, 0.92, 0.92, 1) if child else (1,) * 6
    neck, width, upper, fore, trunk = parts * np.exp(rng.normal(0, (0.1, 0.08, 0.05, 0.05, 0.08)))
    middle, new = chest(joints)[:, None], np.empty_like(joints)
    new[:, :1] = middle + neck * (joints[:, NOSE, None] - middle)
    new[:, SHOULDERS] = middle + width * (joints[:, SHOULDERS] - middle)
    new[:, ELBOWS] = new[:, SHOULDERS] + upper * (joints[:, ELBOWS] - joints[:, SHOULDERS])
    new[:, WRISTS] = new[:, ELBOWS] + fore * (joints[:, WRISTS] - joints[:, ELBOWS])
    new[:, HIPS] = middle + trunk * (joints[:, HIPS] - middle)
    return np.asarray(size * new)


def _from_camera(rng: np.random.Generator, joints: Floats, distance: float, child: bool) -> Floats:
    """Return the joints in metres to the camera's right, below it and ahead of it."""
    bearing, height = rng.normal(0, 0.17), rng.uniform(-0.55, 0.25) + 0.3 * child
    eye = np.array([distance * np.cos(bearing), distance * np.sin(bearing), height])
    ahead = rng.normal(0, 0.1 * distance, 3) - eye
    ahead /= np.linalg.norm(ahead)
    across = np.cross(ahead, (0, rng.normal(0, 0.03), 1))
    across /= np.linalg.norm(across)
    return np.asarray((joints - eye) @ np.array([across, np.cross(ahead, across), ahead]).T)
