"""The bench's pictograms."""

from ui.fields import Distances
from ui.shapes import arc, block, cut, disc, join, polygon, stroke


def step() -> Distances:
    return join(block(-30, 18 + 76j, 6), polygon(6, -2 - 30j, 38, -2 + 30j))


def skip() -> Distances:
    arrows = (polygon(5, x - 28j, x + 30, x + 28j) for x in (-44, -8))
    return join(*arrows, block(40, 15 + 70j, 5))


def eye() -> Distances:
    lids = polygon(3, *arc(28j, 54, 212, 328), *arc(-28j, 54, 32, 148))
    return join(cut(lids, disc(0, 20)), disc(0, 11))


def closed_eye() -> Distances:
    slash = (-34 + 36j, 34 - 36j)
    return join(cut(eye(), stroke(11, *slash)), stroke(5, *slash))


def bubble() -> Distances:
    body = join(block(-8j, 92 + 68j, 18), polygon(3, -26 + 20j, -28 + 44j, 2 + 20j))
    return cut(body, stroke(4, -26 - 18j, 26 - 18j), stroke(4, -26 + 2j, 10 + 2j))


def sliders() -> Distances:
    rows = ((-30j, -16), (0, 18), (30j, -6))
    return join(*(join(stroke(5, y - 42, y + 42), disc(y + x, 13)) for y, x in rows))


def bars() -> Distances:
    return join(
        *(block(x + (44 - h / 2) * 1j, 24 + h * 1j, 5) for x, h in ((-32, 40), (0, 86), (32, 62)))
    )
