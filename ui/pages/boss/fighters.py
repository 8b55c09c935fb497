"""What the page of fighters shows in place of a rival."""

from collections.abc import Sequence

from rules.boss.definition import Boss
from ui.hud.boss.stickers import JOINT, Faces, blend, boss_portrait, ladder, stars
from ui.phrases import boss as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, HEIGHT, Rect
from ui.toolkit.paint import INK, Paint, metal
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import SLANT

CENTRE = 1.5 * HALF + 60


def draw_rival_backdrop(pen: Pen, boss: Boss, age: int) -> None:
    """Fill the right half with a boss's colours and a slowly turning burst."""
    hall = boss.look.hall
    pen.tint(Rect(HALF, 0, HALF, HEIGHT), Paint(blend(hall, INK, 0.35), blend(hall, INK, 0.75)))
    with pen.at(CENTRE, 470, angle=age / 6):
        pen.icon(icons.burst, 0, 0, 700, Paint(blend(hall, "#FFFFFF", 0.3), hall, dots=0.15))


def draw_rivals(pen: Pen, bosses: Sequence[Boss], faces: Faces) -> None:
    """Draw the first boss's portrait, name and stars on the right, and a gauntlet's ladder."""
    first = bosses[0]
    boss_portrait(pen, faces.boss(first, "focused"), first, CENTRE, 460, 440)
    pen.text(phrases.name_of(first), CENTRE, 720, 92, metal(92), room=760, slant=SLANT)
    stars(pen, first, CENTRE, 800, 50)
    if len(bosses) > 1:
        with pen.at(CENTRE, 920):
            ladder(pen, bosses, faces, beaten=0, reached=0, pitch=165)


def draw_duet_rival(pen: Pen, boss: Boss, faces: Faces) -> None:
    """Draw the boss's portrait in a burst between the two players' halves."""
    pen.icon(icons.burst, HALF, 310, 280, JOINT)
    boss_portrait(pen, faces.boss(boss, "focused"), boss, HALF, 310, 190)
