"""What the stress test shows to someone who is walking the bands round the room."""

from rules.inputs import Hand
from ui import icons
from ui.bands import phrases
from ui.bands.gloves import outward
from ui.canvas import HALF, half_left
from ui.pen import Pen
from ui.stickers import tag


def draw_rate(pen: Pen, player: int, hand: Hand, rate_hz: float | None) -> None:
    x = half_left(player) + HALF / 2 + outward(hand) * 220
    if rate_hz is None:
        tag(pen, icons.exclamation, phrases.NOT_CONNECTED, x, 1020, size=40)
    else:
        tag(pen, icons.band, f"{rate_hz:.0f} Hz", x, 1020, size=40)
