"""The whole game offscreen, worked frame by frame as a player would."""

import numpy as np

from game.app import App
from game.audio.sound import Sound
from game.controllers.bands.controller import SIMULATED_FLAG, bands_of
from game.controllers.motion import TRACES_FLAG
from game.input.signals import Press
from game.match.mode import Plan
from game.match.presenter import Phase
from game.tools.playtest.install import install_playtest_tools
from game.tools.stored.registry import KINDS
from rules.core.setup import Setup
from ui.toolkit.menu import Pointer


def same_picture(first, second):
    """Where two surfaces meet, the order of drawing may tip a pixel or two."""
    return np.count_nonzero((first != second).any(axis=2)) <= 4


class Listener(Sound):
    """Silent, but it keeps the cues that it was asked for."""

    def __init__(self):
        super().__init__(silent=True)
        self.cues = []

    def play(self, cue):
        self.cues.append(cue)


class Arcade:
    def __init__(self, engine, renderer, size=(640, 360)):
        engine.resize(*size)
        self._engine, self._renderer = engine, renderer
        self._waiting = []
        self._switch_on()

    @property
    def scene(self):
        return self.stack.top

    @property
    def live(self):
        return self.scene.live

    def poll(self):
        """It is one of the game's devices."""
        signals, self._waiting = self._waiting, []
        return signals

    def queue(self, *signals):
        """For the next frame that takes input."""
        self._waiting += signals

    def wait(self, frames=1):
        for _ in range(frames):
            self.app.loop.update(1 / 60 / (self.scene.speed if self.scene else 1))

    def wait_until(self, condition, most=20_000):
        for _ in range(most):
            if condition():
                return
            self.wait()
        raise AssertionError(f"still at {self.scene} after {most} frames")

    def send(self, *signals):
        self.queue(*signals)
        self.wait()

    def tap(self, *names, pad=None):
        for name in names:
            self.send(Press(name, pad=pad))
            self.send(Press(name, down=False, pad=pad))

    def click(self, x, y):
        self.send(Pointer(x, y, clicked=True))

    def choose(self, source):
        """On the page of controllers."""
        place = [each.name for each in self.scene.offered].index(source)
        self.click(*self.scene.buttons()[place].rect.centre)

    def look(self):
        """As someone who took their time over each page would see it."""
        self._engine.compositor.forget()
        return self.frame()

    def frame(self):
        self.app.loop.draw()
        return self._engine.screenshot()

    def to_fighters(self):
        """From the title, for versus, with both sides as they are."""
        self.stack.open(self.navigator.mode_select(), self.navigator.fighter_select(Plan("versus")))
        self.wait()

    def start_match(self, *sources, seed=1, **setup):
        """Returns the fight, which is about to play tick 0."""
        plan = Plan("versus", seed)
        match = self.navigator.match(plan, Setup(sources, **setup))
        self.stack.open(self.navigator.fighter_select(plan), match)
        self.wait_until(
            lambda: self.scene is not match or match.live.presenter.phase is Phase.FIGHT
        )
        return match.live.match.fight

    def restart(self, **options):
        """As on another day."""
        self.close()
        self._switch_on(**options)

    def close(self):
        self.app.close()

    def _switch_on(
        self, simulated_bands=False, keep_traces=False, mask_text=False, newcomers=False
    ):
        self.mask_text = mask_text
        flags = [SIMULATED_FLAG] * simulated_bands + [TRACES_FLAG] * keep_traces
        self.app = app = App(self._engine, self._renderer, Listener(), flags, mask_text)
        self.stack, self.navigator, self.bands = app.stack, app.navigator, bands_of(app.controllers)
        self.versus, self.boss = app.modes["versus"], app.modes["boss"]
        self.boss_screens = app.navigator.screens[self.boss]
        app.household.profile("").offered_mitts |= not newcomers
        self.advisor = install_playtest_tools(app)
        app.upkeep.kinds = KINDS
        app.loop.devices.append(self)
        self.stack.open(self.navigator.title())
        self.wait()
