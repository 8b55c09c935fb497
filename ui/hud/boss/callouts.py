"""What pops up for a moment: damage, shields, crosses and the joint strike's number."""

from contextlib import AbstractContextManager

from attrs import evolve

from rules.boss.events import Glanced, Hit, Hurt, Shielded
from rules.core.inputs import Hand
from ui import phrases as game_phrases
from ui.hud.boss.prompts import KINDS, RING_X, RING_Y
from ui.hud.callouts import BLOCK_WORD, BLOCKED_WORD, DAMAGE, SHIELD
from ui.phrases import boss as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, outward
from ui.toolkit.easing import fading, mix, out_back, out_cubic, progress
from ui.toolkit.paint import WHITE, Paint, metal, team
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import SLANT

HIT_TICKS = 30
VERDICT_TICKS = 32
JOINT_TICKS = 44
JOINS_TICKS = 90
JOINT_Y = 380
BESIDE = 180
"""How far in from a shield or a cross its words are. Below it they would be off the screen."""

PLAIN_HIT = Paint(WHITE, "#DCD5FA", ink=5, drop=3)
JOINT_NUMBER = Paint(
    "#FFFFFF", "#E39BFF", gloss=0.1, rim=9, rim_colours=("#B44BFF", "#6A12D6"), ink=9, drop=10
)
JOINT_WORDS = evolve(JOINT_NUMBER, rim=4, ink=5, drop=5)


def draw_hit(pen: Pen, hit: Hit, age: int) -> None:
    """Draw a hit's damage beside the boss's head, `age` ticks after it landed."""
    way, drift = outward(hit.hand), out_cubic(progress(age, 0, HIT_TICKS))
    x, y = way * (240 + 40 * drift), 345 - 50 * drift
    with pen.at(x, y, _pop(age), angle=8 * way, alpha=fading(age, HIT_TICKS)):
        if hit.weak:
            pen.icon(icons.burst, 0, 0, 170, evolve(KINDS[hit.kind][0], dots=0.2))
            pen.text(str(hit.damage), 0, 0, 88, PLAIN_HIT, room=150, slant=SLANT)
            pen.text(phrases.PERFECT, 0, -92, 44, metal(60), slant=SLANT)
        else:
            paint = metal(90) if hit.fever else PLAIN_HIT
            pen.text(str(hit.damage), 0, 0, 96 if hit.fever else 72, paint, room=150, slant=SLANT)


def draw_glance(pen: Pen, glance: Glanced, age: int) -> None:
    """Draw a fading grey shield for a punch that glanced off the boss `age` ticks ago."""
    with pen.at(outward(glance.hand) * 240, 420 + age, alpha=fading(age, HIT_TICKS)):
        pen.icon(icons.shield, 0, 0, 64, BLOCKED_WORD)


def draw_shield(pen: Pen, shield: Shielded, age: int) -> None:
    """Draw a ticked shield at each hand that blocked the boss's attack `age` ticks ago."""
    for hand in shield.guard.hands:
        with _leaving_the_ring(pen, hand, age):
            pen.icon(icons.shield, 0, 0, 190, SHIELD)
            pen.icon(icons.tick, 0, -4, 84, Paint(WHITE, ink=4))
            if hand is shield.guard.hands[-1]:
                x = -outward(hand) * BESIDE
                pen.text(game_phrases.BLOCK, x, 0, 52, BLOCK_WORD, room=170, slant=SLANT)


def draw_cross(pen: Pen, hurt: Hurt, age: int) -> None:
    """Draw the damage, and a cross at each hand that failed to guard `age` ticks ago."""
    for hand in hurt.guard.hands:
        with _leaving_the_ring(pen, hand, age):
            pen.icon(icons.cross, 0, 0, 180, DAMAGE)
            if hand is hurt.guard.hands[-1]:
                x = -outward(hand) * BESIDE
                pen.text(f"-{hurt.damage}", x, 0, 84, DAMAGE, room=170, slant=SLANT)


def draw_joint_strike(pen: Pen, hit: Hit, age: int, showing: bool) -> None:
    """Draw a joint strike's damage across the divider, since it belongs to both players.

    While the last one is still `showing`, the number does not pop in again.
    """
    with pen.at(
        HALF, JOINT_Y, 1 if showing else _pop(age), angle=-6, alpha=fading(age, JOINT_TICKS)
    ):
        pen.text(str(hit.damage), 0, 0, 300, JOINT_NUMBER, room=520, slant=SLANT)
        pen.text(phrases.JOINT_STRIKE, 0, 176, 76, JOINT_WORDS, slant=SLANT)


def draw_joins(pen: Pen, player: int, age: int) -> None:
    """Draw the words that announce the second player, who joined `age` ticks ago."""
    with pen.at(0, 270, out_back(progress(age, 0, 12)), angle=-4, alpha=fading(age, JOINS_TICKS)):
        pen.text(phrases.JOINS, 0, 0, 96, team(player, ink=5), room=800, slant=SLANT)


def _leaving_the_ring(pen: Pen, hand: Hand, age: int) -> AbstractContextManager[None]:
    """Move the pen off a hand's ring at once, since the next ring may already be closing there."""
    gone = out_cubic(progress(age, 3, 16))
    x, y = outward(hand) * (RING_X + 30 * gone), RING_Y + 130 * gone
    return pen.at(x, y, _pop(age) - 0.3 * gone, alpha=fading(age, VERDICT_TICKS))


def _pop(age: int) -> float:
    return mix(1.35, 1, out_back(progress(age, 0, 9)))
