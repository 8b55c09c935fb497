"""The game's pictograms. Each function returns the distance field of the one that it names."""

import cmath
import math
from collections.abc import Callable

import numpy as np

from ui.toolkit.fields import Distances
from ui.toolkit.shapes import (
    arc,
    arrowhead,
    block,
    cut,
    disc,
    join,
    polygon,
    spikes,
    stroke,
)

Icon = Callable[[], Distances]


def glove() -> Distances:
    fist = join(block(6 - 15j, 66 + 66j, 29), stroke(13, -31 - 9j, -17 + 9j))
    creased = cut(join(fist, block(4 + 8j, 50 + 28j, 9)), stroke(2, -25 - 24j, -10 - 3j))
    return join(creased, block(4 + 38j, 48 + 22j, 6))


def shield() -> Distances:
    side = [38 - 32j, 38, 34 + 13j, 27 + 24j, 15 + 35j]
    return polygon(4, -45j, 18 - 36j, *side, 45j, *(-p.conjugate() for p in side[::-1]), -18 - 36j)


def broken_shield() -> Distances:
    return cut(shield(), stroke(5, 6 - 52j, -10 - 18j, 12 + 2j, -6 + 24j, 2 + 52j))


def straight() -> Distances:
    return join(stroke(10, 38j, -20j), arrowhead(-44j, -1j))


def hook() -> Distances:
    """Return the pictogram of a left hook: an arrow that curls to the right."""
    curl = stroke(10, -32 + 38j, *arc(4 + 16j, 36, 180, 270), 20 - 20j)
    return join(curl, arrowhead(44 - 20j, 1))


def uppercut() -> Distances:
    """Return the pictogram of a left uppercut: an arrow that scoops upward."""
    scoop = stroke(10, -38 + 36j, *arc(-16, 36, 90, 0), 20 - 20j)
    return join(scoop, arrowhead(20 - 44j, -1j))


def burst() -> Distances:
    return spikes(12, (48, 41, 46), 29, 0.5)


def star() -> Distances:
    return spikes(5, (44,), 21, 5)


def chevron() -> Distances:
    return stroke(12, -14 - 34j, 18, -14 + 34j)


def triangle() -> Distances:
    return polygon(5, -38j, 44 + 38j, -44 + 38j)


def exclamation() -> Distances:
    return join(polygon(7, -5 - 42j, 5 - 42j, 1 + 8j, -1 + 8j), disc(38j, 11))


def flame() -> Distances:
    return polygon(3, 4 - 47j, 17 - 20j, 28 - 26j, *arc(14j, 33, -10, 190), -24 - 18j, -15 - 8j)


def droplet() -> Distances:
    return polygon(3, -46j, *arc(16j, 30, -28, 208))


def bolt() -> Distances:
    return polygon(3, 14 - 46j, 6 - 8j, 30 - 8j, -14 + 46j, -6 + 8j, -30 + 8j)


def crown() -> Distances:
    tips = (-42 - 20j, -34j, 42 - 20j)
    band = polygon(3, tips[0], -19 + 2j, tips[1], 19 + 2j, tips[2], 33 + 34j, -33 + 34j)
    return join(band, *(disc(tip, 8) for tip in tips))


def clock() -> Distances:
    return cut(disc(0, 46), stroke(6, -28j, 0, 20 + 12j))


def keyboard() -> Distances:
    keys = [block(x + y, 11 + 11j, 2) for x in range(-32, 33, 16) for y in (-17j, -1j)]
    return cut(block(0, 98 + 66j, 10), block(17j, 52 + 10j, 3), *keys)


def gamepad() -> Distances:
    grips = (stroke(18, -25 - 10j, -32 + 18j), stroke(18, 25 - 10j, 32 + 18j))
    cross = (stroke(4, -35 - 6j, -15 - 6j), stroke(4, -25 - 16j, -25 + 4j))
    buttons = (disc(19, 6), disc(31 - 11j, 6))
    return cut(join(block(-7j, 76 + 44j, 18), *grips), *cross, *buttons)


def band() -> Distances:
    strap = join(block(0, 36 + 98j, 9), block(0, 62 + 62j, 17))
    return cut(strap, stroke(4, -19 + 2j, -9 + 2j, -4 - 14j, 5 + 15j, 10, 19))


def joy_con() -> Distances:
    """Return the pictogram of a pair of Joy-Cons, side by side."""
    halves = (join(block(way * 28, 40 + 96j, 19), block(way * 16, 20 + 96j, 3)) for way in (-1, 1))
    controls = disc(-27 - 22j, 10), disc(-27 + 14j, 5), disc(27 + 10j, 10), disc(27 - 26j, 5)
    return cut(join(*halves), *controls)


def camera() -> Distances:
    foot = join(stroke(6, 20j, 40j), stroke(6, -26 + 42j, 26 + 42j))
    return join(cut(join(disc(-10j, 38), foot), disc(-10j, 21)), disc(-10j, 11))


def robot() -> Distances:
    head = join(block(12j, 78 + 64j, 16), block(12j, 98 + 24j, 6))
    aerial = join(stroke(4, -18j, -36j), disc(-39j, 9))
    face = (disc(-17 + 4j, 9), disc(17 + 4j, 9), stroke(4, -15 + 27j, 15 + 27j))
    return cut(join(head, aerial), *face)


def play() -> Distances:
    return polygon(8, -24 - 34j, 36, -24 + 34j)


def pause() -> Distances:
    return join(block(-21, 26 + 84j, 8), block(21, 26 + 84j, 8))


def again() -> Distances:
    ring = stroke(9, *arc(6j, 34, -10, 130), *arc(6j, 34, 141, 270))
    return join(ring, arrowhead(28 - 26j, 1))


def home() -> Distances:
    walls = (-42j, 44, 31, 31 + 40j, -31 + 40j, -31, -44)
    return cut(polygon(4, *walls), block(34j, 22 + 48j, 8))


def power() -> Distances:
    return join(stroke(8, *arc(6j, 35, -50, 90), *arc(6j, 35, 101, 230)), stroke(8, -42j, -4j))


def globe() -> Distances:
    meridians = np.abs(np.maximum(disc(-45, 64), disc(45, 64))) - np.float32(3.5)
    return cut(disc(0, 46), meridians, *(stroke(3.5, y - 50, y + 50) for y in (-15j, 15j)))


def gear() -> Distances:
    teeth = (stroke(10, 0, cmath.rect(38, math.pi * tooth / 4)) for tooth in range(8))
    return cut(join(disc(0, 36), *teeth), disc(0, 16))


def film() -> Distances:
    return cut(block(0, 96 + 74j, 16), polygon(3, -11 - 17j, 19, -11 + 17j))


def question() -> Distances:
    curl = stroke(9, *arc(-19j, 21, 185, 410), 8j, 12j)
    return join(curl, disc(39j, 10))


def speaker() -> Distances:
    horn = polygon(4, -44 - 13j, -26 - 13j, -2 - 34j, -2 + 34j, -26 + 13j, -44 + 13j)
    return join(horn, *(stroke(5, *arc(-2, radius, -40, 40)) for radius in (26, 46)))


def note() -> Distances:
    stems = stroke(5, -14 + 28j, -14 - 32j, 36 - 42j, 36 + 18j)
    beam = stroke(8, -11 - 27j, 33 - 36j)
    return join(stems, beam, disc(-26 + 30j, 17), disc(24 + 20j, 17))


def screen() -> Distances:
    corners = (x + y for x in (-40, 40) for y in (-34j, 34j))
    return join(*(stroke(7, c - 0.6 * c.real, c, c - 0.7j * c.imag) for c in corners))


def pencil() -> Distances:
    body = polygon(3, -40 + 40j, -33 + 12j, 22 - 43j, 43 - 22j, -12 + 33j)
    return cut(body, stroke(3, 4 - 37j, 37 - 4j))


def minus() -> Distances:
    return stroke(11, -34, 34)


def plus() -> Distances:
    return join(minus(), stroke(11, -34j, 34j))


def tick() -> Distances:
    return stroke(12, -34 + 2j, -10 + 28j, 36 - 28j)


def rub_out() -> Distances:
    key = polygon(5, -44, -18 - 28j, 42 - 28j, 42 + 28j, -18 + 28j)
    return cut(key, stroke(5, -4 - 13j, 22 + 13j), stroke(5, -4 + 13j, 22 - 13j))


def back() -> Distances:
    return join(stroke(10, 38, -20), arrowhead(-44, -1))


def people() -> Distances:
    def person(x: float) -> Distances:
        return join(disc(x - 22j, 16), block(x + 21j, 42 + 42j, 16))

    return join(person(-26), person(26))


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


def medal() -> Distances:
    ribbons = (polygon(2, s * 36 - 48j, s * 10 - 48j, -s * 10 - 8j, s * 14 - 8j) for s in (-1, 1))
    return join(disc(14j, 33), *ribbons)


def bag() -> Distances:
    body = cut(block(12j, 46 + 72j, 12), np.abs(disc(12j, 11)) - np.float32(2.5))
    return join(body, stroke(2, -17 - 24j, -40j, 17 - 24j), stroke(2, -48j, -24j))


def calendar() -> Distances:
    days = [block(x + y, 14 + 13j, 2) for x in (-23, 0, 23) for y in (2j, 24j)]
    rings = (stroke(5, x - 44j, x - 30j) for x in (-22, 22))
    return join(cut(block(5j, 88 + 78j, 10), block(-15j, 90 + 4j, 0), *days), *rings)


def shirt() -> Distances:
    half = [-20 - 38j, -47 - 16j, -35 + 2j, -24 - 6j, -24 + 40j]
    return cut(polygon(3, *half, *(-each.conjugate() for each in half[::-1])), disc(-44j, 16))


def scales() -> Distances:
    pans = (polygon(2, *arc(x + 6j, 18, 0, 180)) for x in (-29, 29))
    cords = (stroke(2.5, x - 15 + 6j, x - 28j, x + 15 + 6j) for x in (-29, 29))
    frame = stroke(5, -40j, 38j), stroke(5, -30 - 28j, 30 - 28j), stroke(5, -22 + 40j, 22 + 40j)
    return join(*pans, *cords, *frame)


def person() -> Distances:
    return join(disc(-22j, 21), polygon(4, *arc(42j, 36, 180, 360)))


def sad_face() -> Distances:
    return _face(*arc(36j, 24, 215, 325))


def neutral_face() -> Distances:
    return _face(-19 + 19j, 19 + 19j)


def happy_face() -> Distances:
    return _face(*arc(3j, 26, 20, 160))


def _face(*mouth: complex) -> Distances:
    return cut(disc(0, 46), disc(-16 - 13j, 7), disc(16 - 13j, 7), stroke(5, *mouth))
