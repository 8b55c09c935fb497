"""Drawn people who join, box and point at menus, for `camera.filmed` and the living room."""

import numpy as np

from game.controllers.camera.pointing import BOX
from game.tools.bench.puppet import standing
from sensors.camera.joints import ELBOWS, WRISTS
from tests.support.camera import RATE, SHIRTS, SPOTS, filmed
from ui.toolkit.canvas import HEIGHT, WIDTH

# An arm is its elbow and wrist, each in body sizes outward and down from the chest.
SIDE = 0.45 + 0.55j, 0.5 + 1.05j
CHIN = 0.45 + 0.45j, 0.22 - 0.1j
FOREHEAD = 0.62 - 0.02j, 0.34 - 0.46j
WIDE, ACROSS = (0.85 + 0.15j, 1.3 + 0.2j), (0.5 - 0.1j, -0.15 - 0.15j)


def rest(seconds=0.5, arm=SIDE):
    return [(arm, arm, 0.4), (arm, arm, seconds)]


def fists_up(seconds=1.1):
    return [(FOREHEAD, FOREHEAD, 0.5), (FOREHEAD, FOREHEAD, seconds)]


def guard():
    return [(FOREHEAD, SIDE, 0.5), (FOREHEAD, SIDE, 0.4), *rest(0.2)]


def hook():
    """With the right hand."""
    return [(SIDE, WIDE, 0.45), (SIDE, ACROSS, 0.2), *rest(0.3)]


def towards(x, y):
    """The right arm, when it points at this point of the canvas."""
    wrist = complex(BOX.x + BOX.width * x / WIDTH, BOX.y + BOX.height * y / HEIGHT)
    return (0.35 + wrist) / 2 + 0.15 + 0.2j, wrist


def point_at(rect, seconds=1.9):
    """Reach out to the side, and then steer to the rectangle and stay there."""
    out, there = towards(WIDTH, 0.4 * HEIGHT), towards(*rect.centre)
    return [(SIDE, out, 0.8), (SIDE, out, 0.4), (SIDE, there, 0.5), (SIDE, there, seconds)]


def posed(spot, left=SIDE, right=SIDE):
    joints, (x, y, size) = standing(*spot), spot
    for part, points in zip((ELBOWS, WRISTS), zip(left, right, strict=True), strict=True):
        ways = zip(points, (1, -1), strict=True)
        joints[part] = [(x + way * size * each.real, y + size * each.imag) for each, way in ways]
    return joints


def moving(spot, steps, start=(SIDE, SIDE)):
    """The joints in each frame. A step is the left arm, the right, and the seconds to get there."""
    frames = [posed(spot, *start)]
    for left, right, seconds in steps:
        before, after = frames[-1], posed(spot, left, right)
        shares = np.linspace(0, 1, round(seconds * RATE) + 1)[1:]
        frames += [before + (after - before) * each**2 * (3 - 2 * each) for each in shares]
    return frames


def acting(first=(), second=(), **options):
    """Pictures of whoever stands on the mirror's left and right. One with no steps is absent."""
    steps = {1: first, 2: second}
    return filmed(*((moving(SPOTS[p], steps[p], **options), SHIRTS[p]) for p in steps if steps[p]))


def nobody(seconds):
    return filmed(([None] * round(seconds * RATE), None))


JOIN = [*rest(0.6), *fists_up(), *rest(0.2)]
