"""The first screen, with two bots sparring behind it."""

from collections.abc import Callable, Iterator

from attrs import define

from game.match.mode import Mode, Plan
from game.match.presenter import Camera, Presenter, play_tick
from game.render.renderer import Renderer
from game.shell.scene import Page
from rules.core.match import Match
from rules.core.setup import Setup
from ui.pages.title import draw_title
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen

CHEERING_TICKS = 180
PRELOAD_FROM = 10


@define
class TitleScene(Page):
    title = "Title"
    takes_gestures = shows_status = True

    _buttons: list[Button]
    _mode: Mode
    _present: Callable[[Match, Setup, Camera], Presenter]
    _preloads: Iterator[object]
    _seed: int = -1

    def enter(self) -> None:
        """Start a new match between two bots behind the menu."""
        self._seed += 1
        match = self._mode.new_match(Plan(self._mode.keys[0], self._seed))
        self._bots = [self._mode.bot("hard", player, self._seed) for player in match.players]
        self._presenter = self._present(match, Setup(), Camera.RINGSIDE)

    def buttons(self) -> list[Button]:
        return self._buttons

    def go_back(self) -> None:
        """Do nothing, so that one Esc too many does not close the game."""

    def tick(self) -> None:
        """Play one tick of the bots' match, and start another soon after it ends."""
        super().tick()
        match = self._presenter.match
        if match.over and self._presenter.phase_age == CHEERING_TICKS:
            self.enter()
        else:
            play_tick(
                self._presenter, lambda: [c for b in self._bots for c in b.inputs(match.fight)]
            )

    def show(self, renderer: Renderer) -> None:
        """Show the bots' match, and load a little more of what a real match will need."""
        if self.age > PRELOAD_FROM:
            next(self._preloads, None)
        self._presenter.show()

    def draw_page(self, pen: Pen) -> None:
        draw_title(pen, self.age)
