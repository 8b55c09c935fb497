"""A replay drawn offscreen, tick by tick, through the same `Bout` or `Show` as the window."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from panda3d.core import PNMImage, StringStream

from game.audio.sound import Sound
from game.engine import Engine
from game.errors import warn
from game.scenes.bout import ENDING_TICKS, OPENING_TICKS, Bout
from game.scenes.solo import beats
from game.scenes.solo.show import Show
from game.storage.any_mode import AnyReplay
from game.storage.files import write_atomically
from game.view.stage import Stage
from rules.replay import Replay
from ui.pen import Pen
from ui.phrases import Language

FIRST_TICK = -OPENING_TICKS - 1
RESULTS_TICKS = 150


def first_tick(replay: AnyReplay) -> int:
    """The ticks of the opening come before tick 0."""
    return FIRST_TICK if isinstance(replay, Replay) else -beats.OPENING_TICKS - 1


def last_tick(replay: AnyReplay) -> int:
    """Ticks count on past the end of a finished match, through its word card and its results."""
    if isinstance(replay, Replay):
        fight = replay.play().fight
        return fight.ticks - 1 + (ENDING_TICKS + RESULTS_TICKS if fight.outcome else 0)
    run = replay.play()
    return run.ticks - 1 + (beats.ending_ticks(run.verdict) + RESULTS_TICKS if run.verdict else 0)


class Film:
    def __init__(self, engine: Engine, stage: Stage, pen: Pen, hud: bool = True) -> None:
        self.hud = hud
        self._engine, self._stage, self._pen = engine, stage, pen

    @classmethod
    @contextmanager
    def start(
        cls, size: tuple[int, int] | None, language: Language, mask_text: bool, hud: bool = True
    ) -> Iterator["Film"]:
        with closing(Engine(True, size)) as engine, closing(Stage(engine)) as stage:
            for notice in stage.notices:
                warn(notice)
            yield cls(engine, stage, Pen(engine.canvas, language, mask_text), hud)

    def load(self, replay: AnyReplay) -> None:
        """Go to its `first_tick`."""
        stage, silence = self._stage, Sound(silent=True)
        self._first_tick = first_tick(replay)
        self.bout = (
            Bout(stage, silence, replay.start(), replay.setup, replay.seed)
            if isinstance(replay, Replay)
            else Show.of(stage, silence, replay)
        )

    def wind_to(self, tick: int) -> None:
        """Forward only, until that tick is settled."""
        while self.bout.age + self._first_tick < tick:
            self.bout.tick()

    def frame(self) -> NDArray[np.uint8]:
        """Height x width x RGB."""
        self._draw()
        return self._engine.screenshot()

    def save(self, path: Path) -> None:
        self._draw()
        picture, png = PNMImage(), StringStream()
        self._engine.window.get_screenshot(picture)
        picture.remove_alpha()
        picture.write(png, "picture.png")
        write_atomically(path, png.data)

    def _draw(self) -> None:
        with self._pen.page():
            if self.hud:
                self.bout.draw(self._pen)
            else:
                self.bout.show_stage()
        self._engine.draw()
