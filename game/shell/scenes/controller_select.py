"""A player picks what to play with, and sees which devices the computer has found."""

from collections.abc import Iterator
from functools import partial

from attrs import define

from game.shell.controller import Controller
from game.shell.parts import Shell
from game.shell.scene import Page
from rules.core.setup import is_person
from ui.pages import controller_select as page
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen


@define
class ControllerSelectScene(Page):
    title = "Controller"
    takes_gestures = True

    _shell: Shell
    _player: int

    def __attrs_post_init__(self) -> None:
        self._chosen = self._shell.controllers[self._shell.settings.players[self._player].source]
        selectable = [each for each in self._shell.controllers if each.selectable]
        self._devices = [each for each in selectable if is_person(each.name)]
        self._devices.sort(key=lambda each: not each.physical)
        self._bots = [each for each in selectable if not is_person(each.name)]
        self.offered = [*self._devices, *self._bots]
        self.menu.focus = self.offered.index(self._chosen)

    def enter(self) -> None:
        for controller in self._devices:
            controller.look(True)

    def leave(self) -> None:
        for controller in self._devices:
            controller.look(False)

    def own_buttons(self) -> Iterator[Button]:
        for each in self.offered:
            choice = self._player if each is self._chosen else None, partial(self._pick, each)
            row = self._devices if each in self._devices else self._bots
            place = row.index(each), len(row)
            if row is self._devices:
                yield page.device_button(place, each.label, each.found(), *choice)
            else:
                yield page.bot_button(place, each.label, *choice)

    def draw_page(self, pen: Pen) -> None:
        focused = self.offered[self.menu.focus : self.menu.focus + 1]
        page.draw_controller_select(pen, self._player, focused[0].about if focused else "")

    def _pick(self, controller: Controller) -> None:
        self._shell.seats.set_source(self._player, controller.name)
        self.stack.back()
