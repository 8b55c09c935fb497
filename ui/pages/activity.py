"""A player's calendar of exercise, which only ever praises."""

import calendar
from collections.abc import Callable, Mapping, Sequence
from datetime import date

from rules.core.effort import DAILY_PUNCHES
from ui import phrases as game_phrases
from ui.pages.common import SMALL_PRINT, scale_dial
from ui.phrases import players as phrases
from ui.phrases.training import DAILY_GOAL, GOALS_MET
from ui.toolkit import icons
from ui.toolkit.canvas import Rect
from ui.toolkit.menu import Button
from ui.toolkit.paint import DONE, INK, OUTLINED, PANEL, PLAIN, TRACK, Paint, metal
from ui.toolkit.pen import LEFT, RIGHT, Pen
from ui.toolkit.stickers import SLANT, captioned_icon

SHEET = Rect(700, 290, 1160, 600)
CELL_WIDTH, CELL_HEIGHT = 160, 88
PLAYED = Paint("#7B66D9", "#5B49B8", ink=2.5)
GOAL_MET = Paint("#FFE95C", "#FFB21E", ink=2.5)
OTHER_DAY = Paint("#FFFFFF18")

Days = Mapping[date, tuple[int, int]]
"""The real punches and active seconds of each day."""


def month_dial(month: date, months: Sequence[date], choose: Callable[[date], object]) -> Button:
    words = phrases.MONTH.filled(month.year, month.month)
    return scale_dial(Rect.around(SHEET.x + 220, 220, 420, 72), words, months, month, choose)


def draw_month(pen: Pen, month: date, days: Days, today: date) -> None:
    """Draw a month's calendar of activity, with praise and totals. `month` is its first day."""
    played = {day: each for day, each in days.items() if day.replace(day=1) == month}
    praise = phrases.PRAISE[max(least for least in phrases.PRAISE if least <= len(played))]
    pen.text(praise, SHEET.right, 196, 50, metal(50), RIGHT, room=660, slant=SLANT)
    pen.text(DAILY_GOAL.filled(DAILY_PUNCHES), SHEET.right, 252, 32, OUTLINED, RIGHT, room=660)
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
        (icons.calendar, phrases.DAYS_PLAYED, len(played)),
        (icons.star, GOALS_MET, sum(each[0] >= DAILY_PUNCHES for each in played.values())),
        (icons.glove, game_phrases.PUNCHES, punches),
        (icons.clock, phrases.ACTIVE_MINUTES, _minutes(seconds)),
    )
    for place, (icon, words, total) in enumerate(totals):
        x = SHEET.centre[0] + 290 * (place - 1.5)
        captioned_icon(pen, icon, f"{total:,}", Rect.around(x, 932, 270, 60), 50)
        pen.text(words, x, 980, 26, SMALL_PRINT)


def _draw_day(pen: Pen, number: int, activity: tuple[int, int] | None, is_today: bool) -> None:
    """Draw a day: gold once its goal is met, and until then with a bar towards the goal."""
    cell = Rect.around(0, 0, CELL_WIDTH - 12, CELL_HEIGHT - 12)
    punches, seconds = activity or (0, 0)
    met = punches >= DAILY_PUNCHES
    pen.box(cell, GOAL_MET if met else PLAYED if activity else OTHER_DAY, 12)
    if is_today:
        pen.frame(cell.grown(5), 4, OUTLINED, 16)
    ink = Paint(INK) if met else PLAIN if activity else SMALL_PRINT
    pen.text(str(number), cell.x + 8, -19, 24, ink, LEFT)
    if punches:
        pen.text(f"{punches:,}", -cell.x - 8, -15, 32, ink, RIGHT, room=94)
    elif activity:
        pen.icon(icons.tick, -cell.x - 24, -15, 28, ink)
    if met:
        pen.icon(icons.star, cell.x + 22, 16, 34, OUTLINED)
        minutes = phrases.MINUTES.filled(_minutes(seconds))
        pen.text(minutes, -cell.x - 8, 19, 24, ink, RIGHT, room=94)
    elif punches or is_today:
        draw_goal_bar(pen, Rect.around(0, 20, cell.width - 24, 12), punches)


def draw_goal_bar(pen: Pen, bar: Rect, punches: int) -> None:
    """Draw a bar of how near a day's real `punches` are to the daily goal."""
    pen.box(bar, TRACK, bar.height / 2)
    pen.box(bar, DONE, bar.height / 2, share=min(1, punches / DAILY_PUNCHES))


def _minutes(seconds: int) -> int:
    return -(-seconds // 60)
