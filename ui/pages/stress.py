"""What the stress test shows to someone who is walking the bands round the room."""

from rules.core.inputs import Hand
from ui.phrases import wrists as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, half_left, outward
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import tag


def draw_rate(pen: Pen, player: int, hand: Hand, rate_hz: float | None) -> None:
    """Draw a tag with one band's data rate, or "Not connected" if `rate_hz` is None."""
    x = half_left(player) + HALF / 2 + outward(hand) * 220
    if rate_hz is None:
        tag(pen, icons.exclamation, phrases.NOT_CONNECTED, x, 1020, size=40)
    else:
        tag(pen, icons.band, f"{rate_hz:.0f} Hz", x, 1020, size=40)
