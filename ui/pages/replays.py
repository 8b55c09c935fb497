"""The list of saved matches."""

from collections.abc import Sequence

from attrs import frozen
from panda3d.core import Texture

from rules.inputs import PLAYERS
from rules.state import Ending
from ui import icons, phrases
from ui.canvas import HALF, Rect
from ui.menu import Action, Button, caption
from ui.pages.common import draw_heading
from ui.pages.results import minutes
from ui.paint import OUTLINED, Paint, metal
from ui.pen import LEFT, RIGHT, Pen
from ui.phrases import Phrase
from ui.stickers import SLANT, portrait, tag

ROWS = 5
DATE = Paint("#E6E0FF", ink=2.5)


ENDINGS = {Ending.KO: phrases.KO, Ending.TIME: phrases.TIME_UP, None: phrases.UNFINISHED}


@frozen
class Side:
    name: Phrase | str
    face: Texture


@frozen
class Listing:
    date: str
    sides: Sequence[Side]
    ending: Phrase
    winner: int | None
    """1 is the left side."""
    seconds: int


def replay_button(row: int, listing: Listing | None, action: Action) -> Button:
    """With no `listing`, the file could not be read, and choosing it says why."""
    rect = Rect.around(HALF, 250 + 136 * row, 1500, 104)
    if listing is None:
        return Button(rect, caption(icons.exclamation, phrases.UNREADABLE), action)
    return Button(rect, lambda pen, _: _draw_listing(pen, listing), action)


def paging_buttons(newer: Action | None, older: Action | None) -> list[Button]:
    return [
        Button(Rect.around(HALF + x, 936, 280, 72), caption(icon, words), action)
        for x, icon, words, action in (
            (-200, icons.back, phrases.NEWER, newer),
            (200, icons.clock, phrases.OLDER, older),
        )
    ]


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
