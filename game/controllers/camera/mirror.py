"""The camera's picture as a mirror, with each player's place and figure drawn over it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from panda3d.core import Texture

from game.controllers.camera.prompts import figure_of
from game.controllers.camera.webcam import Webcam
from sensors.camera.joints import body_size, chest
from ui.pages import camera as page
from ui.pages.figures import draw_arms
from ui.toolkit.canvas import HALF, half_left
from ui.toolkit.pen import Pen

if TYPE_CHECKING:
    from sensors.camera.blazepose import Picture

TALLEST = 720


class Mirror:
    """The only holder of the camera's picture outside the feed. It draws it, and nothing more."""

    def __init__(self, webcam: Webcam) -> None:
        self._webcam = webcam
        self._texture = Texture("mirror")
        self._shown: Picture | None = None

    def draw(self, pen: Pen) -> None:
        """Draw the newest picture across the page, or only a shade if there is none."""
        feed = self._webcam.feed
        picture = feed.picture if feed and not self._webcam.problem else None
        if picture is not None and picture is not self._shown:
            self._load(picture)
        page.draw_mirror(pen, None if picture is None else self._texture)

    def draw_player(self, pen: Pen, place: int, player: int, alone: bool) -> None:
        """Draw `player`'s gloves on whoever is in this place, or else an outline to stand in.

        Someone who plays `alone` has the whole picture.
        """
        webcam = self._webcam
        reading, joints, figure = webcam.reading, webcam.body(place), figure_of(webcam, place)
        if not (reading and figure) or joints is None:
            page.draw_outline(pen, player, HALF if alone else half_left(place) + HALF / 2)
            return
        rect = page.picture_rect(reading.size[0] / reading.size[1])
        scale = rect.width / reading.size[0]
        x, y = chest(joints) * scale
        with pen.at(rect.x + rect.width - x, rect.y + y):
            draw_arms(pen, player, figure, float(body_size(joints) * scale))

    def clear(self) -> None:
        """Drop the last picture."""
        self._shown = None
        self._texture.clear()

    def _load(self, picture: Picture) -> None:
        import cv2

        self._shown, step = picture, max(1, len(picture) // TALLEST)
        # Panda3D's rows run upwards, and its colours are BGR as well.
        pixels = cv2.flip(picture[::step, ::step], -1)
        height, width, _ = pixels.shape
        self._texture.setup_2d_texture(width, height, Texture.T_unsigned_byte, Texture.F_rgb)
        self._texture.set_ram_image(pixels.tobytes())
