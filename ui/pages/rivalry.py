"""What versus adds to the shared pages: the series, the tally, the handicap and a tip."""

from collections.abc import Callable, Mapping, Sequence

from panda3d.core import Texture

from rules.core.handicap import STEPS
from rules.core.inputs import PLAYERS
from rules.versus.rivalry import Series
from ui import phrases as game_phrases
from ui.hud.versus.handicap import draw_help
from ui.pages.common import dial, draw_heading
from ui.phrases import Phrase
from ui.phrases import players as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect, half_left
from ui.toolkit.menu import PRIMARY, Button, Callback, caption, labelled
from ui.toolkit.paint import NIGHT, OUTLINED, TEAM_LIGHT, Paint, team
from ui.toolkit.pen import Pen, widget
from ui.toolkit.stickers import SLANT, TAG, badge, portrait

TIP = Paint("#2FB574", "#12805A", gloss=0.1, rim=4, ink=4, drop=7)
NOT_WON = Paint(NIGHT, rim=3, ink=3)

handicap_button = labelled(Rect.around(HALF, 736, 330, 62), icons.scales, phrases.HANDICAP)
next_bot_button = labelled(Rect(1620, 40, 250, 68), icons.robot, phrases.NEXT_BOT)
done_button = labelled(Rect.around(HALF, 920, 380, 90), icons.tick, game_phrases.DONE, PRIMARY)
accept_button = labelled(Rect.around(HALF - 250, 920, 420, 90), icons.tick, phrases.YES, PRIMARY)
decline_button = labelled(Rect.around(HALF + 250, 920, 420, 80), icons.cross, phrases.NO_THANKS)


def series_dial(series: Series, turn: Callable[[int], object]) -> Button:
    """Make the dial that chooses between one match and the best of three."""
    words = phrases.BEST_OF_THREE if series.length > 1 else phrases.ONE_MATCH
    return dial(Rect.around(HALF, 648, 330, 62), words, turn)


def tip_button(tip: Phrase, action: Callback) -> Button:
    return Button(Rect.around(1120, 802, 1190, 72), caption(icons.bubble, tip), action, TIP)


def step_dial(player: int, step: int, turn: Callable[[int], object]) -> Button:
    """Make the dial that sets a player's handicap, where `step` 0 is no help."""
    words = phrases.HELP_STEP.filled(step) if step else phrases.NO_HELP
    return dial(Rect.around(half_left(player) + HALF / 2, 530, 480, 84), words, turn)


def draw_handicaps(
    pen: Pen, heading: Phrase, steps: Sequence[int], faces: Sequence[Texture]
) -> None:
    draw_heading(pen, heading)
    pen.icon(icons.scales, HALF, 420, 220, Paint("#FFE95C", "#FFB21E", ink=6, drop=5))
    for player, step, face in zip(PLAYERS, steps, faces, strict=True):
        x = half_left(player) + HALF / 2
        portrait(pen, face, player, x, 300, 230)
        badge(pen, player, x, 430, 1.7, named=True)
        if step:
            draw_help(pen, STEPS[step], x, 720)


def draw_tally(pen: Pen, wins: Mapping[int, int], x: float, y: float) -> None:
    """Draw each side's wins so far, centred on (x, y), unless neither has any."""
    if any(wins.values()):
        pen.box(Rect.around(x, y, 300, 96), TAG, 16, SLANT)
        pen.text(phrases.TALLY, x, y - 28, 24, OUTLINED)
        pen.text(":", x, y + 12, 52, OUTLINED)
        for player, count in wins.items():
            paint = Paint(TEAM_LIGHT[player])
            pen.text(str(count), x + 140 * (player - 1.5), y + 16, 56, paint, room=110)


def draw_series(pen: Pen, series: Series, x: float, y: float) -> None:
    """Draw a column of stars for each side, one per win needed. A single match has none."""
    if series.length > 1:
        _draw_stars(pen, tuple(series.wins.values()), series.needed, x, y)


@widget
def _draw_stars(pen: Pen, wins: tuple[int, ...], needed: int, x: float, y: float) -> None:
    for player, won in zip(PLAYERS, wins, strict=True):
        for index in range(needed):
            paint = team(player) if index < won else NOT_WON
            pen.icon(icons.star, x + 28 * (2 * player - 3), y + 48 * index, 42, paint)
