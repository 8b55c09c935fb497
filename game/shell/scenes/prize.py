"""A player sees their fighter in what they have just won, and may wear it at once."""

from collections.abc import Callable, Mapping

from attrs import Factory, define

from game.audio.lines import Explanation
from game.players.rewards import PARTS
from game.render.backdrops import Lineup
from game.render.renderer import Renderer
from game.shell.scene import Page
from rules.core.looks import Look
from ui.pages import prize as page
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen


@define
class PrizeScene(Page):
    """The page that tries a prize on. Declining leaves it in the wardrobe."""

    title = "Prize"
    line = Explanation.PRIZE
    takes_gestures = True

    _renderer: Renderer
    _player: int
    _prize: Mapping[str, str]
    """What was won, for each field of `Look` that has something new."""
    _look: Look
    """The player's look with the prize on."""
    _wear: Callable[[], object]
    _lineup: Lineup = Factory(Lineup)

    def enter(self) -> None:
        self._lineup.play(self._player, "Win")

    def buttons(self) -> list[Button]:
        return page.answer_buttons(self._player, self._accept, self.go_back)

    def tick(self) -> None:
        super().tick()
        self._lineup.tick()

    def show(self, renderer: Renderer) -> None:
        self._lineup.show(renderer, (str(self._look),) * 2)

    def draw_page(self, pen: Pen) -> None:
        renderer = self._renderer
        items = [
            page.Item(
                part,
                renderer.portrait(boss, self._player)
                if part == "body"
                else renderer.art.beasts[boss],
                PARTS[part],
            )
            for part, boss in self._prize.items()
        ]
        page.draw_prize(pen, self.age, self._player, items)

    def _accept(self) -> None:
        self._wear()
        self.stack.back()
