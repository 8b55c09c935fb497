"""The page of modes: four tall cards, each of which shows who fights whom."""

from collections.abc import Callable, Sequence

from attrs import frozen

from rules.solo.boss import Boss
from ui import icons
from ui.canvas import HALF, Rect
from ui.menu import Action, Button
from ui.paint import OUTLINED, WHITE, Colour, Paint, metal
from ui.pen import Pen
from ui.phrases import Phrase
from ui.solo import icons as solo_icons
from ui.solo import phrases
from ui.solo.stickers import JOINT, Faces, boss_portrait
from ui.stickers import SLANT, badge, portrait

PITCH = 456
CLASH = Paint("#FFF06B", "#FF9A14", dots=0.2, rim=4, ink=5)
PLATE = Paint("#1B1233B0")


@frozen
class Card:
    name: Phrase
    about: Phrase
    colours: tuple[Colour, Colour]
    players: int
    picture: Callable[[Pen, Faces, Sequence[Boss]], None]


def _versus(pen: Pen, faces: Faces, _: Sequence[Boss]) -> None:
    pen.icon(icons.burst, 0, 0, 300, CLASH)
    portrait(pen, faces.player(1, "focused"), 1, -74, -84, 196)
    portrait(pen, faces.player(2, "focused"), 2, 74, 90, 196)


def _boss(pen: Pen, faces: Faces, bosses: Sequence[Boss]) -> None:
    pen.icon(icons.burst, 0, 0, 300, CLASH)
    boss = bosses[len(bosses) // 3]
    boss_portrait(pen, faces.boss(boss, "focused"), boss, 36, -50, 260)
    portrait(pen, faces.player(1, "focused"), 1, -92, 110, 150)


def _gauntlet(pen: Pen, faces: Faces, bosses: Sequence[Boss]) -> None:
    steps = ((-116, 122, 112), (0, 130, 112), (116, 122, 112), (-98, -16, 140), (62, -62, 210))
    for boss, (x, y, size) in zip(bosses[-len(steps) :], steps, strict=False):
        boss_portrait(pen, faces.boss(boss, "focused"), boss, x, y, size)
    with pen.at(-104, -138, angle=-12):
        pen.icon(solo_icons.trophy, 0, 0, 96, metal(80))


def _duet(pen: Pen, faces: Faces, bosses: Sequence[Boss]) -> None:
    pen.icon(icons.burst, 0, -30, 330, JOINT)
    boss_portrait(pen, faces.boss(bosses[0], "hurt"), bosses[0], 0, -76, 190)
    for player in (1, 2):
        portrait(pen, faces.player(player, "joyful"), player, 176 * (player - 1.5), 100, 170)


VERSUS = Card(phrases.VERSUS, phrases.ABOUT_VERSUS, ("#FF5C86", "#C21F52"), 2, _versus)
BOSS = Card(phrases.BOSS, phrases.ABOUT_BOSS, ("#3CCB7F", "#12805A"), 1, _boss)
GAUNTLET = Card(phrases.GAUNTLET, phrases.ABOUT_GAUNTLET, ("#FF9A2E", "#C9480D"), 1, _gauntlet)
DUET = Card(phrases.DUET, phrases.ABOUT_DUET, ("#5AA2FF", "#3340C9"), 2, _duet)


def mode_button(
    column: int, card: Card, faces: Faces, bosses: Sequence[Boss], action: Action
) -> Button:
    def draw(pen: Pen, rect: Rect) -> None:
        with pen.at(2, -116):
            card.picture(pen, faces, bosses)
        pen.text(card.name, 0, 146, 70, metal(80), room=rect.width - 40, slant=SLANT)
        pen.box(Rect.around(-6, 258, rect.width - 36, 116), PLATE, 18)
        lines = pen.lines(card.about, 32, rect.width - 64)
        for index, line in enumerate(lines):
            pen.text(
                line,
                -6,
                258 + 42 * (index - (len(lines) - 1) / 2),
                32,
                Paint(WHITE, ink=OUTLINED.drop),
            )
        for player in range(1, card.players + 1):
            badge(pen, player, 8 + 112 * (player - (card.players + 1) / 2), rect.y, 1.4)

    paint = Paint(*card.colours, dots=0.08, rim=5, ink=5, drop=8)
    return Button(
        Rect.around(HALF + PITCH * (column - 1.5) + 10, 570, 380, 690), draw, action, paint
    )
