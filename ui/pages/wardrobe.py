"""The page on which a player picks their look. It covers the other's half."""

from collections.abc import Sequence

from attrs import evolve, frozen
from panda3d.core import Texture

from rules.boss.medals import Medal
from rules.core.inputs import opponent_of
from ui import phrases as game_phrases
from ui.hud.medals import draw_medal
from ui.pages.select import UNCHOSEN, draw_check
from ui.phrases import Phrase, looks
from ui.phrases import players as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, HEIGHT, Rect, half_left
from ui.toolkit.icons import Icon
from ui.toolkit.menu import PRIMARY, Button, Callback, caption
from ui.toolkit.paint import OUTLINED, PANEL, Colour, Paint, metal, team
from ui.toolkit.pen import LEFT, Pen
from ui.toolkit.stickers import SLANT

ICONS = {"colour": icons.shirt, "gloves": icons.glove}
BACKDROP = Paint("#3B2C7D", "#1F1648")
BEHIND_HAIR = evolve(UNCHOSEN, fill="#B3A8E6", fill_end="#8476C8")
"""This paint is pale, since dark hair is lost against the usual button."""
PRIZE_STAR = Paint("#FFE95C", ink=2)
TAB_PITCH, GAP = 222, 26


@frozen
class Tab:
    """One sheet of the wardrobe, with the fields of a look that it sets."""

    icon: Icon
    words: Phrase
    parts: tuple[str, ...]


TABS = (
    Tab(icons.happy_face, looks.ME, ("skin", "hair", "eyes")),
    Tab(icons.person, looks.HAIR_TAB, ("hairstyle",)),
    Tab(icons.shirt, looks.KIT, ("colour", "gloves")),
    Tab(icons.crown, looks.PARTS["body"], ("body",)),
)


@frozen
class _Grid:
    """Where one part's choices go: the top of the first row, and the steps across and down."""

    top: float
    columns: int
    pitch: tuple[float, float]


_GRIDS = {
    "skin": _Grid(300, 5, (172, 92)),
    "hair": _Grid(546, 5, (172, 92)),
    "eyes": _Grid(792, 5, (172, 92)),
    "hairstyle": _Grid(310, 4, (206, 186)),
    "colour": _Grid(310, 7, (124, 124)),
    "gloves": _Grid(640, 7, (124, 124)),
    "body": _Grid(310, 5, (166, 142)),
}


@frozen
class Swatch:
    """A colour to choose, which is starred if a boss gives it."""

    colour: Colour
    is_prize: bool = False


Sample = Texture | Swatch


@frozen
class Lock:
    """What opens a locked choice: a medal, and the face of the boss that gives it."""

    boss: Texture
    medal: Medal


def tab_button(
    player: int, tabs: Sequence[Tab], tab: Tab, chosen: bool, action: Callback
) -> Button:
    """Make the button that opens one of these tabs."""
    x = _left(player) + HALF / 2 + TAB_PITCH * (tabs.index(tab) - (len(tabs) - 1) / 2)
    rect = Rect.around(x, 176, TAB_PITCH - GAP, 72)
    return Button(
        rect, caption(tab.icon, tab.words), action, team(player, 4) if chosen else UNCHOSEN
    )


def choice_button(
    player: int,
    place: tuple[str, int],
    sample: Sample,
    chosen: bool,
    lock: Lock | None,
    action: Callback,
) -> Button:
    """Make the button for one choice, padlocked if it has a `lock`.

    `place` is the part of the look, and the index among its choices.
    """

    def draw(pen: Pen, rect: Rect) -> None:
        with pen.at(0, 0, alpha=0.4 if lock else 1):
            if isinstance(sample, Swatch):
                _draw_swatch(pen, part, sample, rect)
            else:
                pen.picture(sample, Rect.around(0, 1, rect.height - 2, rect.height - 2))
        if lock:
            pen.icon(icons.padlock, rect.width / 2 - 23, rect.height / 2 - 23, 40, OUTLINED)
        draw_check(pen, rect, chosen)

    part, index = place
    grid = _GRIDS[part]
    (row, column), (across, down) = divmod(index, grid.columns), grid.pitch
    x = _left(player) + HALF / 2 + across * (column - (grid.columns - 1) / 2)
    rect = Rect.around(x, grid.top + down * row + (down - GAP) / 2, across - GAP, down - GAP)
    unchosen = BEHIND_HAIR if part == "hairstyle" else UNCHOSEN
    return Button(rect, draw, action, team(player, 4) if chosen else unchosen)


def _draw_swatch(pen: Pen, part: str, swatch: Swatch, rect: Rect) -> None:
    if part in ICONS:
        pen.icon(ICONS[part], 0, 0, 74, Paint(swatch.colour, gloss=0.15, rim=2.5, ink=3))
    else:
        pen.box(rect.grown(-9), Paint(swatch.colour, ink=2), 16, SLANT)
    if swatch.is_prize:
        pen.icon(icons.star, -30, -30, 32, PRIZE_STAR)


def done_button(player: int, action: Callback) -> Button:
    rect = Rect.around(_left(player) + HALF / 2, 936, 320, 76)
    return Button(rect, caption(icons.tick, game_phrases.DONE), action, PRIMARY)


def draw_wardrobe(pen: Pen, player: int, tab: Tab, lock: Lock | None) -> None:
    """Draw the wardrobe's backdrop and this tab's headings over the other player's half.

    `lock` is that of the choice in focus, and a panel says how to open it.
    """
    left = _left(player)
    pen.tint(Rect(left, 0, HALF, HEIGHT), BACKDROP)
    heading = phrases.YOUR_LOOK.filled(player)
    pen.text(heading, left + HALF / 2, 66, 76, metal(76), room=860, slant=SLANT)
    for part in tab.parts:
        pen.text(looks.PARTS[part], left + 60, _GRIDS[part].top - 38, 36, OUTLINED, LEFT)
    if lock:
        with pen.at(half_left(player) + HALF / 2, 890):
            pen.box(Rect.around(0, 0, 880, 130), PANEL, 26)
            pen.picture(lock.boss, Rect.around(-365, 0, 124, 124))
            draw_medal(pen, lock.medal, True, -258, 0, 96)
            pen.text(phrases.EARNED_BY[lock.medal], -196, 0, 42, OUTLINED, LEFT, room=610)


def _left(player: int) -> float:
    return half_left(opponent_of(player))
