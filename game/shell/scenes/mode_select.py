"""A card for each way to play."""

from collections.abc import Sequence

from attrs import define

from game.shell.scene import Page
from ui.pages.common import draw_heading
from ui.pages.modes import ModeCard, mode_button
from ui.phrases.boss import CHOOSE_MODE
from ui.toolkit.menu import Button, Callback
from ui.toolkit.pen import Pen


@define
class ModeSelectScene(Page):
    title = "Modes"
    takes_gestures = shows_status = True

    _cards: Sequence[tuple[ModeCard, Callback]]

    def own_buttons(self) -> list[Button]:
        count = len(self._cards)
        return [mode_button(column, count, *each) for column, each in enumerate(self._cards)]

    def draw_page(self, pen: Pen) -> None:
        draw_heading(pen, CHOOSE_MODE)
