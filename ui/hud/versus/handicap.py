"""The help that a player has, where both can see it."""

from rules.core.handicap import STEPS, Handicap
from rules.core.numbers import TICKS_PER_SECOND
from ui.phrases import players as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import Rect
from ui.toolkit.paint import PANEL
from ui.toolkit.pen import Pen, widget
from ui.toolkit.stickers import captioned_icon, tag


@widget
def draw_help(pen: Pen, handicap: Handicap, x: float, y: float) -> None:
    """Draw a panel that lists the extra time, health and protection that a handicap gives."""
    lines = (
        (icons.clock, phrases.MORE_TIME.filled(handicap.reading_ticks / TICKS_PER_SECOND)),
        (icons.heart, phrases.MORE_HEALTH.filled(handicap.health_percent)),
        (icons.shield, phrases.SOFTER.filled(handicap.guard_percent)),
    )
    pen.box(Rect.around(x, y, 640, 200), PANEL, 26)
    for place, (icon, words) in enumerate(lines, start=-1):
        captioned_icon(pen, icon, words, Rect.around(x, y + 58 * place, 600, 50), 40)


@widget
def draw_step(pen: Pen, handicap: Handicap, x: float, y: float, size: float) -> None:
    """Draw a small tag with a handicap's step, such as "+2". With no handicap, draw nothing."""
    if handicap:
        tag(pen, icons.scales, f"+{STEPS.index(handicap) if handicap in STEPS else ''}", x, y, size)
