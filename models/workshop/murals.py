"""The hall's two pictures: the stands behind the ropes, and the canvas underfoot.

Each is the right half of its surface, which mirrors it, so that no player has a brighter view.
"""

import random

import numpy as np
from PIL import Image, ImageChops

from models.workshop.painting import (
    CANVAS_WIDTH,
    HALL_FLOOR,
    HALL_HEIGHT,
    HALL_WIDTH,
    Colour,
    Painting,
    around,
    blank_wall,
    jpeg,
    lit,
    mixed,
)

HAZE = (30, 23, 74)
SHIRTS = [
    (252, 79, 122),
    (79, 154, 252),
    (245, 195, 74),
    (90, 210, 170),
    (170, 120, 250),
    (240, 240, 250),
]
SKINS = [(250, 205, 165), (226, 165, 118), (176, 118, 80), (125, 82, 58)]
BEAMS = (50, 50, 84), (20, 96, 124), (104, 36, 112)
HAIR = [(40, 28, 34), (96, 56, 34), (210, 160, 70), (150, 62, 36)]


def hazy(colour: Colour, clarity: float) -> Colour:
    """Return the colour faded into the hall's haze. A `clarity` of 1 leaves it unchanged."""
    return mixed(HAZE, colour, clarity)


def _fan(
    wall: Painting, x: float, z: float, size: float, clarity: float, dice: random.Random
) -> None:
    shirt, skin, hair = (hazy(dice.choice(colours), clarity) for colours in (SHIRTS, SKINS, HAIR))
    for side in (-1, 1):
        if dice.random() < 0.28:
            hand = x + side * size * dice.uniform(1.5, 2.1), z + size * dice.uniform(1.1, 1.9)
            wall.line((x + side * size, z - 1.6 * size), hand, size * 0.55, shirt)
            wall.oval(*hand, size * 0.42, size * 0.42, skin)
    wall.oval(x, z - 2.7 * size, size * 1.5, size * 2, shirt)
    wall.oval(x, z + size * 0.16, size * 1.06, size * 1.04, hair)
    wall.oval(x, z - size * 0.16, size * 0.9, size * 0.82, skin)
    for side in (-1, 1):
        wall.oval(x + side * size * 0.36, z - size * 0.08, size * 0.11, size * 0.15, HAZE)
    wall.oval(x, z - size * 0.55, size * 0.24, size * dice.uniform(0.08, 0.24), HAZE)


def _hoarding(wall: Painting, light: Painting) -> None:
    """The lit board in front of the first row, with a line of stars."""
    wall.band(HALL_FLOOR, 0.3, (74, 52, 186), (56, 44, 150))
    wall.band(0.26, 0.32, (120, 214, 255))
    light.band(0.2, 0.38, (24, 44, 80))
    for number, x in enumerate(np.arange(0, HALL_WIDTH / 2 + 0.1, 0.7)):
        wall.shape(around(x, -0.02, [0.18, 0.085] * 5), hazy(SHIRTS[2 + number % 2 * 2], 0.8))


def _glow_sticks(wall: Painting, light: Painting, dice: random.Random) -> None:
    """Paint the crowd's glow sticks, only at the sides and clear of the opponent's head."""
    for _ in range(34):
        x, z, lean = dice.uniform(1.7, HALL_WIDTH / 2), dice.uniform(0.8, 3), dice.uniform(-1, 1)
        colour = dice.choice([(110, 220, 255), (200, 150, 255)])
        wall.line((x, z), (x + 0.08 * lean, z + 0.17), 0.04, colour)
        light.disc(x + 0.04 * lean, z + 0.08, 0.12, mixed((0, 0, 0), colour, 0.3))


def hall() -> bytes:
    """Paint the stands and their crowd, and return the picture as a JPEG."""
    dice = random.Random(1)
    wall, light = blank_wall(), blank_wall()
    wall.band(HALL_FLOOR, 2.6, HAZE)
    wall.band(2.6, HALL_FLOOR + HALL_HEIGHT, (12, 8, 40), HAZE)
    # Haze in the spotlights, which sets the opponent off from the crowd.
    for step in range(12):
        size = 1 - step / 12
        light.oval(0, 1.7, 4 * size, 2.5 * size, mixed((0, 0, 0), (58, 48, 140), step / 11))
    for row in reversed(range(10)):
        z, size, clarity = (
            0.62 + row * 0.34 - row**2 * 0.007,
            0.145 - row * 0.006,
            0.27 - row * 0.019,
        )
        wall.band(z - 0.5, z - 0.16, hazy((20, 14, 60), 0.5))
        for x in np.arange(size * (1.7 if row % 2 else 3.4), HALL_WIDTH / 2, size * 3.3):
            _fan(
                wall,
                x + dice.uniform(-0.03, 0.03),
                z + dice.uniform(-0.04, 0.04),
                size,
                clarity,
                dice,
            )
    _hoarding(wall, light)

    for number, x in enumerate(np.arange(0.18, HALL_WIDTH / 2, 0.36)):
        top = 3.5 - 0.22 * abs(np.sin(x * np.pi / 3.5))
        wall.shape(
            [(x - 0.15, top), (x + 0.15, top), (x, top - 0.32)], hazy(SHIRTS[number % 5], 0.7)
        )
    for z in (4.0, 4.32):
        wall.band(z, z + 0.04, (70, 62, 130))
    for x in np.arange(0, HALL_WIDTH / 2, 0.5):
        wall.line((x, 4.02), (x + 0.25, 4.34), 0.025, (58, 50, 116))
        wall.line((x + 0.5, 4.02), (x + 0.25, 4.34), 0.025, (58, 50, 116))
    for x in np.arange(0.75, HALL_WIDTH / 2, 1.5):
        wall.oval(x, 3.85, 0.23, 0.23, (52, 46, 104))
        wall.oval(x, 3.83, 0.165, 0.165, (255, 248, 220))
        light.disc(x, 3.83, 0.36, (150, 128, 120))
        beam, tint = blank_wall(), BEAMS[round(x / 1.5 - 0.5) % len(BEAMS)]
        corners = (x - 0.12, 3.8), (x + 0.12, 3.8), (x * 0.62 + 0.62, 0.4), (x * 0.62 - 0.62, 0.4)
        beam.shape(corners, tint, (0, 0, 0))
        light.image.paste(ImageChops.screen(light.image, beam.image))
    _glow_sticks(wall, light, dice)
    return lit(wall, light, blur=1.5)


def canvas() -> bytes:
    """Paint the ring's floor, and return the picture as a JPEG."""
    size = 768
    x, y = np.meshgrid(*[np.linspace(-CANVAS_WIDTH / 2, CANVAS_WIDTH / 2, size)] * 2)
    radius = np.hypot(x, y)
    # About as bright as a glove, so that gloves which pass over it do not flash.
    picture = np.full((size, size, 3), (140.0, 152.0, 240.0))

    def coat(depth: np.ndarray, colour: Colour) -> None:
        cover = np.clip(0.5 - depth * size / CANVAS_WIDTH, 0, 1)[..., None]
        picture[:] += (np.array(colour) - picture) * cover

    rays = np.cos(np.arctan2(y, x) * 16) * radius / 16
    coat(np.maximum(rays, 1.5 - radius), (120, 132, 232))
    coat(np.abs(radius - 1.5) - 0.1, (92, 80, 190))
    coat(np.abs(radius - 1.5) - 0.025, (245, 195, 74))
    off_point = np.abs((np.arctan2(y, x) + np.pi / 8) % (np.pi / 4) - np.pi / 8)
    star = radius * np.sin(off_point + 0.5) - 0.58
    coat(star - 0.03, (206, 204, 250))
    coat(star, (240, 176, 70))
    edge = np.maximum(np.abs(x) - 3.4, np.abs(y) - 2.6)
    coat(-edge - 0.16, (104, 96, 210))
    coat(-edge + 0.12, (92, 82, 190))
    picture *= (1 - 0.3 * np.clip(radius / 5.5, 0, 1) ** 2)[..., None]
    return jpeg(Image.fromarray(picture[:, size // 2 :].clip(0, 255).astype(np.uint8)))
