"""What pops up in a half for a moment: damage, blocks, the combo and Fever's banner."""

from collections.abc import Sequence

from rules.versus.events import Blocked, Landed
from ui import phrases
from ui.hud.callouts import BLOCK_WORD, BLOCKED_WORD, DAMAGE, SHIELD
from ui.hud.versus.sides import inward
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect
from ui.toolkit.easing import fading, mix, out_back, progress
from ui.toolkit.paint import Paint, metal
from ui.toolkit.pen import Pen, widget
from ui.toolkit.stickers import SLANT

CALLOUT_TICKS = 40
FRAME_TICKS = 16
FRAME_STRENGTH = 0.85
FAINT_FRAME_STRENGTH = 0.3
BANNER_TICKS = 48
DAMAGE_PLACES = (776, 190, 1), (820, 266, 0.55)
"""The middle and the scale of the newest damage number, and of the one before it."""

OPEN_MARK = Paint("#FFF06B", "#FFC21E", ink=5, drop=4)
FRAME = Paint("#E6F4FF", glow=6, glow_colour="#4FA8FF")


def draw_block_frame(pen: Pen, age: int, faint: bool, view: Rect) -> None:
    """Draw a fading blue frame round the view of a player who blocked `age` ticks ago."""
    strength = FAINT_FRAME_STRENGTH if faint else FRAME_STRENGTH
    with pen.at(0, 0, alpha=strength * (1 - progress(age, FRAME_TICKS / 3, FRAME_TICKS))):
        pen.frame(view.grown(-6), 10, FRAME, radius=14)


def draw_damage(pen: Pen, punches: Sequence[tuple[int, Landed]]) -> None:
    """Draw the damage of the latest punches under the end of the health bar, given their ages.

    Each pushes the one before it down and out of the way.
    """
    for (age, punch), (x, y, scale) in zip(reversed(punches), DAMAGE_PLACES, strict=False):
        with pen.at(x, y, scale * _pop(age, 1.15), alpha=fading(age, CALLOUT_TICKS)):
            size = 96 if punch.in_opening else 84
            pen.text(f"-{punch.damage}", 0, 0, size, DAMAGE, room=220, slant=SLANT)


def draw_block(pen: Pen, punch: Blocked, age: int) -> None:
    """Draw a blue shield with "BLOCK!", or "COUNTER!" for an opening, at the hand that guarded."""
    with pen.at(inward(punch.guard, 190), 850, _pop(age), alpha=fading(age, CALLOUT_TICKS)):
        word = phrases.COUNTER if punch.opened else phrases.BLOCK
        pen.text(word, 0, 0, 52, BLOCK_WORD, room=230, slant=SLANT)
        pen.icon(icons.shield, 0, 66, 72, SHIELD)


def draw_blocked_word(pen: Pen, punch: Blocked, age: int) -> None:
    """Draw a grey shield with "blocked" for the attacker, on the side of the hand that punched."""
    with pen.at(inward(punch.hand, 190), 780 + age / 2, alpha=fading(age, CALLOUT_TICKS)):
        pen.text(phrases.BLOCKED, 0, 0, 38, BLOCKED_WORD)
        pen.icon(icons.shield, 0, 56, 64, BLOCKED_WORD)


def _pop(age: int, start: float = 1.3) -> float:
    return mix(start, 1, out_back(progress(age, 0, 9)))


def draw_fever_banner(pen: Pen, age: int) -> None:
    """Draw "FEVER TIME" sweeping across below the other callouts, slowest in the middle."""
    sweep = 2 * progress(age, 0, BANNER_TICKS) - 1
    x = HALF / 2 - 230 * (0.25 * sweep + 0.75 * sweep**5)
    with pen.at(x, 900, angle=-4, alpha=1 - abs(sweep) ** 6):
        pen.text(phrases.FEVER_TIME, 0, 0, 76, metal(76), slant=SLANT)


@widget
def draw_open_mark(pen: Pen, share_left: float, lifted: bool) -> None:
    """Draw a broken shield over the waist of an opponent who is open, fading as that ends.

    If `lifted`, it is over their chest, clear of a card below.
    """
    with pen.at(HALF / 2, 700 if lifted else 800, angle=-12, alpha=min(1, 6 * share_left)):
        pen.icon(icons.broken_shield, 0, 0, 150, OPEN_MARK)
