"""The pages on which a game waits for another, finds it, asks about it, or says why not."""

from collections.abc import Sequence

from ui.pages.common import SOFT, draw_heading
from ui.pages.meeting import pictures
from ui.pages.meeting.computers import WHITE_ICON, draw_computer, draw_pair
from ui.pages.tiles import tile_face
from ui.phrases import Phrase
from ui.phrases import meeting as words
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect
from ui.toolkit.icons import Icon
from ui.toolkit.menu import PRIMARY, Button, Callback, labelled
from ui.toolkit.paint import INK, NOTICE, OUTLINED, PANEL, Paint, metal, team
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import CHECK

PAIR_Y, CODE_Y, ADVICE_Y = 300, 610, 920
ROOM = 1700
MOST_GAMES = 4
YES = Paint("#5FDB4A", "#139A40", gloss=0.15, rim=5, ink=5, drop=7)
NO = Paint("#FF6B5C", "#C21F2E", gloss=0.15, rim=5, ink=5, drop=7)

again_button = labelled(Rect.around(HALF, 912, 520, 120), icons.again, words.TRY_AGAIN, PRIMARY)


def draw_waiting(
    pen: Pen, heading: Phrase, is_host: bool, age: int, is_found: bool, between: Icon | None = None
) -> None:
    draw_heading(pen, heading)
    with pen.at(HALF, PAIR_Y):
        draw_pair(pen, is_host, age, is_found, between)


def draw_code(pen: Pen, code: str, about: Phrase | str, numbered: bool = True) -> None:
    """Draw a code in pictures, or in letters if an adult chose words for it."""
    digits = code.replace("-", "", 1)
    if pictures.has_pictures(digits) and len(digits) < 12:
        with pen.at(HALF, CODE_Y, min(1.45, ROOM / pictures.PITCH / max(1, len(digits)))):
            pictures.draw_tiles(pen, digits, numbered)
    else:
        pen.text(code, HALF, CODE_Y, 150, metal(150), room=ROOM)
    draw_instruction(pen, about)


def draw_instruction(pen: Pen, about: Phrase | str) -> None:
    pen.text(about, HALF, 812, 52, OUTLINED, room=ROOM)


def draw_advice(pen: Pen, advice: Phrase) -> None:
    """Draw what to try, at the foot of a page that has waited a long time."""
    rect = Rect.around(HALF, ADVICE_Y, ROOM, 116)
    pen.box(rect, NOTICE, 24)
    pen.icon(icons.question, rect.x + 70, ADVICE_Y, 76, Paint(INK))
    pen.paragraph(advice, Rect.around(HALF + 40, ADVICE_Y, ROOM - 200, 0), 40, 50, Paint(INK))


def game_buttons(games: Sequence[tuple[str, Callback]]) -> list[Button]:
    """Make a row of cards, one for each nearby game's badge."""

    def button(column: int, badge: str, action: Callback) -> Button:
        def face(pen: Pen, rect: Rect) -> None:
            with pen.at(0, 0, 0.86):
                pictures.draw_tiles(pen, badge, numbered=False)

        x = HALF + 450 * (column - (len(games) - 1) / 2)
        return Button(Rect.around(x, CODE_Y, 370, 250), face, action, team(1, 5))

    return [button(column, *game) for column, game in enumerate(games)]


def draw_searching(pen: Pen, age: int) -> None:
    """Draw, where games will be listed, the button that the friend has yet to choose."""
    with pen.at(HALF, CODE_Y):
        draw_computer(pen, 1, 0, 0, 320, pictures.envelope)
        sweep = abs(age % 180 - 90) / 90
        pen.icon(pictures.magnifier, 320 * sweep - 160, 70, 150, WHITE_ICON)


def answer_buttons(yes: Callback, no: Callback) -> list[Button]:
    return [
        Button(Rect.around(HALF - 250, 884, 380, 180), tile_face(icons.tick, words.SAME), yes, YES),
        Button(
            Rect.around(HALF + 250, 884, 380, 180), tile_face(icons.cross, words.NOT_SAME), no, NO
        ),
    ]


def draw_question(pen: Pen, digits: str, is_host: bool, age: int, has_agreed: bool) -> None:
    """Draw the pictures that the two screens must share."""
    draw_waiting(pen, words.SAME_PICTURES, is_host, age, True, icons.eye)
    with pen.at(HALF, 572, 1.45):
        pictures.draw_tiles(pen, digits, numbered=False)
    if has_agreed:
        pen.icon(icons.tick, HALF - 240, PAIR_Y - 90, 110, CHECK)
        pen.icon(icons.clock, HALF + 440, PAIR_Y - 90, 100, WHITE_ICON)
        draw_instruction(pen, words.FRIEND_DECIDES)
    else:
        pen.text(words.LOOK_ACROSS, HALF, 744, 44, SOFT, room=ROOM)


def draw_failure(pen: Pen, cause: Phrase, advice: Phrase, icon: Icon, is_host: bool) -> None:
    draw_waiting(pen, words.NOT_MET, is_host, 0, False, icons.cross)
    pen.box(Rect.around(HALF, 640, ROOM, 350), PANEL, 36)
    pen.icon(icon, HALF - 690, 640, 200, WHITE_ICON)
    pen.paragraph(cause, Rect.around(HALF + 130, 560, 1340, 0), 58, 66, OUTLINED)
    pen.paragraph(advice, Rect.around(HALF + 130, 716, 1340, 0), 46, 56, SOFT)
