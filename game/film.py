"""A replay drawn offscreen, tick by tick, through the same `Bout` or `Show` as the window."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from fractions import Fraction
from itertools import repeat
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.audio.sound import Sound
from game.engine import Engine
from game.errors import warn
from game.scenes.bout import Bout, Phase
from game.scenes.running_time import all_ticks, first_tick
from game.scenes.solo.show import Show
from game.storage.any_mode import AnyReplay
from game.storage.pictures import save_picture
from game.video import write_video
from game.view.stage import Stage
from rules.replay import Replay
from ui.pen import Pen
from ui.phrases import Language

PROGRESS_STEPS = 20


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
        with self._pen.page():
            if self.hud:
                self.bout.draw(self._pen)
            else:
                self.bout.show_stage()
        self._engine.draw()
        return self._engine.screenshot()

    def save(self, path: Path) -> None:
        save_picture(self.frame(), path)

    def save_video(self, replay: AnyReplay, path: Path, ffmpeg: str) -> None:
        self.load(replay)
        height, width, _ = self.frame().shape
        write_video(self._frames(replay), (width, height), path, ffmpeg)

    def _frames(self, replay: AnyReplay) -> Iterator[bytes]:
        """Sixty to the second, so a match that was played slowly shows some ticks twice."""
        ticks = all_ticks(replay)
        owed = Fraction(0)
        for done, tick in enumerate(ticks, start=1):
            self.wind_to(tick)
            owed += 1 / replay.setup.speed if self.bout.phase is Phase.FIGHTING else 1
            copies, owed = divmod(owed, 1)
            if copies:
                yield from repeat(self.frame().tobytes(), copies)
            if done * PROGRESS_STEPS % len(ticks) < PROGRESS_STEPS:
                # The game's export page reads these lines.
                print(f"Drawn {done} of {len(ticks)} ticks", file=sys.stderr)
