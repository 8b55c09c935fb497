"""The poses that one band is held in during calibration, and what they say about it."""

from enum import Enum, auto

import numpy as np

from sensors.motion.calibration import GUARD_RANGE_DEG
from sensors.motion.samples import Floats, Side
from sensors.motion.wearing import elevation_deg, forearm_axis, side_from_roll

_ON_HEAD_DEG = (-10, 65)
_ON_TUMMY_DEG = (-50, 25)
_LOWEST_GUARD_DEG = GUARD_RANGE_DEG[0] + 8
_SAME_POSE_G = 0.3


class Pose(Enum):
    HANGING = auto()
    ON_HEAD = auto()
    """The hand is on the head, with the palm facing down."""
    ON_TUMMY = auto()
    """The hand is on the tummy, with the thumb pointing up."""
    GUARD = auto()


class Poses:
    """The gravity read in each pose so far, in the band's own axes. `HANGING` must come first."""

    def __init__(self) -> None:
        self.seen: dict[Pose, Floats] = {}

    def could_be(self, pose: Pose, gravity: Floats) -> bool:
        """Return whether a band that reads `gravity` could be in `pose`, given earlier poses."""
        if pose is Pose.HANGING:
            return True
        elevation = elevation_deg(gravity, self._forearm)
        if pose is Pose.ON_HEAD:
            return _ON_HEAD_DEG[0] <= elevation <= _ON_HEAD_DEG[1]
        if pose is Pose.GUARD:
            return elevation >= _LOWEST_GUARD_DEG and not self._is_still_on_head(gravity)
        head = self.seen[Pose.ON_HEAD]
        # The two poses in the wrong order would name the wrong arm, and the head is the steeper.
        highest = min(_ON_TUMMY_DEG[1], elevation_deg(head, self._forearm))
        turned = side_from_roll(self._forearm, head, gravity) is not None
        return turned and _ON_TUMMY_DEG[0] <= elevation <= highest

    @property
    def side(self) -> Side | None:
        """The arm that wears the band, if the poses showed it."""
        return self.side_by(self.seen[Pose.ON_HEAD]) if Pose.ON_HEAD in self.seen else None

    def side_by(self, palm_down: Floats) -> Side | None:
        """Return which arm wears the band, or None, judged by another palm-down reading.

        The mean through a straight is such a reading. It is compared with the pose on the tummy.
        """
        if Pose.ON_TUMMY not in self.seen:
            return None
        return side_from_roll(self._forearm, palm_down, self.seen[Pose.ON_TUMMY])

    @property
    def _forearm(self) -> Floats:
        return forearm_axis(self.seen[Pose.HANGING])

    def _is_still_on_head(self, gravity: Floats) -> bool:
        if Pose.ON_HEAD not in self.seen or Pose.ON_TUMMY in self.seen:
            return False
        return bool(np.linalg.norm(gravity - self.seen[Pose.ON_HEAD]) < _SAME_POSE_G)
