"""The busy match, played through the real frame loop."""

import time
from collections.abc import Iterator

from game.app import App
from game.controllers.script import ScriptController
from game.input.signals import Frame
from game.match.mode import Plan
from game.match.presenter import OPENING
from game.modes.versus.presenter import VersusPresenter
from game.tools.bench.baselines import cpu_time
from game.tools.bench.script import LAST_TICK, SCRIPT, knockout_config
from game.tools.playtest.install import install_playtest_tools
from rules.core.match import DEFAULT_MODE
from rules.core.seat import bot_source
from rules.core.setup import Setup

ENDING_FRAMES = 25
OPENING_TICKS = sum(VersusPresenter.lengths[phase] for phase in OPENING)
OPENING_STRIDE = 24
BOSS_LEAD_TICKS, BOSS_STRIDE = 480, 120


def begin(app: App) -> None:
    """Open the scripted benchmark match, and advance it to its first tick.

    Enough of the opening is drawn to do the work that a real one does.
    """
    install_playtest_tools(app)
    app.modes[DEFAULT_MODE].config = knockout_config()
    ScriptController.script = SCRIPT
    app.stack.open(app.navigator.match(Plan(DEFAULT_MODE, seed=0), Setup()))
    for _ in range(OPENING_TICKS // OPENING_STRIDE):
        app.loop.advance(Frame(OPENING_STRIDE, ()))
        app.loop.draw()
    app.loop.advance(Frame(OPENING_TICKS % OPENING_STRIDE, ()))


def begin_boss(app: App) -> None:
    """Open a match of two bots against the last boss, and advance some way into it."""
    setup = Setup((bot_source("hard"), bot_source("hard")))
    app.stack.open(app.navigator.match(Plan("duet", 0, "dragon"), setup))
    for _ in range(BOSS_LEAD_TICKS // BOSS_STRIDE):
        app.loop.advance(Frame(BOSS_STRIDE, ()))
        app.loop.draw()


def frame_times(app: App, read_back: bool, stride: int) -> Iterator[float]:
    """Play every tick of the match, draw every `stride`th, and yield each drawn frame's seconds.

    With `read_back`, the time includes reading the picture back from the graphics card. Without,
    it is the processor's time alone.
    """
    app.engine.window.get_screenshot()
    clock = time.perf_counter if read_back else cpu_time
    for tick in range(LAST_TICK + 1 + ENDING_FRAMES):
        began = clock()
        app.loop.advance(Frame(1, ()))
        if tick % stride == 0:
            app.loop.draw()
            if read_back:
                app.engine.window.get_screenshot()
            yield clock() - began
