"""A name, typed on the keyboard or picked out with the mouse or a gamepad."""

from game.devices.presses import Press
from game.scenes.context import Context
from game.scenes.scene import Page
from game.storage.settings import LONGEST_NAME
from game.view.stage import Shot
from ui.lettering import can_draw, stand_in
from ui.menu import Button
from ui.pages.common import back_button
from ui.pages.name import draw_name, name_buttons
from ui.pen import Pen


class NameScene(Page):
    title = "Name"

    def __init__(self, context: Context, player: int) -> None:
        super().__init__(context)
        self._player = player
        self._name = context.settings.players[player].name

    def buttons(self) -> list[Button]:
        return [*name_buttons(self._write, self._rub_out, self._done), back_button(self.go_back)]

    def capture(self, press: Press) -> bool:
        if press == Press("backspace"):
            self._rub_out()
        return press == Press("space")

    def type(self, character: str) -> None:
        if character.isprintable() and (can_draw(character) or stand_in(character) != "?"):
            self._write(character)
            # Whoever types will press Enter next, wherever the mouse has left the focus.
            self.menu.focus = 0

    def draw_page(self, pen: Pen) -> None:
        self.context.stage.show(Shot.HALL)
        draw_name(pen, self._player, self._name, self.age)

    def _write(self, character: str) -> None:
        self._name = (self._name + character).lstrip()[:LONGEST_NAME]

    def _rub_out(self) -> None:
        self._name = self._name[:-1]

    def _done(self) -> None:
        self.context.settings.players[self._player].name = self._name.strip()
        self.context.settings_changed()
        self.context.back()
