"""Pictograms for the boss modes, in the same square as the game's others."""

import numpy as np

from ui.fields import Distances
from ui.shapes import arc, block, cut, disc, join, polygon, stroke


def target() -> Distances:
    return join(cut(disc(0, 47), disc(0, 35)), disc(0, 14))


def cross() -> Distances:
    return join(stroke(13, -32 - 32j, 32 + 32j), stroke(13, -32 + 32j, 32 - 32j))


def padlock() -> Distances:
    shackle = stroke(7, -19, *arc(-21j, 19, 180, 360), 19)
    return cut(join(shackle, block(19j, 74 + 54j, 10)), stroke(6, 12j, 26j))


def heart() -> Distances:
    lobes = (disc(side * 21 - 16j, 25) for side in (-1, 1))
    return join(*lobes, polygon(4, -37 - 3j, 37 - 3j, 38j))


def trophy() -> Distances:
    cup = polygon(3, -26 - 42j, 26 - 42j, *arc(-14j, 26, 0, 180))
    handles = (np.abs(disc(side * 28 - 21j, 15)) - np.float32(4.5) for side in (-1, 1))
    return join(cup, *handles, stroke(7, 0, 32j), block(38j, 54 + 16j, 5))


def flag() -> Distances:
    return join(stroke(6, -32 - 42j, -32 + 42j), polygon(4, -30 - 40j, 42 - 16j, -30 + 8j))


def diamond() -> Distances:
    return polygon(6, -42j, 42, 42j, -42)
