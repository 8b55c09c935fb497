"""A shot's joints as the detector would get them: from the real pose model, or an imitation."""

from contextlib import closing

import numpy as np
from attrs import frozen
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter1d
from scipy.signal import lfilter

from sensors.camera.joints import ELBOWS, HIPS, SHOULDERS, SWAPPED, WRISTS, chest
from sensors.camera.lab.staging import Shot
from sensors.camera.unseen import without_unseen_arms
from sensors.motion.samples import Floats


@frozen(eq=False)
class Footage:
    """What the pose model reported in each frame of a shot. A frame with nobody in it is NaN."""

    shot: Shot
    joints: Floats
    visibility: Floats

    def seen(self) -> tuple[NDArray[np.bool_], Floats]:
        """Return which frames have the player in them, and those frames without unseen arms."""
        found, size = np.asarray(np.isfinite(self.joints).all(axis=(1, 2))), self.shot.picture_size
        return found, without_unseen_arms(self.joints[found], self.visibility[found], size)

    def frames(self) -> list[tuple[float, Floats]]:
        """Return the times and joints that the detector is fed."""
        found, joints = self.seen()
        return list(zip(self.shot.performance.times[found].tolist(), joints, strict=True))


def film(rng: np.random.Generator, shot: Shot) -> Footage:
    """Draw the shot, and follow its player through the pictures with the real pose model."""
    # An Intel Mac has neither OpenCV nor LiteRT, but can still `imitate`.
    from sensors.camera.lab.pictures import pictures
    from sensors.camera.tracker import Looks, Tracker

    joints, visibility = np.full_like(shot.joints, np.nan), np.zeros_like(shot.nearness)
    with closing(Tracker([1])) as tracker:
        place = tracker.places[1]
        for frame, picture in enumerate(pictures(rng, shot)):
            place.owner = place.owner or Looks.of(picture, shot.joints[frame])
            if body := tracker.track(shot.performance.times[frame], picture).get(1):
                joints[frame], visibility[frame] = body.joints, body.visibility
    return Footage(shot, joints, visibility)


def imitate(rng: np.random.Generator, shot: Shot) -> Footage:
    """Add errors like the pose model's to the shot's joints, a hundred times faster than `film`.

    They are jitter, drift, lag and scatter in blur, guesses at an arm seen end on, and wild frames.
    """
    flat, times, size = shot.joints, shot.performance.times, shot.body_size
    step = np.median(np.diff(times))
    looseness = np.array([0.5, 0.8, 0.8, 1.3, 1.3, 1.3, 1.3, 1, 1])[:, None]

    def drift(seconds: float) -> Floats:
        noise = gaussian_filter1d(rng.normal(size=flat.shape), seconds / step, axis=0)
        return np.asarray(noise / noise.std())

    kept = np.exp(-step / rng.uniform(0.001, 0.04))
    seen = flat[:1] + lfilter([1 - kept], [1, -kept], flat - flat[:1], axis=0)
    speeds = np.linalg.norm(np.gradient(flat, times, axis=0), axis=-1, keepdims=True)
    scatter = size * rng.uniform(0.001, 0.02) + rng.uniform(0, 0.012) * speeds
    seen += looseness * (scatter * rng.normal(size=flat.shape))
    seen += looseness * size * (rng.uniform(0, 0.03) * drift(0.15) + rng.normal(0, 0.02, (9, 2)))
    seen[:, HIPS] += rng.uniform(-0.2, 0.1) * (flat[:, HIPS] - chest(flat)[:, None])
    depth = (shot.nearness[:, WRISTS] - shot.nearness[:, SHOULDERS])[..., None].clip(1e-6)
    across = np.linalg.norm(flat[:, WRISTS] - flat[:, SHOULDERS], axis=-1, keepdims=True) / size
    end_on = (depth / np.hypot(depth, across)) ** 8
    for part, sag in ((ELBOWS, 0.25), (WRISTS, 0.08)):
        guess = 0.06 * rng.random() * drift(0.06)[:, part] + (0, sag * rng.random() ** 2)
        seen[:, part] += size * end_on * guess
    wild = rng.random((*flat.shape[:2], 1)) < 0.004 * rng.random()
    seen += wild * looseness * size * rng.normal(0, 0.2, flat.shape)
    swapped = rng.random(len(flat)) < 0.002 * rng.random()
    seen[swapped] = seen[swapped][:, SWAPPED]
    return Footage(shot, seen, ((seen > 0) & (seen < shot.picture_size)).all(axis=-1) * 1.0)
