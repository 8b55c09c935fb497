"""Where the camera stands for each view of the ring but the fighters' own."""

from game.animation.contract import SEPARATION
from game.animation.viewpoints import Viewpoint

# In the ring's space.
PODIUM = Viewpoint((0, -2.5, 1.2), (0, 0, 1.3), fov=44)
HALL = Viewpoint((0, -2.4, 1.3), (0, 0, 1.65), fov=59)

# In a fighter's own space.
RINGSIDE = Viewpoint((2.7, SEPARATION / 2, 1.3), (0, SEPARATION / 2, 1.22), fov=44)
FRONT = Viewpoint((0, 2.3, 1.35), (0, 0, 1.3), fov=44)
COACH = Viewpoint((2.5, 1.45, 1.45), (0, 0.62, 1.04), fov=50)
ENTRANCE = Viewpoint((0.14, 0.42, 1.5), (0, SEPARATION, 1.36), fov=62, roll=-6)
PORTRAIT = Viewpoint((0.12, 1.7, 1.4), (0, 0.08, 1.5), fov=20.5)
BEAST_PORTRAIT = Viewpoint((0.14, 1.9, 1.4), (0, 0.08, 1.52), fov=20.5)
RIVAL_PORTRAIT = Viewpoint((0.15, 2.05, 1.42), (0, 0.08, 1.55), fov=20.5)


def knockout(side: int, share: float) -> Viewpoint:
    """Return the camera, in the winner's space, `share` of the way through a knockout's replay.

    `side` is -1 for a left punch and 1 for a right. The camera stands on the other side, and pulls
    back to follow the fall.
    """
    close = Viewpoint((-1.8 * side, 0.55, 1.5), (0, 0.85, 1.45), fov=42)
    wide = Viewpoint((-2.7 * side, 0.3, 1.25), (0, 1.25, 0.95), fov=48)
    return close.towards(wide, 1.7 * share - 0.6)
