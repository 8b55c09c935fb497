"""The busy match, played through the real frame loop."""

import time
from collections.abc import Iterator

from game.app import App
from game.bench.script import LAST_TICK, SCRIPT, knockout_config
from game.scenes.bout import OPENING_TICKS
from game.scenes.match import MatchScene
from game.scenes.plan import Plan
from game.signals import Frame
from rules.match import Source
from rules.replay import Setup
from rules.script import Script, ScriptSource

ENDING_FRAMES = 25
OPENING_STRIDE = 12


class _BusyScene(MatchScene):
    def _source(self, player: int) -> Source:
        return ScriptSource(SCRIPT if player == 1 else Script())


def begin(app: App) -> None:
    """Up to the first tick, drawing enough of the opening to do what a real one does."""
    app.context.config = knockout_config()
    app.context.open(_BusyScene(app.context, Plan(Setup(("keyboard", "keyboard")), seed=0)))
    for _ in range(OPENING_TICKS // OPENING_STRIDE):
        app.advance(Frame(OPENING_STRIDE, ()))
        app.draw()
    app.advance(Frame(OPENING_TICKS % OPENING_STRIDE, ()))


def frame_times(app: App, read_back: bool = True) -> Iterator[float]:
    app.context.engine.window.get_screenshot()
    for _ in range(LAST_TICK + 1 + ENDING_FRAMES):
        began = time.perf_counter()
        app.advance(Frame(1, ()))
        app.draw()
        if read_back:
            app.context.engine.window.get_screenshot()
        yield time.perf_counter() - began
