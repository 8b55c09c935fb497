"""The tuning panel's editor, and the label that a tuned match wears."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from attrs import evolve, frozen

from ui import phrases
from ui.pages.common import ROW, draw_heading
from ui.phrases import Phrase
from ui.phrases import playtest as words
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, HEIGHT, Rect
from ui.toolkit.icons import Icon
from ui.toolkit.menu import ORDINARY, PRIMARY, Button, ButtonFace, Callback, caption, labelled
from ui.toolkit.paint import INK, NOTICE, OUTLINED, Paint
from ui.toolkit.pen import LEFT, RIGHT, Pen

TOP, PITCH, GROUP_PITCH = 192, 62, 77
MONITORS_AT = 1240, 172
FOOT_Y = 1008
ROWS_LEFT = 326
LISTED, PRESETS_SHOWN = 3, 21
CHANGED = Paint("#FFF3C4", "#FFD86B", rim=2.5, ink=3, drop=4)
SMALL = evolve(ORDINARY, rim=2.5, ink=3, drop=4)
DOT = Paint("#FFE23D", ink=3)

resume_button = labelled(Rect(76, 46, 300, 68), icons.play, phrases.RESUME, PRIMARY)
reset_button = labelled(Rect(76, FOOT_Y, 300, 52), icons.again, phrases.RESET)
save_button = labelled(Rect(440, FOOT_Y, 340, 52), icons.tick, words.SAVE_PRESET)
presets_button = labelled(Rect(844, FOOT_Y, 260, 52), icons.sliders, words.PRESETS)


@frozen
class FieldRow:
    """One tunable number as the panel shows it, and the ways to change it."""

    name: Phrase
    value: Phrase | str
    was: Phrase | str | None
    """The value before tuning, or None if it has not been changed."""
    edit: Callback
    nudge: Callable[[int], object] | None
    reset: Callback


def group_button(
    place: int, group: Phrase, chosen: bool, changed: bool, choose: Callback
) -> Button:
    """Make the button for a group of fields, which has a dot if any of them has `changed`."""

    def face(pen: Pen, rect: Rect) -> None:
        pen.text(group, 0, 0, 34, OUTLINED, room=rect.width - 30)
        if changed:
            pen.box(Rect.around(rect.width / 2, -rect.height / 2, 22, 22), DOT, 11)

    rect = Rect.around(170, TOP + 2 + GROUP_PITCH * place, 190, 56)
    return Button(rect, face, choose, PRIMARY if chosen else ORDINARY)


def row_buttons(place: int, row: FieldRow) -> list[Button]:
    """Make a field's buttons: its name and value, minus, plus and, if it has changed, reset."""
    y = TOP + PITCH * place

    def small(column: int, icon: Icon, action: Callback | None) -> Button:
        return Button(Rect.around(996 + 84 * column, y, 56, 46), _icon_face(icon), action, SMALL)

    def face(pen: Pen, rect: Rect) -> None:
        paint = OUTLINED if row.was is None else Paint(INK)
        pen.text(row.name, rect.x + 20, 0, 29, paint, LEFT, room=310)
        right = rect.x + rect.width - 20
        pen.text(row.value, right, 0, 32, paint, RIGHT, room=130)
        if row.was is not None:
            right -= min(130, pen.text_width(row.value, 32)) + 14
            pen.text(words.WAS.filled(row.was), right, 2, 21, Paint("#8A5A12"), RIGHT, room=104)

    less, more = (partial(row.nudge, way) if row.nudge else None for way in (-1, 1))
    return [
        Button(
            Rect(ROWS_LEFT, y - 23, 576, 46), face, row.edit, ROW if row.was is None else CHANGED
        ),
        small(0, icons.minus, less),
        small(1, icons.plus, more),
        *([] if row.was is None else [small(2, icons.again, row.reset)]),
    ]


def pin_button(pinned: bool, pin: Callback) -> Button:
    """Make the button that sets whether the monitors stay on show during play."""
    pinning = words.PIN_MONITORS.filled(phrases.ON if pinned else phrases.OFF)
    return Button(Rect(1400, 46, 470, 68), caption(icons.bars, pinning), pin)


def preset_button(place: int, name: str, chosen: bool, action: Callback) -> Button:
    row, column = divmod(place, 3)
    rect = Rect.around(HALF + 590 * (column - 1), 330 + 96 * row, 520, 68)
    face = caption(icons.tick if chosen else icons.sliders, name)
    return Button(rect, face, action, PRIMARY if chosen else ORDINARY)


def row_of(button: Rect) -> int:
    """Return the row of fields that a button is level with, or -1 if it lies to their left."""
    return round((button.centre[1] - TOP) / PITCH) if button.x >= ROWS_LEFT else -1


def draw_tuning(pen: Pen, about: Phrase | str, warnings: Sequence[Phrase | str]) -> None:
    draw_heading(pen, words.TUNING)
    pen.text(about, ROWS_LEFT, 862, 32, OUTLINED, LEFT, room=870)
    for place, warning in enumerate(reversed(warnings)):
        rect = Rect(76, 962 - 38 * place, 1124, 33)
        pen.box(rect, evolve(NOTICE, ink=2.5, drop=0), 10)
        pen.icon(icons.exclamation, rect.x + 22, rect.centre[1], 24, Paint(INK))
        pen.text(warning, rect.x + 42, rect.centre[1], 25, Paint(INK), LEFT, rect.width - 54)


def draw_tuned(pen: Pen, changes: Iterable[Phrase]) -> None:
    """Draw a label that lists the tuned values, or nothing if there are none.

    It keeps anyone from taking a tuned match, or a picture of one, for the game's own.
    """
    lines = list(changes)
    if len(lines) > LISTED:
        lines[LISTED - 1 :] = [words.AND_MORE.filled(len(lines) - LISTED + 1)]
    if lines:
        width = min(420, max(pen.text_width(line, 22) for line in lines)) + 62
        rect = Rect.around(HALF, 0, width, 26 * len(lines) + 12)
        with pen.at(0, HEIGHT - 10 - rect.height / 2):
            pen.box(rect, evolve(NOTICE, ink=2.5, drop=2), 10)
            pen.icon(icons.sliders, rect.x + 24, 0, 26, Paint(INK))
            for place, line in enumerate(lines):
                pen.text(line, rect.x + 48, rect.y + 19 + 26 * place, 22, Paint(INK), LEFT, 420)


def _icon_face(icon: Icon) -> ButtonFace:
    return lambda pen, _: pen.icon(icon, 0, 0, 28, OUTLINED)
