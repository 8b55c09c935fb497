"""The page on which moves are given their keys and buttons."""

from rules.core.inputs import PLAYERS, Action, Hand
from ui import phrases
from ui.hud.legend import MOVES, draw_key, draw_move
from ui.pages.common import draw_heading
from ui.pages.pause import draw_notice
from ui.phrases import Phrase
from ui.toolkit import icons, menu
from ui.toolkit.canvas import HALF, Rect, half_left
from ui.toolkit.menu import ORDINARY, PRIMARY, Button, labelled
from ui.toolkit.paint import OUTLINED, PANEL
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import Label, badge

DEVICE_DIAL = Rect.around(HALF, 216, 480, 76)
TOP, PITCH = 450, 110


reset_button = labelled(Rect(1600, 46, 260, 68), icons.again, phrases.RESET)


def move_button(
    player: int, move: tuple[Hand, Action], key: str | None, action: menu.Callback
) -> Button:
    """Make the button that shows a move and its key. With no `key`, it is waiting for one."""

    def draw(pen: Pen, _: Rect) -> None:
        draw_move(pen, *move, -62, 0, 46)
        if key is None:
            pen.icon(icons.question, 34, 0, 52, OUTLINED)
        else:
            with pen.at(34, -2, scale=1.45):
                draw_key(pen, key, 0, 0)

    hand, kind = move
    rect = Rect.around(_column(player, hand), TOP + PITCH * list(MOVES).index(kind), 220, 80)
    return Button(rect, draw, action, PRIMARY if key is None else ORDINARY)


def draw_controls(pen: Pen, prompt: Phrase | None) -> None:
    draw_heading(pen, phrases.CONTROLS)
    for player in PLAYERS:
        card = Rect.around(half_left(player) + HALF / 2, 590, 840, 560)
        pen.box(card, PANEL, 26)
        badge(pen, player, card.centre[0], card.y, 1.8)
        for hand in Hand:
            pen.text(phrases.HANDS[hand], _column(player, hand), TOP - 82, 34, OUTLINED)
        for row, (_, name) in enumerate(MOVES.values()):
            pen.text(name, card.centre[0], TOP + row * PITCH, 42, OUTLINED, room=170)
    if prompt:
        draw_notice(pen, Label(icons.question, prompt), HALF, 940)


def _column(player: int, hand: Hand) -> float:
    return half_left(player) + HALF / 2 + (-250 if hand is Hand.LEFT else 250)
