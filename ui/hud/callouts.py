"""What pops up in a half for a moment: damage, blocks, the combo and Fever's banner."""

from attrs import evolve, frozen

from rules.events import Blocked, Landed
from ui import icons, phrases
from ui.canvas import HALF, HEIGHT, Rect
from ui.easing import fading, mix, out_back, out_cubic, progress
from ui.hud.memory import Impact
from ui.hud.sides import inward
from ui.paint import CLEAR, WHITE, Paint, metal
from ui.pen import Pen
from ui.stickers import SLANT

CALLOUT_TICKS = 40
FRAME_TICKS = 16
FRAME_STRENGTH = 0.85
REPEATED_FRAME_STRENGTH = 0.3
BANNER_TICKS = 48

DAMAGE = Paint("#FF4A3D", "#D90F1E", gloss=0.12, rim=5, ink=5, drop=5)
SHIELD = Paint("#8FD0FF", "#1F7BFF", gloss=0.25, rim=5, ink=4, drop=4)
PARRY_STAR = Paint("#FFF3A0", "#FFC21E", ink=3)
BLOCK_WORD = Paint(WHITE, "#B5DFFF", ink=4, drop=2)
BLOCKED_WORD = Paint("#C3C3CC", ink=3.5, drop=1.5)
FRAME = Paint("#E6F4FF", glow=16, glow_colour="#4FA8FF")


@frozen
class Grade:
    light: str
    dark: str
    glow: str


COMBO_GRADES = (
    Grade("#FF5147", "#D40F24", CLEAR),
    Grade("#FFA22E", "#F25C05", "#FF9A2E99"),
    Grade("#FFF06B", "#FFB50F", "#FFDD3D"),
)


def draw_block_frame(pen: Pen, impact: Impact, calm: bool) -> None:
    strength = REPEATED_FRAME_STRENGTH if impact.repeated or calm else FRAME_STRENGTH
    with pen.at(0, 0, alpha=strength * (1 - progress(impact.age, FRAME_TICKS / 3, FRAME_TICKS))):
        pen.frame(Rect(0, 0, HALF, HEIGHT).grown(-16), 12, FRAME, radius=40)


def draw_taken(pen: Pen, impact: Impact) -> None:
    """Beside the hand that guarded, or should have."""
    punch, age = impact.punch, impact.age
    rise = 70 * out_cubic(progress(age, 0, CALLOUT_TICKS))
    pop = mix(1.3, 1, out_back(progress(age, 0, 9)))
    with pen.at(inward(punch.guard, 165), 600 - rise, pop, alpha=fading(age, CALLOUT_TICKS)):
        if isinstance(punch, Landed):
            size = 124 if punch.in_opening else 108
            pen.text(f"-{punch.damage}", 0, 0, size, DAMAGE, room=240, slant=SLANT)
        else:
            pen.icon(icons.shield, 0, -20, 116, SHIELD)
            if punch.opened:
                pen.icon(icons.star, 0, -22, 62, PARRY_STAR)
            words = phrases.COUNTER if punch.opened else phrases.BLOCK
            pen.text(words, 0, 68, 42, BLOCK_WORD, slant=SLANT)


def draw_blocked_word(pen: Pen, punch: Blocked, age: int) -> None:
    with pen.at(inward(punch.hand, 190), 400 + age / 2, alpha=fading(age, CALLOUT_TICKS)):
        pen.text(phrases.BLOCKED, 0, 0, 38, BLOCKED_WORD)


def draw_combo(pen: Pen, count: int, age: int) -> None:
    grade = COMBO_GRADES[min(count, len(COMBO_GRADES)) - 1]
    paint = Paint(grade.light, grade.dark, gloss=0.15, rim=4, ink=6, drop=5)
    pop = mix(1.25, 1, out_back(progress(age, 0, 10)))
    with pen.at(341, 858, pop, angle=-10):
        pen.icon(icons.burst, 0, 0, 200, evolve(paint, dots=0.25, glow=36, glow_colour=grade.glow))
        pen.text(phrases.HIT, 0, 0, 70, Paint(WHITE, ink=6, drop=4), slant=SLANT)
    with pen.at(150, 826, pop, angle=-6):
        pen.text(str(count), 0, 0, 170, paint, room=180, slant=SLANT)


def draw_fever_banner(pen: Pen, age: int) -> None:
    """Sweeps across below the opponent's gloves, slowest in the middle, and never stays."""
    sweep = 2 * progress(age, 0, BANNER_TICKS) - 1
    x = HALF / 2 - 230 * (0.25 * sweep + 0.75 * sweep**5)
    with pen.at(x, 720, angle=-4, alpha=1 - abs(sweep) ** 6):
        pen.text(phrases.FEVER_TIME, 0, 0, 76, metal(76), slant=SLANT)
