"""Pictures that are drawn in metres. Each is the right half of its surface, which mirrors it."""

import io
import math
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from game.render.meshes import unsaturated

Colour = tuple[int, int, int]
Spot = tuple[float, float]

HALL_WIDTH, HALL_HEIGHT = 14.0, 7.0
HALL_FLOOR = -0.6
CANVAS_WIDTH = 9.0
SCALE = 192
"""The pixels to a metre while painting, which is twice the size that is kept."""


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    """Return the colour that is `share` of the way from `first` to `second`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def around(x: float, z: float, radii: Sequence[float], turn: float = 0) -> list[Spot]:
    """Return a point for each radius, at even angles round (x, z), clockwise from the top."""
    angles = turn + np.arange(len(radii)) * math.tau / len(radii)
    return [(x + r * math.sin(a), z + r * math.cos(a)) for r, a in zip(radii, angles, strict=True)]


class Painting:
    """A picture of the right half of a surface, drawn on in metres.

    `x` is measured from the middle of the surface, and `z` runs up the picture.
    """

    def __init__(self, width: float, bottom: float, top: float) -> None:
        self.image = Image.new("RGB", (round(width / 2 * SCALE), round((top - bottom) * SCALE)))
        self._draw, self._top = ImageDraw.Draw(self.image), top

    def _at(self, x: float, z: float) -> Spot:
        return x * SCALE, (self._top - z) * SCALE

    def oval(self, x: float, z: float, width: float, height: float, colour: Colour) -> None:
        """Fill an ellipse centred on (x, z). `width` and `height` are its radii."""
        corners = [self._at(x - width, z + height), self._at(x + width, z - height)]
        self._draw.ellipse(corners, colour)

    def disc(self, x: float, z: float, radius: float, colour: Colour) -> None:
        self.oval(x, z, radius, radius, colour)

    def ring(self, x: float, z: float, radius: float, width: float, colour: Colour) -> None:
        outer = (radius + width / 2) * SCALE
        self._draw.circle(self._at(x, z), outer, outline=colour, width=round(width * SCALE))

    def line(self, start: Spot, end: Spot, width: float, colour: Colour) -> None:
        self._draw.line([self._at(*start), self._at(*end)], colour, round(width * SCALE))

    def band(self, low: float, high: float, colour: Colour, foot: Colour | None = None) -> None:
        """Fill the picture's whole width from `low` to `high`, fading down to any `foot` colour."""
        self.shape([(0, low), (0, high), (HALL_WIDTH, high), (HALL_WIDTH, low)], colour, foot)

    def shape(self, corners: Sequence[Spot], colour: Colour, foot: Colour | None = None) -> None:
        """Fill a polygon, fading from `colour` at the top to any `foot` colour at the bottom."""
        points = np.array([self._at(*corner) for corner in corners])
        left, top = np.floor(points.min(axis=0)).astype(int).tolist()
        width, height = (np.ptp(points, axis=0).astype(int) + 2).tolist()
        mask = Image.new("L", (width, height))
        ImageDraw.Draw(mask).polygon((points - (left, top)).ravel().tolist(), 255)
        fade = np.linspace(colour, foot or colour, height).astype(np.uint8)[:, None]
        self.image.paste(Image.fromarray(fade.repeat(width, axis=1)), (left, top), mask)


def blank_wall() -> Painting:
    return Painting(HALL_WIDTH, HALL_FLOOR, HALL_FLOOR + HALL_HEIGHT)


def blank_floor() -> Painting:
    return Painting(CANVAS_WIDTH, -CANVAS_WIDTH / 2, CANVAS_WIDTH / 2)


def lit(wall: Painting, light: Painting, blur: float) -> bytes:
    """Return a JPEG of the wall with its light added, blurred so that the opponent stands out."""
    return jpeg(ImageChops.screen(softened(wall.image, blur), softened(light.image, blur=14)))


def softened(picture: Image.Image, blur: float) -> Image.Image:
    """Return the picture at half its size, and blurred."""
    return picture.reduce(2).filter(ImageFilter.GaussianBlur(blur))


def jpeg(picture: Image.Image) -> bytes:
    """Encode the picture as a JPEG, after toning down any saturated red."""
    file = io.BytesIO()
    picture = Image.fromarray(np.uint8(255 * unsaturated(np.asarray(picture) / 255)))
    picture.save(file, "JPEG", quality=93, subsampling=0)
    return file.getvalue()
