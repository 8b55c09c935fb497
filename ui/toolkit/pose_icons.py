"""Pictograms of moves and devices, each as a distance field in the same square as the others."""

from ui.toolkit.fields import Distances
from ui.toolkit.shapes import arc, block, cut, disc, join, polygon, stroke


def skip() -> Distances:
    return join(polygon(7, -34 - 30j, 16, -34 + 30j), block(34, 18 + 76j, 7))


def swap() -> Distances:
    arrow = (-36 - 20j, 36 - 20j, 18 - 38j)
    return join(stroke(8, *arrow), stroke(8, *(-point for point in arrow)))


def bluetooth() -> Distances:
    return stroke(6, -22 - 21j, 22 + 21j, 43j, -43j, 22 - 21j, -22 + 21j)


def apart() -> Distances:
    head = (24 - 22j, 46, 24 + 22j)
    return join(stroke(8, -44, 44), stroke(8, *head), stroke(8, *(-point for point in head)))


def arrow() -> Distances:
    return join(block(-16, 62 + 26j, 6), polygon(5, 6 - 34j, 44, 6 + 34j))


def floor() -> Distances:
    return polygon(1, -17 - 18j, 17 - 18j, 46 + 16j, -46 + 16j)


def arrow_away() -> Distances:
    head = polygon(1, -23j, 25 - 7j, -25 - 7j)
    return join(head, polygon(1, -8 - 8j, 8 - 8j, 21 + 20j, -21 + 20j))


def enter() -> Distances:
    return join(
        stroke(7, 38 - 30j, 38 + 10j, -24 + 10j), polygon(4, -16 - 14j, -44 + 10j, -16 + 34j)
    )


def grid() -> Distances:
    return join(*(block(x + y, 40 + 40j, 9) for x in (-24, 24) for y in (-24j, 24j)))


def smile() -> Distances:
    eyes = (stroke(6, x - 14j, x - 4j) for x in (-19, 19))
    return join(*eyes, stroke(4, *arc(4j, 25, 35, 145)))


def bulb() -> Distances:
    rays = (stroke(3.5, -8j + 33 * way, -8j + 42 * way) for way in arc(0, 1, 180, 360)[::3])
    return join(disc(-8j, 23), block(18j, 22 + 24j, 5), block(38j, 18 + 8j, 3), *rays)


def arms_down() -> Distances:
    return _person(17 - 12j, 24 + 2j, 26 + 18j)


def arms_up() -> Distances:
    return _person(14 - 12j, 33 - 5j, 32 - 31j)


def hands_on_head() -> Distances:
    return _person(14 - 12j, 40 - 26j, 17 - 43j)


def hands_on_tummy() -> Distances:
    return _person(14 - 12j, 38 + 4j, 15 + 12j)


def arms_out() -> Distances:
    return _person(14 - 13j, 28 - 14j, 42 - 15j)


def _person(*arm: complex) -> Distances:
    """Return a figure, given one arm's points from shoulder to fist. The other arm mirrors it."""
    limbs = []
    for way in (1, -1):
        points = [complex(way * point.real, point.imag) for point in arm]
        limbs += [stroke(5, -12j, *points), disc(points[-1], 8.5)]
        limbs.append(stroke(6, way * 6 + 14j, way * 12 + 43j))
    return join(disc(-35j, 13), block(1j, 24 + 36j, 7), *limbs)


def strap() -> Distances:
    """Return the pictogram of a wrist strap: a loop that hangs from a controller."""
    loop = cut(disc(24j, 25), disc(24j, 16))
    return join(cut(block(-27j, 28 + 46j, 11), disc(-34j, 6)), stroke(4, -6j, 2j), loop)
