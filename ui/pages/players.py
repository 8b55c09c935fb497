"""The grid of players, each with their portrait and name."""

from panda3d.core import Texture

from ui import phrases
from ui.pages.common import CAPTION
from ui.pages.select import UNCHOSEN, draw_check
from ui.phrases import Phrase
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect
from ui.toolkit.icons import Icon
from ui.toolkit.menu import PRIMARY, Button, Callback, labelled
from ui.toolkit.paint import OUTLINED, team
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import badge

COLUMNS, PITCH = 6, 296

go_button = labelled(Rect(1580, 40, 280, 84), icons.play, phrases.START, PRIMARY)


def player_button(
    place: tuple[int, int],
    face: Texture | Icon,
    name: Phrase | str,
    action: Callback | None,
    chosen_by: int | None = None,
    plays_as: int | None = None,
) -> Button:
    """Make a player's card in the grid. `place` is its index and the number of cards.

    A card that is `chosen_by` a side is ticked, and has that side's colour. One that `plays_as` a
    side has its badge.
    """

    def draw(pen: Pen, rect: Rect) -> None:
        if isinstance(face, Texture):
            pen.picture(face, Rect.around(2, -22, 176, 176))
        else:
            pen.icon(face, 2, -28, 110, OUTLINED)
        pen.box(Rect.around(-6, 80, rect.width - 14, 50), CAPTION, 14)
        pen.text(name, -6, 80, 38, OUTLINED, room=rect.width - 24)
        draw_check(pen, rect, bool(chosen_by))
        if plays_as:
            badge(pen, plays_as, rect.x + 50, rect.y + 6, 1.2)

    (index, count), (row, column) = place, divmod(place[0], COLUMNS)
    in_row, rows = min(COLUMNS, count - index + column), -(-count // COLUMNS)
    x, y = HALF + PITCH * (column - (in_row - 1) / 2), 570 + 262 * (row - (rows - 1) / 2)
    paint = team(chosen_by, 4) if chosen_by else UNCHOSEN
    return Button(Rect.around(x, y, 246, 226), draw, action, paint)
