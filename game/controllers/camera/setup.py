"""The page on which players find their places before the camera, ahead of a match or in a pause."""

from attrs import define

from game.audio.lines import Line
from game.controllers.camera import CAMERA
from game.controllers.camera.consent import KEYBOARD_KEY, Consent
from game.controllers.camera.guard_height import GuardHeightScene
from game.controllers.camera.lobby import Lobby
from game.controllers.camera.prompts import camera_notice
from game.controllers.camera.webcam import Webcam
from game.input.signals import Press
from game.shell.scene import Page
from rules.core.inputs import PLAYERS
from ui.pages import camera as page
from ui.pages.common import back_button
from ui.toolkit.menu import Button, Callback
from ui.toolkit.pen import Pen

LINGER_TICKS = 45


@define
class CameraSetupScene(Page):
    """The mirror in which the players join. It closes and calls `proceed` once all of them have."""

    title = "Camera"
    reads_itself = (CAMERA,)

    _webcam: Webcam
    _consent: Consent
    _players: tuple[int, ...]
    _proceed: Callback
    _ready_for: int = 0
    _is_failing: bool = False

    @property
    def sources(self) -> list[str]:
        """Each side's controller: "camera" for a player on this page, and "" for any other."""
        return [CAMERA if player in self._players else "" for player in PLAYERS]

    @property
    def line(self) -> Line | None:
        return self.lobby.line(self._players)

    def enter(self) -> None:
        """Have the players join afresh."""
        self.lobby, self._ready_for = Lobby(self._webcam, self._players, self.stack.play), 0
        self.menu.focus = 0

    def leave(self) -> None:
        """Drop the last picture from the camera."""
        self.lobby.mirror.clear()

    def buttons(self) -> list[Button]:
        webcam, key = self._webcam, self._consent.keyboard_key
        if webcam.problem:
            return [page.keyboard_instead_button(self._use_keyboard), back_button(self.go_back)]
        return [
            page.skip_button(self._go),
            page.height_button(self._measure if webcam.reading else None),
            page.other_button(webcam.next_camera if webcam.reading and not webcam.video else None),
            page.keyboard_button(key, self._use_keyboard),
            back_button(self.go_back),
        ]

    def capture(self, press: Press) -> bool:
        """Go on with the keyboard if its key is pressed."""
        if wanted := press == KEYBOARD_KEY:
            self._use_keyboard()
        return wanted

    def tick(self) -> None:
        super().tick()
        if self._webcam.agreed is False:
            self.stack.open(self._consent.question(self._answered))
            return
        if self._is_failing != bool(self._webcam.problem):
            # The buttons have changed, and the first is the way on.
            self._is_failing, self.menu.focus = not self._is_failing, 0
        lobby = self.lobby
        lobby.tick()
        is_ready = len(lobby.joined) == len(self._players) and not lobby.pointing.is_under_way
        self._ready_for = self._ready_for + 1 if is_ready else 0
        if self._ready_for > LINGER_TICKS:
            self._go()
        else:
            lobby.point_at(self, lobby.in_view)

    def draw_page(self, pen: Pen) -> None:
        if notice := camera_notice(self._webcam):
            page.draw_problem(pen, notice)
            return
        self.lobby.draw(pen, {player: player for player in self._players})
        if (feed := self._webcam.feed) and feed.camera:
            silent = feed.passed_over
            page.draw_camera_name(pen, feed.camera.name, silent.name if silent else None)

    def draw(self, pen: Pen) -> None:
        if self._webcam.problem:
            super().draw(pen)
        else:
            self.draw_page(pen)
            self.lobby.draw_menu(pen, self)

    def _answered(self, agreed: bool) -> None:
        if not agreed:
            self._go()

    def _measure(self) -> None:
        self.stack.open(GuardHeightScene(self._players, lambda: None, self._webcam))

    def _use_keyboard(self) -> None:
        self._consent.use_keyboard()
        self._go()

    def _go(self) -> None:
        self.stack.back()
        self._proceed()
