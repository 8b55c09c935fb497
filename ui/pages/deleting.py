"""The page that says what deleting a player will take, before it is done."""

from collections.abc import Mapping

from ui.pages.common import SMALL_PRINT, SOFT, draw_heading
from ui.phrases import Phrase
from ui.phrases import stored as words
from ui.phrases.players import DELETE, DELETE_PLAYER, KEEP
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect
from ui.toolkit.icons import Icon
from ui.toolkit.menu import PRIMARY, labelled
from ui.toolkit.paint import OUTLINED, PANEL, metal
from ui.toolkit.pen import LEFT, RIGHT, Pen

GOES, STAYS = Rect(100, 180, 1100, 560), Rect(1240, 180, 580, 560)
ROWS, ROW_PITCH, COLUMN_WIDTH = 6, 68, 540

Counts = Mapping[Phrase, int | None]
"""How many files there are of each kind. None shows no number."""

keep_button = labelled(Rect.around(HALF - 240, 936, 400, 96), icons.heart, KEEP, PRIMARY)
delete_button = labelled(Rect.around(HALF + 240, 936, 400, 96), icons.cross, DELETE, needs_key=True)


def draw_deleting(pen: Pen, name: str, goes: Counts, stays: Counts | None, unsure: int) -> None:
    """Draw the lists of what deleting a player will remove, and what will stay without the name.

    `stays` is None while the files are being counted. `unsure` counts those that a person must
    check.
    """
    draw_heading(pen, DELETE_PLAYER.filled(name))
    _draw_list(pen, GOES, icons.cross, words.GOES, {words.PROFILE: None, **goes})
    _draw_list(pen, STAYS, icons.people, words.STAYS, {words.SHARED: None, **(stays or {})})
    pen.text(words.WITH_OTHERS, HALF, 778, 36, SOFT, room=1720)
    if stays is None:
        pen.text(words.COUNTING, HALF, 826, 36, SMALL_PRINT)
    elif unsure:
        pen.text(words.UNSURE.filled(unsure), HALF, 826, 36, metal(36), room=1720)


def _draw_list(pen: Pen, panel: Rect, icon: Icon, heading: Phrase, counts: Counts) -> None:
    pen.box(panel, PANEL, 26)
    pen.icon(icon, panel.x + 62, panel.y + 62, 52, OUTLINED)
    pen.text(heading, panel.x + 106, panel.y + 62, 50, metal(50), LEFT, panel.width - 140)
    for index, (label, count) in enumerate(counts.items()):
        column, row = divmod(index, ROWS)
        x, y = panel.x + 40 + COLUMN_WIDTH * column, panel.y + 156 + ROW_PITCH * row
        pen.text(label, x, y, 40, OUTLINED, LEFT, 490 if count is None else 360)
        if count is not None:
            pen.text(f"{count:,}", x + 480, y, 40, OUTLINED, RIGHT, 110)
