"""Inverse kinematics: bringing a glove the last of the way, and a foot to its place.

It works on three points, for which plain floats are several times as quick as arrays.
"""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from game.animation.poses import Clip, Pose, Skeleton, side
from game.animation.quaternions import Floats
from rules.core.inputs import Hand

MOST_SHOULDER_SLIDE = MOST_SINK = 0.2
STRAIGHTEST_LEG, STRAIGHTEST_ARM, HOOKED_ARM = 0.9995, 0.995, 0.76
"""Each is a share of the limb's whole length."""

Vector = Sequence[float]


def reaching(
    skeleton: Skeleton, pose: Pose, hand: Hand, target: Floats, hooking: float = 0
) -> Pose:
    """Return the pose with one arm bent and swung so that its glove reaches for `target`.

    As far as the arm is `hooking`, from 0 to 1, the shoulder rolls forward before the elbow opens.
    """
    names = "upper_arm", "forearm", "hand", "glove"
    joints = [skeleton.index(f"{name}.{side(hand)}") for name in names]
    places = skeleton.places(pose)
    elbow, _, glove = (places.take(joints[1:], axis=0) - places[joints[0]]).tolist()
    goal = (target - places[joints[0]]).tolist()
    whole = math.hypot(*elbow) + math.dist(elbow, glove)
    needed = (math.hypot(*goal) - MOST_SHOULDER_SLIDE) / whole
    straightest = min(STRAIGHTEST_ARM, max(needed, 1 - hooking * (1 - HOOKED_ARM)))
    at_shoulder, at_elbow, short = bend(elbow, glove, goal, straightest)

    turns, offsets = pose.turns.copy(), pose.offsets
    for joint, turn in zip(joints, (at_shoulder, at_elbow, at_elbow, at_elbow), strict=True):
        turns[joint] = _product(turn, turns[joint].tolist())
    if short > 0:
        # Past the arm's length the shoulder rolls forward, and the vest stretches after it.
        collarbone, offsets = skeleton.parents[joints[0]], offsets.copy()
        w, x, y, z = turns[skeleton.parents[collarbone]].tolist()
        slide = min(short, MOST_SHOULDER_SLIDE)
        offsets[collarbone] += slide * np.array(_rotated((w, -x, -y, -z), _unit(goal)))
    return Pose(turns, offsets)


def standing(skeleton: Skeleton, clip: Clip, ankles: Mapping[str, Floats]) -> Clip:
    """Return the clip with each leg bent so that its ankle follows its path in `ankles`.

    The paths are keyed "L" and "R". The hips sink where a leg could not reach.
    """
    legs = {
        s: [skeleton.index(f"{bone}.{s}") for bone in ("thigh", "shin", "foot")] for s in ankles
    }
    turns, offsets, places = clip.turns.copy(), clip.offsets.copy(), skeleton.paths(clip)
    longest = STRAIGHTEST_LEG * np.abs(skeleton.t_offsets[legs["L"][1:], 2]).sum()
    x, y, z = np.array([places[:, legs[s][0]] - ankles[s] for s in legs]).T
    sink = (z - np.sqrt(np.maximum(longest**2 - x**2 - y**2, 0))).max(axis=1).clip(0, MOST_SINK)
    offsets[:, skeleton.index("hips"), 2] -= sink
    for each, (thigh, shin, foot) in legs.items():
        goals = ankles[each] + np.outer(sink, (0, 0, 1))
        points = np.stack([places[:, shin], places[:, foot], goals], axis=1) - places[:, [thigh]]
        for frame, (knee, ankle, goal) in enumerate(points.tolist()):
            for joint, turn in zip((thigh, shin), bend(knee, ankle, goal, 1)[:2], strict=True):
                turns[frame, joint] = _product(turn, turns[frame, joint].tolist())
    return Clip(turns, offsets, clip.keyed)


def bend(
    middle: Vector, tip: Vector, goal: Vector, straightest: float
) -> tuple[Vector, Vector, float]:
    """Bend a two-bone limb to `goal`. Return each bone's further turn, and how far short it falls.

    All three points are measured from the limb's root.
    """
    second = _sum(1, tip, -1, middle)
    upper, lower, distance = math.hypot(*middle), math.hypot(*second), math.hypot(*goal)
    aim = _unit(goal)
    span = min(max(distance, abs(upper - lower) + 0.05), (upper + lower) * straightest)
    swing = _between(tip, aim)
    swung = _rotated(swing, middle)
    outward = _unit(_sum(1, swung, -_dot(swung, aim), aim))
    along = (span**2 + upper**2 - lower**2) / (2 * span)
    bent = _sum(along, aim, math.sqrt(max(0, upper**2 - along**2)), outward)
    at_root = _product(_between(swung, bent), swing)
    at_middle = _product(_between(_rotated(swing, second), _sum(span, aim, -1, bent)), swing)
    return at_root, at_middle, distance - span


def _sum(p: float, a: Vector, q: float, b: Vector) -> Vector:
    return p * a[0] + q * b[0], p * a[1] + q * b[1], p * a[2] + q * b[2]


def _dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def _cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def _unit(vector: Vector) -> Vector:
    size = math.hypot(*vector) or 1
    return [each / size for each in vector]


def _between(start: Vector, end: Vector) -> Vector:
    return _unit((math.hypot(*start) * math.hypot(*end) + _dot(start, end), *_cross(start, end)))


def _product(second: Vector, first: Vector) -> Vector:
    (w, x, y, z), (a, b, c, d) = second, first
    return (
        w * a - x * b - y * c - z * d,
        w * b + x * a + y * d - z * c,
        w * c - x * d + y * a + z * b,
        w * d + x * c - y * b + z * a,
    )


def _rotated(turn: Vector, vector: Vector) -> Vector:
    (w, x, y, z), (a, b, c) = turn, vector
    p, q, r = y * c - z * b + w * a, z * a - x * c + w * b, x * b - y * a + w * c
    return a + 2 * (y * r - z * q), b + 2 * (z * p - x * r), c + 2 * (x * q - y * p)
