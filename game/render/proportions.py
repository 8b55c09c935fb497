"""Posing a body that has proportions of its own, so that its gloves are exactly where ours are."""

import math

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from game.animation import quaternions
from game.animation.poses import Pose, Skeleton
from game.animation.quaternions import Floats
from game.animation.reach import bend

STRAIGHTEST_ARM = 0.97
"""The share of its length past which an arm stretches, so that its elbow never snaps straight."""


@frozen(eq=False)
class Proportions:
    """An artist's skeleton, which takes its turns from our poses and reaches for our wrists."""

    ours: Skeleton
    own: Skeleton
    """The artist's joints, in a T pose."""
    in_mesh: Floats
    """Where each joint is among the mesh's vertices, whose arms lie where the shaders expect."""
    leaders: NDArray[np.int64]
    """The joint whose turn each one takes: itself, or the one above if the artist has none."""
    head_size: float
    """The head's width, as a multiple of ours."""
    set_back: float = 0
    """How far behind its mark the body stands, so that a large head is clear of the gloves."""

    def places(self, pose: Pose) -> Floats:
        """Return where each of the artist's joints is in our pose, before the arms reach."""
        ours, own, hips = self.ours, self.own, self.ours.index("hips")
        offsets, legs = own.t_offsets.copy(), own.t_pose[hips, 2] / ours.t_pose[hips, 2]
        offsets[0] = pose.offsets[0] - (0, self.set_back, 0)
        offsets[hips] += (pose.offsets[hips] - ours.t_offsets[hips]) * (1, 1, legs)
        return own.places(Pose(pose.turns[self.leaders], offsets))

    def bones(self, pose: Pose) -> Floats:
        """Return each bone's row for shaders/world/bones.glsl: its turn, shift and stretch."""
        turns, places, ours = pose.turns[self.leaders], self.places(pose), self.ours.places(pose)
        stretches = np.zeros(len(turns))
        for side in "LR":
            joints = [self.ours.index(f"{b}.{side}") for b in ("upper_arm", "forearm", "hand")]
            shoulder, elbow, wrist = joints
            limbs, goal = np.diff(places[joints], axis=0), ours[wrist] - places[shoulder]
            lengths = quaternions.length(limbs)
            growth = max(1, math.hypot(*goal) / (STRAIGHTEST_ARM * lengths.sum()))
            middle, tip = (np.cumsum(limbs, axis=0) * growth).tolist()
            further = np.array(bend(middle, tip, goal.tolist(), 1)[:2])
            turns[joints[:2]] = quaternions.multiply(further, turns[joints[:2]])
            places[elbow] = places[shoulder] + quaternions.rotate(further[0], limbs[0] * growth)
            places[wrist] = ours[wrist]
            stretches[joints[:2]] = growth * lengths / np.abs(np.diff(self.in_mesh[joints, 0])) - 1
        stretched = self.in_mesh * (1 + np.outer(stretches, (1, 0, 0)))
        return np.column_stack([turns, places - quaternions.rotate(turns, stretched), stretches])
