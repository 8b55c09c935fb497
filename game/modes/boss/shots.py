"""The boss modes' camera moves, in the leading player's space."""

import math
from enum import Enum, auto

import numpy as np
from attrs import evolve

from game.animation.contract import ENTRANCE_FRAMES
from game.animation.quaternions import Floats
from game.animation.viewpoints import Viewpoint

MOVE_TICKS = 120
PULL_BACK_TICK, GLOVES_UP_TICK = 100, ENTRANCE_FRAMES - 18
"""When an entrance's camera leaves for the eye, and arrives. Only then may its arms be drawn."""
TABLEAU_TICK = 55
ARRIVAL_TICKS = 44
ARRIVALS = {
    "frog": ((1.2, 2.6, 0), 2, 0.7),
    "rabbit": ((3.2, 0.8, 0), 3, 0.35),
    "bear": ((0.3, 1.8, 0), 3, 0.07),
    "robot": ((0, 0, 4), 0, 0),
    "tiger": ((2.6, 2.4, 0), 1, 1.1),
    "dragon": ((1.5, 3.5, 3), 2, 0.25),
}
"""For each body's entrance: where it comes from, in how many bounds, and how high they are."""


class BossShot(Enum):
    """The camera shots of the boss modes, each of which also sets who stands where."""

    FIGHT = auto()
    ENTRANCE = auto()
    DEATH = auto()
    VICTORY = auto()
    DEFEAT = auto()
    TRANSITION = auto()
    SHOWCASE = auto()
    LESSON = auto()
    HALVES = auto()
    """The shot with the leader's own view in both halves of the screen."""


# Where people stand, facing -Y, in the shots that follow a bout: (x, y, heading).
BOSS_MARKS = {BossShot.VICTORY: (0.45, 1.2, 160), BossShot.DEFEAT: (0.4, 1.2, 172)}
BOXER_MARKS = {1: (-0.3, 0.4, 188), 2: (-1.15, 0.6, 196)}
_TABLEAU = Viewpoint((0.35, -1.85, 1.2), (0.35, 0.5, 1.25), fov=54)


def _close_up(face: Floats, offset: tuple[float, float, float], size: float) -> Viewpoint:
    return Viewpoint(face + np.array(offset) * size, face - np.array([0, 0, 0.1 * size]), fov=46)


def arrival(body: str, age: int) -> tuple[float, float, float]:
    """Return a boss's offset from its mark (across, back, up) `age` ticks into its entrance."""
    (across, back, up), bounds, height = ARRIVALS[body]
    left = max(0, 1 - age / ARRIVAL_TICKS)
    return (
        across * left,
        back * left,
        up * left**2 + height * abs(math.sin(math.pi * bounds * left)),
    )


def pulled_back(age: int) -> float:
    """Return how far an entrance's camera has come from the boss's face to the eye, from 0 to 1."""
    return min(1, max(0, (age - PULL_BACK_TICK) / (GLOVES_UP_TICK - PULL_BACK_TICK)))


def entrance(age: int, head: Floats, size: float, eye: Viewpoint) -> Viewpoint:
    """Return the camera `age` ticks into the entrance of a boss with this head position and size.

    It swings round from the boss's boots to its face, and then back to the player's `eye`.
    """
    low = Viewpoint(head + np.array([-1.3, -2.1, -0.9]) * size, head - (0, 0, 0.5 * size), 54, 5)
    near = _close_up(head, (0.6, -1.5, -0.1), size)
    return low.towards(near, age / PULL_BACK_TICK).towards(eye, pulled_back(age))


def roar(frame: int, head: Floats, size: float) -> Viewpoint:
    """Return the tilted camera that closes in on the boss's head, at this frame of its roar."""
    start, end = (_close_up(head, (0.25, y, -0.3), size) for y in (-1.6, -1.2))
    return evolve(start.towards(end, frame / 90), roll=-6)


def death(age: int, face: Floats, size: float) -> Viewpoint:
    """Return the camera that draws back from a beaten boss's face, `age` ticks into its fall."""
    start, end = (_close_up(face, at, size) for at in ((-0.3, -1, 0), (0.45, -1.45, 0.25)))
    return start.towards(end, age / MOVE_TICKS)


def ending(age: int, face: Floats, size: float) -> Viewpoint:
    """Return the camera `age` ticks into a verdict: on the boss's face, and then on everyone.

    It cuts between the two, since on the way it would show one arm of a boxer by itself.
    """
    if age < TABLEAU_TICK:
        start, end = (_close_up(face, (0.3, y, 0.05), size) for y in (-1.1, -1.3))
        return start.towards(end, age / TABLEAU_TICK)
    share = (age - TABLEAU_TICK) / (MOVE_TICKS - TABLEAU_TICK)
    return evolve(_TABLEAU, fov=50).towards(_TABLEAU, share)


def transition(age: int) -> Viewpoint:
    """Return the camera that circles the empty ring, `age` ticks into the break between bosses."""
    angle = 0.9 * (age / MOVE_TICKS - 0.5)
    return Viewpoint((2.3 * np.sin(angle), 0.6 - 2.3 * np.cos(angle), 2.1), (0, 0.6, 1.7))


def showcase(head: Floats) -> Viewpoint:
    """Return the camera for the page of bosses, which shows the boss with this head to one side."""
    return Viewpoint((-0.6, head[1] - 2.9, 1.35), (-1.05, head[1], 1.3), fov=46)
