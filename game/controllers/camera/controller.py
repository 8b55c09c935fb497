"""The camera as a controller."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from attrs import evolve

from game.controllers.camera import CAMERA
from game.controllers.camera.fist_movements import FistMovements
from game.controllers.camera.preferences import HIGHEST, LOWEST
from game.controllers.camera.problems import WORDINGS
from game.controllers.camera.prompts import camera_notice, figure_of, player_notice
from game.controllers.camera.webcam import Webcam
from game.controllers.fists import Fist
from game.controllers.motion import MotionController
from game.render.renderer import Renderer
from game.shell.controller_parts import Found, WithFists, WithPrompts
from game.shell.scene import Scene
from rules.core.inputs import PLAYERS, Hand, Input
from sensors.camera.readings import Reading
from sensors.camera.watcher import CameraWatcher
from ui.pages.camera import draw_figure_plate
from ui.phrases import Phrase
from ui.phrases import camera as phrases
from ui.toolkit import icons
from ui.toolkit.menu import Callback, MenuCommand
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import Label

if TYPE_CHECKING:
    from game.controllers.camera.traces import PoseTraces

VIDEO_FLAG = "--camera-video="
FIXED_DELAY_S, USUAL_DELAY_S = 0.16, 0.04
"""The delay that cannot be measured in play (docs/camera.md), and a guess at the part that can."""


class CameraController(MotionController, WithFists, WithPrompts):
    name = CAMERA
    label = ally_label = Label(icons.camera, phrases.CAMERA)
    about = phrases.ABOUT_CAMERA
    resumes = True
    flags: ClassVar = {f"{VIDEO_FLAG}FILE": "a video that stands in for the camera"}
    _traces: PoseTraces | None = None
    _readings: Sequence[Reading] = ()
    _watcher: CameraWatcher | None = None

    @classmethod
    def check_flags(cls, flags: Collection[str]) -> None:
        """Raise `UserError` if `--camera-video` names a video that cannot be read."""
        from game.controllers.camera.videos import check_video

        if video := _video_in(flags):
            check_video(video)

    @cached_property
    def webcam(self) -> Webcam:
        return Webcam(_video_in(self._flags), self._warn)

    @property
    def delay_s(self) -> float:
        """The seconds by which the camera reports a move late: a fixed part and a measured one."""
        feed = self.webcam.feed
        return FIXED_DELAY_S + max(USUAL_DELAY_S, feed.delay_s if feed else 0)

    def fists(self) -> Iterable[Fist]:
        return self.webcam.fists.values()

    def menu_fists(self) -> list[Fist]:
        """Return the fists that may work a menu, or none unless all the players are in view.

        That way one player cannot go on without the other. A video never works a menu.
        """
        all_there = not self.webcam.video and all(map(self.webcam.is_playing, self.players))
        return [fist for fist in self.fists() if all_there and fist.slot.player in self.players]

    def read(self, player: int) -> Iterator[Input]:
        """Return the player's inputs, and trace their pose here so that a pause adds nothing."""
        if self._traces:
            self._traces.keep(player, self._readings)
        return super().read(player)

    def fist_movements(self, player: int) -> dict[Hand, complex]:
        raised = [f.slot.hand for f in self.fists() if f.raised and f.slot.player == player]
        return self._movements[player].of(self.webcam.reading, raised)

    def draw_figure(self, player: int, pen: Pen) -> None:
        """Draw the player's pose as the camera sees it, centred on the pen's origin."""
        draw_figure_plate(pen, player, figure_of(self.webcam, player))

    def use(self, players: tuple[int, ...]) -> None:
        """Set which players the camera is to follow."""
        super().use(players)
        self.webcam.use(players)

    def poll(self) -> None:
        self._readings = self.webcam.poll()

    def missing(self) -> list[Label]:
        """Return notices of why there is no picture, or else of each player who is not in it.

        Asking also opens the camera, or keeps it open, if it has players.
        """
        if not self.players:
            return []
        self.webcam.need()
        if notice := camera_notice(self.webcam):
            return [notice]
        away = {
            p: player_notice(self.webcam, p) for p in self.players if not self.webcam.is_playing(p)
        }
        return [
            evolve(notice, words=phrases.TO_PLAYER.filled(player, notice.words))
            for player, notice in away.items()
            if notice
        ]

    @property
    def obstacle(self) -> Phrase | None:
        """The reason why this installation cannot use any camera, or None if it can."""
        problem = self.webcam.installation_problem
        return WORDINGS[problem].on_screen if problem else None

    def scan(self, looking: bool) -> None:
        """Start or stop watching for whether a camera is plugged in."""
        if self._watcher:
            self._watcher.close()
        self._watcher = CameraWatcher() if looking and not self.obstacle else None

    def found(self) -> Found | None:
        """Return a count of 1 if there is a camera or a video, 0 if not, or None if unknown."""
        seen = bool(self.webcam.video) or (self._watcher.sees_one if self._watcher else None)
        return None if seen is None else Found(int(seen))

    def is_set_up(self, players: Collection[int]) -> bool:
        """Return whether each of these players has a guard height. A video needs none."""
        return bool(self.webcam.video) or all(map(self.webcam.is_set_up, players))

    def setup_scene(self, renderer: Renderer, players: Sequence[int], proceed: Callback) -> Scene:
        """Return the camera's warm-up page, which calls `proceed` when it is done.

        The page includes those who are on the camera already, since an ally shares their picture.
        """
        from game.controllers.camera.setup import CameraSetupScene

        return CameraSetupScene(sorted({*players, *self.players}), proceed, self.webcam)

    def calibration(self, player: int) -> str | None:
        """Return the player's guard height as text for their profile, or None if there is none."""
        return str(self.webcam.guard_height(player)) if self.webcam.is_set_up(player) else None

    def restore_calibration(self, player: int, kept: str | None, may_take: bool) -> None:
        """Set a side's guard height from the text in a profile, or clear it if that is not valid.

        `may_take` is not used, since the players share one camera.
        """
        heights = {str(height): height for height in range(LOWEST, HIGHEST + 1)}
        self.webcam.remember(player, heights.get(kept or ""))

    def close(self) -> None:
        super().close()
        self.scan(False)
        self.webcam.close(wait=True)

    def gestures(self) -> list[MenuCommand]:
        """Keep the camera open, and return the menu command gestured in this tick, if any."""
        self.webcam.need()
        return super().gestures()

    @property
    def simulated(self) -> bool:
        """Whether a video is playing in place of the camera."""
        return bool(self.webcam.video)

    @cached_property
    def _movements(self) -> dict[int, FistMovements]:
        return {player: FistMovements(player) for player in PLAYERS}

    def _new_traces(self) -> PoseTraces:
        from game.controllers.camera.traces import PoseTraces

        return PoseTraces(self.trace_writer)


def _video_in(flags: Collection[str]) -> Path | None:
    given = (flag.removeprefix(VIDEO_FLAG) for flag in flags if flag.startswith(VIDEO_FLAG))
    return next(map(Path, given), None)
