"""The handicap as a parent would choose it: by who is playing whom."""

from collections.abc import Mapping

from panda3d.core import Texture

from rules.core.inputs import PLAYERS
from rules.versus.rivalry import Matchup
from ui.pages.common import draw_heading
from ui.pages.select import UNCHOSEN, draw_check
from ui.phrases import evening as words
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect
from ui.toolkit.menu import ORDINARY, Button, Callback, labelled
from ui.toolkit.paint import OUTLINED, TEAM, TEAM_LIGHT, Paint
from ui.toolkit.pen import LEFT, Pen
from ui.toolkit.pose_icons import arms_down
from ui.toolkit.stickers import badge, portrait

COLUMNS = {1: HALF - 570, 2: HALF + 570}
HEIGHTS = {
    Matchup.YOUNGER_CHILD: (88, 112),
    Matchup.CHILD: (96, 146),
    Matchup.SMALL_CHILD: (64, 146),
}
"""The heights at which the smaller player and the larger are drawn."""

steps_button = labelled(Rect.around(HALF, 880, 340, 84), icons.sliders, words.TEN_STEPS)


def card(helped: tuple[int, Matchup] | None, chosen: bool, action: Callback) -> Button:
    """Make the card that helps a player in a matchup, or with None the one that helps nobody."""

    def draw(pen: Pen, rect: Rect) -> None:
        if helped:
            player, matchup = helped
            _draw_pair(pen, rect.x + 130, 72, HEIGHTS[matchup][:: 1 if player == 1 else -1])
            beside = Rect(rect.x + 260, 0, rect.width - 290, 0)
            pen.paragraph(words.MATCHUPS[matchup], beside, 46, 52, OUTLINED, LEFT)
        else:
            _draw_pair(pen, 0, 60, (170, 170))
            pen.text(words.EVEN, -4, 112, 46, OUTLINED, room=rect.width - 30)
        draw_check(pen, rect, chosen)

    rect = Rect.around(HALF, 590, 360, 320)
    if helped:
        rect = Rect.around(COLUMNS[helped[0]], 490 + 190 * list(Matchup).index(helped[1]), 600, 156)
    return Button(rect, draw, action, ORDINARY if chosen else UNCHOSEN)


def draw_matchups(pen: Pen, faces: Mapping[int, Texture]) -> None:
    """Draw the heading, and each player's face over the cards that would help them."""
    draw_heading(pen, words.WHO_IS_SMALLER)
    pen.icon(icons.scales, HALF, 280, 190, Paint("#FFE95C", "#FFB21E", ink=6, drop=5))
    for player, x in COLUMNS.items():
        portrait(pen, faces[player], player, x, 262, 190)
        badge(pen, player, x, 360, 1.5, named=True)


def _draw_pair(pen: Pen, x: float, floor: float, heights: tuple[int, ...]) -> None:
    """Draw 1P and 2P standing side by side, each as tall as given."""
    for player, side, height in zip(PLAYERS, (-1, 1), heights, strict=True):
        paint = Paint(TEAM_LIGHT[player], TEAM[player], ink=4)
        pen.icon(arms_down, x + 0.36 * side * max(heights), floor - height / 2, height, paint)
