"""Drawn people in a plain room, in a few named poses, for benchmarks and tests."""

from collections.abc import Iterable
from pathlib import Path

import cv2
import numpy as np

from sensors.camera.blazepose import Picture
from sensors.camera.drawing import Appearance, Colour, draw_person
from sensors.motion.samples import Floats

RED, GREEN = (50, 50, 190), (70, 150, 60)
ARMS = {
    "down": ((0.45, 0.55), (0.5, 1.05)),
    "guard": ((0.55, 0.42), (0.36, -0.15)),
    "wide": ((0.85, 0.15), (1.3, 0.2)),
    "across": ((0.5, -0.1), (-0.15, -0.15)),
}
"""For each arm pose, the places of the left elbow and wrist, in body sizes from the chest."""


def standing(x: float, y: float, size: float, left: str = "down", right: str = "down") -> Floats:
    """Return the joints of a standing person, in pixels, with the chest at (x, y).

    `size` is the body size in pixels. `left` and `right` name arm poses from `ARMS`.
    """
    arms = np.stack([np.array(ARMS[left]), np.array(ARMS[right]) * (-1, 1)], axis=1).reshape(4, 2)
    joints = np.array([(0, -0.36), (0.35, 0), (-0.35, 0), *arms, (0.2, 1.03), (-0.2, 1.03)])
    return np.asarray(joints * size + (x, y))


def room(people: Iterable[tuple[Floats, Colour]], size: tuple[int, int] = (1280, 720)) -> Picture:
    """Draw people in a plain room, each from their joints and shirt colour, later ones in front."""
    width, height = size
    picture = np.full((height, width, 3), (190, 200, 205), np.uint8)
    picture[round(0.8 * height) :] = 95, 125, 150
    for joints, shirt in people:
        draw_person(picture, joints, Appearance(shirt))
    return cv2.GaussianBlur(picture, (3, 3), 0).astype(np.uint8, copy=False)


def save_video(path: Path, pictures: Iterable[Picture], rate: float = 30) -> None:
    """Save the pictures as a video at `rate` frames a second. `path` must end in .avi."""
    writer = None
    for picture in pictures:
        size = picture.shape[1], len(picture)
        writer = writer or cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), rate, size)
        writer.write(picture)
    if writer:
        writer.release()
