"""The game with a fault planted in it: `doomed.py FAULT ARGUMENTS...`.

With no screen to open, it draws offscreen, and a script stands in for the players.
"""

import faulthandler
import signal
import sys
import time

import main
from game.app import App
from game.input.signals import Frame, Press
from game.platform.folders import home
from game.shell.frame_loop import FrameLoop
from rules.core.inputs import Action
from rules.versus.fight import Fight

KEYS = {20: "w", 170: "w", 400: "q"}


def plant(fault):
    """In the rules, where a hook thrown late sets it off."""
    step = Fight.step

    def doomed_step(fight, inputs=()):
        if fight.ticks > 200 and any(e.player == 1 and e.action is Action.HOOK for e in inputs):
            if fault == "error":
                raise ZeroDivisionError(f"at tick {fight.ticks}, {fight.fighters[1].health} left")
            while not list(home().glob("crashes/*/replay.json")):
                time.sleep(0.01)
            if fault == "SIGSEGV":
                # Windows carries on after the mere signal.
                faulthandler._sigsegv()
            signal.raise_signal(getattr(signal, fault))
        return step(fight, inputs)

    Fight.step = doomed_step


def run(loop, *_):
    for number in range(1000):
        keys = [Press(KEYS[number], down) for down in (True, False)] if number in KEYS else []
        loop.advance(Frame(1, tuple(keys)))


if __name__ == "__main__":
    plant(sys.argv[1])
    start = App.start
    App.start = lambda **options: start(**options | {"offscreen": True})
    FrameLoop.run = run
    sys.exit(main.main(sys.argv[2:]))
