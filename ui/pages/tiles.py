"""A row of large buttons with a picture on each, for children who stand far off and cannot read."""

from collections.abc import Sequence

from attrs import frozen

from ui.phrases import Phrase
from ui.toolkit.canvas import HALF, Rect
from ui.toolkit.icons import Icon
from ui.toolkit.menu import ORDINARY, PRIMARY, Button, ButtonFace, Callback
from ui.toolkit.paint import OUTLINED, WHITE, Paint
from ui.toolkit.pen import Pen, widget

ROW_Y, GAP = 884, 70
MAIN_SIZE, SIZE = (370, 186), (206, 156)
PICTURE = Paint(WHITE, ink=5, drop=4)


@frozen
class Tile:
    """One large button, before it is given its place."""

    icon: Icon
    words: Phrase | str
    action: Callback | None


def tile_row(
    main: Tile, left: Sequence[Tile], right: Sequence[Tile], y: float = ROW_Y
) -> list[Button]:
    """Make a centred row with the `main` tile between the others, which are listed left to right.

    The main button comes first, and the rest in the order that stepping right meets them.
    """
    tiles, buttons = [*left, main, *right], []
    x = HALF - (MAIN_SIZE[0] + (SIZE[0] + GAP) * (len(tiles) - 1)) / 2
    for tile in tiles:
        (width, height), paint = (MAIN_SIZE, PRIMARY) if tile is main else (SIZE, ORDINARY)
        rect = Rect(x, y - height / 2, width, height)
        buttons.append(Button(rect, tile_face(tile.icon, tile.words), tile.action, paint))
        x += width + GAP
    return buttons[len(left) :] + buttons[: len(left)]


def tile_face(icon: Icon, words: Phrase | str) -> ButtonFace:
    """Return a button face that shows a large icon above some words."""
    return lambda pen, rect: _draw_tile(pen, rect, icon, words)


@widget
def _draw_tile(pen: Pen, rect: Rect, icon: Icon, words: Phrase | str) -> None:
    height = rect.height
    pen.icon(icon, 2, -0.14 * height, 0.56 * height, PICTURE)
    pen.text(words, -6, 0.31 * height, 0.23 * height, OUTLINED, room=rect.width - 26)
