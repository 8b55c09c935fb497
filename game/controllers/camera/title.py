"""The title page as a mirror: whoever steps in and raises both fists is in a match."""

from functools import partial

from attrs import define, evolve, field

from game.audio.lines import Line
from game.controllers.camera import CAMERA
from game.controllers.camera.consent import KEYBOARD_KEY, Consent
from game.controllers.camera.lobby import Lobby
from game.controllers.camera.prompts import camera_notice
from game.controllers.camera.webcam import Webcam
from game.input.signals import Press
from game.render.backdrops import show_hall
from game.render.renderer import Renderer
from game.shell.scenes.title import PRELOAD_FROM, TitleScene
from rules.core.inputs import PLAYERS
from ui.pages import camera as page
from ui.phrases import camera as phrases
from ui.toolkit import icons
from ui.toolkit.menu import Button, Callback, Pointer
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import Label

TOGETHER_TICKS, ALONE_TICKS, AWAITING_TICKS = 150, 240, 600
"""The wait for the match: when two have joined, when one has, and when another may yet join."""


@define
class CameraTitleScene(TitleScene):
    """The title page, which asks about a camera once, and shows its picture from then on."""

    reads_itself = (CAMERA,)

    _webcam: Webcam = field(kw_only=True)
    _consent: Consent = field(kw_only=True)
    _warm_up: Callback = field(kw_only=True)
    _countdown: float = 0
    """How far the wait for the match has gone, from 0 to 1."""
    _notice: Label | None = None

    @property
    def is_mirror(self) -> bool:
        """Whether the page is showing the camera's picture."""
        return not camera_notice(self._webcam)

    @property
    def line(self) -> Line | None:
        """The coach's line. An empty place is not called for once anybody is there."""
        return self.lobby.line(self.lobby.in_view or PLAYERS)

    def enter(self) -> None:
        """Have everyone join afresh."""
        super().enter()
        self.lobby, self._countdown = Lobby(self._webcam, PLAYERS, self.stack.play), 0

    def buttons(self) -> list[Button]:
        buttons = [self._seating(button) for button in super().buttons()]
        if not self.is_mirror:
            return buttons
        keyboard = page.keyboard_button(self._consent.keyboard_key, self._use_keyboard)
        return [*page.around_the_mirror(buttons), keyboard]

    def capture(self, press: Press) -> bool:
        """Go on with the keyboard if its key is pressed over the mirror."""
        if wanted := press == KEYBOARD_KEY and bool(self._webcam.agreed):
            self._use_keyboard()
        return wanted

    def tick(self) -> None:
        super().tick()
        self.lobby.tick()
        self._count_down()
        if self.stack.top is self:
            self.lobby.point_at(self, self.lobby.joined)
        if self.stack.top is self:
            self._offer_camera()

    def show(self, renderer: Renderer) -> None:
        if self.is_mirror:
            self._preload()
            show_hall(renderer)
        else:
            super().show(renderer)

    def draw_page(self, pen: Pen) -> None:
        if not self.is_mirror:
            super().draw_page(pen)
            if self._notice:
                page.draw_status(pen, self._notice)
            return
        # Someone alone is 1P wherever they stand.
        swapped = self.lobby.in_view == [PLAYERS[-1]]
        self.lobby.draw(pen, dict(zip(PLAYERS, PLAYERS[:: -1 if swapped else 1], strict=True)))
        page.draw_small_logo(pen, self.age)
        if joined := len(self.lobby.joined):
            page.draw_countdown(pen, joined, self._countdown)

    def draw(self, pen: Pen) -> None:
        if self.is_mirror:
            self.draw_page(pen)
            self.lobby.draw_menu(pen, self)
        else:
            super().draw(pen)

    def _count_down(self) -> None:
        lobby = self.lobby
        if not lobby.joined or lobby.pointing.is_under_way:
            self._countdown = 0
        elif lobby.joined == list(PLAYERS):
            self._countdown += 1 / TOGETHER_TICKS
        else:
            self._countdown += 1 / (ALONE_TICKS if len(lobby.in_view) == 1 else AWAITING_TICKS)
        if self._countdown >= 1:
            self._seat_and(self._parts.fight)
            self._warm_up()

    def _offer_camera(self) -> None:
        """Ask about a camera when one is first found, or else say why there is no mirror."""
        agreed = self._webcam.agreed
        self._notice = camera_notice(self._webcam) if agreed else None
        # Listing cameras loads OpenCV, which would hold up the first frames.
        if agreed is not None or self.age <= PRELOAD_FROM or self._parts.in_motion():
            return
        if found := self._consent.sees_a_camera():
            self.stack.open(self._consent.question(self._answered))
        elif found is False and not self._webcam.installation_problem:
            self._notice = Label(icons.camera, phrases.PLUG_IN)

    def _answered(self, agreed: bool) -> None:
        if agreed:
            self._consent.use_camera()
        else:
            self._play_by_keys()

    def _use_keyboard(self) -> None:
        self._consent.use_keyboard()
        self._play_by_keys()

    def _play_by_keys(self) -> None:
        """Choose the first button, in a way that a crash report can repeat with no camera."""
        first = self._parts.buttons[0]
        self.stack.journal.add(Pointer(*first.rect.centre, clicked=True))
        if first.action:
            first.action()

    def _seating(self, button: Button) -> Button:
        """Return the button, changed to seat whoever has joined before it leads on."""
        return evolve(button, action=button.action and partial(self._seat_and, button.action))

    def _seat_and(self, go_on: Callback) -> None:
        if self.lobby.joined:
            self._parts.seat(CAMERA, len(self.lobby.joined))
        elif self._webcam.problem:
            self._consent.use_keyboard()
        self.lobby.mirror.clear()
        go_on()
