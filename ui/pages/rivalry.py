"""What versus adds to the shared pages: the series, the tally, the handicap and a tip."""

from collections.abc import Callable, Mapping, Sequence

from panda3d.core import Texture

from rules.core.handicap import STEPS
from rules.core.inputs import PLAYERS
from ui import phrases as game_phrases
from ui.hud.versus.handicap import draw_help
from ui.pages.common import dial, draw_heading, scale_dial
from ui.pages.tiles import Tile, tile_row
from ui.phrases import Phrase
from ui.phrases import players as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect, half_left
from ui.toolkit.icons import Icon
from ui.toolkit.menu import PRIMARY, Button, Callback, labelled
from ui.toolkit.paint import OUTLINED, TEAM_LIGHT, Paint
from ui.toolkit.pen import Pen
from ui.toolkit.pose_icons import arrow
from ui.toolkit.stickers import SLANT, TAG, badge, portrait

TIP = Paint("#2FB574", "#12805A", gloss=0.1, rim=4, ink=4, drop=7)
HELPED = Paint("#8CF55A", "#17B84B", ink=6, drop=5)
HEART = Paint("#FF6B6B", "#D81E3F", ink=6, drop=5)
SERIES = Rect.around(HALF, 624, 330, 62)
SUGGESTION = Rect.around(HALF, 706, 860, 92)
"""The place above the results' buttons for a tip or a stronger bot."""

handicap_button = labelled(Rect.around(HALF, 698, 330, 62), icons.scales, phrases.HANDICAP)
next_bot_button = labelled(
    Rect.around(*SUGGESTION.centre, 460, SUGGESTION.height), icons.robot, phrases.NEXT_BOT, TIP
)
done_button = labelled(Rect.around(HALF, 920, 380, 90), icons.tick, game_phrases.DONE, PRIMARY)


def answer_buttons(accept: Callback, decline: Callback) -> list[Button]:
    """Make the buttons that take the game's suggestion, and that turn it down."""
    no = Tile(icons.cross, phrases.NO_THANKS, decline)
    return tile_row(Tile(icons.tick, phrases.YES, accept), [], [no], y=892)


def series_words(length: int) -> Phrase:
    return phrases.BEST_OF_THREE if length > 1 else phrases.ONE_MATCH


def series_dial(length: int, turn: Callable[[int], object]) -> Button:
    """Make the dial that chooses between one match and the best of three."""
    return dial(SERIES, series_words(length), turn)


def tip_button(face: Texture, drill: Icon, tip: Phrase, action: Callback) -> Button:
    """Make the button for a tip, which shows whom it is for and the drill that it starts."""

    def draw(pen: Pen, rect: Rect) -> None:
        pen.picture(face, Rect.around(rect.x + 66, -8, 106, 106))
        pen.icon(drill, -rect.x - 62, 0, 70, OUTLINED)
        pen.paragraph(tip, Rect.around(8, 0, rect.width - 250, 0), 34, 38, OUTLINED)

    return Button(SUGGESTION, draw, action, TIP)


def step_dial(player: int, step: int, choose: Callable[[int], object]) -> Button:
    """Make the dial that sets a player's handicap, where `step` 0 is no help."""
    words = phrases.HELP_STEP.filled(step) if step else phrases.NO_HELP
    rect = Rect.around(half_left(player) + HALF / 2, 478, 480, 84)
    return scale_dial(rect, words, range(len(STEPS)), step, choose)


def draw_handicaps(
    pen: Pen, heading: Phrase, steps: Sequence[int], faces: Sequence[Texture]
) -> None:
    draw_heading(pen, heading)
    if not any(steps):
        pen.icon(icons.scales, HALF, 380, 220, Paint("#FFE95C", "#FFB21E", ink=6, drop=5))
    else:
        _draw_gift(pen, [player for player, step in zip(PLAYERS, steps, strict=True) if step])
    for player, step, face in zip(PLAYERS, steps, faces, strict=True):
        x = half_left(player) + HALF / 2
        if step:
            pen.icon(icons.burst, x, 290, 400, HELPED)
        portrait(pen, face, player, x, 270, 210)
        badge(pen, player, x, 390, 1.7, named=True)
        if step:
            draw_help(pen, STEPS[step], x, 650)


def _draw_gift(pen: Pen, helped: Sequence[int]) -> None:
    """Draw a heart between the players, with an arrow to each who is given it."""
    pen.icon(icons.heart, HALF, 290, 220, HEART)
    pen.icon(icons.plus, HALF, 280, 90, OUTLINED)
    for player in helped:
        way = -1 if player == 1 else 1
        pen.icon(arrow, HALF + 210 * way, 290, 170, HELPED, way < 0)


def draw_tally(pen: Pen, wins: Mapping[int, int], x: float, y: float) -> None:
    """Draw each side's wins so far, centred on (x, y), unless neither has any."""
    if any(wins.values()):
        pen.box(Rect.around(x, y, 300, 96), TAG, 16, SLANT)
        pen.text(phrases.TALLY, x, y - 28, 24, OUTLINED)
        pen.text(":", x, y + 12, 52, OUTLINED)
        for player, count in wins.items():
            paint = Paint(TEAM_LIGHT[player])
            pen.text(str(count), x + 140 * (player - 1.5), y + 16, 56, paint, room=110)
