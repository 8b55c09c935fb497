"""The camera as a controller."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from game.controllers.camera import CAMERA
from game.controllers.camera.coaching import Coach
from game.controllers.camera.consent import Consent
from game.controllers.camera.fist_movements import FistMovements
from game.controllers.camera.pointing import Pointing, wrists_of
from game.controllers.camera.preferences import HIGHEST, LOWEST
from game.controllers.camera.problems import WORDINGS
from game.controllers.camera.prompts import camera_notice, figure_of, player_prompt
from game.controllers.camera.title import CameraTitleScene
from game.controllers.camera.webcam import Webcam
from game.controllers.fists import Fist
from game.controllers.motion import MotionController
from game.platform.errors import UserError
from game.render.renderer import Renderer
from game.shell.controller_parts import Found, WithFists, WithPrompts, WithWalkUp
from game.shell.scene import Scene
from game.shell.title_parts import TitleParts
from rules.core.inputs import PLAYERS, Hand, Input
from sensors.camera.readings import CameraProblem, Reading
from ui.pages import cues
from ui.pages.camera import draw_cursor
from ui.pages.figures import draw_figure_plate
from ui.pages.pause import draw_notice
from ui.phrases import Phrase
from ui.phrases import camera as phrases
from ui.toolkit import icons
from ui.toolkit.menu import Callback, Menu, MenuCommand, Pointer
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import Label

if TYPE_CHECKING:
    from game.controllers.camera.traces import PoseTraces

VIDEO_FLAG, MIRRORED_FLAG = "--camera-video=", "--mirrored"
FIXED_DELAY_S, USUAL_DELAY_S = 0.16, 0.04
"""The delay that cannot be measured in play (docs/camera.md), and a guess at the part that can."""
KEPT_S = 10
"""On a menu, the place of a player who has stepped out is kept for this long."""


class CameraController(MotionController, WithFists, WithPrompts, WithWalkUp):
    name = CAMERA
    label = ally_label = Label(icons.camera, phrases.CAMERA)
    about = phrases.ABOUT_CAMERA
    resumes = True
    flags: ClassVar = {
        f"{VIDEO_FLAG}FILE": "a video that stands in for the camera",
        MIRRORED_FLAG: "that video shows a mirror image",
    }
    _traces: PoseTraces | None = None
    _readings: Sequence[Reading] = ()

    @classmethod
    def check_flags(cls, flags: Collection[str]) -> None:
        """Raise `UserError` if `--camera-video` names a video that cannot be read."""
        from game.controllers.camera.videos import check_video

        if video := _video_in(flags):
            check_video(video)
        elif MIRRORED_FLAG in flags:
            raise UserError(f"{MIRRORED_FLAG} describes a video, and needs --camera-video")

    @cached_property
    def webcam(self) -> Webcam:
        return Webcam(_video_in(self._flags), self._warn, MIRRORED_FLAG in self._flags)

    @cached_property
    def consent(self) -> Consent:
        return Consent(self.webcam, self._settings, self._buttons)

    @property
    def allowed(self) -> bool:
        return bool(self.webcam.agreed)

    @property
    def out_of_order(self) -> bool:
        return bool(self.webcam.problem) or not self.allowed

    def allow(self, allowed: bool) -> None:
        """Remember the answer. After a no, whoever had the camera has the keyboard."""
        self.consent.answer(allowed)

    def title_scene(self, parts: TitleParts) -> Scene:
        return CameraTitleScene(
            parts, webcam=self.webcam, consent=self.consent, warm_up=self._warm_up
        )

    @property
    def delay_s(self) -> float:
        """The seconds by which the camera reports a move late: a fixed part and a measured one."""
        feed = self.webcam.feed
        return FIXED_DELAY_S + max(USUAL_DELAY_S, feed.delay_s if feed else 0)

    def fists(self) -> Iterable[Fist]:
        return self.webcam.fists.values()

    def menu_fists(self) -> list[Fist]:
        """Return the fists that may work a menu, or none unless all the players are in view.

        That way one player cannot go on without the other.
        """
        all_there = all(map(self.webcam.is_playing, self.players))
        return [fist for fist in self.fists() if all_there and fist.slot.player in self.players]

    def read(self, player: int) -> Iterator[Input]:
        """Return the player's inputs, and trace their pose here so that a pause adds nothing."""
        if self._traces:
            self._traces.keep(player, self._readings)
        self._coaches[player].tick()
        return super().read(player)

    def fist_movements(self, player: int) -> dict[Hand, complex]:
        raised = [f.slot.hand for f in self.fists() if f.raised and f.slot.player == player]
        return self._movements[player].of(self.webcam.reading, raised)

    def draw_figure(self, player: int, pen: Pen) -> None:
        """Draw the player's pose as the camera sees it, centred on the pen's origin."""
        draw_figure_plate(pen, player, figure_of(self.webcam, player))

    def cue_words(self, player: int) -> Phrase | None:
        prompt = self._coaches[player].prompt
        return prompt.words if prompt else None

    def draw_cue(self, player: int, pen: Pen, fighting: bool) -> None:
        """Draw how the player should stand to be seen, or in a fight their warm-up's next move."""
        coach = self._coaches[player]
        prompt = coach.prompt if fighting else player_prompt(self.webcam, player)
        if prompt and not camera_notice(self.webcam):
            cues.draw_card(pen, player, prompt, coach.age if fighting else 0)

    def use(self, players: tuple[int, ...]) -> None:
        """Set which players to follow. To choose the camera is to agree, unless someone said no."""
        super().use(players)
        if players and self.webcam.agreed is None:
            self.webcam.agree(True)

    def poll(self) -> None:
        self._readings = self.webcam.poll()
        self.consent.poll()

    def missing(self) -> list[Label]:
        """Return notices of why there is no picture, or else of each player who is not in it.

        Asking also opens the camera, or keeps it open, if it has players.
        """
        if not self.players:
            return []
        self.webcam.need(self.players)
        if notice := camera_notice(self.webcam):
            return [notice]
        away = {
            p: player_prompt(self.webcam, p) for p in self.players if not self.webcam.is_playing(p)
        }
        return [
            Label(prompt.icon, phrases.TO_PLAYER.filled(player, prompt.words))
            for player, prompt in away.items()
            if prompt
        ]

    @property
    def obstacle(self) -> Phrase | None:
        """The reason why no camera can be chosen, or None if one can or may yet be found."""
        problem = self.webcam.installation_problem
        if not problem and self.consent.sees_a_camera() is False:
            problem = CameraProblem.NO_CAMERA
        return WORDINGS[problem].on_screen if problem else None

    def found(self) -> Found | None:
        """Return a count of 1 if there is a camera or a video, 0 if not, or None if unknown."""
        seen = self.consent.sees_a_camera()
        return None if seen is None else Found(int(seen))

    def is_set_up(self, players: Collection[int]) -> bool:
        """Return whether the camera is open already. A video needs no setting up."""
        return not players or bool(self.webcam.video or self.webcam.feed)

    def setup_scene(self, renderer: Renderer, players: Sequence[int], proceed: Callback) -> Scene:
        """Return the page on which the players join, which calls `proceed` when they have.

        The page includes those who are on the camera already, since an ally shares their picture.
        """
        from game.controllers.camera.setup import CameraSetupScene

        everyone = tuple(sorted({*players, *self.players}))
        return CameraSetupScene(self.webcam, self.consent, everyone, proceed)

    def calibration(self, player: int) -> str | None:
        """Return the player's guard height as text for their profile, or None if there is none."""
        return (
            str(self.webcam.guard_height(player)) if self.webcam.has_guard_height(player) else None
        )

    def restore_calibration(self, player: int, kept: str | None, may_take: bool) -> None:
        """Set a side's guard height from the text in a profile, or clear it if that is not valid.

        `may_take` is not used, since the players share one camera.
        """
        heights = {str(height): height for height in range(LOWEST, HIGHEST + 1)}
        self.webcam.remember(player, heights.get(kept or ""))

    def close(self) -> None:
        super().close()
        self.consent.close()
        self.webcam.close(wait=True)

    def gestures(self, menu: Menu) -> Sequence[MenuCommand | Pointer]:
        """Keep the camera open, and return what was gestured or pointed at in this tick."""
        if not self.players:
            return ()
        self.webcam.need(self.players)
        self.webcam.free_places(KEPT_S)
        present = filter(self.webcam.is_playing, self.players)
        pointed = self._pointing.tick(menu, wrists_of(self.webcam, present))
        if not self._pointing.cursor:
            return [*pointed, *super().gestures(menu)]
        # An arm that reaches out may look like a hook, or like a guard.
        super().reset_gestures()
        return pointed

    @property
    def is_pointing(self) -> bool:
        return self._pointing.is_under_way

    def reset_gestures(self) -> None:
        super().reset_gestures()
        self._pointing.reset()

    def draw_hint(self, pen: Pen) -> None:
        """Draw the hint for the menu gestures, or else what someone must do to be seen."""
        if self.menu_fists():
            with pen.at(-110, 0):
                super().draw_hint(pen)
            with pen.at(296 + 46 * len(self.players), -6):
                cues.draw_pointing(pen, self.players[0])
        elif notice := camera_notice(self.webcam):
            draw_notice(pen, notice, 0, 0)
        else:
            away = next(p for p in self.players if not self.webcam.is_playing(p))
            cues.draw_strip(pen, away, player_prompt(self.webcam, away) or cues.FISTS_UP)

    def draw_on_menu(self, pen: Pen, menu: Menu) -> None:
        """Draw the glove that a player is pointing with, or else mark the focused button."""
        if cursor := self._pointing.cursor:
            draw_cursor(pen, cursor)
        else:
            super().draw_on_menu(pen, menu)

    @property
    def simulated(self) -> bool:
        """Whether a video is playing in place of the camera."""
        return bool(self.webcam.video)

    @cached_property
    def _movements(self) -> dict[int, FistMovements]:
        return {player: FistMovements(player) for player in PLAYERS}

    @cached_property
    def _pointing(self) -> Pointing:
        return Pointing()

    @cached_property
    def _coaches(self) -> dict[int, Coach]:
        return {player: Coach(self.webcam, player) for player in PLAYERS}

    def _warm_up(self) -> None:
        for coach in self._coaches.values():
            coach.warm_up()

    def _new_traces(self) -> PoseTraces:
        from game.controllers.camera.traces import PoseTraces

        return PoseTraces(self.trace_writer)


def _video_in(flags: Collection[str]) -> Path | None:
    given = (flag.removeprefix(VIDEO_FLAG) for flag in flags if flag.startswith(VIDEO_FLAG))
    return next(map(Path, given), None)
