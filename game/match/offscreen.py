"""Pictures with no window."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Self

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from game.match.presenter import Presenter
from game.platform.engine import Engine
from game.platform.errors import warn
from game.render.art import Beasts
from game.render.renderer import Renderer
from ui.phrases import Language
from ui.toolkit.pen import Pen


@frozen
class OffscreenRenderer:
    """Draws matches into arrays of pixels, with no window."""

    engine: Engine
    renderer: Renderer
    pen: Pen

    @classmethod
    @contextmanager
    def start(
        cls,
        beasts: Beasts,
        size: tuple[int, int] | None,
        language: Language,
        mask_text: bool = False,
    ) -> Iterator[Self]:
        """Yield a renderer for pictures of that size, and close its engine afterwards."""
        with closing(Engine(True, size)) as engine, closing(Renderer(engine, beasts)) as renderer:
            yield cls(engine, renderer, Pen(engine.canvas, language, mask_text))
            for notice in renderer.notices:
                warn(notice)

    def frame(
        self,
        presenter: Presenter,
        draw: Callable[[Pen], object] | None,
        seconds: float | None = None,
    ) -> NDArray[np.uint8]:
        """Render the presenter's 3D picture with whatever `draw` puts over it.

        The result is an array of height x width x RGB. It is a still, unless it is to be shown
        `seconds` after the frame before, when it goes through the flash limiter.
        """
        presenter.show()
        self.pen.names = presenter.setup.names
        with self.pen.page(self.engine.view_size()):
            if draw:
                draw(self.pen)
        self.engine.draw(seconds)
        return self.engine.screenshot()
