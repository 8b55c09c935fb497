"""Matches without end or pause, to load the computer while the bands are measured."""

from collections.abc import Callable, Collection

from attrs import define

from game.controllers.bands import BANDS
from game.controllers.bands.devices import Bands
from game.match.mode import Plan
from game.match.presenter import Phase
from game.render.renderer import Renderer
from game.shell.live_match import LiveMatch
from game.shell.scene import Scene
from rules.core.inputs import PLAYERS
from rules.core.match import DEFAULT_MODE
from rules.core.seat import bot_source
from rules.core.setup import Setup
from ui.pages.stress import draw_rate
from ui.toolkit.menu import MenuCommand, Pointer
from ui.toolkit.pen import Pen

SPARRING_PARTNER = bot_source("normal")


@define
class StressScene(Scene):
    title = "Stress test"
    takes_moves = True
    music = None

    _bands: Bands
    _players: Collection[int]
    """The players whose bands are measured."""
    _new_match: Callable[[Plan, Setup], LiveMatch]
    matches: int = 0

    @property
    def sources(self) -> list[str]:
        """The controller that each player uses: the bands if theirs are measured, or else ""."""
        return [BANDS if player in self._players else "" for player in PLAYERS]

    def enter(self) -> None:
        """Start a new match. A bot stands in for any player who is not playing with bands."""
        playing = [p for p in self._players if self._bands.are_paired([p])]
        first, second = (BANDS if player in playing else SPARRING_PARTNER for player in PLAYERS)
        self._live = self._new_match(Plan(DEFAULT_MODE, self.matches), Setup((first, second)))
        self.matches += 1

    def handle(self, signal: MenuCommand | Pointer) -> None:
        if signal is MenuCommand.BACK:
            self.stack.back()

    def tick(self) -> None:
        """Play one tick, and start a new match when this one reaches its results."""
        self._live.tick()
        if self._live.presenter.phase is Phase.RESULTS:
            self.enter()

    def show(self, renderer: Renderer) -> None:
        self._live.presenter.show()

    def draw(self, pen: Pen) -> None:
        self._live.draw(pen)
        for wrist in self._bands.in_use():
            rate = wrist.statistics.rate_hz if wrist.streaming else None
            draw_rate(pen, wrist.slot.player, wrist.slot.hand, rate)
