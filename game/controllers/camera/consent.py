"""The one question about the camera, and the way back to the keyboard."""

from collections.abc import Callable

from attrs import define

from game.audio.lines import Explanation
from game.controllers.camera import CAMERA
from game.controllers.camera.webcam import Webcam
from game.input.buttons import ButtonState
from game.input.signals import Press
from game.shell.scene import Page
from game.shell.settings import DEFAULT_SOURCE, Settings
from sensors.camera.watcher import CameraWatcher
from ui.pages import consent as page
from ui.pages.title import language_button
from ui.toolkit.menu import Button, Callback, MenuCommand, Pointer
from ui.toolkit.pen import Pen

KEYBOARD_KEY = Press("k")
UNASKED_FRAMES = 30
"""The cameras are listed until nobody has asked about them for this many frames."""
DEAF_TICKS = 20
"""The question takes no yes for this long, since a press may have been meant for the last page."""


@define
class Consent:
    """This finds out whether there is a camera to ask about, and acts on the answer."""

    _webcam: Webcam
    _settings: Settings
    _buttons: ButtonState
    _watcher: CameraWatcher | None = None
    _unasked_frames: int = 0

    def sees_a_camera(self) -> bool | None:
        """Return whether a camera is plugged in, or None until that is known. None is opened."""
        if self._webcam.video or self._webcam.installation_problem:
            return bool(self._webcam.video)
        self._watcher, self._unasked_frames = self._watcher or CameraWatcher(), 0
        return self._watcher.sees_one

    def question(self, then: Callable[[bool], object]) -> "ConsentScene":
        """Return the page that asks. It closes itself, and passes the answer to `then`."""

        def answer(agreed: bool) -> None:
            self.answer(agreed)
            scene.stack.back()
            then(agreed)

        scene = ConsentScene(answer, self._settings.switch_language)
        return scene

    def answer(self, agreed: bool) -> None:
        """Remember the answer. After a no, whoever had the camera has the keyboard."""
        self._webcam.agree(agreed)
        if not agreed:
            self.use_keyboard()

    def use_camera(self) -> None:
        """Give 1P the camera in place of the keyboard."""
        if (first := self._settings.players[1]).source == DEFAULT_SOURCE:
            first.source = CAMERA

    def use_keyboard(self) -> None:
        """Give the keyboard to each side that has the camera."""
        for side in self._settings.players.values():
            if side.source == CAMERA:
                side.source = DEFAULT_SOURCE

    @property
    def keyboard_key(self) -> str:
        """What is printed on the key that leaves the camera for the keyboard."""
        return self._buttons.printed_on(KEYBOARD_KEY.name)

    def poll(self) -> None:
        """Stop listing the cameras if nobody is asking about them. Call this once a frame."""
        self._unasked_frames += 1
        if self._unasked_frames > UNASKED_FRAMES:
            self.close()

    def close(self) -> None:
        if self._watcher:
            self._watcher.close()
        self._watcher = None


@define
class ConsentScene(Page):
    """The page that asks whether to play with the camera. Enter says yes, and Esc no."""

    title = "Camera?"
    line = Explanation.CAMERA_QUESTION
    # Someone in wristbands may say no by arms. Only a key says yes.
    takes_gestures, reads_itself = True, (CAMERA,)
    # A crash report is played again with no camera, and so without this page.
    private = True

    _answer: Callable[[bool], object]
    _switch_language: Callback

    def buttons(self) -> list[Button]:
        yes = page.yes_button(self.age, lambda: self._answer(True))
        return [yes, page.no_button(self.go_back), language_button(self._switch_language)]

    def go_back(self) -> None:
        """Answer no."""
        self._answer(False)

    def handle(self, signal: MenuCommand | Pointer) -> None:
        if self.age >= DEAF_TICKS or signal is MenuCommand.BACK:
            super().handle(signal)

    def draw_page(self, pen: Pen) -> None:
        page.draw_question(pen)
