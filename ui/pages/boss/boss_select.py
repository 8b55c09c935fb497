"""The page of bosses. The one in focus stands on the right."""

from collections.abc import Callable, Collection, Sequence

from panda3d.core import Texture

from rules.boss.definition import Boss
from rules.boss.medals import Medal, quick_seconds
from ui import phrases as game_phrases
from ui.hud.boss.stickers import blend, stars
from ui.hud.medals import draw_medal
from ui.pages.common import CAPTION, draw_heading, minutes
from ui.pages.settings import LIT, UNLIT
from ui.phrases import boss as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import Rect
from ui.toolkit.icons import Icon
from ui.toolkit.menu import Button, Callback, labelled
from ui.toolkit.paint import INK, OUTLINED, PANEL, WHITE, Paint, metal
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import SLANT, captioned_icon, draw_dusk, tag

COLUMNS, PER_PAGE = 3, 6
GRID_X = 640
FACTS = Rect.around(1590, 900, 560, 190)
METER_STEPS = 6
METERS: tuple[tuple[Icon, Callable[[Boss], float]], ...] = (
    (icons.heart, lambda boss: boss.health),
    (icons.glove, lambda boss: boss.damage),
    (icons.bolt, lambda boss: boss.pace),
)


def boss_button(
    place: int, boss: Boss, face: Texture, medals: Collection[Medal], action: Callback
) -> Button:
    """Make a boss's card, with its face, name, stars and medals, for that `place` in the grid."""

    def draw(pen: Pen, rect: Rect) -> None:
        pen.picture(face, Rect.around(-16, -42, 236, 236))
        pen.box(Rect.around(-6, 110, rect.width - 16, 96), CAPTION, 16)
        pen.text(phrases.name_of(boss), -6, 90, 38, OUTLINED, room=rect.width - 40)
        stars(pen, boss, -6, 132, 34)
        for row, medal in enumerate(Medal):
            draw_medal(pen, medal, medal in medals, rect.width / 2 - 30, 68 * row - 120, 62)

    row, column = divmod(place, COLUMNS)
    colours = blend(boss.look.hall, WHITE, 0.35), blend(boss.look.hall, INK, 0.25)
    rect = Rect.around(GRID_X + 380 * (column - 1), 350 + 380 * row, 310, 330)
    return Button(rect, draw, action, Paint(*colours, dots=0.14, rim=5, ink=5, drop=8))


earlier_button = labelled(
    Rect.around(GRID_X - 380, 956, 250, 56), icons.back, game_phrases.PREVIOUS
)
later_button = labelled(Rect.around(GRID_X + 380, 956, 250, 56), icons.chevron, game_phrases.NEXT)


def draw_boss_select(pen: Pen, boss: Boss, all_bosses: Sequence[Boss], best: int | None) -> None:
    """Draw the page's heading, and the focused boss's meters, time limits and `best` score."""
    draw_dusk(pen)
    draw_heading(pen, phrases.CHOOSE_BOSS, shade=False)
    x, y = FACTS.centre
    pen.box(FACTS, PANEL, 26)
    pen.text(phrases.name_of(boss), x, FACTS.y - 4, 76, metal(76), room=FACTS.width, slant=SLANT)
    for row, (icon, figure) in enumerate(METERS):
        share = figure(boss) / (max(map(figure, all_bosses)) or 1)
        line = y - 22 + 42 * row
        pen.icon(icon, FACTS.x + 52, line, 36, OUTLINED)
        for step in range(METER_STEPS):
            lit = step < max(1, round(share * METER_STEPS))
            bar = Rect.around(FACTS.x + 112 + 44 * step, line, 32, 24)
            pen.box(bar, LIT if lit else UNLIT, 5, SLANT)
    limits = (icons.clock, boss.seconds, -6), (icons.medal, quick_seconds(boss.seconds), 52)
    for icon, seconds, down in limits:
        captioned_icon(pen, icon, minutes(seconds), Rect.around(x + 190, y + down, 170, 60), 42)
    if best is not None:
        tag(pen, icons.trophy, phrases.BEST.filled(best), x, 200, 36)
