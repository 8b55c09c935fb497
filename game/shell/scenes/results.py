"""The results, and the ways on from them."""

from attrs import define

from game.audio.catalogue import Music
from game.audio.lines import Line
from game.input.signals import Press
from game.shell.mode_screens import Exits, ModeScreens
from game.shell.scene import Page
from game.shell.scenes.match import LiveScene
from game.shell.settings import Settings
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen


@define
class ResultsScene(LiveScene, Page):
    title = "Results"
    takes_gestures = True
    music = Music.MENU

    _screens: ModeScreens
    _exits: Exits
    _settings: Settings

    @property
    def line(self) -> Line | None:
        return self.live.line

    def enter(self) -> None:
        """Put the focus back on the way forward, since the page above has been seen."""
        self.menu.focus = 0

    def buttons(self) -> list[Button]:
        """Return the mode's buttons, or none at first, while someone may still be punching."""
        settled = self.age >= self._screens.results_ticks
        return self._screens.results_buttons(self.live, self._exits) if settled else []

    def go_back(self) -> None:
        """Go back to the page of fighters, but only once the buttons have appeared."""
        if self.buttons():
            self._exits.change()

    def capture(self, press: Press) -> bool:
        """Run the match's shortcut for a key that is not a move's, and return whether one ran."""
        return not self._settings.is_move_key(press.name) and self.run_shortcut(press)

    def tick(self) -> None:
        super().tick()
        self.live.tick()

    def draw_page(self, pen: Pen) -> None:
        self._screens.draw_results(pen, self.live, self.age)
