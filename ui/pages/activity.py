"""A player's calendar of exercise, which only ever praises."""

import calendar
from collections.abc import Callable, Mapping, Sequence
from datetime import date

from ui import phrases as game_phrases
from ui.pages.common import SMALL_PRINT, scale_dial
from ui.phrases import players as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import Rect
from ui.toolkit.menu import Button
from ui.toolkit.paint import INK, OUTLINED, PANEL, Paint, metal
from ui.toolkit.pen import LEFT, RIGHT, Pen
from ui.toolkit.stickers import SLANT, captioned_icon

SHEET = Rect(700, 290, 1160, 600)
CELL_WIDTH, CELL_HEIGHT = 160, 88
PLAYED = Paint("#FFE95C", "#FFB21E", ink=2.5)
OTHER_DAY = Paint("#FFFFFF18")

Days = Mapping[date, tuple[int, int]]
"""The punches and active seconds of each day."""


def month_dial(month: date, months: Sequence[date], choose: Callable[[date], object]) -> Button:
    words = phrases.MONTH.filled(month.year, month.month)
    return scale_dial(Rect.around(SHEET.x + 220, 220, 420, 72), words, months, month, choose)


def draw_month(pen: Pen, month: date, days: Days, today: date) -> None:
    """Draw a month's calendar of activity, with praise and totals. `month` is its first day."""
    played = {day: each for day, each in days.items() if day.replace(day=1) == month}
    praise = phrases.PRAISE[max(least for least in phrases.PRAISE if least <= len(played))]
    pen.text(praise, SHEET.x + SHEET.width, 220, 54, metal(54), RIGHT, room=660, slant=SLANT)
    pen.box(SHEET, PANEL, 26)
    left = SHEET.centre[0] - 3 * CELL_WIDTH
    for column, weekday in phrases.WEEKDAYS.items():
        pen.text(weekday, left + CELL_WIDTH * column, SHEET.y + 32, 30, SMALL_PRINT)
    for row, week in enumerate(calendar.Calendar().monthdayscalendar(month.year, month.month)):
        for column, number in enumerate(week):
            if number:
                day = month.replace(day=number)
                with pen.at(left + CELL_WIDTH * column, SHEET.y + 104 + CELL_HEIGHT * row):
                    _draw_day(pen, number, played.get(day), day == today)
    punches, seconds = (sum(each[figure] for each in played.values()) for figure in range(2))
    totals = (
        (icons.star, phrases.DAYS_PLAYED, len(played)),
        (icons.glove, game_phrases.PUNCHES, punches),
        (icons.clock, phrases.ACTIVE_MINUTES, _minutes(seconds)),
    )
    for place, (icon, words, total) in enumerate(totals, start=-1):
        x = SHEET.centre[0] + 380 * place
        captioned_icon(pen, icon, f"{total:,}", Rect.around(x, 932, 340, 60), 50)
        pen.text(words, x, 980, 26, SMALL_PRINT)


def _draw_day(pen: Pen, number: int, activity: tuple[int, int] | None, is_today: bool) -> None:
    cell = Rect.around(0, 0, CELL_WIDTH - 12, CELL_HEIGHT - 12)
    pen.box(cell, PLAYED if activity else OTHER_DAY, 12)
    if is_today:
        pen.frame(cell.grown(5), 4, OUTLINED, 16)
    ink = Paint(INK) if activity else SMALL_PRINT
    pen.text(str(number), cell.x + 8, -19, 24, ink, LEFT)
    if activity:
        pen.icon(icons.star, cell.x + 22, 16, 34, OUTLINED)
        pen.text(f"{activity[0]:,}", -cell.x - 8, -15, 32, ink, RIGHT, room=94)
        minutes = phrases.MINUTES.filled(_minutes(activity[1]))
        pen.text(minutes, -cell.x - 8, 19, 24, ink, RIGHT, room=94)


def _minutes(seconds: int) -> int:
    return -(-seconds // 60)
