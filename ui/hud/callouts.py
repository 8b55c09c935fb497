"""The combo, and the colours of what pops up in any mode."""

from functools import cache

from attrs import evolve, frozen

from ui import phrases
from ui.toolkit import icons
from ui.toolkit.easing import mix, out_back, progress
from ui.toolkit.paint import CLEAR, WHITE, Paint
from ui.toolkit.pen import Pen, widget
from ui.toolkit.stickers import SLANT

DAMAGE = Paint("#FF4A3D", "#D90F1E", gloss=0.12, rim=5, ink=5, drop=5)
SHIELD = Paint("#8FD0FF", "#1F7BFF", gloss=0.25, rim=5, ink=4, drop=4)
HIT_WORD = Paint(WHITE, ink=6, drop=4)
BLOCK_WORD = Paint(WHITE, "#B5DFFF", ink=4, drop=2)
BLOCKED_WORD = Paint("#C3C3CC", ink=3.5, drop=1.5)


@frozen
class Grade:
    """The colours of the combo counter at one length of combo."""

    light: str
    dark: str
    glow: str


COMBO_GRADES = (
    Grade("#FF5147", "#D40F24", CLEAR),
    Grade("#FFA22E", "#F25C05", "#FF9A2E99"),
    Grade("#FFF06B", "#FFB50F", "#FFDD3D"),
)


def draw_combo(pen: Pen, count: int, age: int) -> None:
    """Draw the combo's count beside a "HIT!" burst, `age` ticks after its latest hit."""
    _draw_combo(pen, count, mix(1.25, 1, out_back(progress(age, 0, 10))))


@cache
def _paints_of(grade: Grade) -> tuple[Paint, Paint]:
    """Return the paints of a combo's count and of its burst."""
    paint = Paint(grade.light, grade.dark, gloss=0.15, rim=4, ink=6, drop=5)
    return paint, evolve(paint, dots=0.25, glow=36, glow_colour=grade.glow)


@widget
def _draw_combo(pen: Pen, count: int, pop: float) -> None:
    paint, burst = _paints_of(COMBO_GRADES[min(count, len(COMBO_GRADES)) - 1])
    with pen.at(341, 858, pop, angle=-10):
        pen.icon(icons.burst, 0, 0, 200, burst)
        pen.text(phrases.HIT, 0, 0, 70, HIT_WORD, slant=SLANT)
    with pen.at(150, 826, pop, angle=-6):
        pen.text(str(count), 0, 0, 170, paint, room=180, slant=SLANT)
