"""A player's own glove, as they see it: the left one on the left, with its thumb inward."""

from attrs import evolve

from rules.core.inputs import Hand
from ui.toolkit import icons
from ui.toolkit.paint import TEAM, TEAM_LIGHT, Paint
from ui.toolkit.pen import Pen

GOOD = Paint("#7DF58A", "#1FAE4F", gloss=0.2, ink=3.5, drop=3)
DULL = Paint("#6D6690", "#4B4570", ink=3.5, drop=3)


def draw_glove(pen: Pen, player: int, hand: Hand, size: float, lit: bool) -> None:
    """Draw a player's glove, centred on the pen's origin: in their colour if `lit`, else grey."""
    paint = Paint(TEAM_LIGHT[player], TEAM[player], gloss=0.18) if lit else DULL
    paint = evolve(paint, rim=lit * size * 0.025, ink=size * 0.03, drop=size * 0.03)
    pen.icon(icons.glove, 0, 0, size, paint, mirrored=hand is Hand.LEFT)
