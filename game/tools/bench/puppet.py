"""A drawn person whom the pose model takes for a real one, for benchmarks and tests."""

from collections.abc import Iterable
from pathlib import Path

import cv2
import numpy as np

from sensors.camera.blazepose import Picture
from sensors.camera.joints import ELBOWS, HIPS, NOSE, SHOULDERS, WRISTS, body_size, chest
from sensors.motion.samples import Floats

Colour = tuple[int, int, int]
SKIN, SHADOW, HAIR, TROUSERS = (135, 165, 215), (85, 110, 160), (25, 30, 45), (90, 60, 45)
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
        _draw_person(picture, joints, shirt)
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


def _draw_person(picture: Picture, joints: Floats, shirt: Colour) -> None:
    size, nose = float(body_size(joints)), joints[NOSE]

    def limb(start: Floats, end: Floats, width: float, colour: Colour) -> None:
        ends = (each.round().astype(int).tolist() for each in (start, end))
        cv2.line(picture, next(ends), next(ends), colour, max(1, round(width * size)), cv2.LINE_AA)

    def on_face(
        x: float, y: float, across: float, down: float, width: float, colour: Colour
    ) -> None:
        middle, half = nose + size * np.array([x, y]), size * np.array([across, down])
        limb(middle - half, middle + half, width, colour)

    for hip, way in zip(joints[HIPS], (1, -1), strict=True):
        limb(hip, hip + size * np.array([0.1 * way, 1.7]), 0.3, TROUSERS)
    limb(chest(joints), nose, 0.17, SHADOW)
    trunk = np.array([*joints[SHOULDERS], *joints[HIPS][::-1]])
    cv2.fillConvexPoly(picture, trunk.round().astype(np.int32), shirt)
    for start, end in zip(trunk, np.roll(trunk, 1, axis=0), strict=True):
        limb(start, end, 0.14, shirt)
    on_face(0, -0.12, 0, 0.02, 0.36, HAIR)
    on_face(0, -0.01, 0, 0.04, 0.31, SKIN)
    for way in (1, -1):
        on_face(0.065 * way, -0.055, 0.015, 0, 0.03, (235, 235, 235))
        on_face(0.065 * way, -0.055, 0, 0, 0.03, HAIR)
        on_face(0.065 * way, -0.095, 0.025, 0, 0.012, HAIR)
    on_face(0, 0.015, 0.012, 0, 0.02, SHADOW)
    on_face(0, 0.085, 0.035, 0, 0.02, (90, 90, 170))
    for shoulder, elbow, wrist in zip(
        joints[SHOULDERS], joints[ELBOWS], joints[WRISTS], strict=True
    ):
        fist = wrist + 0.2 * (wrist - elbow)
        for width, colour in ((0.025, SHADOW), (0, SKIN)):
            limb(shoulder, elbow, 0.15 + width, colour)
            limb(elbow, wrist, 0.12 + width, colour)
            limb(fist, fist, 0.17 + width, colour)
        limb(shoulder, 0.6 * shoulder + 0.4 * elbow, 0.2, shirt)
