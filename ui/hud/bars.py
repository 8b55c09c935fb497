"""Bars and portraits, for any mode's HUD."""

import math
from collections.abc import Callable

from panda3d.core import Texture

from ui.toolkit.canvas import Rect
from ui.toolkit.easing import progress
from ui.toolkit.paint import GOLD_RIM, Paint
from ui.toolkit.pen import Pen, widget

Portraits = Callable[[int, str], Texture]
"""A function that gives the picture of a player with one of the expressions in `FACES`."""
FACES = ("focused", "hurt", "winded", "joyful")
BAR_SLANT, LOW_HEALTH = 0.3, 0.25
HURT_TICKS = 30
TRAIL_HOLD_TICKS, TRAIL_DRAIN_PER_TICK = 36, 0.004
TRACK = "#140D2BE6"
HEALTH_TRACK = Paint(TRACK, rim=4, rim_colours=GOLD_RIM, ink=3, drop=3)
THIN_TRACK = Paint(TRACK, rim=2.5, ink=2.5)
HEALTH_FILL = Paint("#17B84B", "#A4E82C", sideways=True, gloss=0.22, dots=0.22)
FEVER_FILL = Paint("#FF2E1F", "#FFE03D", sideways=True, gloss=0.2)
LOW_FILL = Paint("#E83A3A", "#FF5050", sideways=True, gloss=0.22, dots=0.22)
LOST_HEALTH = Paint("#FFF0E6", "#FFB4A0")
SPENT_STAMINA = Paint("#8D90A3", gloss=0.2)


@widget
def thin_bar(pen: Pen, rect: Rect, fill: Paint, share: float) -> None:
    """Draw a slim, slanted bar that is filled from the left up to `share`, from 0 to 1."""
    inside = rect.grown(-3.5)
    pen.box(inside, THIN_TRACK, 3, BAR_SLANT)
    pen.box(inside, fill, 3, BAR_SLANT, share)


@widget
def health_bar(pen: Pen, rect: Rect, share: float, trail: float) -> None:
    """Draw a health bar filled to `share`, with the health just lost shown pale up to `trail`."""
    fill = LOW_FILL if share <= LOW_HEALTH else HEALTH_FILL
    pen.box(rect, HEALTH_TRACK, 5, BAR_SLANT)
    if trail > share:
        pen.box(rect, LOST_HEALTH, 5, BAR_SLANT, trail)
    pen.box(rect, fill, 5, BAR_SLANT, share)


def drained(trail: float, health: float, since_hurt: int) -> float:
    """Return the trail of lost health a tick later. It drains only once the blows have stopped."""
    return max(health, trail - TRAIL_DRAIN_PER_TICK) if since_hurt >= TRAIL_HOLD_TICKS else trail


def expression(won: bool | None, since_hurt: int, winded: bool, fever: bool) -> str:
    """Return which of `FACES` a portrait should show. `won` is None until there is a winner."""
    if won is not None:
        return "joyful" if won else "hurt"
    if since_hurt < HURT_TICKS:
        return "hurt"
    return "winded" if winded else "joyful" if fever else "focused"


def wobble(since_hurt: int) -> float:
    """Return the angle, in degrees, by which a portrait rocks this many ticks after a blow."""
    hurt = 1 - progress(since_hurt, 0, HURT_TICKS)
    return 9 * hurt**2 * math.cos(14 * hurt)
