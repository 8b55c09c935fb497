"""The painted floor of each boss's place. Edges are left plain, being stretched to the wall."""

import math
from random import Random

import numpy as np

from models.workshop.painting import CANVAS_WIDTH, Colour, Painting, Spot, around, mixed

RADIUS = 3.1


def _circle(floor: Painting, outside: Colour, rim: Colour, inside: Colour) -> None:
    floor.band(-CANVAS_WIDTH, CANVAS_WIDTH, outside)
    floor.disc(0, 0, RADIUS + 0.3, mixed(outside, (20, 20, 70), 0.3))
    floor.disc(0, 0, RADIUS + 0.16, rim)
    floor.disc(0, 0, RADIUS, inside)


def _scattered(dice: Random, count: int, nearest: float, furthest: float) -> list[Spot]:
    spots = [(dice.uniform(nearest, furthest), dice.uniform(0, math.pi)) for _ in range(count)]
    return [(radius * math.sin(angle), radius * math.cos(angle)) for radius, angle in spots]


def lily_pad(floor: Painting, dice: Random) -> None:
    _circle(floor, (30, 140, 214), (96, 190, 150), (18, 104, 108))
    for radius in (3.75, 4.2):
        floor.ring(0, 0, radius, 0.06, (120, 200, 244))
    ends = around(0, 0, [RADIUS] * 20)
    for first, second in zip(ends[::2], ends[1::2], strict=True):
        floor.shape([(0, 0), first, second], (24, 118, 114))
    for end in ends:
        floor.line((0, 0), end, 0.035, (70, 166, 140))
    for x, y in _scattered(dice, 14, 1, 2.9):
        floor.disc(x, y, 0.07, (14, 84, 96))
        floor.disc(x, y, 0.05, (170, 230, 236))


def lawn(floor: Painting, dice: Random) -> None:
    _circle(floor, (30, 116, 104), (96, 190, 104), (176, 108, 92))
    for radius in np.arange(0.6, RADIUS, 0.9):
        floor.ring(0, 0, radius, 0.45, (196, 128, 100))
    for x, y in _scattered(dice, 46, 0.9, 4.2):
        petals = dice.choice([(255, 240, 236), (255, 160, 200)])
        for spot in around(x, y, [0.045] * 5):
            floor.disc(*spot, 0.03, petals)
        floor.disc(x, y, 0.028, (255, 200, 60))


def stump(floor: Painting, dice: Random) -> None:
    _circle(floor, (58, 150, 84), (110, 66, 48), (206, 150, 92))
    for radius in np.arange(0.4, RADIUS, 0.38):
        floor.ring(0, 0, radius, dice.uniform(0.04, 0.1), (176, 114, 70))
    for x, y in _scattered(dice, 6, RADIUS, RADIUS):
        floor.shape([(x, y), (0.72 * x, 0.72 * y), (x + 0.04 * y, y - 0.04 * x)], (120, 72, 50))


def steel_plates(floor: Painting, dice: Random) -> None:
    _circle(floor, (48, 62, 128), (250, 196, 50), (104, 128, 196))
    marks = around(0, 0, [RADIUS + 0.08] * 72)
    for start, end in zip(marks[::2], marks[1::2], strict=True):
        floor.line(start, end, 0.17, (34, 34, 76))
    for end in around(0, 0, [RADIUS] * 12):
        floor.line((0, 0), end, 0.04, (62, 78, 150))
    for radius in (1.2, 2.3):
        floor.ring(0, 0, radius, 0.16, (62, 78, 150))
        floor.ring(0, 0, radius, 0.06, (90, 226, 240))
    for spot in around(0, 0, [2.75] * 24, turn=math.pi / 24):
        floor.disc(*spot, 0.05, (170, 190, 236))


def boards(floor: Painting, dice: Random) -> None:
    _circle(floor, (26, 116, 104), (214, 70, 70), (124, 76, 60))
    for x in np.arange(0, RADIUS - 0.2, 0.4):
        end = math.sqrt(RADIUS**2 - x**2)
        wood = mixed((176, 116, 80), (204, 146, 96), dice.random())
        floor.line((x, -end), (x, end), 0.37, wood)
    floor.ring(0, 0, RADIUS, 0.36, (214, 70, 70))
    for radius, width in ((RADIUS - 0.2, 0.05), (1.7, 0.09)):
        floor.ring(0, 0, radius, width, (255, 214, 120))
    for x, y in _scattered(dice, 26, 0.9, 4.2):
        floor.oval(x, y, 0.045, 0.03, (255, 196, 220))


def basalt(floor: Painting, dice: Random) -> None:
    _circle(floor, (132, 62, 104), (255, 206, 60), (255, 160, 20))
    floor.ring(0, 0, 4.05, 0.16, (255, 166, 24))
    for column in range(6):
        for row in range(-6, 7):
            x, y = 0.63 * column, 0.727 * (row + column % 2 / 2)
            if math.hypot(x, y) < RADIUS + 0.1:
                rock = mixed((96, 72, 124), (128, 98, 148), dice.random())
                floor.shape(around(x, y, [0.395] * 6, math.pi / 6), (66, 42, 88))
                floor.shape(around(x, y, [0.35] * 6, math.pi / 6), rock)
