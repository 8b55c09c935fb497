"""The page on which each player picks a fighter, a name and something to play with."""

from attrs import evolve
from panda3d.core import Texture

from ui import icons, phrases
from ui.canvas import HALF, Rect, half_left
from ui.hud.hud import draw_divider
from ui.legend import CARD_SIZE, SOURCES, Legend, draw_legend_card
from ui.menu import ORDINARY, PRIMARY, Action, Button, caption
from ui.pages.common import draw_dusk, draw_heading
from ui.paint import LILAC_RIM, OUTLINED, PANEL, Paint, metal, team
from ui.pen import Pen
from ui.phrases import Phrase
from ui.stickers import SLANT, badge, captioned_icon

LEGEND_Y = 896
UNCHOSEN = evolve(ORDINARY, fill="#4D3F99", fill_end="#2F2470", rim_colours=LILAC_RIM)
CHECK = Paint("#8CF55A", "#17B84B", rim=3, ink=3)
ABOUT = {
    "bands": phrases.ABOUT_BANDS,
    "bot:easy": phrases.ABOUT_EASY_BOT,
    "bot:normal": phrases.ABOUT_NORMAL_BOT,
    "bot:hard": phrases.ABOUT_HARD_BOT,
}
STARS = {"bot:easy": 1, "bot:normal": 2, "bot:hard": 3}


def fight_button(action: Action) -> Button:
    rect = Rect.around(HALF, 520, 360, 116)
    return Button(rect, caption(icons.glove, phrases.FIGHT), action, PRIMARY)


def name_button(player: int, name: str, action: Action) -> Button:
    rect = Rect.around(half_left(player) + HALF / 2, 200, 380, 66)
    return Button(rect, caption(icons.pencil, name or phrases.ADD_NAME), action, team(player, 4))


def character_button(player: int, row: int, face: Texture, chosen: bool, action: Action) -> Button:
    def draw(pen: Pen, rect: Rect) -> None:
        pen.picture(face, Rect.around(0, 2, rect.height - 4, rect.height - 4))
        _draw_check(pen, rect, chosen)

    rect = Rect.around(HALF + (-800 if player == 1 else 800), 340 + 186 * row, 160, 146)
    return Button(rect, draw, action, team(player, 4) if chosen else UNCHOSEN)


def source_button(player: int, source: str, chosen: bool, action: Action) -> Button:
    def draw(pen: Pen, rect: Rect) -> None:
        icon, name = SOURCES[source]
        stars = STARS.get(source, 0)
        pen.icon(icon, -14 if stars else 0, -16, 54, OUTLINED)
        for index in range(stars):
            pen.icon(icons.star, 34, 2 - 19 * index, 21, Paint("#FFE95C", ink=2))
        pen.text(name, -4, 32, 24, Paint(OUTLINED.fill, ink=2.5), room=rect.width - 14)
        _draw_check(pen, rect, chosen)

    x = half_left(player) + HALF / 2 + 144 * (list(SOURCES).index(source) - 2.5)
    return Button(
        Rect.around(x, 718, 122, 104), draw, action, team(player, 4) if chosen else UNCHOSEN
    )


def draw_versus(pen: Pen) -> None:
    with pen.at(HALF, 340, angle=-6):
        pen.icon(icons.burst, 0, 0, 220, Paint("#FF4D4D", "#B80F35", dots=0.15, rim=5, ink=6))
        pen.text(phrases.VERSUS, 0, 0, 120, metal(120), slant=SLANT)


def draw_select(pen: Pen, heading: Phrase, legends: dict[int, Legend]) -> None:
    draw_divider(pen)
    draw_dusk(pen)
    draw_heading(pen, heading, shade=False)
    for player, legend in legends.items():
        x = half_left(player) + HALF / 2
        if legend.keys:
            draw_legend_card(pen, player, legend, x, LEGEND_Y)
        else:
            card = Rect.around(x, LEGEND_Y, *CARD_SIZE)
            pen.box(card, PANEL, 26)
            badge(pen, player, x, card.y, 1.3)
            icon, _ = SOURCES[legend.source]
            captioned_icon(pen, icon, ABOUT[legend.source], card.grown(-30), 40)


def _draw_check(pen: Pen, rect: Rect, chosen: bool) -> None:
    if chosen:
        pen.icon(icons.tick, rect.width / 2 - 2, rect.y + 4, 40, CHECK)
