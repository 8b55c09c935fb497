"""The pause page, which also says what a match is waiting for."""

from collections.abc import Mapping, Sequence

from ui import phrases
from ui.hud.legend import Legend, draw_legend_card
from ui.pages.common import SHADE, draw_shortcut_key
from ui.pages.tiles import tile_face
from ui.phrases import Phrase
from ui.phrases.boss import ADD_ALLY, DROP_ALLY
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, HEIGHT, WIDTH, Rect, half_left
from ui.toolkit.menu import PRIMARY, Button, Callback, Shortcut, caption, labelled
from ui.toolkit.paint import INK, NOTICE, Paint, metal, team
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import SLANT, TAG, Label, captioned_icon

NOTICE_COLUMNS = 2
NOTICE_PITCH = 66
SHORTCUTS = Rect(60, 40, 250, 56), Rect(1610, 40, 250, 56)
"""The places of the two shortcuts. They stay out of the menu, which children steer."""


resume_button = labelled(Rect.around(HALF, 486, 600, 124), icons.play, phrases.RESUME, PRIMARY)
keyboard_button = labelled(resume_button(None).rect, icons.keyboard, phrases.KEYBOARD, PRIMARY)


def button_row(choices: Sequence[tuple[Label, Callback]]) -> list[Button]:
    """Make the pause page's centred row of buttons, one for each label and action."""

    def rect(place: int) -> Rect:
        return Rect.around(HALF + 340 * (place - (len(choices) - 1) / 2), 658, 260, 140)

    return [
        Button(
            rect(place),
            tile_face(label.icon, label.words),
            action,
            needs_key=label.words is phrases.SETTINGS,
        )
        for place, (label, action) in enumerate(choices)
    ]


def draw_shortcut(pen: Pen, rect: Rect, shortcut: Shortcut, key: str) -> None:
    """Draw a shortcut's icon and words in `rect`, beside a cap that shows its `key`."""
    pen.box(rect, TAG, 12, SLANT)
    words = Rect(rect.x + 12, rect.y, rect.width - 72, rect.height)
    captioned_icon(pen, shortcut.icon, shortcut.words, words, 30)
    draw_shortcut_key(pen, key, rect.x + rect.width - 38, rect.centre[1], 34)


def draw_pause(
    pen: Pen, heading: Phrase, notices: Sequence[Label], legends: Mapping[int, Legend]
) -> None:
    pen.tint(Rect(0, 0, WIDTH, HEIGHT), SHADE)
    pen.text(heading, HALF, 130 if notices else 260, 150, metal(150), slant=SLANT)
    for index, notice in enumerate(notices):
        draw_notice(pen, notice, *_place(index, len(notices)))
    for player, legend in legends.items():
        if legend.keys:
            draw_legend_card(pen, player, legend, half_left(player) + HALF / 2, 860)


def draw_notice(pen: Pen, notice: Label, x: float, y: float) -> None:
    """Draw an icon and a line of words on a yellow strip, centred on (x, y)."""
    rect = Rect.around(x, y, min(860, pen.text_width(notice.words, 32) + 130), 48)
    pen.box(rect, NOTICE, 12, SLANT)
    captioned_icon(pen, notice.icon, notice.words, rect.grown(-16), 32, Paint(INK))


def _place(index: int, count: int) -> tuple[float, float]:
    """Return a notice's centre: in one column while they fit above the buttons, then in two."""
    if count <= NOTICE_COLUMNS:
        return HALF, 280 + index * NOTICE_PITCH
    row, column = divmod(index, NOTICE_COLUMNS)
    x = HALF if index == count - 1 and not column else HALF + 880 * (column - 0.5)
    return x, 250 + row * NOTICE_PITCH


def ally_button(action: Callback, is_in: bool) -> Button:
    """Make the button that adds a second player to a boss bout, or drops one who `is_in`."""
    words = DROP_ALLY if is_in else ADD_ALLY
    rect = Rect.around(HALF + 580, 486, 380, 104)
    return Button(rect, caption(icons.people, words), action, team(2, 4))
