"""Dims the picture while it is being cut quickly, so that flipping or scrubbing cannot flash."""

from ui.toolkit.canvas import HEIGHT, WIDTH, Rect
from ui.toolkit.easing import progress
from ui.toolkit.paint import Paint
from ui.toolkit.pen import Pen

QUICK_TICKS = 24
FADE_TICKS = 16
SHADE = Paint("#0A061AB0")
"""Under this, black and white differ by less than the luminance that WCAG counts as a flash."""


def draw_shade(pen: Pen, strength: float) -> None:
    """Darken the whole canvas, by a `strength` from 0 to 1."""
    with pen.at(0, 0, alpha=strength):
        pen.tint(Rect(0, 0, WIDTH, HEIGHT), SHADE)


class Dimmer:
    """Watches for cuts in the picture, and darkens it while they come quickly enough to flash."""

    def __init__(self) -> None:
        self._since_cut = self._since_quick_cut = QUICK_TICKS + FADE_TICKS
        self._forward: dict[str, bool] = {}

    def cut(self) -> None:
        """Note that much of the picture is about to change. Cuts within one tick count as one."""
        if 0 < self._since_cut < QUICK_TICKS:
            self._since_quick_cut = 0
        self._since_cut = 0

    def move(self, control: str, steps: float) -> None:
        """Note that a timeline or a camera moved. More than a step, or a reversal, is a cut."""
        if steps:
            if abs(steps) > 1 or (steps > 0) != self._forward.get(control, True):
                self.cut()
            self._forward[control] = steps > 0

    def tick(self, ticks: int = 1) -> None:
        self._since_cut += ticks
        self._since_quick_cut += ticks

    @property
    def strength(self) -> float:
        """How dark the shade is now, from 0 to 1."""
        return 1 - progress(self._since_quick_cut, QUICK_TICKS, QUICK_TICKS + FADE_TICKS)

    def draw(self, pen: Pen) -> None:
        """Draw the shade at its present strength. Call this after drawing everything else."""
        draw_shade(pen, self.strength)
