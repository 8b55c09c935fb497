"""The page on which a player picks a body, a colour and gloves. It covers the other's half."""

from attrs import frozen
from panda3d.core import Texture

from rules.boss.medals import Medal
from rules.core.inputs import opponent_of
from ui import phrases as game_phrases
from ui.hud.medals import draw_medal
from ui.pages.select import UNCHOSEN, draw_check
from ui.phrases import players as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, HEIGHT, Rect, half_left
from ui.toolkit.menu import PRIMARY, Button, Callback, caption
from ui.toolkit.paint import OUTLINED, PANEL, Colour, Paint, metal, team
from ui.toolkit.pen import LEFT, Pen
from ui.toolkit.stickers import SLANT

COLUMNS, PITCH = 7, 124
TOPS = {"colour": 200, "gloves": 384, "body": 568}
ICONS = {"colour": icons.shirt, "gloves": icons.glove}
BACKDROP = Paint("#3B2C7D", "#1F1648")


@frozen
class Lock:
    """What opens a locked choice: a medal, and the face of the boss that gives it."""

    boss: Texture
    medal: Medal


def choice_button(
    player: int,
    place: tuple[str, int],
    sample: Texture | Colour,
    chosen: bool,
    lock: Lock | None,
    action: Callback,
) -> Button:
    """Make the button for one body, colour or pair of gloves, padlocked if it has a `lock`.

    `place` is the part of the look, and the index in its row.
    """

    def draw(pen: Pen, rect: Rect) -> None:
        with pen.at(0, 0, alpha=0.4 if lock else 1):
            if isinstance(sample, str):
                pen.icon(ICONS[part], 0, 0, 74, Paint(sample, gloss=0.15, rim=2.5, ink=3))
            else:
                pen.picture(sample, Rect.around(0, 1, 96, 96))
        if lock:
            pen.icon(icons.padlock, 26, 26, 40, OUTLINED)
        draw_check(pen, rect, chosen)

    part, (row, column) = place[0], divmod(place[1], COLUMNS)
    x = _left(player) + HALF / 2 + PITCH * (column - (COLUMNS - 1) / 2)
    rect = Rect.around(x, TOPS[part] + 24 + PITCH * row, 98, 98)
    return Button(rect, draw, action, team(player, 4) if chosen else UNCHOSEN)


def done_button(player: int, action: Callback) -> Button:
    rect = Rect.around(_left(player) + HALF / 2, 936, 320, 76)
    return Button(rect, caption(icons.tick, game_phrases.DONE), action, PRIMARY)


def draw_wardrobe(pen: Pen, player: int, lock: Lock | None) -> None:
    """Draw the wardrobe's backdrop and headings over the other player's half.

    `lock` is that of the choice in focus, and a panel says how to open it.
    """
    left = _left(player)
    pen.tint(Rect(left, 0, HALF, HEIGHT), BACKDROP)
    heading = phrases.YOUR_LOOK.filled(player)
    pen.text(heading, left + HALF / 2, 66, 76, metal(76), room=860, slant=SLANT)
    for part, top in TOPS.items():
        pen.text(phrases.PARTS[part], left + 60, top - 58, 36, OUTLINED, LEFT)
    if lock:
        with pen.at(half_left(player) + HALF / 2, 890):
            pen.box(Rect.around(0, 0, 880, 130), PANEL, 26)
            pen.picture(lock.boss, Rect.around(-365, 0, 124, 124))
            draw_medal(pen, lock.medal, True, -258, 0, 96)
            pen.text(phrases.EARNED_BY[lock.medal], -196, 0, 42, OUTLINED, LEFT, room=610)


def _left(player: int) -> float:
    return half_left(opponent_of(player))
