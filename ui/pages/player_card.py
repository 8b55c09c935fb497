"""One player's page: their portrait and medals."""

from collections.abc import Collection, Sequence

from panda3d.core import Texture

from rules.boss.medals import Medal
from ui.hud.medals import draw_medals
from ui.pages.common import ROW, draw_heading
from ui.phrases import Phrase
from ui.phrases import players as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import Rect
from ui.toolkit.menu import labelled
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import portrait

rename_button = labelled(Rect.around(200, 940, 250, 66), icons.pencil, phrases.RENAME)
delete_button = labelled(
    Rect.around(500, 940, 250, 66), icons.cross, phrases.DELETE, needs_key=True
)


def draw_player(
    pen: Pen, name: Phrase | str, face: Texture, medals: Sequence[tuple[Texture, Collection[Medal]]]
) -> None:
    """Draw a player's name and portrait, and each boss's face with the medals won against it."""
    draw_heading(pen, name)
    portrait(pen, face, 1, 166, 258, 200)
    for index, (boss, earned) in enumerate(medals):
        with pen.at(200 + 304 * (index % 2), 560 + 116 * (index // 2)):
            pen.box(Rect.around(0, 0, 284, 96), ROW, 16)
            pen.picture(boss, Rect.around(-92, 0, 92, 92))
            draw_medals(pen, earned, 46, 0, 66)
