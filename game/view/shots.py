"""Every view of the ring but the fighters' own."""

from enum import Enum, auto

from game.animation.contract import SEPARATION
from game.animation.viewpoints import Viewpoint


class Shot(Enum):
    EYES = auto()
    """The match."""
    SWAPPED = auto()
    """The match, with 2P's eye on the left."""
    RINGSIDE = auto()
    """One wide view of both fighters."""
    PODIUM = auto()
    """Both facing the crowd. Every view of a match cuts to this when it ends."""
    LINEUP = auto()
    """Each half has its own player's fighter, from the front."""
    LESSON = auto()
    """1P from outside on the left, and through their own eye on the right."""
    HALL = auto()
    """The empty ring."""


# In the ring's space.
PODIUM = Viewpoint((0, -2.5, 1.15), (0, 0, 1.37), fov=48)
HALL = Viewpoint((0, -2.4, 1.3), (0, 0, 1.65), fov=59)

# In a fighter's own space.
RINGSIDE = Viewpoint((2.7, SEPARATION / 2, 1.3), (0, SEPARATION / 2, 1.22), fov=44)
FRONT = Viewpoint((0, 2.3, 1.35), (0, 0, 1.3), fov=44)
COACH = Viewpoint((2.5, 1.45, 1.5), (0, 0.62, 1.15), fov=50)
ENTRANCE = Viewpoint((0.22, 0.42, 1.55), (0, SEPARATION, 1.56), fov=52, roll=-7)
PORTRAIT = Viewpoint((0.12, 1.7, 1.56), (0, 0.08, 1.57), fov=20.5)
