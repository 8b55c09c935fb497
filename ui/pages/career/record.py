"""A player's wins, belts and reading of punches, on their own page."""

from collections.abc import Collection

from rules.career.reading import Trend, Weeks
from ui.pages.career.belts import COLOURS, draw_belt
from ui.pages.common import ROW, SMALL_PRINT
from ui.phrases import career as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import Rect
from ui.toolkit.paint import DONE, OUTLINED, TRACK, Paint, metal
from ui.toolkit.pen import LEFT, RIGHT, Pen
from ui.toolkit.stickers import captioned_icon

WINS = Rect(290, 164, 356, 66)
BELTS_X, BELTS_Y = 468, 272
READING = Rect(58, 376, 588, 122)
VERDICTS = {Trend.BETTER: phrases.BETTER, Trend.SAME: phrases.SAME, Trend.WORSE: phrases.WORSE}
EARLIER = Paint("#7460DB", "#A596F2", sideways=True)


def draw_record(pen: Pen, wins: int, belts: Collection[str], weeks: Weeks) -> None:
    """Draw the count of wins, every belt, won or not, and any week with punches enough to judge."""
    captioned_icon(pen, icons.trophy, phrases.WINS.filled(f"{wins:,}"), WINS, 50, metal(50))
    shown = [belt for belt in COLOURS if belt != "home" or belt in belts]
    columns = (len(shown) + 1) // 2
    for index, belt in enumerate(shown):
        row, column = divmod(index, columns)
        pitch = WINS.width / columns
        x = BELTS_X + pitch * (column - (columns - 1) / 2)
        draw_belt(pen, belt, x, BELTS_Y - 8 + 68 * row, pitch - 14, belt in belts)
    if weeks.this.share is not None:
        _draw_reading(pen, weeks)


def _draw_reading(pen: Pen, weeks: Weeks) -> None:
    pen.box(READING, ROW, 16)
    heading = Rect(READING.x + 14, READING.y + 4, READING.width - 28, 44)
    words = VERDICTS[weeks.trend] if weeks.trend else phrases.READING
    captioned_icon(pen, icons.eye, words, heading, 30)
    rows = (phrases.THIS_WEEK, weeks.this, DONE), (phrases.LAST_WEEK, weeks.last, EARLIER)
    for row, (week, reads, paint) in enumerate(rows):
        if (share := reads.share) is not None:
            y = READING.y + 66 + 34 * row
            bar = Rect(READING.x + 160, y - 9, 330, 18)
            pen.text(week, READING.x + 18, y, 26, SMALL_PRINT, LEFT, room=130)
            pen.box(bar, TRACK, 9)
            pen.box(bar, paint, 9, share=share)
            pen.text(f"{share:.0%}", READING.right - 18, y, 28, OUTLINED, RIGHT)
