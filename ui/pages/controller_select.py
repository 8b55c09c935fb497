"""The page on which a player picks what to play with, or hands their side to a bot."""

from attrs import evolve

from ui import phrases
from ui.pages.common import SOFT, draw_heading
from ui.pages.select import UNCHOSEN, draw_check, draw_stars
from ui.phrases import Phrase
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect
from ui.toolkit.menu import Button, Callback
from ui.toolkit.paint import NIGHT, OUTLINED, Paint, team
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import Label, captioned_icon

ROW_WIDTH = 1760
THERE = Paint("#1FAE4F", "#128A3C", ink=3)
ABSENT = Paint(NIGHT, ink=3)


def device_button(
    player: int,
    place: tuple[int, int],
    label: Label,
    found: tuple[int, int] | None,
    chosen: bool,
    action: Callback | None,
) -> Button:
    """Make a device's card. With no `action`, it says that the device cannot be used here.

    `place` is its index and the row's length. `found` is how many there are, and are needed.
    """

    def draw(pen: Pen, rect: Rect) -> None:
        absent = not action or (found is not None and found[0] < found[1])
        with pen.at(0, 0, alpha=0.55 if absent else 1):
            pen.icon(label.icon, 0, -76, 170, evolve(OUTLINED, ink=5, drop=5))
        pen.text(label.words, 0, 54, 50, OUTLINED, room=rect.width - 30)
        badge = Rect.around(-4, 130, rect.width - 50, 52)
        if not action:
            pen.box(badge, ABSENT, 26)
            captioned_icon(pen, icons.padlock, phrases.CANNOT_BE_USED, badge.grown(-12), 28, SOFT)
        elif found is not None:
            _draw_found(pen, badge, *found)
        draw_check(pen, rect, chosen)

    return Button(_in_row(place, 410, 370), draw, action, team(player, 4) if chosen else UNCHOSEN)


def bot_button(
    player: int, place: tuple[int, int], label: Label, chosen: bool, action: Callback
) -> Button:
    """Make a bot's card, with its stars. `place` is its index and the row's length."""

    def draw(pen: Pen, rect: Rect) -> None:
        pen.icon(label.icon, 0, -34, 70, OUTLINED)
        pen.text(label.words, 0, 26, 34, OUTLINED, room=rect.width - 30)
        draw_stars(pen, label.stars, -6, 62, 19)
        draw_check(pen, rect, chosen)

    return Button(_in_row(place, 760, 170), draw, action, team(player, 4) if chosen else UNCHOSEN)


def draw_controller_select(pen: Pen, player: int, about: Phrase | str) -> None:
    draw_heading(pen, phrases.PLAYS_WITH.filled(player))
    pen.text(about, HALF, 925, 44, SOFT, room=ROW_WIDTH)


def _in_row(place: tuple[int, int], y: float, height: float) -> Rect:
    index, count = place
    pitch = min(350, ROW_WIDTH / count)
    return Rect.around(HALF + pitch * (index - (count - 1) / 2), y, pitch - 46, height)


def _draw_found(pen: Pen, rect: Rect, count: int, needed: int) -> None:
    pen.box(rect, THERE if count >= needed else ABSENT, 26)
    words = phrases.FOUND_SOME.filled(count) if count > 1 or needed > 1 else phrases.FOUND
    if count >= needed:
        captioned_icon(pen, icons.tick, words, rect.grown(-12), 30)
    else:
        captioned_icon(
            pen, icons.question, words if count else phrases.NONE_FOUND, rect.grown(-12), 28, SOFT
        )
