"""Whether a hand is raised as a guard: its fist up by the shoulder, and well above its elbow."""

from sensors.camera.joints import ELBOWS, WRISTS, body_size, chest
from sensors.motion.samples import Floats

USUAL_HEIGHT = -0.14
"""The height that a fist must pass to be a guard, in body sizes above the shoulders."""
LEAST_RISE = 0.2
"""How far the wrist must be above the elbow. An arm that is held out level is no guard."""
WIDEST = 1
"""How far a guard may be to the side of the chest. Further out, a hook is being drawn back."""
SLACK = 0.08
UP_AFTER_S, DOWN_AFTER_S = 0.05, 0.12


def fist_heights(joints: Floats) -> Floats:
    """Return the heights of the left and right fists above the shoulders, in body sizes."""
    heights: Floats = (chest(joints)[1] - joints[WRISTS, 1]) / body_size(joints)
    return heights


class GuardWatcher:
    """A judge of whether one arm is raised as a guard. `arm` is 0 for left and 1 for right."""

    def __init__(self, arm: int, height: float = USUAL_HEIGHT) -> None:
        self._arm, self.height = arm, height
        self.raised = False
        self._differing_since: float | None = None

    def feed(self, t: float, joints: Floats) -> bool:
        """Take the joints seen at time `t`, and return whether `raised` has just changed."""
        slack = SLACK * self.raised
        rise = (joints[ELBOWS, 1] - joints[WRISTS, 1])[self._arm] / body_size(joints)
        up = fist_heights(joints)[self._arm] > self.height - slack and rise > LEAST_RISE - slack
        wide = abs(joints[WRISTS, 0][self._arm] - chest(joints)[0]) / body_size(joints)
        up = up and wide < WIDEST + slack
        if up == self.raised:
            self._differing_since = None
        elif self._differing_since is None:
            self._differing_since = t
        elif t - self._differing_since >= (UP_AFTER_S if up else DOWN_AFTER_S):
            self.raised, self._differing_since = not self.raised, None
            return True
        return False
