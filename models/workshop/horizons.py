"""The far wall of each boss's place, painted with its glow.

Most of each is about as bright as a glove, so that gloves do not flash across it, and of a hue that
sets its boss off.
"""

import math
from random import Random

import numpy as np

from models.workshop.painting import HALL_WIDTH, Colour, Painting, around, mixed

WIDE, TOP, LOW = HALL_WIDTH / 2, 6.4, -0.6
BLACK = 0, 0, 0


def _sky(wall: Painting, overhead: Colour, middle: Colour, horizon: Colour) -> None:
    wall.band(3, TOP, overhead, middle)
    wall.band(LOW, 3, middle, horizon)


def _rays(glow: Painting, z: float, colour: Colour) -> None:
    """Paint rays that spread from behind the boss's head."""
    ends = around(0, z, [10] * 36, turn=-math.pi / 36)
    for first, second in zip(ends[::2], ends[1::2], strict=True):
        glow.shape([(0, z), first, second], colour)


def _hills(wall: Painting, height: float, roll: float, span: float, *colours: Colour) -> None:
    tops = [(x, height - roll * math.cos(x * math.tau / span)) for x in np.linspace(0, WIDE, 90)]
    wall.shape([(0, LOW), *tops, (WIDE, LOW)], *colours)


def _puffs(wall: Painting, x: float, z: float, size: float, light: Colour, dark: Colour) -> None:
    """A cloud or the crown of a tree, lit from above."""
    for colour, lift, share in ((dark, 0, 1), (light, 0.13, 0.86)):
        for across, up, radius in (
            (-1.05, 0, 0.42),
            (-0.45, 0.22, 0.6),
            (0.35, 0.3, 0.68),
            (1.05, 0, 0.46),
        ):
            wall.disc(x + across * size, z + (up + lift) * size, radius * size * share, colour)


def _sparks(wall: Painting, glow: Painting, dice: Random, low: float, colour: Colour) -> None:
    for _ in range(40):
        x, z, size = dice.uniform(1, WIDE), dice.uniform(low, 5.5), dice.uniform(0.02, 0.045)
        wall.disc(x, z, size, colour)
        glow.disc(x, z, 3 * size, mixed(BLACK, colour, 0.4))


def _peak(wall: Painting, x: float, height: float, rock: Colour, haze: Colour) -> None:
    """Paint a mountain with snow on top, and its far side in shade."""
    reach, cap = height * 0.8, height * 0.22
    wall.shape([(x - reach, 0), (x, height), (x + reach, 0)], rock, haze)
    ridge = [(x, height), (x + 0.3, height * 0.6), (x - 0.1, height * 0.4), (x + 0.5, 0)]
    wall.shape([*ridge, (x + reach, 0)], mixed(rock, (40, 50, 140), 0.35), haze)
    hem = [(-0.8, 1), (-0.35, 0.8), (-0.1, 1.25), (0.25, 0.8), (0.8, 1)]
    wall.shape([(x, height), *((x + a * cap, height - b * cap) for a, b in hem)], (226, 238, 255))


def _fir(wall: Painting, x: float, foot: float, size: float, light: Colour, dark: Colour) -> None:
    wall.line((x, foot), (x, foot + size), size * 0.2, (92, 56, 44))
    for tier in range(3):
        z, reach = foot + size * (0.4 + 0.62 * tier), size * (0.85 - 0.2 * tier)
        wall.shape([(x - reach, z), (x, z + 1.25 * size), (x + reach, z)], light, dark)


def pond(wall: Painting, glow: Painting, dice: Random) -> None:
    _sky(wall, (24, 92, 214), (48, 140, 240), (130, 206, 244))
    _rays(glow, 2, (16, 20, 16))
    for x, z, size in ((2.7, 3.5, 0.55), (5.6, 3.9, 0.7)):
        _puffs(wall, x, z, size, (226, 240, 255), (150, 190, 250))
    _hills(wall, 1.5, 0.35, 7, (62, 150, 196), (96, 186, 206))
    for x, z, size in ((3.4, 1.35, 0.55), (4.7, 1.75, 0.8), (6.4, 2.1, 1)):
        wall.line((x, 0.5), (x, z), 0.24 * size, (70, 72, 84))
        _puffs(wall, x, z, size, (44, 164, 120), (20, 116, 112))
    wall.band(LOW, 0.72, (74, 180, 226), (30, 140, 214))
    for x in np.arange(2.2, WIDE, 0.75):
        _puffs(wall, x, 0.78, dice.uniform(0.2, 0.3), (70, 186, 110), (24, 128, 108))
    for _ in range(22):
        x, z = dice.uniform(0.6, WIDE), dice.uniform(0.05, 0.5)
        wall.oval(x - 0.5, z, 0.3, 0.014, (170, 226, 250))
        wall.oval(x, z, 0.26, 0.05, (56, 172, 96))
        wall.oval(x + 0.06, z + 0.06, 0.06, 0.05, (255, 150, 200))


def farm(wall: Painting, glow: Painting, dice: Random) -> None:
    _sky(wall, (84, 56, 190), (206, 92, 176), (255, 176, 110))
    _rays(glow, 1.3, (26, 20, 8))
    for x, z, size in ((2.5, 3.6, 0.5), (6, 3.3, 0.65)):
        _puffs(wall, x, z, size, (255, 170, 176), (160, 76, 180))
    _hills(wall, 1.6, 0.3, 7, (132, 72, 176), (186, 96, 160))
    wall.shape([(3.85, 1), (4.02, 2.6), (4.38, 2.6), (4.55, 1)], (255, 220, 196), (214, 130, 150))
    wall.shape([(3.92, 2.58), (4.2, 2.95), (4.48, 2.58)], (176, 54, 90))
    for (x, z), edge in zip(*(around(4.2, 2.6, [1] * 4, t) for t in (0.6, 0.92)), strict=True):
        wall.shape([(4.2, 2.6), (x, z), edge], (255, 238, 220))
        wall.line((4.2, 2.6), (x, z), 0.05, (110, 50, 96))
    _hills(wall, 1.05, 0.22, 9, (66, 164, 104), (30, 116, 104))
    for x, size in ((2.4, 0.34), (5.8, 0.5), (6.7, 0.38)):
        wall.line((x, 0.8), (x, 1.1 + size), 0.1, (84, 52, 72))
        _puffs(wall, x, 1.1 + size, size, (60, 156, 100), (26, 102, 100))
    for z in (0.16, 0.42):
        wall.band(z, z + 0.07, (214, 170, 190))
    for x in np.arange(0.2, WIDE, 0.4):
        picket = (-0.06, 0), (-0.06, 0.58), (0, 0.68), (0.06, 0.58), (0.06, 0)
        wall.shape([(x + dx, z) for dx, z in picket], (255, 232, 220), (214, 170, 190))
    _sparks(wall, glow, dice, 3.8, (255, 236, 220))


def forest(wall: Painting, glow: Painting, dice: Random) -> None:
    _sky(wall, (30, 96, 206), (64, 156, 236), (156, 220, 236))
    _rays(glow, 2, (14, 18, 16))
    _puffs(wall, 4.4, 3.9, 0.55, (226, 240, 255), (150, 190, 250))
    for x, height in ((6.1, 4.1), (2.9, 3.7)):
        _peak(wall, x, height, (92, 118, 204), (120, 184, 216))
    for x in np.arange(0.2, WIDE + 1, 0.42):
        _fir(wall, x, 0.5, dice.uniform(0.36, 0.48), (60, 156, 156), (44, 130, 146))
    _hills(wall, 0.62, 0.1, 5, (96, 184, 96), (58, 150, 84))
    for x in np.arange(3.3, WIDE + 1, 0.95):
        _fir(
            wall,
            x,
            dice.uniform(0, 0.25),
            0.2 * x * dice.uniform(0.85, 1.05),
            (48, 164, 96),
            (14, 96, 84),
        )


def _gear(wall: Painting, x: float, z: float, size: float, light: Colour, dark: Colour) -> None:
    wall.shape(around(x, z, [size, size, 0.82 * size, 0.82 * size] * 12), light, dark)
    wall.ring(x, z, 0.56 * size, 0.1 * size, dark)
    wall.disc(x, z, 0.26 * size, (24, 40, 96))


def factory(wall: Painting, glow: Painting, dice: Random) -> None:
    _sky(wall, (22, 30, 96), (28, 72, 156), (30, 130, 180))
    for radius, colour in ((2.3, (22, 44, 112)), (2.1, (60, 214, 232)), (1.98, (26, 104, 186))):
        wall.disc(0, 2.3, radius, colour)
    glow.ring(0, 2.3, 2.05, 0.35, (10, 70, 80))
    for spoke in around(0, 2.3, [2] * 12):
        wall.line((0, 2.3), spoke, 0.07, (22, 72, 156))
    _gear(wall, 5.3, 3.5, 1.25, (255, 170, 50), (206, 104, 40))
    _gear(wall, 3.55, 2.6, 0.85, (130, 156, 226), (70, 88, 176))
    _gear(wall, 3.3, 4.1, 0.66, (244, 104, 110), (176, 56, 104))
    for z, colour in ((1.62, (226, 120, 70)), (1.36, (60, 176, 190))):
        wall.band(z, z + 0.2, colour, mixed(colour, (20, 20, 80), 0.5))
    for x in np.arange(2.4, WIDE, 1.3):
        panel = (-0.5, 0.3), (-0.5, 1.25), (0.5, 1.25), (0.5, 0.3)
        wall.shape([(x + dx, z) for dx, z in panel], (84, 104, 184), (44, 56, 132))
        wall.line((x - 0.38, 0.95), (x + 0.38, 0.95), 0.38, (14, 30, 70))
        for bar in np.arange(-0.28, 0.3, 0.14):
            wall.line((x + bar, 0.8), (x + bar, dice.uniform(0.88, 1.1)), 0.09, (110, 250, 170))
        for dx, colour in ((-0.25, (255, 110, 96)), (0, (255, 214, 70)), (0.25, (90, 214, 255))):
            wall.disc(x + dx, 0.56, 0.07, colour)
            glow.disc(x + dx, 0.56, 0.13, mixed(BLACK, colour, 0.35))
    wall.band(LOW, 0.3, (250, 196, 50))
    for x in np.arange(-0.5, WIDE, 0.7):
        wall.shape([(x, LOW), (x + 0.35, LOW), (x + 0.95, 0.3), (x + 0.6, 0.3)], (34, 34, 76))


def _bamboo(wall: Painting, x: float, width: float, green: Colour, dice: Random) -> None:
    lean, shade = dice.uniform(-0.03, 0.03), mixed(green, (10, 60, 80), 0.4)
    for z in np.arange(dice.uniform(-1.3, LOW), TOP, 0.8):
        joint, way = x + lean * z, dice.choice((-1, 1))
        for shift, share, colour in ((0, 1, shade), (-0.15 * width, 0.6, green)):
            wall.line(
                (joint + shift, z), (joint + shift + lean * 0.8, z + 0.8), width * share, colour
            )
        wall.oval(joint, z, 0.62 * width, 0.03, mixed(green, (230, 250, 170), 0.5))
        for droop in (0.4, 0.05, -0.3) if z > 1.2 and dice.random() < 0.45 else ():
            leaf = (0, 0), (0.3, droop / 2 + 0.08), (0.7, droop), (0.34, droop / 2 - 0.06)
            wall.shape([(joint + way * out, z + up) for out, up in leaf], green, shade)


def bamboo_grove(wall: Painting, glow: Painting, dice: Random) -> None:
    _sky(wall, (22, 50, 140), (26, 122, 180), (96, 206, 196))
    glow.disc(0, 2.9, 2.1, (20, 40, 44))
    wall.disc(0, 2.9, 1.75, (128, 204, 226))
    _hills(wall, 1.9, 0.55, 3.5, (34, 112, 160), (84, 190, 186))
    for tier in range(4):
        z, reach = 1.2 + 0.55 * tier, 0.85 - 0.13 * tier
        wall.line((2.9, z - 0.5), (2.9, z), reach, (214, 78, 78))
        wall.line((2.9, z - 0.32), (2.9, z - 0.08), 0.18, (255, 214, 120))
        eaves = (
            (-1, 0.14),
            (-0.8, -0.04),
            (0.8, -0.04),
            (1, 0.14),
            (0.5, 0.14),
            (0, 0.34),
            (-0.5, 0.14),
        )
        wall.shape([(2.9 + dx * reach, z + dz) for dx, dz in eaves], (24, 52, 104))
    _hills(wall, 0.6, -0.18, 7, (40, 150, 124), (26, 116, 104))
    for x in np.arange(4, WIDE, 0.4):
        _bamboo(wall, x, 0.12, (44, 158, 150), dice)
    for x in np.arange(4.4, WIDE, 0.75):
        _bamboo(wall, x, 0.24, (96, 200, 90), dice)
    _sparks(wall, glow, dice, 0.8, (255, 196, 220))


def volcano(wall: Painting, glow: Painting, dice: Random) -> None:
    _sky(wall, (70, 24, 96), (186, 52, 110), (255, 176, 30))
    _rays(glow, 1.6, (24, 18, 6))
    for x, z, size in ((4.1, 3.9, 0.42), (4.9, 4.5, 0.7)):
        _puffs(wall, x, z, size, (150, 76, 96), (96, 44, 88))
    wall.shape([(1.3, 0), (3.5, 3.3), (4.4, 3.3), (7, 0)], (70, 34, 76), (150, 60, 70))
    lava = (3.5, 3.3), (4.4, 3.3), (4.8, 2.1), (4.2, 2.8), (4, 1.1), (3.7, 2.7), (3.1, 2.3)
    wall.shape(lava, (255, 230, 90), (255, 156, 16))
    glow.oval(3.95, 3.4, 0.8, 0.5, (120, 70, 20))
    wall.band(LOW, 0.45, (255, 200, 50), (240, 146, 16))
    for x in np.arange(1.4, WIDE + 1, 0.8):
        top = dice.uniform(0.7, 1.2) + 0.03 * x * x
        wall.shape([(x - 0.5, 0.35), (x, top), (x + 0.5, 0.35)], (84, 44, 88), (48, 26, 66))
        wall.shape([(x - 0.5, 0.35), (x, top), (x - 0.2, 0.35)], (130, 62, 88), (226, 104, 60))
    _sparks(wall, glow, dice, 1.5, (255, 220, 120))
