"""A question, with a large card for each answer."""

from ui.pages.common import draw_heading
from ui.phrases import Phrase
from ui.toolkit.canvas import HALF, Rect
from ui.toolkit.menu import Button, Callback
from ui.toolkit.paint import OUTLINED, WHITE, Paint, team
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import Label

LARGE_ICON = Paint(WHITE, ink=7, drop=5)


def choice_buttons(*choices: tuple[Label, Callback]) -> list[Button]:
    """Make a centred row of large cards, one for each answer's label and action."""

    def button(column: int, label: Label, action: Callback) -> Button:
        def draw(pen: Pen, rect: Rect) -> None:
            pen.icon(label.icon, 0, -rect.height / 8, rect.height / 2, LARGE_ICON)
            pen.text(label.words, -4, 0.3 * rect.height, 54, OUTLINED, room=rect.width - 40)

        pitch = min(540, 1800 / len(choices))
        x = HALF + pitch * (column - (len(choices) - 1) / 2)
        return Button(
            Rect.around(x, 560, pitch - 90, max(330, pitch - 90)), draw, action, team(2, 5)
        )

    return [button(column, *choice) for column, choice in enumerate(choices)]


def draw_question(pen: Pen, question: Phrase, about: Phrase | str) -> None:
    draw_heading(pen, question)
    pen.text(about, HALF, 230, 46, OUTLINED, room=1760)
