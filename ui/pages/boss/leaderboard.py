"""One board of best scores, with the dials that choose it."""

from collections.abc import Callable, Sequence

from attrs import evolve, frozen
from panda3d.core import Texture

from rules.boss.definition import Boss
from ui.hud.boss.stickers import JOINT, NO_STAR, STAR, Faces, boss_portrait
from ui.pages.common import ROW, dial, draw_heading
from ui.pages.replays import DATE
from ui.pages.results import FIRST_ROW
from ui.phrases import Phrase
from ui.phrases import boss as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import Rect
from ui.toolkit.menu import Button
from ui.toolkit.paint import OUTLINED, Paint, metal
from ui.toolkit.pen import LEFT, RIGHT, Pen
from ui.toolkit.stickers import SLANT, portrait, tag

SIDE_X = 340
TABLE_X, TABLE_WIDTH = 1260, 1160
TOP, PITCH = 216, 80
MEDALS = (
    Paint("#FFF06B", "#FFAE1A", gloss=0.2, ink=3, drop=2),
    Paint("#FFFFFF", "#A9B4CC", gloss=0.2, ink=3, drop=2),
    Paint("#FFBE8A", "#C2652B", gloss=0.2, ink=3, drop=2),
)
ALONE = Paint("#FF4D4D", "#B80F35", dots=0.15, rim=4, ink=5)
NEWEST = evolve(FIRST_ROW, fill="#B0439B", fill_end="#6E2380", glow=18, glow_colour="#FFE23D")


@frozen
class ScoreLine:
    """One entry on the leaderboard, as it is shown."""

    names: Sequence[Phrase | str]
    faces: Sequence[Texture]
    score: int
    cleared: int
    stages: int
    note: str
    """The date, and the speed if the game was slowed."""
    newest: bool


def board_dials(
    boss: Boss | None, duet: bool, turn: Callable[[int], object], flip: Callable[[int], object]
) -> list[Button]:
    """Make the leaderboard's two dials: `turn` picks the boss, and `flip` solo or duet.

    With no `boss`, the board is the gauntlet's.
    """
    name = phrases.name_of(boss) if boss else phrases.GAUNTLET
    return [
        dial(Rect.around(SIDE_X, 700, 480, 84), name, turn),
        dial(Rect.around(SIDE_X, 826, 480, 84), phrases.DUET if duet else phrases.ALONE, flip),
    ]


def draw_board(
    pen: Pen, boss: Boss | None, duet: bool, lines: Sequence[ScoreLine], places: int, faces: Faces
) -> None:
    """Draw a leaderboard with `places` rows, for one boss or, with no `boss`, for the gauntlet."""
    draw_heading(pen, phrases.LEADERBOARD)
    pen.icon(icons.burst, SIDE_X, 400, 470, JOINT if duet else ALONE)
    if boss:
        boss_portrait(pen, faces.boss(boss, "focused"), boss, SIDE_X, 400, 300)
    else:
        pen.icon(icons.trophy, SIDE_X, 404, 250, metal(130))
    for index in range(places):
        with pen.at(TABLE_X, TOP + PITCH * index, alpha=1 if index < len(lines) else 0.35):
            line = lines[index] if index < len(lines) else None
            paint = NEWEST if line and line.newest else ROW
            pen.box(Rect.around(0, 0, TABLE_WIDTH, 62), paint, 12, SLANT)
            if line:
                _draw_line(pen, index, line)
    if not lines:
        tag(pen, icons.trophy, phrases.NO_SCORES, TABLE_X, 540, 48)


def _draw_line(pen: Pen, index: int, line: ScoreLine) -> None:
    left = -TABLE_WIDTH / 2
    if index < len(MEDALS):
        pen.icon(icons.burst, left + 52, 0, 82, MEDALS[index])
    pen.text(str(index + 1), left + 52, 0, 42, OUTLINED)
    for player, face in enumerate(line.faces, start=1):
        portrait(pen, face, player, left + 78 + 62 * player, 0, 64)
    name_x = left + 126 + 62 * len(line.faces)
    for row, name in enumerate(line.names):
        y, size = (30 * row - 15, 28) if len(line.names) > 1 else (0, 38)
        pen.text(name, name_x, y, size, OUTLINED, LEFT, room=-20 - name_x)
    for stage in range(line.stages):
        x = 70 + 30 * (stage - (line.stages - 1) / 2)
        pen.icon(icons.flag, x, 0, 30, STAR if stage < line.cleared else NO_STAR)
    pen.text(line.note, 256, 0, 26, DATE, room=190)
    pen.text(f"{line.score:,}", -left - 28, 0, 50, metal(60), RIGHT, room=190, slant=SLANT)
