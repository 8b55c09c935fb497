"""A player picks what to play with, and sees which devices the computer has found."""

from collections.abc import Callable
from functools import partial

from attrs import define, evolve

from game.shell.controller import Controller
from game.shell.controller_parts import WithDevices
from game.shell.controllers import Controllers
from game.shell.scene import Page
from ui.pages import controller_select as page
from ui.pages.common import back_button
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen


@define
class ControllerSelectScene(Page):
    """The page on which one player picks a controller, or a bot to play for them."""

    title = "Controller"
    takes_gestures = True

    _player: int
    _source: str
    _controllers: Controllers
    _use: Callable[[str], object]

    def __attrs_post_init__(self) -> None:
        selectable = [each for each in self._controllers if each.selectable]
        self._devices = [each for each in selectable if each.seat.is_person]
        self._devices.sort(key=lambda each: not each.physical)
        self._bots = [each for each in selectable if not each.seat.is_person]
        self.offered = [*self._devices, *self._bots]
        self.menu.focus = self.offered.index(self._controllers[self._source])

    def enter(self) -> None:
        """Start searching for every controller's devices."""
        for controller in self._controllers.with_devices:
            controller.scan(True)

    def leave(self) -> None:
        """Stop searching for devices."""
        for controller in self._controllers.with_devices:
            controller.scan(False)

    def buttons(self) -> list[Button]:
        buttons = []
        for index, each in enumerate(self._devices):
            found = each.found() if isinstance(each, WithDevices) else None
            pick = None if self._controllers.obstacle(each.name) else partial(self._pick, each)
            place, choice = (index, len(self._devices)), (each.name == self._source, pick)
            counts = (found.count, found.each_needs) if found else None
            button = page.device_button(self._player, place, each.label, counts, *choice)
            buttons.append(evolve(button, needs_key=self._controllers.needs_agreeing(each.name)))
        for index, each in enumerate(self._bots):
            choice = each.name == self._source, partial(self._pick, each)
            buttons.append(
                page.bot_button(self._player, (index, len(self._bots)), each.label, *choice)
            )
        return [*buttons, back_button(self.go_back)]

    def draw_page(self, pen: Pen) -> None:
        focused = self.offered[self.menu.focus : self.menu.focus + 1]
        about = (self._controllers.obstacle(focused[0].name) or focused[0].about) if focused else ""
        page.draw_controller_select(pen, self._player, about)

    def _pick(self, controller: Controller) -> None:
        self._use(controller.name)
        self.stack.back()
