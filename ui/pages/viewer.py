"""The replay viewer's bar: a timeline with its marks, and a row of buttons."""

from collections.abc import Callable, Sequence

from attrs import evolve, frozen

from ui import phrases
from ui.pages.common import clock_time, dial, draw_shortcut_key
from ui.phrases import Phrase
from ui.phrases import playtest as words
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, HEIGHT, WIDTH, Rect
from ui.toolkit.icons import Icon
from ui.toolkit.menu import ORDINARY, PRIMARY, Button, Shortcut, labelled
from ui.toolkit.paint import CLEAR, INK, LILAC_RIM, NOTICE, OUTLINED, TEAM, WHITE, Paint
from ui.toolkit.pen import LEFT, RIGHT, Pen
from ui.toolkit.stickers import TAG, captioned_icon

PICTURE = Rect(0, 250, WIDTH, 580)
TIMELINE = Rect(90, 858, 1740, 52)
TRACK = Rect(130, 879, 1660, 10)
ROW_Y, LABEL_Y = 984, 1048
PITCH, SIDE = 146, 88
SPEED_DIAL = Rect.around(1716, ROW_Y, 230, 68)
FIRST_TRANSPORT_X, FIRST_TOOL_X = 146, 916
SHADE = "#120A2CE8"
GROOVE = Paint("#2A1F54", "#1B1233", rim=2.5, rim_colours=LILAC_RIM, ink=3)
UNPLAYED, PLAYED = Paint("#4A3C94"), Paint("#FFC82E", "#F2700D", sideways=True)
PLAYHEAD = Paint(WHITE, "#E6E0FF", ink=3, drop=2)
LABEL = Paint("#E6E0FF", ink=2.5)
GOLD = "#FFE23D"

back_button = labelled(Rect(76, 176, 200, 68), icons.back, phrases.BACK)
"""It is lower than other pages', to leave the HUD's top row in view."""


@frozen
class TimelineMark:
    """An event or a note that is marked on a replay's timeline."""

    tick: int
    words: Phrase | str
    """What happened, as a phrase. A plain string is someone's note."""
    icon: Icon
    player: int | None = None
    """Whose event this is. 1P's lie above the line and 2P's below it, each in their colour."""
    major: bool = False
    """Whether the mark's icon shows on the timeline. Other marks are only a notch."""

    @property
    def is_note(self) -> bool:
        return isinstance(self.words, str)


def bar_buttons(
    transport: Sequence[Shortcut],
    tools: Sequence[Shortcut],
    speed: str,
    turn_speed: Callable[[int], object],
    scrub: Callable[[int], object],
    printed_on: Callable[[str], str],
) -> list[Button]:
    """Make the viewer's buttons: transport, tools, the speed dial and the timeline.

    The middle one of `transport`, which plays and pauses, comes first and so has the focus.
    The tools need a key, since they write files and open pages that arms cannot leave.
    """

    def row(left: float, row_tools: Sequence[Shortcut]) -> list[Button]:
        return [
            _button(tool, left + PITCH * place, printed_on(tool.key) if tool.key else "")
            for place, tool in enumerate(row_tools)
        ]

    moving = row(FIRST_TRANSPORT_X, transport)
    play = moving.pop(len(moving) // 2)
    return [
        Button(play.rect, play.face, play.action, PRIMARY),
        *moving,
        *(evolve(tool, needs_key=True) for tool in row(FIRST_TOOL_X, tools)),
        # Last in the row, since left and right turn a dial and do not get past it.
        dial(SPEED_DIAL, speed, turn_speed),
        Button(
            TIMELINE, lambda pen, rect: None, transport[len(moving) // 2].action, GROOVE, turn=scrub
        ),
    ]


def tick_at(x: float, ticks: range) -> int:
    """Return the tick at this x on a timeline that spans `ticks`. It is not clamped to them."""
    return ticks[0] + round((x - TRACK.x) / TRACK.width * (len(ticks) - 1))


def draw_shade(pen: Pen) -> None:
    """Darken the foot of the picture behind the viewer's bar, and label the speed dial."""
    pen.tint(Rect(0, 720, WIDTH, 150), Paint(CLEAR, SHADE))
    pen.tint(Rect(0, 870, WIDTH, HEIGHT - 870), Paint(SHADE))
    pen.text(words.SPEED, SPEED_DIAL.centre[0], LABEL_Y, 25, LABEL)


def draw_timeline(pen: Pen, ticks: range, tick: int, marks: Sequence[TimelineMark]) -> None:
    """Draw a timeline that spans `ticks`, with its marks, and the playhead and time at `tick`."""

    def x_of(moment: int) -> float:
        return TRACK.x + TRACK.width * (moment - ticks[0]) / max(1, len(ticks) - 1)

    y = TRACK.centre[1]
    pen.box(TRACK, UNPLAYED, 5)
    for mark in marks:
        colour = TEAM[mark.player] if mark.player else GOLD
        side = {1: -1, 2: 1, None: 0}[mark.player]
        if not mark.major:
            pen.tint(Rect.around(x_of(mark.tick), y + 14 * side, 4, 14), Paint(colour))
    pen.box(TRACK, PLAYED, 5, share=(x_of(tick) - TRACK.x) / TRACK.width)
    for mark in marks:
        if mark.major:
            paint = Paint(TEAM[mark.player] if mark.player else GOLD, rim=1.5, ink=2.5)
            offset = {1: -20, 2: 20, None: -44}[mark.player]
            pen.icon(mark.icon, x_of(mark.tick), y + offset, 28 if mark.player else 38, paint)
    pen.box(Rect.around(x_of(tick), y, 12, 58), PLAYHEAD, 6)
    pen.text(clock_time(tick), TIMELINE.x + 6, 804, 46, OUTLINED, LEFT)
    pen.text(words.TICK.filled(tick), TIMELINE.x + TIMELINE.width, 804, 32, LABEL, RIGHT)


def draw_caption(pen: Pen, mark: TimelineMark) -> None:
    """Draw a mark's words above the timeline. A note may run to several lines."""
    size, room = 32, 1160
    if isinstance(mark.words, Phrase):
        rect = Rect.around(HALF, 790, pen.text_width(mark.words, size) + 3 * size, 54)
        pen.box(rect, TAG, 12)
        captioned_icon(pen, mark.icon, mark.words, rect, size)
        return
    lines = pen.lines(" ".join(mark.words.split()), size, room)
    width = min(room, max(pen.text_width(line, size) for line in lines)) + 104
    rect = Rect(HALF - width / 2, 796 - 42 * len(lines), width, 42 * len(lines) + 14)
    pen.box(rect, NOTICE, 16)
    pen.icon(mark.icon, rect.x + 40, rect.centre[1], 36, Paint(INK))
    for index, line in enumerate(lines):
        pen.text(line, rect.x + 76, rect.y + 28 + 42 * index, size, Paint(INK), LEFT, room)


def _button(tool: Shortcut, x: float, key: str) -> Button:
    def face(pen: Pen, rect: Rect) -> None:
        pen.icon(tool.icon, 0, 0, 44, OUTLINED, tool.backward)
        pen.text(tool.words, 0, LABEL_Y - ROW_Y, 25, LABEL, room=PITCH - 12)
        if key:
            draw_shortcut_key(pen, key, SIDE / 2, -30, 28)

    return Button(Rect.around(x, ROW_Y, SIDE, 68), face, tool.action, ORDINARY)
