"""The card on the page of modes, and the page on which a way of meeting is chosen."""

from ui.pages.common import SOFT, draw_heading
from ui.pages.meeting.computers import draw_computer
from ui.pages.meeting.pictures import doorway, envelope
from ui.pages.modes import CLASH, ModeCard
from ui.pages.tiles import tile_face
from ui.phrases import meeting as words
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, WIDTH, Rect
from ui.toolkit.fields import Distances
from ui.toolkit.menu import Button, Callback, labelled
from ui.toolkit.paint import OUTLINED, PANEL, Paint, team
from ui.toolkit.pen import Pen, widget
from ui.toolkit.shapes import polygon

NEAR_X, FAR_X = HALF - 450, HALF + 450
BUTTON_Y = 790
HOUSE = Paint("#FFF3C4", "#FFD86B", ink=5, drop=5)
GLOBE = Paint("#8CF55A", "#17A0C8", ink=5, drop=4)
LOCK = Paint("#FFE95C", "#FFB21E", ink=4, drop=3)


def house() -> Distances:
    return polygon(2, -36j, 47 - 6j, 40 - 6j, 40 + 32j, -40 + 32j, -40 - 6j, -47 - 6j)


def _draw_card(pen: Pen) -> None:
    pen.icon(icons.burst, 0, 0, 300, CLASH)
    draw_computer(pen, 1, -70, -88, 190)
    draw_computer(pen, 2, 70, 92, 190)


CARD = ModeCard(words.TWO_COMPUTERS, words.ABOUT, ("#8A9BC0", "#3E4C78"), 2, _draw_card)
adults_button = labelled(
    Rect(WIDTH - 356, 46, 280, 68), icons.gear, words.GROWN_UPS, needs_key=True
)


def way_buttons(x: float, invite: Callback, join: Callback, locked: bool = False) -> list[Button]:
    """Make the two buttons at the foot of the panel that is centred on `x`."""

    def button(side: int, action: Callback) -> Button:
        icon, name = (envelope, words.INVITE) if side == 1 else (doorway, words.JOIN)

        def face(pen: Pen, rect: Rect) -> None:
            tile_face(icon, name)(pen, rect)
            if locked:
                pen.icon(icons.padlock, rect.right - 14, rect.y + 10, 84, LOCK)

        rect = Rect.around(x + 390 * (side - 1.5), BUTTON_Y, 300, 230)
        return Button(rect, face, action, team(side, 5))

    return [button(1, invite), button(2, join)]


@widget
def draw_ways(pen: Pen) -> None:
    draw_heading(pen, words.TWO_COMPUTERS)
    for x, name in (NEAR_X, words.SAME_HOME), (FAR_X, words.FAR_AWAY):
        pen.box(Rect.around(x, 586, 830, 740), PANEL, 36)
        pen.text(name, x, 596, 64, OUTLINED, room=760)
    pen.icon(house, NEAR_X, 398, 430, HOUSE)
    for side, way in (1, -1), (2, 1):
        draw_computer(pen, side, NEAR_X + 86 * way, 450, 140)
        pen.icon(house, FAR_X + 245 * way, 430, 290, HOUSE)
        draw_computer(pen, side, FAR_X + 245 * way, 452, 140)
    pen.icon(icons.globe, FAR_X, 330, 190, GLOBE)
    pen.text(words.ONE_EACH, HALF, 176, 40, SOFT)
