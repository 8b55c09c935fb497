"""What a check finds, and the measures that checks share."""

from collections.abc import Callable, Iterator

import numpy as np
from attrs import frozen

from game.animation.contract import OTHER_STRAIGHTS, ClipLibrary, punch_clip
from game.animation.poses import Pose, Skeleton
from game.animation.quaternions import length
from rules.core.inputs import PUNCHES, Action, Hand

SAME_PLACE = 0.005
SAME_ANGLE = 2.0

PUNCH_HANDS = {punch_clip(kind, hand): hand for kind in PUNCHES for hand in Hand}
STRIKE_HANDS = PUNCH_HANDS | OTHER_STRAIGHTS
"""Every punch with its hand, including those that are played without their wind-up."""
PUNCH_KINDS = dict.fromkeys(OTHER_STRAIGHTS, Action.STRAIGHT) | {
    punch_clip(kind, hand): kind for kind in PUNCHES for hand in Hand
}


@frozen
class Problem:
    clip: str
    cause: str
    frame: int | None = None
    bone: str | None = None
    against: tuple[str, ...] = ("Stay",)
    """The clips that this one was measured against. They are blamed if only they are new."""

    def __str__(self) -> str:
        places = [f"frame {self.frame}"] * (self.frame is not None)
        places += [f"bone {self.bone}"] * (self.bone is not None)
        return f"{', '.join(places)}: {self.cause}" if places else self.cause


ClipCheck = Callable[[ClipLibrary], Iterator[Problem]]


def centimetres(metres: float) -> str:
    """Return a distance as text such as "2.5 cm", without its sign."""
    return f"{abs(metres) * 100:.1f} cm"


def difference(skeleton: Skeleton, first: Pose, second: Pose) -> tuple[str, str] | None:
    """Return the first bone, from the root, that differs between two poses, and the gap as text.

    Return None if the poses are alike.
    """
    gaps = length(skeleton.places(first) - skeleton.places(second))
    alike = np.abs((first.turns * second.turns).sum(axis=-1))
    angles = np.degrees(2 * np.arccos(np.minimum(alike, 1)))
    for bone, gap, angle in zip(skeleton.names, gaps, angles, strict=True):
        if gap > SAME_PLACE:
            return bone, centimetres(gap)
        if angle > SAME_ANGLE:
            return bone, f"{angle:.0f} degrees"
    return None
