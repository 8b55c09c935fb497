"""The 1920x1080 canvas. Coordinates run from its top left corner, with y downward."""

from typing import NamedTuple

from rules.core.inputs import Hand

WIDTH = 1920
HEIGHT = 1080
HALF = WIDTH // 2


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Rect":
        """Make a rectangle of this size whose centre is at (x, y)."""
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def grown(self, by: float) -> "Rect":
        """Return this rectangle with each edge moved out `by` pixels, or in if that is negative."""
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x <= self.x + self.width and self.y <= y <= self.y + self.height


CANVAS = Rect(0, 0, WIDTH, HEIGHT)


def half_left(player: int) -> int:
    """Return the x of the left edge of this player's half of the canvas."""
    return (player - 1) * HALF


def outward(hand: Hand) -> int:
    """Return the sign of x on this hand's side: -1 for the left, and 1 for the right."""
    return -1 if hand is Hand.LEFT else 1
