"""Draws a shot as a webcam would show it: in a cluttered room, blurred, noisy and compressed."""

from collections.abc import Iterator

import cv2
import numpy as np

from sensors.camera.blazepose import Picture
from sensors.camera.drawing import Appearance, Colour, Depths, draw_person
from sensors.camera.lab.staging import Shot
from sensors.motion.samples import Floats

PALE, DARK = np.array([175, 195, 240]), np.array([55, 80, 125])
PASSED_BY = 0.15
"""The share of shots in which someone walks to and fro behind the player."""
SHARP_PIXELS = 4
"""A joint that moves less than this while the shutter is open is drawn with no blur."""


def pictures(rng: np.random.Generator, shot: Shot) -> Iterator[Picture]:
    """Yield a picture for each frame of the shot."""
    times, room = shot.performance.times, _room(rng, *shot.picture_size)
    look = _appearance(rng, shot.child)
    passer_by = _appearance(rng, child=False) if rng.random() < PASSED_BY else None
    smears = np.gradient(shot.joints, times, axis=0) * rng.uniform(0.004, 0.03)
    grain = np.abs(rng.normal(0, rng.uniform(0, 7), (4, *room.shape))).astype(np.uint8)
    quality, softness = int(rng.integers(25, 90)), rng.uniform(0.5, 1.1)
    for frame, (joints, smear) in enumerate(zip(shot.joints, smears, strict=True)):
        scene = room.copy()
        if passer_by:
            draw_person(scene, _walker(shot, times[frame]), passer_by)
        depths = Depths(shot.body_size, shot.distance, shot.nearness[frame])
        moments = (0,) if np.abs(smear).max() < SHARP_PIXELS else (-0.4, 0, 0.4)
        picture = scene
        for count, moment in enumerate(moments, start=1):
            draw_person(layer := scene.copy(), joints + moment * smear, look, depths)
            picture = _bytes(cv2.addWeighted(picture, 1 - 1 / count, layer, 1 / count, 0))
        noisy = cv2.add(cv2.GaussianBlur(picture, (3, 3), softness), grain[frame % len(grain)])
        packed = cv2.imencode(".jpg", noisy, (cv2.IMWRITE_JPEG_QUALITY, quality))[1]
        yield _bytes(cv2.imdecode(packed, cv2.IMREAD_COLOR))


def _appearance(rng: np.random.Generator, child: bool) -> Appearance:
    return Appearance(
        shirt=_colour(rng.uniform(25, 225, 3)),
        skin=_colour(PALE + (DARK - PALE) * rng.random() ** 1.5),
        hair=_colour(np.array([25, 35, 50]) * rng.uniform(0.5, 2.5)),
        trousers=_colour(rng.uniform(20, 130, 3)),
        long_sleeves=rng.random() < 0.3,
        girth=rng.uniform(0.9, 1.35),
        head=rng.uniform(0.95, 1.1) * (1.2 if child else 1),
        shading=rng.uniform(0.3, 0.55) * (rng.random() < 0.85),
    )


def _room(rng: np.random.Generator, width: int, height: int) -> Picture:
    wall = rng.uniform(90, 220) + rng.normal(0, 12, 3)
    room = np.full((height, width, 3), wall.clip(0, 255), np.uint8)
    for _ in range(rng.integers(12)):
        corner = rng.random(2) * (width, height)
        start, end = (each.astype(int).tolist() for each in (corner, corner + rng.normal(0, 60, 2)))
        cv2.rectangle(room, start, end, _colour(wall + rng.normal(-20, 25, 3)), cv2.FILLED)
    return room


def _walker(shot: Shot, t: float) -> Floats:
    """Return the joints of someone who crosses the room, further from the camera, every 3 s."""
    swing = 0.25 * np.sin(6 * t)
    arms = (0.3 + swing / 2, 0.55), (-0.3 - swing / 2, 0.55), (0.3 + swing, 1), (-0.3 - swing, 1)
    joints = np.array([(0, -0.36), (0.27, 0), (-0.27, 0), *arms, (0.15, 1), (-0.15, 1)])
    x = shot.picture_size[0] * (1.4 * abs(t / 3 % 2 - 1) - 0.2)
    return np.asarray(0.7 * shot.body_size * joints + (x, shot.joints[0, 1, 1]))


def _colour(values: Floats) -> Colour:
    blue, green, red = values.clip(0, 255).astype(int).tolist()
    return blue, green, red


def _bytes(picture: "cv2.typing.MatLike | None") -> Picture:
    return np.asarray(picture, np.uint8)
