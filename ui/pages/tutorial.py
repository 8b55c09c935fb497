"""A page of the tutorial. The card lies in the left half; the right is the game as it is."""

from collections.abc import Sequence

from rules.core.inputs import Action, Hand
from ui import phrases
from ui.hud.frame import draw_divider
from ui.hud.legend import InUse, Legend, draw_key, draw_move
from ui.hud.versus.sides import inward
from ui.pages.select import UNCHOSEN
from ui.phrases import Phrase
from ui.toolkit import icons, menu
from ui.toolkit.canvas import HALF, Rect
from ui.toolkit.menu import PRIMARY, Button, caption
from ui.toolkit.paint import OUTLINED, PANEL, Paint, metal, team
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import SLANT, Label, tag

CARD = Rect(30, 672, 900, 386)
PICTURE, WORDS_Y = (CARD.centre[0], 786), 912
SIZE, LINE = 32, 38
THIS_PAGE, OTHER_PAGE = Paint("#FFD83D", ink=2.5), Paint("#8574DB", ink=2.5)


def lesson_buttons(
    forward: menu.Callback, backward: menu.Callback | None, last: bool
) -> list[Button]:
    """Make a lesson's Next button, which says Done on the `last` page, and its Previous button."""
    onward = caption(icons.tick, phrases.DONE) if last else caption(icons.chevron, phrases.NEXT)
    return [
        Button(Rect.around(790, 1002, 220, 66), onward, forward, PRIMARY),
        Button(Rect.around(190, 1002, 230, 60), caption(icons.back, phrases.PREVIOUS), backward),
    ]


def tab_button(place: int, label: Label, chosen: bool, action: menu.Callback) -> Button:
    rect = Rect.around(800, 64 + 80 * place, 250, 60)
    face = caption(label.icon, label.words)
    return Button(rect, face, action, team(2 - place % 2, 4) if chosen else UNCHOSEN)


def draw_lesson(pen: Pen, title: Phrase, advice: Phrase, page: int, pages: int) -> None:
    draw_divider(pen)
    tag(pen, icons.glove, phrases.YOU_DO, HALF / 2 - 30, 80, 38)
    tag(pen, icons.screen, phrases.YOU_SEE, HALF * 1.5, 1030, 38)
    x, _ = CARD.centre
    pen.box(CARD, PANEL, 26)
    pen.text(title, x, CARD.y - 6, 76, metal(76), room=CARD.width - 40, slant=SLANT)
    pen.paragraph(advice, Rect.around(x, WORDS_Y, CARD.width - 60, 0), SIZE, LINE, OUTLINED)
    for index in range(pages):
        dot = Rect.around(x + 36 * (index - (pages - 1) / 2), 1002, 20, 20)
        pen.box(
            dot.grown(3 if index == page else 0), THIS_PAGE if index == page else OTHER_PAGE, 14
        )


def draw_lesson_keys(pen: Pen, legend: Legend, actions: Sequence[Action], lit: InUse) -> None:
    """Draw each hand's keys for these actions on its own side, lit as the fighter uses them."""
    for hand in Hand:
        for place, action in enumerate(actions if legend.keys else ()):
            with pen.at(HALF + inward(hand, 110 + 110 * place), 600, scale=1.5):
                draw_move(pen, hand, action, 0, -46, 36)
                draw_key(pen, legend.keys[hand, action], 0, 0, lit(hand, action))
