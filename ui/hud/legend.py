"""What a player plays with, and which key does what."""

from collections.abc import Callable, Mapping

from attrs import Factory, frozen

from rules.core.inputs import Action, Hand
from ui import phrases
from ui.phrases import Phrase
from ui.phrases.boss import TO_JOIN
from ui.toolkit import icons
from ui.toolkit.canvas import Rect, outward
from ui.toolkit.icons import Icon
from ui.toolkit.paint import INK, OUTLINED, PANEL, Paint
from ui.toolkit.pen import LEFT, Pen, widget
from ui.toolkit.stickers import badge

MOVES = {
    Action.STRAIGHT: (icons.glove, phrases.STRAIGHT),
    Action.RAISE: (icons.shield, phrases.GUARD),
    Action.HOOK: (icons.hook, phrases.HOOK),
    Action.UPPERCUT: (icons.uppercut, phrases.UPPERCUT),
}
KEY_NAMES = {
    **{f"face_{letter}": letter.upper() for letter in "abcxyz"},
    **{
        f"{part}_{way}": mark + arrow
        for part, mark in (("arrow", ""), ("dpad", "+"), ("hat", "+"), ("stick", "L"))
        for way, arrow in (("left", "←"), ("up", "↑"), ("right", "→"), ("down", "↓"))
    },
    "lshoulder": "LB",
    "rshoulder": "RB",
    "ltrigger": "LT",
    "rtrigger": "RT",
    "lstick": "LS",
    "rstick": "RS",
    "lshift": "LShift",
    "rshift": "RShift",
    "lcontrol": "LCtrl",
    "rcontrol": "RCtrl",
    "backspace": "Bksp",
    "caps_lock": "Caps",
    "page_up": "PgUp",
    "page_down": "PgDn",
}
LONGEST_LABEL = 6
LIT_TICKS = 12
CARD_SIZE = 860, 168
CAP = Paint("#F4F0FF", "#CFC6EE", ink=3, drop=4)
LIT_CAP = Paint("#FFE95C", "#FFB21E", ink=3)
MOVE_ICON = Paint("#FFFFFF", "#D9D0FF", ink=3, drop=1.5)

Move = tuple[Hand, Action]
InUse = Callable[[Hand, Action], bool]
"""A function that says whether a move is being made just now."""


@frozen
class Legend:
    """What the screen says of a player's controller: its icon, and its keys or a description."""

    icon: Icon
    about: Phrase | str
    """The words that are shown in place of the keys, where there are none."""
    keys: Mapping[Move, str] = Factory(dict)
    figure: Callable[[Pen], None] = lambda pen: None


def key_label(name: str) -> str:
    """Return the short text to print on a key's cap, such as "LB" for "lshoulder"."""
    label = name[:LONGEST_LABEL]
    # A letter whose capital is another's, such as ß or the Turkish dotless i, stays small.
    capital = label.capitalize()
    return KEY_NAMES.get(name) or (capital if capital.lower() == label.lower() else label)


def draw_key(pen: Pen, name: str, x: float, y: float, lit: bool = False) -> None:
    """Draw a key's cap with its label, centred on (x, y). A `lit` one is gold and pressed down."""
    y += 4 * lit
    pen.box(Rect.around(x, y, 52, 36), LIT_CAP if lit else CAP, radius=9)
    pen.text(key_label(name), x, y, 28, Paint(INK), room=46)


def draw_move(pen: Pen, hand: Hand, action: Action, x: float, y: float, size: float) -> None:
    """Draw the icon of a move, facing the way that suits the hand, centred on (x, y)."""
    icon, _ = MOVES[action]
    # A left glove has its thumb on the right; the arrows are drawn for the left hand.
    pen.icon(icon, x, y, size, MOVE_ICON, (hand is Hand.RIGHT) != (icon is icons.glove))


def draw_legend(pen: Pen, legend: Legend, lit: InUse | None = None, captions: bool = False) -> None:
    """Draw the legend's keys in two rows of four around the origin, as the default keys lie.

    A key lights up while `lit` says that its move is in use. `captions` adds the moves' names.
    """
    in_use = tuple([move for move in legend.keys if lit(*move)]) if lit else ()
    _draw_keys(pen, tuple(legend.keys.items()), in_use, captions)


@widget
def _draw_keys(
    pen: Pen, keys: tuple[tuple[Move, str], ...], in_use: tuple[Move, ...], captions: bool
) -> None:
    pitch = 200 if captions else 112
    for (hand, action), name in keys:
        column, row = divmod(list(MOVES).index(action), 2)
        with pen.at(outward(hand) * ((column + 0.5) * pitch + 12) - pitch / 2, 50 * row - 25):
            draw_key(pen, name, 36, 0, (hand, action) in in_use)
            draw_move(pen, hand, action, 86, 0, 32)
            if captions:
                pen.text(MOVES[action][1], 108, 0, 25, OUTLINED, LEFT, room=92)


def draw_legend_card(pen: Pen, player: int, legend: Legend, x: float, y: float) -> None:
    """Draw a panel with a player's name and their captioned keys, centred on (x, y)."""
    card = Rect.around(x, y, *CARD_SIZE)
    pen.box(card, PANEL, 26)
    badge(pen, player, x, card.y, 1.3, named=True)
    for hand, side in zip(Hand, (-1, 1), strict=True):
        pen.text(phrases.HANDS[hand], x + 202 * side, card.y + 27, 26, Paint("#D9D0FF"))
    with pen.at(x, y + 20):
        draw_legend(pen, legend, captions=True)


LEGEND_PLATE = Paint("#1B1233E0")


@widget
def draw_invitation(pen: Pen, key: str) -> None:
    """Draw the corner prompt that shows the key with which a second player joins."""
    with pen.at(pen.window.right - 180, pen.window.bottom - 44):
        pen.box(Rect.around(0, 0, 320, 56), LEGEND_PLATE, 18)
        badge(pen, 2, -112, 0, 0.9)
        draw_key(pen, key, -36, -2)
        pen.text(TO_JOIN, 4, 0, 28, OUTLINED, LEFT, room=140)


def draw_skip_hint(pen: Pen) -> None:
    """Draw the corner prompt that shows that Enter skips ahead."""
    with pen.at(pen.window.right - 90, pen.window.bottom - 44):
        pen.box(Rect.around(0, 0, 136, 56), LEGEND_PLATE, 18)
        draw_key(pen, "enter", -28, -2)
        pen.icon(icons.skip, 34, 0, 34, MOVE_ICON)


def draw_legend_plate(pen: Pen, legend: Legend, lit: InUse) -> None:
    """Draw a player's keys on a dark plate, and any live figure, around the origin in a match."""
    if legend.keys:
        pen.box(Rect.around(0, 2, 496, 112), LEGEND_PLATE, 22)
        draw_legend(pen, legend, lit)
    legend.figure(pen)
