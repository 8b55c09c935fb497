"""The first screen, with two bots sparring behind it."""

from attrs import define

from game.match.mode import Plan
from game.match.presenter import Camera, play_tick
from game.render.renderer import Renderer
from game.shell.scene import Page
from game.shell.title_parts import TitleParts
from rules.core.setup import Setup
from ui.pages.title import draw_title
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen

CHEERING_TICKS = 180
PRELOAD_FROM = 10


@define
class TitleScene(Page):
    title = "Title"
    takes_gestures = True

    _parts: TitleParts
    _seed: int = -1

    def enter(self) -> None:
        """Start a new match between two bots behind the menu."""
        self._start_sparring()

    def buttons(self) -> list[Button]:
        return self._parts.buttons

    def go_back(self) -> None:
        """Do nothing, so that one Esc too many does not close the game."""

    def tick(self) -> None:
        """Play one tick of the bots' match, and start another soon after it ends."""
        super().tick()
        self.shows_status = self._parts.in_motion()
        match = self._presenter.match
        if match.over and self._presenter.phase_age == CHEERING_TICKS:
            self._start_sparring()
        else:
            play_tick(
                self._presenter, lambda: [c for b in self._bots for c in b.inputs(match.fight)]
            )

    def show(self, renderer: Renderer) -> None:
        """Show the bots' match, and load a little more of what a real match will need."""
        self._preload()
        # A first-time player sees this before they can choose.
        with renderer.reduced():
            self._presenter.show()

    def draw_page(self, pen: Pen) -> None:
        draw_title(pen, self.age)

    def _preload(self) -> None:
        if self.age > PRELOAD_FROM:
            next(self._parts.preloads, None)

    def _start_sparring(self) -> None:
        mode, self._seed = self._parts.mode, self._seed + 1
        match = mode.new_match(Plan(mode.keys[0], self._seed))
        self._bots = [mode.bot("hard", player, self._seed) for player in match.players]
        self._presenter = self._parts.present(match, Setup(), Camera.RINGSIDE)
