"""The results, and the ways on from them."""

from typing import TYPE_CHECKING

from game.audio.sound import Music
from game.devices.presses import Press
from game.scenes.bands.pairing import PairingScene
from game.scenes.context import Context
from game.scenes.retune import offering
from game.scenes.scene import Page
from rules.replay import Replay
from ui.menu import Button
from ui.pages.results import SETTLED_TICKS, results_buttons
from ui.pen import Pen

if TYPE_CHECKING:
    from game.scenes.match import MatchScene


class ResultsScene(Page):
    title = "Results"
    takes_fists = True

    def __init__(self, context: Context, match: "MatchScene") -> None:
        super().__init__(context)
        self._match = match

    def enter(self) -> None:
        self.context.sound.music(Music.MENU)
        if self.age:
            self._match.bout.restage()

    def buttons(self) -> list[Button]:
        # Someone may still be hammering at the buttons.
        if self.age < SETTLED_TICKS:
            return []
        pair = self._pair if self._match.on_bands else None
        ways_on = (self._again, self.context.back, self.context.home)
        again, change, home = (offering(self.context, each) for each in ways_on)
        return results_buttons(again, change, pair, home)

    def go_back(self) -> None:
        if self.buttons():
            offering(self.context, self.context.back)()

    def capture(self, press: Press) -> bool:
        return self._match.bench.capture(press, playing=True)

    def tick(self) -> None:
        super().tick()
        self._match.bout.tick()

    def draw_page(self, pen: Pen) -> None:
        self._match.bout.draw(pen)

    def replay_so_far(self) -> Replay:
        return self._match.replay_so_far()

    def _again(self) -> None:
        self.context.swap(self._match.again())

    def _pair(self) -> None:
        self.context.open(PairingScene(self.context, self._match.on_bands, self._again))
