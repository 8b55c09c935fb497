"""A glove on its way to a target, whoever throws it."""

from functools import lru_cache

import numpy as np
from attrs import frozen

from game.animation.contract import GLOVE_RADIUS, ClipLibrary
from game.animation.poses import Pose, eased, glove_bone
from game.animation.quaternions import Floats
from game.animation.reach import reaching
from rules.core.inputs import Hand

AIMING_FRAMES = 12
TRAIL_FRAMES, TRAIL_FADE, TRAIL_POINTS = 13, 4, 12
_ALONG = np.linspace(0, 1, TRAIL_POINTS)[:, None]
GUARD_CONTACT = np.array([0, 1.8 * GLOVE_RADIUS, 0.04])
"""The vector from a blocked glove to the glove that blocks it."""


@frozen(kw_only=True)
class Strike:
    """One punch at one moment: its hand, its clip and the frame that the clip has reached."""

    hand: Hand
    clip: str
    frame: float
    impact: int
    """The frame of the clip on which the punch lands."""
    share: float = 1
    """How much of the arm's pose comes from this punch, from 0 to 1."""
    jab: bool = False
    """Whether this is one of a flurry's short punches, which leave no trail."""

    @property
    def bone(self) -> str:
        """The name of the punching glove's bone."""
        return glove_bone(self.hand)

    @property
    def is_hook(self) -> bool:
        """Whether this is a fighter's hook, which must land with its elbow bent."""
        return self.clip.startswith("Punch_Hook")

    @property
    def frames_to_go(self) -> float:
        """The frames until the punch lands, which are negative once it has."""
        return self.impact - self.frame

    @property
    def aiming(self) -> float:
        """How strongly the glove is steered to its target, from 0 to 1. It peaks at impact."""
        return self.share * eased(1 - abs(self.frames_to_go) / AIMING_FRAMES)

    @property
    def charge(self) -> float:
        """How brightly the arm glows as it winds up, from 0 to 1."""
        return min(1, 0.6 + self.frame / 20) if self.frames_to_go > 0 else 0

    @property
    def squash(self) -> float:
        """How far the glove is flattened after impact. Just before, it is negative: stretched."""
        to_go = self.frames_to_go
        if self.jab or not -3 < to_go < 6:
            return 0
        return self.share * (-0.35 * (1 - to_go / 6) if to_go > 0 else 0.3 * (1 + to_go / 3))

    @property
    def trailing(self) -> float:
        """How strong the glove's trail is, from 0 to 1."""
        if self.jab or self.frames_to_go > TRAIL_FRAMES:
            return 0
        return self.share * max(0, min(1, 1 + self.frames_to_go / TRAIL_FADE))

    def landing(self, library: ClipLibrary) -> Floats:
        """Return where the glove is at impact in the clip itself, before any aiming."""
        return library.place(self.clip, self.bone, self.impact)

    def aimed(self, library: ClipLibrary, pose: Pose, shift: Floats) -> Pose:
        """Return `pose` with the glove steered towards its place in the clip plus `shift`."""
        if not self.aiming:
            return pose
        glove = library.skeleton.place(pose, self.bone)
        target = library.place(self.clip, self.bone, self.frame) + shift
        goal = glove + (target - glove) * self.aiming
        return reaching(library.skeleton, pose, self.hand, goal, self.aiming * self.is_hook)

    def trail(self, library: ClipLibrary, pose: Pose) -> Floats:
        """Return points on the glove's recent path in the clip, bent to end where `pose` has it."""
        error = library.skeleton.place(pose, self.bone)
        error = error - library.place(self.clip, self.bone, self.frame)
        path = _path(library, self.clip, self.bone, min(self.frame, self.impact), self.impact)
        return np.asarray(path + _ALONG * error)


@lru_cache(maxsize=256)
def _path(library: ClipLibrary, clip: str, bone: str, last: float, impact: int) -> Floats:
    first = max(impact - TRAIL_FRAMES - 3, last - TRAIL_FRAMES)
    return library.place(clip, bone, first + (last - first) * _ALONG[:, 0])
