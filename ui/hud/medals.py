"""The three medals of a boss."""

from collections.abc import Collection

from rules.boss.medals import Medal
from ui.phrases.training import BLOCK_FOR_MEDALS
from ui.toolkit import icons
from ui.toolkit.easing import out_back, progress
from ui.toolkit.paint import INK, Paint
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import tag

MARKS = {Medal.WIN: icons.crown, Medal.BLOCK: icons.shield, Medal.SPEED: icons.clock}
EARNED = Paint("#FFF06B", "#FFAE1A", gloss=0.2, ink=3, drop=2)
UNEARNED = Paint("#5A4C99", ink=2)


def draw_medal(pen: Pen, medal: Medal, earned: bool, x: float, y: float, size: float) -> None:
    pen.icon(icons.medal, x, y, size, EARNED if earned else UNEARNED)
    pen.icon(MARKS[medal], x, y + 0.14 * size, 0.42 * size, Paint(INK if earned else "#A596F2"))


def draw_medals(pen: Pen, earned: Collection[Medal], x: float, y: float, size: float) -> None:
    """Draw all three medals in a row centred on (x, y), with those that are `earned` in gold."""
    for place, medal in enumerate(Medal, start=-1):
        draw_medal(pen, medal, medal in earned, x + 0.86 * size * place, y, size)


def draw_medal_hint(pen: Pen, age: int) -> None:
    """Draw, on a boss's results, why a victory by mashing has left medals unearned."""
    with pen.at(520, 740, out_back(progress(age, 0, 14)), angle=-3):
        draw_medal(pen, Medal.BLOCK, False, 0, -80, 100)
        tag(pen, icons.shield, BLOCK_FOR_MEDALS, 0, 0, 36)
