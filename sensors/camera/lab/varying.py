"""Makes more examples to fit on from those that there are, which are of few people."""

import numpy as np
from attrs import evolve
from scipy.ndimage import gaussian_filter1d
from scipy.spatial.transform import Rotation

from sensors.camera.joints import ELBOWS, NOSE, SHOULDERS, WRISTS, chest
from sensors.camera.lab.filming import Footage
from sensors.camera.lab.performances import Performance
from sensors.motion.samples import Floats


def restyled(rng: np.random.Generator, performance: Performance) -> Performance:
    """Return the same moves in another style: another aim, sweep, stance and use of the trunk."""
    joints = performance.joints.copy()

    def turning(*spread: float) -> Rotation:
        """Return a turn for each frame, partly fixed and partly wandering."""
        noise = gaussian_filter1d(rng.normal(size=(len(joints), 3)), rng.uniform(6, 20), axis=0)
        return Rotation.from_rotvec(spread * (rng.normal(size=3) + 0.7 * noise / noise.std()))

    middle, across = chest(joints), np.diff(joints[:, SHOULDERS], axis=1)[:, 0]
    turn = np.unwrap(np.arctan2(across[:, 0], -across[:, 1]))
    more = rng.uniform(-0.7, 0.5) * (turn - rng.random() * np.median(turn))
    trunk = turning(0.06, 0, 0.15) * Rotation.from_rotvec(np.outer(more, (0, 0, 1)))
    for arm in (0, 1):
        shoulder, elbow, wrist = (joints[:, each][:, arm] for each in (SHOULDERS, ELBOWS, WRISTS))
        aim = turning(0.12, 0.14, 0.15)
        upper_arm, forearm = aim.apply(elbow - shoulder), aim.apply(wrist - elbow)
        # A bent arm may be held in many ways, but a straight one in only one.
        bent = np.linalg.norm(_unit(upper_arm) - _unit(forearm), axis=1, keepdims=True)
        forearm = Rotation.from_rotvec(bent * turning(0.1, 0.1, 0.1).as_rotvec()).apply(forearm)
        reach = upper_arm + forearm
        swivel = Rotation.from_rotvec(turning(0.25, 0, 0).as_rotvec()[:, :1] * _unit(reach))
        shoulder[:] = middle + trunk.apply(shoulder - middle)
        elbow[:], wrist[:] = shoulder + swivel.apply(upper_arm), shoulder + reach
    joints[:, NOSE] = middle + turning(0.15, 0.12, 0.2).apply(joints[:, NOSE] - middle)
    joints += rng.uniform(-0.9, 0.4) * (middle - middle.mean(axis=0))[:, None]
    return evolve(performance, joints=joints)


def distorted(rng: np.random.Generator, footage: Footage) -> Footage:
    """Return drawn footage with its errors scaled, and its shapes and sweeps slightly changed."""
    shot = footage.shot
    about_chest = shot.joints - chest(shot.joints)[:, None]
    sweep = about_chest - gaussian_filter1d(about_chest, 12, axis=0)
    change = about_chest @ rng.normal(0, 0.06, (2, 2)) + rng.uniform(-0.15, 0.15) * sweep
    joints = shot.joints + change + shot.body_size * rng.normal(0, 0.03, (9, 2))
    errors = rng.uniform(0.5, 1.15) * (footage.joints - shot.joints)
    return Footage(evolve(shot, joints=joints), joints + errors, footage.visibility)


def with_errors_of(rng: np.random.Generator, footage: Footage, drawn: Footage) -> Footage:
    """Return the footage with the jitter and slips that the pose model made in drawn footage."""
    errors = np.nan_to_num(drawn.joints - drawn.shot.joints) / drawn.shot.body_size
    errors -= 0.5 * np.median(errors, axis=0)
    frames = (np.arange(len(footage.joints)) + rng.integers(len(errors))) % len(errors)
    added = rng.uniform(0, 0.8) * footage.shot.body_size * errors[frames]
    return evolve(footage, joints=footage.joints + added)


def _unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))
