"""The list of saved matches."""

from attrs import frozen
from panda3d.core import Texture

from rules.inputs import PLAYERS
from rules.result import Result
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


@frozen
class Listing:
    date: str
    names: tuple[Phrase | str, ...]
    faces: tuple[Texture, ...]
    result: Result | None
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
    result = listing.result
    pen.text(listing.date, -706, 0, 32, DATE, LEFT, room=270)
    pen.text(phrases.VERSUS, 0, 0, 48, metal(48), slant=SLANT)
    for player, side, name, face in zip(
        PLAYERS, (-1, 1), listing.names, listing.faces, strict=True
    ):
        portrait(pen, face, player, 110 * side, 0, 92)
        pen.text(name, 180 * side, 0, 38, OUTLINED, LEFT if side > 0 else RIGHT, room=230)
        if result and result.winner == player:
            with pen.at(146 * side, -42, angle=20 * side):
                pen.icon(icons.crown, 0, 0, 52, metal(52))
    endings = {Ending.KO: phrases.KO, Ending.TIME: phrases.TIME_UP, None: phrases.UNFINISHED}
    pen.text(endings[result.ending if result else None], 520, 0, 36, OUTLINED, room=170)
    pen.text(minutes(listing.seconds), 706, 0, 32, DATE, RIGHT, room=90)
