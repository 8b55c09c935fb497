"""The strips that cut across a bout for Fever and for the boss's special attack."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from panda3d.core import Texture

from rules.boss.definition import Boss
from rules.boss.state import CUT_IN_TICKS
from ui import phrases as game_phrases
from ui.hud.boss.row import FLAME
from ui.hud.boss.stickers import blend, boss_portrait
from ui.phrases import boss as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, WIDTH, Rect
from ui.toolkit.easing import out_back, out_cubic, progress
from ui.toolkit.paint import GOLD_RIM, INK, WHITE, Colour, Paint, metal
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import SLANT, captioned_icon, portrait

FEVER_TICKS = 50
STRIP = Rect.around(0, 0, WIDTH + 200, 230)
STREAKS = 9
STREAK = Paint("#FFFFFF00", "#FFFFFF70", sideways=True)


@contextmanager
def strip(
    pen: Pen, y: float, colours: tuple[Colour, Colour], age: int, life: int
) -> Iterator[None]:
    """Draw a strip across the screen, along which whatever the block draws slides in.

    The strip opens at `age` 0, and shuts again as its `life` in ticks ends.
    """
    opened = out_cubic(progress(age, 0, 7)) * (1 - progress(age, life - 7, life))
    paint = Paint(*colours, dots=0.1, rim=7, rim_colours=GOLD_RIM, ink=7)
    with pen.at(HALF, y, angle=-4):
        pen.box(Rect.around(0, 0, 2 * WIDTH, STRIP.height * opened), paint)
        for index in range(STREAKS):
            # Steps of irrational size scatter evenly with no need for chance.
            x = STRIP.width * ((index * 0.618 + age * 0.03) % 1 - 0.5)
            across = (STRIP.height - 30) * opened * (index / (STREAKS - 1) - 0.5)
            pen.box(Rect.around(x, across, 420, 7 * opened), STREAK, 3)
        slide = -700 * (1 - out_cubic(progress(age, 0, 12))) + 60 * (age / life - 0.5)
        with pen.at(slide + 900 * progress(age, life - 7, life) ** 2, 0, alpha=opened):
            yield


def draw_fever(pen: Pen, faces: Sequence[tuple[int, Texture]], age: int) -> None:
    """Draw the "FEVER TIME" strip with each player's face, `age` ticks into Fever."""
    with strip(pen, 760, ("#FF8A1E", "#E0143C"), age, FEVER_TICKS):
        pen.text(game_phrases.FEVER_TIME, 0, 0, 180, metal(180), slant=SLANT)
        pop = out_back(progress(age, 2, 14))
        for player, face in faces:
            portrait(pen, face, player, 1400 * (player - 1.5), -20, 320 * pop)
        if len(faces) == 1:
            with pen.at(680, -20, 3 * pop):
                pen.icon(icons.flame, 0, 0, 88, FLAME)


def draw_special(pen: Pen, boss: Boss, face: Texture, age: int) -> None:
    """Draw the strip that warns of a boss's special attack, `age` ticks after it opened."""
    colours = blend(boss.look.hall, INK, 0.45), blend(boss.look.hall, INK, 0.85)
    with strip(pen, 850, colours, age, CUT_IN_TICKS):
        boss_portrait(pen, face, boss, 690, -30, 320 * out_back(progress(age, 2, 14)))
        pen.icon(icons.bolt, -760, 0, 200, metal(120))
        pen.text(phrases.SPECIAL, -70, -32, 140, metal(140), room=1120, slant=SLANT)
        advice = Rect.around(-70, 70, 900, 60)
        captioned_icon(pen, icons.shield, phrases.GUARD_UP, advice, 48, Paint(WHITE, ink=4, drop=2))
