"""Where cameras stand, and above all where a fighter's eye is."""

import math
from functools import lru_cache

import numpy as np
from attrs import evolve, field, frozen
from numpy.typing import ArrayLike

from game.animation.contract import ClipLibrary, across_the_ring
from game.animation.poses import Pose, eased
from game.animation.quaternions import Floats

HALF_ASPECT = 960 / 1080

EYE = 0, -0.13, 1.59
"""The eye is behind the head, so that your own gloves fit the view and leave the opponent clear."""
FOLLOW, CALM_FOLLOW = (0.45, 0.85, 0.45), (0.1, 0.85, 0.1)
"""How much of the neck's movement the eye shares. All of it would make people seasick."""
TWIST_UNNOTICED = 0.08


def _point(value: ArrayLike) -> Floats:
    return np.asarray(value, dtype=float)


@frozen(eq=False)
class Viewpoint:
    """A camera's position, the point that it looks at, its field of view and its roll."""

    position: Floats = field(converter=_point)
    target: Floats = field(converter=_point)
    fov: float = 63
    """The field of view from top to bottom, in degrees."""
    roll: float = 0

    @property
    def axes(self) -> Floats:
        """The camera's right, forward and up directions as rows, leaving out the roll."""
        x, y, z = (self.target - self.position).tolist()
        level, reach = math.hypot(x, y), math.hypot(x, y, z)
        east, north, rise, run = x / level, y / level, z / reach, level / reach
        return np.array(
            [(north, -east, 0), (east * run, north * run, rise), (-east * rise, -north * rise, run)]
        )

    @property
    def film(self) -> Floats:
        """The width and height, in metres, that a half-screen picture covers a metre away."""
        height = 2 * math.tan(math.radians(self.fov / 2))
        return np.array([HALF_ASPECT * height, height])

    def project(self, points: Floats) -> Floats:
        """Return where points lie in the picture, from (0, 0) top left to (1, 1) bottom right."""
        seen = (points - self.position) @ self.axes.T
        flat = seen[..., ::2] / np.maximum(seen[..., 1:2], 1e-6) / self.film
        return np.asarray(flat * (1, -1) + 0.5)

    def moved(self, by: Floats, roll: float = 0) -> "Viewpoint":
        """Return this view shifted by a vector, with `roll` in place of its own roll."""
        return Viewpoint(self.position + by, self.target + by, self.fov, roll)

    def across_the_ring(self) -> "Viewpoint":
        """Return the same view, in the other fighter's space."""
        position, target = across_the_ring(np.array([self.position, self.target]))
        return evolve(self, position=position, target=target)

    def towards(self, other: "Viewpoint", share: float) -> "Viewpoint":
        """Return a view that eases from this one, at a `share` of 0, to `other`, at 1."""
        share = eased(share)
        return Viewpoint(
            self.position + (other.position - self.position) * share,
            self.target + (other.target - self.target) * share,
            self.fov + (other.fov - self.fov) * share,
            self.roll + (other.roll - self.roll) * share,
        )


def eye_of(library: ClipLibrary, pose: Pose, calm: bool = False) -> Viewpoint:
    """Return the first-person view of a fighter in this pose, in the fighter's own space.

    A `calm` view follows the lunge forward, but hardly any swaying or bobbing.
    """
    return _eye_of(library, pose.own or pose, calm)


@lru_cache(maxsize=128)
def _eye_of(library: ClipLibrary, pose: Pose, calm: bool) -> Viewpoint:
    skeleton = library.skeleton
    moved = skeleton.places(pose) - skeleton.places(library.stance)
    neck = moved[skeleton.index("neck")].tolist()
    left, right = (moved.item(skeleton.index(bone), 1) for bone in ("upper_arm.L", "upper_arm.R"))
    # A twist brings one shoulder forward. The eye keeps ahead of it, or it would fill the view.
    lead = math.hypot(left - right, TWIST_UNNOTICED) - TWIST_UNNOTICED
    follow = CALM_FOLLOW if calm else FOLLOW
    x, y, z = (start + share * by for start, share, by in zip(EYE, follow, neck, strict=True))
    y += 0.4 * lead
    return Viewpoint((x, y, z), (x, y + 1, z - library.gaze_drop))
