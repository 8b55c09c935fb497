"""Measuring rendered frames."""

import numpy as np

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
DEUTERANOPIA = np.array([[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]])
PROTANOPIA = np.array([[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]])
LUMINANCE = np.array([0.2126, 0.7152, 0.0722])
GREYSCALE = np.array([LUMINANCE] * 3)

_LEVELS = np.arange(256) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)


def linear(frame):
    return _LINEAR[frame]


def luminance(frame):
    return linear(frame) @ LUMINANCE


def seen_with(frame, vision):
    return np.clip(linear(frame) @ vision.T, 0, 1) ** (1 / 2.2) * 255


def half(frame, player):
    return np.split(frame, 2, axis=1)[player - 1]


def patch(picture, left, top, right, bottom):
    """In shares of the picture's width and height."""
    height, width = picture.shape[:2]
    return picture[
        round(top * height) : round(bottom * height), round(left * width) : round(right * width)
    ]


def changed(first, second, by=24):
    """Which pixels differ clearly."""
    return np.abs(first.astype(float) - second).max(axis=-1) > by


def near(picture, colour, within=30):
    return ~changed(picture, np.array(colour), within)


def hue(picture, name):
    """Which pixels are strongly of this colour."""
    red, green, blue = np.moveaxis(picture.astype(int), -1, 0)
    return {
        "red": (red > 190) & (green < 110) & (blue < 110),
        "green": (green > 160) & (green > red + 30) & (blue < 130),
        "yellow": (red > 220) & (green > 170) & (blue < 120),
        "blue": (blue > 200) & (red < 120) & (green > 90),
        "pink": (red > 220) & (green < 130) & (blue > 90) & (blue < 160),
        "purple": (blue > 220) & (red > 120) & (green < 110),
        "any": picture.max(axis=-1) > 90,
    }[name]
