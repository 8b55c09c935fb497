"""The page of bosses. The one in focus stands on the right."""

from collections.abc import Callable, Sequence

from panda3d.core import Texture

from rules.solo.boss import Boss
from ui import icons
from ui import phrases as game_phrases
from ui.canvas import Rect
from ui.icons import Icon
from ui.menu import Action, Button, caption
from ui.pages.common import draw_dusk, draw_heading
from ui.pages.results import minutes
from ui.pages.settings import LIT, UNLIT
from ui.paint import INK, OUTLINED, PANEL, WHITE, Paint, metal
from ui.pen import Pen
from ui.solo import icons as solo_icons
from ui.solo import phrases
from ui.solo.stickers import blend, stars
from ui.stickers import SLANT, captioned_icon, tag

COLUMNS, PER_PAGE = 3, 6
GRID_X = 640
FACTS = Rect.around(1590, 900, 560, 190)
METER_STEPS = 6
METERS: tuple[tuple[Icon, Callable[[Boss], float]], ...] = (
    (solo_icons.heart, lambda boss: boss.health),
    (icons.glove, lambda boss: boss.damage),
    (icons.bolt, lambda boss: boss.pace),
)
CAPTION = Paint("#1B1233D0")


def boss_button(place: int, boss: Boss, face: Texture, beaten: bool, action: Action) -> Button:
    def draw(pen: Pen, rect: Rect) -> None:
        pen.picture(face, Rect.around(2, -42, 236, 236))
        pen.box(Rect.around(-6, 110, rect.width - 16, 96), CAPTION, 16)
        pen.text(phrases.name_of(boss), -6, 90, 38, OUTLINED, room=rect.width - 40)
        stars(pen, boss, -6, 132, 34)
        if beaten:
            with pen.at(rect.width / 2 - 14, rect.y + 10, angle=18):
                pen.icon(icons.crown, 0, 0, 76, metal(70))

    row, column = divmod(place, COLUMNS)
    colours = blend(boss.look.hall, WHITE, 0.35), blend(boss.look.hall, INK, 0.25)
    rect = Rect.around(GRID_X + 380 * (column - 1), 350 + 380 * row, 310, 330)
    return Button(rect, draw, action, Paint(*colours, dots=0.14, rim=5, ink=5, drop=8))


def paging_buttons(earlier: Action | None, later: Action | None) -> list[Button]:
    return [
        Button(Rect.around(GRID_X + x, 956, 250, 56), caption(icon, words), action)
        for x, icon, words, action in (
            (-380, icons.back, game_phrases.PREVIOUS, earlier),
            (380, icons.chevron, game_phrases.NEXT, later),
        )
    ]


def draw_stages(pen: Pen, boss: Boss, all_bosses: Sequence[Boss], best: int | None) -> None:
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
            pen.box(
                Rect.around(FACTS.x + 112 + 44 * step, line, 32, 24),
                LIT if lit else UNLIT,
                5,
                SLANT,
            )
    captioned_icon(
        pen, icons.clock, minutes(boss.seconds), Rect.around(x + 180, y + 22, 170, 60), 46
    )
    if best is not None:
        tag(pen, solo_icons.trophy, phrases.BEST.filled(best), x, 200, 36)
