"""What the page of fighters shows in place of a rival, and the page that calls in an ally."""

from collections.abc import Sequence

from rules.solo.boss import Boss
from rules.solo.state import ALLY
from ui import icons
from ui.canvas import HALF, HEIGHT, Rect
from ui.icons import Icon
from ui.menu import Action, Button, caption
from ui.paint import INK, OUTLINED, Paint, metal, team
from ui.pen import Pen
from ui.phrases import Phrase
from ui.solo import phrases
from ui.solo.stickers import JOINT, Faces, blend, boss_portrait, ladder, stars
from ui.stickers import SLANT

CENTRE = 1.5 * HALF + 60


def draw_rival_backdrop(pen: Pen, boss: Boss, age: int) -> None:
    hall = boss.look.hall
    pen.tint(Rect(HALF, 0, HALF, HEIGHT), Paint(blend(hall, INK, 0.35), blend(hall, INK, 0.75)))
    with pen.at(CENTRE, 470, angle=age / 6):
        pen.icon(icons.burst, 0, 0, 700, Paint(blend(hall, "#FFFFFF", 0.3), hall, dots=0.15))


def draw_rivals(pen: Pen, bosses: Sequence[Boss], faces: Faces) -> None:
    first = bosses[0]
    boss_portrait(pen, faces.boss(first, "focused"), first, CENTRE, 460, 440)
    pen.text(phrases.name_of(first), CENTRE, 720, 92, metal(92), room=760, slant=SLANT)
    stars(pen, first, CENTRE, 800, 50)
    if len(bosses) > 1:
        with pen.at(CENTRE, 920):
            ladder(pen, bosses, faces, beaten=0, reached=0, pitch=165)


def draw_duet_rival(pen: Pen, boss: Boss, faces: Faces) -> None:
    pen.icon(icons.burst, HALF, 310, 280, JOINT)
    boss_portrait(pen, faces.boss(boss, "focused"), boss, HALF, 310, 190)


def ally_button(action: Action, is_in: bool) -> Button:
    """On the pause page."""
    words = phrases.DROP_ALLY if is_in else phrases.ADD_ALLY
    rect = Rect.around(HALF + 560, 500, 380, 84)
    return Button(rect, caption(icons.people, words), action, team(ALLY, 4))


def source_buttons(choices: Sequence[tuple[Icon, Phrase, Action]]) -> list[Button]:
    def button(column: int, icon: Icon, name: Phrase, action: Action) -> Button:
        def draw(pen: Pen, rect: Rect) -> None:
            pen.icon(icon, 0, -40, 170, Paint(OUTLINED.fill, ink=7, drop=5))
            pen.text(name, -4, 100, 48, OUTLINED, room=rect.width - 40)

        x = HALF + 420 * (column - (len(choices) - 1) / 2)
        return Button(Rect.around(x, 540, 330, 330), draw, action, team(ALLY, 5))

    return [button(column, *choice) for column, choice in enumerate(choices)]
