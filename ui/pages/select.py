"""The page on which each player picks a fighter, a name and something to play with."""

from attrs import evolve
from panda3d.core import Texture

from ui import phrases
from ui.hud.frame import draw_divider
from ui.hud.legend import CARD_SIZE, Legend, draw_legend_card
from ui.pages.common import ARROW, draw_heading
from ui.phrases import Phrase
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect, half_left
from ui.toolkit.menu import ORDINARY, PRIMARY, Button, Callback, caption, labelled
from ui.toolkit.paint import LILAC_RIM, OUTLINED, PANEL, Paint, metal, team
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import CHECK, SLANT, Label, badge, captioned_icon, draw_dusk

Place = tuple[int, int]
"""A button's row in the column of fighters, and how many rows the column has."""
LEGEND_Y = 896
SAMPLE_SKINS = "#FDDFCC", "#DDA974", "#9F6540"
UNCHOSEN = evolve(ORDINARY, fill="#4D3F99", fill_end="#2F2470", rim_colours=LILAC_RIM)


fight_button = labelled(Rect.around(HALF, 520, 360, 116), icons.glove, phrases.FIGHT, PRIMARY)


def name_button(player: int, name: Phrase | str, action: Callback) -> Button:
    rect = Rect.around(half_left(player) + HALF / 2, 200, 380, 66)
    return Button(rect, caption(icons.person, name), action, team(player, 4))


def character_button(
    player: int, place: Place, face: Texture, chosen: bool, action: Callback
) -> Button:
    def draw(pen: Pen, rect: Rect) -> None:
        pen.picture(face, Rect.around(0, 2, rect.height - 4, rect.height - 4))
        draw_check(pen, rect, chosen)

    return Button(
        _at_the_side(player, place), draw, action, team(player, 4) if chosen else UNCHOSEN
    )


def wardrobe_button(player: int, place: Place, action: Callback) -> Button:
    def draw(pen: Pen, rect: Rect) -> None:
        pen.icon(icons.shirt, 0, -0.12 * rect.height, 0.56 * rect.height, OUTLINED)
        for place, colour in enumerate(SAMPLE_SKINS, start=-1):
            face = Paint(colour, ink=2)
            pen.icon(icons.happy_face, 38 * place - 3, 0.29 * rect.height, 34, face)

    return Button(_at_the_side(player, place), draw, action, UNCHOSEN)


def _at_the_side(player: int, place: Place) -> Rect:
    row, rows = place
    pitch, size = (164, 1) if rows <= 3 else (146, 0.9)
    y = 434 + pitch * (row - (rows - 1) / 2)
    return Rect.around(HALF + (-810 if player == 1 else 810), y, 146 * size, 132 * size)


def source_button(player: int, label: Label, action: Callback) -> Button:
    """Make the button that shows what a player plays with, and leads to changing it."""

    def draw(pen: Pen, rect: Rect) -> None:
        captioned_icon(pen, label.icon, label.words, Rect.around(-34, 0, 380, 0), 50)
        pen.icon(icons.chevron, rect.width / 2 - 44, 0, 44, ARROW)

    rect = Rect.around(half_left(player) + HALF / 2, 722, 480, 92)
    return Button(rect, draw, action, team(player, 4))


def draw_stars(pen: Pen, count: int, x: float, y: float, size: float) -> None:
    for index in range(count):
        across = x + 1.1 * size * (index - (count - 1) / 2)
        pen.icon(icons.star, across, y, size, Paint("#FFE95C", ink=2))


def draw_versus(pen: Pen) -> None:
    """Draw the "VS" burst between the two halves."""
    with pen.at(HALF, 340, angle=-6):
        pen.icon(icons.burst, 0, 0, 220, Paint("#FF4D4D", "#B80F35", dots=0.15, rim=5, ink=6))
        pen.text(phrases.VERSUS, 0, 0, 120, metal(120), slant=SLANT)


def draw_select(pen: Pen, heading: Phrase, legends: dict[int, Legend]) -> None:
    """Draw the page's heading and divider, and a card with each player's keys or controller."""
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
            badge(pen, player, x, card.y, 1.3, named=True)
            captioned_icon(pen, legend.icon, legend.about, card.grown(-30), 40)


def draw_check(pen: Pen, rect: Rect, chosen: bool) -> None:
    """Draw a tick on the top right corner of a button, if it is `chosen`."""
    if chosen:
        pen.icon(icons.tick, rect.width / 2 - 2, rect.y + 4, 40, CHECK)
