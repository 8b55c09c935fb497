"""Key poses whose arms go with the shoulders, and clips that are a function of time."""

import math
from collections.abc import Callable

import numpy as np
from attrs import evolve

from models.workshop.poses import READY
from models.workshop.posing import SIDES, ArmPose, Clip, KeyPose, shoulders, turned
from models.workshop.skeleton import Point

LEVEL: Point = (0, 0, 0)

Movement = Callable[[float], KeyPose]
"""A pose for each share of a clip's length, from 0 to 1."""


def fist(out: float, ahead: float, up: float, shrug: float = 0.04) -> ArmPose:
    """Return an arm that is bent as in the stance, for `figure`."""
    return evolve(READY, glove=(out, ahead, up), shoulder=(0, 0.04, shrug))


def paw(out: float, ahead: float, up: float, shrug: float = 0.04) -> ArmPose:
    """Return an arm whose elbow is out and whose glove droops, for `figure`."""
    return ArmPose(
        (out, ahead, up), (1, -0.3, -0.6), (0.3, 0.2, 1), (0, 0.03, shrug), (0, 0, -0.35)
    )


def stretched(out: float, ahead: float, up: float) -> ArmPose:
    """Return an arm that is held out to the side or overhead, for `figure`."""
    shrug = 0, 0, max(0, up / 9)
    return ArmPose((out, ahead, up), (0.6, -0.3, -0.6), (-up, -0.8, out), shrug)


def hanging(out: float, ahead: float, up: float, shrug: float = 0) -> ArmPose:
    """Return an arm that points downwards, for `figure`."""
    return ArmPose((out, ahead, up), (0.8, -0.8, 0), (0.8, 0.6, 0), (0, 0.02, shrug))


ON_HIP = ArmPose((0.29, 0.02, -0.4), (1, -0.25, 0.2), (0.6, 0.8, -0.3), wrist=(-0.4, 0, 0))
BEHIND_BACK = ArmPose((0.3, -0.34, -0.34), (1, -0.2, 0.2), (0, -1, 0))
TOGETHER = ArmPose((0.115, 0.33, -0.12), (1, -0.1, -0.4), (0, 0.5, 1), wrist=(-0.6, 0, 0.1))


def figure(
    hips: Point,
    chest: Point,
    head: Point,
    right: ArmPose,
    left: ArmPose | None = None,
    *,
    feet: tuple[Point, Point] = (LEVEL, LEVEL),
    pelvis: Point = LEVEL,
    tumble: Point = LEVEL,
) -> KeyPose:
    """Return a key pose whose gloves are measured from midway between the shoulders.

    The arms twist and tip with the chest, but do not bow with it. Without `left`, both are alike.
    """
    pose = KeyPose(hips, chest, head, right, left or right, *feet, pelvis, tumble)
    middle, turn = shoulders(pose), turned(np.array([(chest[0], 0, chest[2])])).as_matrix()[0]

    def carried(arm: ArmPose, side: str) -> ArmPose:
        flip = SIDES[side]
        vectors = np.array([arm.glove, arm.elbow, arm.knuckles, arm.wrist]) * flip @ turn.T
        vectors[0] += middle
        glove, elbow, knuckles, wrist = map(tuple, (vectors * flip).tolist())
        return ArmPose(glove, elbow, knuckles, arm.shoulder, wrist)

    return evolve(pose, right=carried(pose.right, "R"), left=carried(pose.left, "L"))


def apart(width: float, right: float = 0, left: float = 0) -> tuple[Point, Point]:
    """Return feet that are each `width` further out than in the stance, and lifted so high."""
    return (width, 0, max(0, right)), (width, 0, max(0, left))


def wave(share: float, cycles: float = 1, lag: float = 0) -> float:
    """Return a sine wave from -1 to 1, `lag` of a cycle late."""
    return math.sin(math.tau * (share * cycles - lag))


def shift(share: float, cycles: float = 1, lag: float = 0, snap: float = 1.8) -> float:
    """Return a wave that lingers at -1 and 1, as weight does on either foot."""
    return math.tanh(snap * wave(share, cycles, lag)) / math.tanh(snap)


def bounce(share: float, beats: float, lag: float = 0) -> float:
    """Return a ball's bounces, from 0 on each beat to 1 between them."""
    return abs(wave(share, beats / 2, lag / 2))


def keys_of(movement: Movement, frames: int, start: int = 0) -> dict[int, KeyPose]:
    """Return a key for each of a movement's frames, beginning on frame `start`."""
    return {start + frame: movement(frame / frames) for frame in range(frames + 1)}


def looped(movement: Movement, frames: int) -> Clip:
    """Return the clip of a movement that ends where it begins."""
    return Clip(keys_of(movement, frames))
