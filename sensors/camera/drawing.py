"""Draws a person whom the pose model takes for a real one, for fitting, benchmarks and tests."""

from collections.abc import Callable
from functools import partial

import cv2
import numpy as np
from attrs import frozen

from sensors.camera.blazepose import Picture
from sensors.camera.joints import ELBOWS, HIPS, NOSE, SHOULDERS, WRISTS, body_size, chest
from sensors.motion.samples import Floats

Colour = tuple[int, int, int]
"""A colour as blue, green and red."""
WHITE, LIPS = (235, 235, 235), (90, 90, 170)
BODY_DEPTH = 0.15
"""How far behind the chest an arm must be for the trunk to hide it, in body sizes."""


@frozen
class Appearance:
    """How a drawn person looks."""

    shirt: Colour
    skin: Colour = 135, 165, 215
    hair: Colour = 25, 30, 45
    trousers: Colour = 90, 60, 45
    long_sleeves: bool = False
    girth: float = 1
    head: float = 1
    """The head's size, where 1 is an adult's."""
    shading: float = 0
    """How much darker the edges of the limbs are than their middles, from 0 to 1."""


@frozen(eq=False)
class Depths:
    """How a person stands out from the flat picture."""

    size: float
    """The body's size in pixels, at the distance of its chest."""
    camera: float
    """The distance from the chest to the camera, in body sizes."""
    joints: Floats
    """How much nearer to the camera than the chest each joint is, in body sizes."""


def draw_person(
    picture: Picture, joints: Floats, appearance: Appearance, depths: Depths | None = None
) -> None:
    """Draw a person from their joints. Without `depths` they are flat, with their arms in front."""
    depths = depths or Depths(float(body_size(joints)), np.inf, np.zeros(len(joints)))
    painter = _Painter(picture, joints, appearance, depths)
    parts: list[tuple[float, Callable[[], None]]] = [
        (-BODY_DEPTH, painter.trunk),
        (max(-BODY_DEPTH, depths.joints[NOSE] - BODY_DEPTH), painter.head),
    ]
    for arm in (0, 1):
        shoulder, elbow, wrist = (depths.joints[each][arm] for each in (SHOULDERS, ELBOWS, WRISTS))
        parts.append(((shoulder + elbow) / 2, partial(painter.upper_arm, arm)))
        parts.append(((elbow + 2 * wrist) / 3, partial(painter.forearm, arm)))
    for _, draw in sorted(parts, key=lambda part: part[0]):
        draw()


@frozen(eq=False)
class _Painter:
    _picture: Picture
    _joints: Floats
    _look: Appearance
    _depths: Depths

    def trunk(self) -> None:
        joints, look, size = self._joints, self._look, self._depths.size
        for hip, way in zip(joints[HIPS], (1, -1), strict=True):
            self._limb(hip, hip + size * np.array([0.1 * way, 1.7]), 0.3, look.trousers)
        corners = np.array([*joints[SHOULDERS], *joints[HIPS][::-1]])
        self._line(chest(joints), joints[NOSE], 0.17, _darker(look.skin, 0.3))
        edge = _darker(look.shirt, look.shading / 2)
        for start, end in zip(corners, np.roll(corners, 1, axis=0), strict=True):
            self._line(start, end, 0.14 * look.girth**2, edge)
        cv2.fillConvexPoly(self._picture, corners.round().astype(np.int32), look.shirt)

    def head(self) -> None:
        look, nose = self._look, self._joints[NOSE]
        scale = look.head * self._scale(NOSE)

        def feature(x: float, y: float, across: float, width: float, colour: Colour) -> None:
            middle, half = (self._depths.size * scale * np.array(p) for p in ((x, y), (across, 0)))
            self._line(nose + middle - half, nose + middle + half, width * scale, colour)

        down = np.array([0, self._depths.size * scale])
        self._line(nose - 0.14 * down, nose - 0.1 * down, 0.36 * scale, look.hair)
        self._limb(nose - 0.05 * down, nose + 0.03 * down, 0.31 * scale, look.skin)
        for way in (1, -1):
            feature(0.065 * way, -0.055, 0.015, 0.03, WHITE)
            feature(0.065 * way, -0.055, 0, 0.03, _darker(look.hair, 0.3))
            feature(0.065 * way, -0.095, 0.025, 0.012, look.hair)
        feature(0, 0.015, 0.012, 0.02, _darker(look.skin, 0.3))
        feature(0, 0.085, 0.035, 0.02, LIPS)

    def upper_arm(self, arm: int) -> None:
        look, (shoulder, elbow) = self._look, self._joints[[1 + arm, 3 + arm]]
        width = 0.15 * look.girth * self._scale(3 + arm)
        self._outlined(shoulder, elbow, width, look.shirt if look.long_sleeves else look.skin)
        self._limb(shoulder, 0.6 * shoulder + 0.4 * elbow, 0.2 * look.girth, look.shirt)

    def forearm(self, arm: int) -> None:
        look, (elbow, wrist) = self._look, self._joints[[3 + arm, 5 + arm]]
        width = 0.12 * look.girth * (self._scale(3 + arm) + self._scale(5 + arm)) / 2
        self._outlined(elbow, wrist, width, look.shirt if look.long_sleeves else look.skin)
        fist, scale = wrist + 0.2 * (wrist - elbow), self._scale(5 + arm)
        self._outlined(fist, fist, 0.17 * scale, look.skin)
        if look.shading:
            unit = self._depths.size * scale
            for x in (-0.035, 0, 0.035):
                top, bottom = (fist + unit * np.array([x, y]) for y in (-0.045, 0.02))
                self._line(top, bottom, 0.008 * scale, _darker(look.skin, look.shading))

    def _scale(self, joint: int) -> float:
        """Return how much larger a part looks for being nearer to the camera than the chest is."""
        return float(1 / max(0.25, 1 - self._depths.joints[joint] / self._depths.camera))

    def _outlined(self, start: Floats, end: Floats, width: float, colour: Colour) -> None:
        if not self._look.shading:
            self._line(start, end, width + 0.025, _darker(colour, 0.3))
        self._limb(start, end, width, colour)

    def _limb(self, start: Floats, end: Floats, width: float, colour: Colour) -> None:
        """Draw a rounded limb that is lit from above."""
        for share in (1, 0.75, 0.45) if self._look.shading else (1,):
            up = np.array([0, -0.25 * (1 - share) * width * self._depths.size])
            shade = _darker(colour, self._look.shading * share**2)
            self._line(start + up, end + up, width * share, shade)

    def _line(self, start: Floats, end: Floats, width: float, colour: Colour) -> None:
        ends = [(round(4 * x), round(4 * y)) for x, y in (start.tolist(), end.tolist())]
        thickness = max(1, round(width * self._depths.size))
        cv2.line(self._picture, ends[0], ends[1], colour, thickness, cv2.LINE_AA, shift=2)


def _darker(colour: Colour, share: float) -> Colour:
    blue, green, red = (round(each * (1 - share)) for each in colour)
    return blue, green, red
