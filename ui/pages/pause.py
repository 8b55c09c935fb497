"""The pause page, which also says what a match is waiting for."""

from collections.abc import Mapping, Sequence

from attrs import frozen

from ui import icons, phrases
from ui.canvas import HALF, HEIGHT, WIDTH, Rect, half_left
from ui.icons import Icon
from ui.legend import Legend, draw_legend_card
from ui.menu import PRIMARY, Action, Button, caption
from ui.pages.common import SHADE
from ui.paint import INK, NOTICE, Paint, metal
from ui.pen import Pen
from ui.phrases import Phrase
from ui.stickers import SLANT, captioned_icon

NOTICE_COLUMNS = 2
NOTICE_PITCH = 66


@frozen
class Notice:
    icon: Icon
    words: Phrase | str


def pause_buttons(
    resume: Action | None, bands: Action | None, restart: Action, settings: Action, leave: Action
) -> list[Button]:
    """Wristbands are offered only to those who play with them."""
    others = [
        (icons.again, phrases.RESTART, restart),
        (icons.gear, phrases.SETTINGS, settings),
        (icons.home, phrases.LEAVE_MATCH, leave),
        *([(icons.band, phrases.BANDS, bands)] if bands else []),
    ]
    main = Rect.around(HALF, 500, 560, 104)
    return [Button(main, caption(icons.play, phrases.RESUME), resume, PRIMARY)] + [
        Button(
            Rect.around(HALF + 440 * (index - (len(others) - 1) / 2), 646, 360, 80),
            caption(icon, words),
            action,
        )
        for index, (icon, words, action) in enumerate(others)
    ]


def draw_pause(
    pen: Pen, heading: Phrase, notices: Sequence[Notice], legends: Mapping[int, Legend]
) -> None:
    pen.tint(Rect(0, 0, WIDTH, HEIGHT), SHADE)
    pen.text(heading, HALF, 130 if notices else 260, 150, metal(150), slant=SLANT)
    for index, notice in enumerate(notices):
        draw_notice(pen, notice, *_place(index, len(notices)))
    for player, legend in legends.items():
        if legend.keys:
            draw_legend_card(pen, player, legend, half_left(player) + HALF / 2, 860)


def draw_notice(pen: Pen, notice: Notice, x: float, y: float) -> None:
    rect = Rect.around(x, y, min(860, pen.text_width(notice.words, 32) + 130), 48)
    pen.box(rect, NOTICE, 12, SLANT)
    captioned_icon(pen, notice.icon, notice.words, rect.grown(-16), 32, Paint(INK))


def _place(index: int, count: int) -> tuple[float, float]:
    """One column while they fit above the buttons, then two."""
    if count <= NOTICE_COLUMNS:
        return HALF, 280 + index * NOTICE_PITCH
    row, column = divmod(index, NOTICE_COLUMNS)
    x = HALF if index == count - 1 and not column else HALF + 880 * (column - 0.5)
    return x, 250 + row * NOTICE_PITCH
