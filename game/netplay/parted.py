"""The page that says why two games have parted."""

from attrs import define

from game.shell.scene import Page
from ui import phrases
from ui.pages import lobby as page
from ui.pages.tiles import Tile, tile_row
from ui.phrases import Phrase
from ui.toolkit import icons
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen


@define
class PartedScene(Page):
    title = "Parted"
    takes_gestures = True

    cause: Phrase
    _was_in_a_match: bool

    def buttons(self) -> list[Button]:
        """Return the way back, or nothing at first, while someone may still be punching."""
        return tile_row(Tile(icons.back, phrases.BACK, self.go_back), [], []) * (self.age > 45)

    def draw_page(self, pen: Pen) -> None:
        page.draw_parted(pen, self.cause, self._was_in_a_match)
