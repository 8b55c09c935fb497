"""Keys and clicks that are meant to make a screen flash, each at any pace."""

from itertools import cycle

from game.input.signals import Press
from ui.toolkit.menu import Pointer


def keys(*names):
    return [(Press(name), Press(name, down=False)) for name in names]


def drag(first, second):
    return [(Pointer(*first, clicked=True, held=True),), (Pointer(*second, held=True),)]


def fidgeting(beats, gap, frames):
    """The signals for each frame: those of the next beat every `gap` frames, and else none."""
    beats = cycle(beats)
    return [() if frame % gap else next(beats) for frame in range(frames)]


def watched(arcade, signals):
    """The frames that the game draws meanwhile. They end early if it quits."""
    for each in signals:
        arcade.send(*each)
        if not arcade.scene:
            return
        yield arcade.frame()


def watched_in_viewer(engine, viewer, signals):
    for each in signals:
        for signal in each:
            viewer.handle(signal)
        viewer.update(1)
        viewer.draw(1 / 60)
        yield engine.screenshot()
