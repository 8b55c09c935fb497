"""Choosing the quick rules on the page of fighters, and saying so as a match opens."""

from collections.abc import Callable

from ui.pages.common import dial
from ui.phrases.rule_sets import ABOUT_QUICK, QUICK_RULES, USUAL_RULES
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen, widget
from ui.toolkit.stickers import tag

DIAL = Rect.around(HALF, 772, 330, 62)


def rules_dial(quick: bool, turn: Callable[[int], object]) -> Button:
    """Make the dial that chooses between the usual rules and the quick ones."""
    return dial(DIAL, QUICK_RULES if quick else USUAL_RULES, turn)


@widget
def draw_about_quick(pen: Pen) -> None:
    """Say on the page of fighters what the quick rules are for."""
    tag(pen, icons.glove, ABOUT_QUICK, HALF, 1030)


@widget
def draw_quick_tag(pen: Pen) -> None:
    """Say that the match about to begin is under the quick rules."""
    tag(pen, icons.glove, QUICK_RULES, HALF, 780, 48)
