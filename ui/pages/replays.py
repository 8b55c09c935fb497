"""The list of saved matches."""

from collections.abc import Sequence

from attrs import frozen
from panda3d.core import Texture

from rules.core.inputs import PLAYERS
from ui import phrases
from ui.pages.common import draw_heading, minutes
from ui.phrases import Phrase
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect
from ui.toolkit.menu import Button, Callback, caption, labelled
from ui.toolkit.paint import OUTLINED, Paint, metal
from ui.toolkit.pen import LEFT, RIGHT, Pen
from ui.toolkit.stickers import SLANT, portrait, tag

ROWS = 5
DATE = Paint("#E6E0FF", ink=2.5)


@frozen
class ListedSide:
    name: Phrase | str
    face: Texture


@frozen
class Listing:
    """One saved match, as its row in the list shows it."""

    date: str
    sides: Sequence[ListedSide]
    ending: Phrase
    winner: int | None
    """The side that won, where 1 is the left, or None if neither did."""
    seconds: int


def replay_button(row: int, listing: Listing | None, action: Callback) -> Button:
    """Make a saved match's row. With no `listing`, the row says that the file cannot be played."""
    rect = Rect.around(HALF, 250 + 136 * row, 1500, 104)
    if listing is None:
        return Button(rect, caption(icons.exclamation, phrases.UNREADABLE), action)
    return Button(rect, lambda pen, _: _draw_listing(pen, listing), action)


newer_button = labelled(Rect.around(HALF - 200, 936, 280, 72), icons.back, phrases.NEWER)
older_button = labelled(Rect.around(HALF + 200, 936, 280, 72), icons.clock, phrases.OLDER)


def draw_replays(pen: Pen, empty: bool) -> None:
    draw_heading(pen, phrases.REPLAYS)
    if empty:
        tag(pen, icons.film, phrases.NO_REPLAYS, HALF, 520, 48)


def _draw_listing(pen: Pen, listing: Listing) -> None:
    pen.text(listing.date, -706, 0, 32, DATE, LEFT, room=270)
    pen.text(phrases.VERSUS, 0, 0, 48, metal(48), slant=SLANT)
    for player, side, each in zip(PLAYERS, (-1, 1), listing.sides, strict=True):
        portrait(pen, each.face, player, 110 * side, 0, 92)
        pen.text(each.name, 180 * side, 0, 38, OUTLINED, LEFT if side > 0 else RIGHT, room=230)
        if listing.winner == player:
            with pen.at(146 * side, -42, angle=20 * side):
                pen.icon(icons.crown, 0, 0, 52, metal(52))
    pen.text(listing.ending, 520, 0, 36, OUTLINED, room=170)
    pen.text(minutes(listing.seconds), 706, 0, 32, DATE, RIGHT, room=90)
