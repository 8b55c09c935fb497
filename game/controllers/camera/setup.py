"""The page on which players find their places before the camera, and warm up."""

from collections.abc import Mapping, Sequence

import numpy as np
from attrs import Factory, define
from panda3d.core import Texture

from game.controllers.camera import CAMERA
from game.controllers.camera.prompts import camera_notice, figure_of
from game.controllers.camera.warm_up import CameraWarmUp
from game.controllers.camera.webcam import Webcam
from game.controllers.warm_up import WarmUpScene
from rules.core.inputs import PLAYERS
from sensors.camera.joints import body_size, chest
from sensors.camera.readings import Advice, Reading
from ui.pages import camera as page
from ui.pages.warm_up import draw_coaching
from ui.toolkit.canvas import HALF, half_left
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen

MIRROR_HEIGHT = 360


@define
class CameraSetupScene(WarmUpScene):
    title = "Camera"

    _webcam: Webcam
    warm_ups: Mapping[int, CameraWarmUp] = Factory(dict)
    _mirror: Texture = Factory(lambda: Texture("mirror"))
    _mirrored: Reading | None = None

    @property
    def sources(self) -> list[str]:
        """Each side's controller: "camera" for a player on this page, and "" for any other."""
        return [CAMERA if player in self._players else "" for player in PLAYERS]

    def enter(self) -> None:
        """Have the players join afresh, and start a warm-up for those who are not set up."""
        self._webcam.forget_players()
        self._warm_up([p for p in self._players if not self._webcam.is_set_up(p)])

    def leave(self) -> None:
        """Drop the last picture from the camera."""
        self._mirror.clear()

    def tick(self) -> None:
        self._webcam.need()
        super().tick()

    def draw_page(self, pen: Pen) -> None:
        notice, reading = camera_notice(self._webcam), self._webcam.reading
        page.draw_mirror(pen, None if notice else self._newest_picture())
        if notice:
            page.draw_problem(pen, notice)
        elif reading:
            for player, warm_up in self.warm_ups.items():
                self._draw_player(pen, player, reading)
                draw_coaching(pen, player, warm_up.coaching())
            if (feed := self._webcam.feed) and feed.camera:
                silent = feed.passed_over
                page.draw_camera_name(pen, feed.camera.name, silent.name if silent else None)

    def _can_go(self) -> bool:
        return not self._webcam.problem

    def _again(self) -> None:
        self._warm_up(self._players)

    def _extra_buttons(self) -> list[Button]:
        can_change = self._webcam.reading and not self._webcam.video
        return [page.other_button(self._webcam.next_camera if can_change else None)]

    def _draw_player(self, pen: Pen, player: int, reading: Reading) -> None:
        rect = page.picture_rect(reading.size[0] / reading.size[1])
        placed = reading.advice(player) in (None, Advice.MORE_LIGHT)
        page.draw_outline(pen, player, half_left(player) + HALF / 2, placed)
        if figure := figure_of(self._webcam, player):
            joints, scale = reading.bodies[player], rect.width / reading.size[0]
            x, y = chest(joints) * scale
            with pen.at(rect.x + rect.width - x, rect.y + y):
                page.draw_figure(pen, player, figure, float(body_size(joints) * scale))

    def _newest_picture(self) -> Texture | None:
        feed = self._webcam.feed
        if feed and feed.picture is not None and self._mirrored is not self._webcam.reading:
            self._mirrored, step = self._webcam.reading, max(1, len(feed.picture) // MIRROR_HEIGHT)
            # Panda3D's rows run upwards, and its colours are BGR as well.
            pixels = np.ascontiguousarray(feed.picture[::-step, ::-step])
            height, width, _ = pixels.shape
            self._mirror.setup_2d_texture(width, height, Texture.T_unsigned_byte, Texture.F_rgb)
            self._mirror.set_ram_image(pixels.tobytes())
        return self._mirror if self._mirrored else None

    def _warm_up(self, players: Sequence[int]) -> None:
        self.warm_ups = {
            p: CameraWarmUp(self._webcam, p, self.stack.play, p in players) for p in self._players
        }

    def _go(self) -> None:
        for warm_up in self.warm_ups.values():
            warm_up.skip()
        super()._go()
