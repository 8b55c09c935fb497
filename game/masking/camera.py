"""Clips as JPEG frames, drawn offscreen, for pages that must play with no game and no codec."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager

from panda3d.core import ConfigVariableInt

from game.engine import Engine
from game.errors import warn
from game.masking.clips import Clip
from game.masking.moments import Moment
from game.masking.quiz import Quiz
from game.storage.pictures import encode_picture
from game.view.stage import Stage
from ui.pen import Pen
from ui.phrases import Language

JPEG_QUALITY = 70


class Camera:
    def __init__(self, engine: Engine, stage: Stage, pen: Pen) -> None:
        self._engine, self._stage, self._pen = engine, stage, pen
        ConfigVariableInt("jpeg-quality").set_value(JPEG_QUALITY)

    @classmethod
    @contextmanager
    def start(cls, size: tuple[int, int]) -> Iterator["Camera"]:
        with closing(Engine(True, size)) as engine, closing(Stage(engine)) as stage:
            for notice in stage.notices:
                warn(notice)
            yield cls(engine, stage, Pen(engine.canvas, Language.ENGLISH))

    def shoot(self, quiz: Quiz, moment: Moment, ticks: Iterable[int]) -> Iterator[bytes]:
        clip = Clip(self._stage, quiz, moment)
        for tick in ticks:
            clip.wind_to(tick)
            with self._pen.page():
                clip.draw(self._pen)
            self._engine.draw()
            pixels = self._engine.screenshot()
            shown = pixels if moment.question.split else pixels[:, : pixels.shape[1] // 2]
            yield encode_picture(shown, ".jpg")
