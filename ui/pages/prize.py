"""A prize: its card on the results, and the page on which it is tried on."""

from collections.abc import Sequence

from attrs import frozen
from panda3d.core import Texture

from rules.boss.medals import Medal
from rules.core.inputs import opponent_of
from ui.hud.medals import draw_medal
from ui.pages.results import draw_sunburst
from ui.pages.rivalry import TIP
from ui.pages.tiles import tile_face
from ui.pages.wardrobe import BACKDROP, ICONS
from ui.phrases import evening as words
from ui.phrases.players import NEW_REWARD
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, HEIGHT, Rect, half_left
from ui.toolkit.easing import out_back, progress
from ui.toolkit.menu import PRIMARY, Button, Callback
from ui.toolkit.paint import OUTLINED, Colour, Paint, metal
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import CHECK, SLANT, captioned_icon, portrait


@frozen
class Item:
    """One part of a prize: a field of `Look`, its picture or colour, and the medal that won it."""

    part: str
    sample: Texture | Colour
    medal: Medal


def prize_button(place: int, player: int, face: Texture, is_worn: bool, action: Callback) -> Button:
    """Make the results' card that shows a player's `face` in their prize. `place` counts down."""

    def draw(pen: Pen, rect: Rect) -> None:
        with pen.at(0, -30):
            draw_sunburst(pen, 0, 250)
        portrait(pen, face, player, 0, -30, 150)
        captioned_icon(pen, icons.shirt, words.PRIZE, Rect.around(-4, 88, rect.width - 30, 0), 46)
        if is_worn:
            pen.icon(icons.tick, 96, -70, 110, CHECK)

    return Button(Rect.around(220, 334 + 290 * place, 290, 246), draw, action, TIP)


def answer_buttons(player: int, wear: Callback, decline: Callback) -> list[Button]:
    x = _middle(player)
    return [
        Button(
            Rect.around(x - 140, 860, 370, 186), tile_face(icons.tick, words.WEAR), wear, PRIMARY
        ),
        Button(Rect.around(x + 220, 860, 206, 156), tile_face(icons.cross, words.NOT_NOW), decline),
    ]


def draw_prize(pen: Pen, age: int, player: int, items: Sequence[Item]) -> None:
    """Draw each part of a prize with its medal, over the other player's half."""
    x = _middle(player)
    pen.tint(Rect(x - HALF / 2, 0, HALF, HEIGHT), BACKDROP)
    pen.text(words.PRIZE, x, 120, 140, metal(140), room=860, slant=SLANT)
    for index, item in enumerate(items):
        pop = out_back(progress(age, 10 * index, 10 * index + 16))
        with pen.at(x + 300 * (index - (len(items) - 1) / 2), 430, pop):
            draw_sunburst(pen, age, 300)
            if isinstance(item.sample, str):
                pen.icon(ICONS[item.part], 0, 0, 170, Paint(item.sample, gloss=0.15, rim=4, ink=6))
            else:
                pen.picture(item.sample, Rect.around(0, 0, 200, 200))
            draw_medal(pen, item.medal, True, 90, 100, 96)
            pen.text(NEW_REWARD[item.medal], 0, 200, 44, OUTLINED, room=280, slant=SLANT)


def _middle(player: int) -> float:
    return half_left(opponent_of(player)) + HALF / 2
