"""The rests, blocks and children's punches that a camera must tell apart, for a made-up arm."""

from collections.abc import Sequence

from attrs import evolve

from sensors.motion.arm import Stroke, pose
from sensors.motion.gestures import Move
from sensors.motion.lab.loose_moves import PUNCH_MOVES, Mover, deliver
from sensors.motion.repertoire import HANGING, STANCE, Style
from sensors.motion.samples import Floats

CHIN = pose((0, -74), (30, 60), 90)
RESTS = {
    "sides": (HANGING,),
    "chest": (STANCE, STANCE, pose((-20, -88), (15, -10), 90), pose((-20, -105), (10, 5), 90)),
    "chin": (
        CHIN,
        pose((-10, -80), (40, 70), 90),
        pose((-40, -60), (55, 45), 90),
        pose((0, -55), (15, 45), 90),
        pose((0, -62), (35, 75), 90),
    ),
}
GUARDS = (
    pose((0, -32), (20, 82), 90),
    pose((-15, -28), (50, 72), 90),
    pose((-60, -28), (30, 85), 90),
    pose((-80, -10), (60, 80), 90),
    pose((0, -10), (45, 75), 90),
    pose((-25, 20), (80, 28), 90),
    pose((-10, 5), (10, 130), 90),
)
"""Guards: before the cheek and the face, beside the head twice, high, a forearm and an elbow."""
PARRIES = (
    pose((10, -55), (50, 58), 90),
    pose((-45, -50), (-35, 68), 90),
    pose((-20, -55), (-10, 35), 90),
    pose((-5, -72), (25, -40), 90),
    pose((-15, -55), (-5, -45), 90),
)
"""Blocks below the head: one inwards, two outwards and two downwards."""
ACROSS = pose((45, -35), (135, 35), 90)
"""A fist by the other shoulder, where a martial artist's block begins."""
CHAMBERS = (
    pose((-15, -75), (10, 55), 0),
    pose((-25, -105), (5, 15), 0, turn=-12),
    pose((-75, -25), (10, 70), 0, turn=-15),
    pose((-40, -55), (15, 70), 0, turn=-8),
)
"""Postures that a fist passes through on its way from the side: chin, ribs, ear and shoulder."""


def one_of(style: Style, postures: Sequence[Floats]) -> Floats:
    """Return a posture near one of these, chosen at random."""
    return style.near(postures[int(style.rng.integers(len(postures)))])


def block(style: Style, home: Floats, posture: Floats, held_s: float) -> list[Stroke]:
    """Return the strokes of a block: quickly to `posture`, a hold, and back."""
    flinch = pose((0, 0), (0, 0), 0, turn=style.between(-15, 20), lean=style.between(-8, 2))
    seconds = style.between(0.17, 0.5) + 0.0006 * abs(posture[3] - home[3])
    up = style.stroke(posture + flinch, seconds, snap=style.between(1, 1.4))
    back = style.stroke(home, style.between(0.3, 0.6), -held_s)
    if posture[1] < -45 and style.rng.random() < 0.5:
        return [style.stroke(style.near(ACROSS), style.between(0.3, 0.55)), up, back]
    return [up, back]


def _jab(style: Style, home: Floats) -> list[Stroke]:
    """Return a short straight with no wind-up, whose elbow stays low."""
    aim, height, bend = style.between(-12, 25), style.between(-25, 25), style.between(5, 30)
    turn = style.between(0, 25)
    target = pose((aim, height - bend), (aim + 5, height + bend), 0, turn=turn, lean=4)
    out = style.stroke(target, style.between(0.22, 0.38), snap=style.between(1, 1.4))
    back = style.stroke(home, style.between(0.28, 0.45), style.between(0, 0.1))
    return [evolve(out, punch=Move.STRAIGHT), back]


def _swing(style: Style, home: Floats) -> list[Stroke]:
    """Return a straight that is thrown in one swing, with no pause on the way."""
    _, out, back = PUNCH_MOVES["straight"](style, home)
    lift_s = style.between(0.2, 0.4)
    through = home + style.between(0.3, 1.1) * (one_of(style, CHAMBERS) - home)
    overlap = style.between(0.3, 0.7) * min(lift_s, out.seconds)
    return [style.stroke(through, lift_s), evolve(out, overlap=overlap), back]


def _roundhouse(style: Style, home: Floats) -> list[Stroke]:
    """Return a wide hook with an arm that is nearly straight."""
    height, bend = style.between(-15, 20), style.between(15, 75)
    wide = style.near(pose((-85, -35), (-85 + bend, -20), 0, turn=-20))
    across = style.between(5, 45)
    target = pose((across, height), (across + bend, height + 10), 0, turn=style.between(15, 50))
    out = Stroke(target, style.between(0.28, 0.48), overlap=style.between(0.1, 0.2))
    wind_up = style.stroke(wide, style.between(0.25, 0.45))
    return [wind_up, *deliver(style, Move.HOOK, home, target, out)]


def _tight_hook(style: Style, home: Floats) -> list[Stroke]:
    """Return a boxer's hook: the elbow goes out and up, and the trunk brings the fist round."""
    out_wide = pose((-60, style.between(-50, -20)), (style.between(-20, 25), 35), 0, turn=-8)
    upper_arm = style.between(-45, 0), style.between(-15, 15)
    forearm = style.between(45, 85), style.between(0, 35)
    target = pose(upper_arm, forearm, 0, turn=style.between(20, 50))
    out = style.stroke(target, style.between(0.2, 0.34), style.between(0.08, 0.15), 1.2)
    back = style.stroke(style.near(home), style.between(0.3, 0.5), style.between(0, 0.1))
    wind_up = style.stroke(style.near(out_wide), style.between(0.2, 0.35))
    return [wind_up, evolve(out, punch=Move.HOOK), back]


def _short_uppercut(style: Style, home: Floats) -> list[Stroke]:
    """Return an uppercut that ends at the chest or the chin, and comes straight back."""
    low = pose((-12, style.between(-125, -90)), (15, style.between(-55, 0)), 0, turn=-14, rise=-6)
    upper_arm = style.between(5, 35), style.between(-62, -20)
    forearm = style.between(10, 45), style.between(20, 75)
    target = pose(upper_arm, forearm, 0, turn=style.between(15, 45), lean=5, rise=3)
    out = style.stroke(target, style.between(0.18, 0.32), style.between(0.03, 0.1), 1.3)
    back = style.stroke(style.near(home), style.between(0.3, 0.55), style.between(-0.05, 0.08))
    wind_up = style.stroke(style.near(low), style.between(0.22, 0.45))
    return [wind_up, evolve(out, punch=Move.UPPERCUT), back]


def flurry(style: Style, home: Floats, cycle_s: float = 0) -> list[Stroke]:
    """Return from two to six straights by one hand, each `cycle_s` after the last."""
    cycle_s = cycle_s or 0.25 + 0.35 * style.between(0, 1) ** 2
    drawn = home if home[3] > 0 else one_of(style, (STANCE, CHIN))
    reach = style.near(pose((0, -5), (5, 10), 30, turn=12)) - drawn
    strokes = [style.stroke(drawn, 0.4)]
    for _ in range(style.rng.integers(2, 7)):
        target = drawn + reach * style.between(0.7, 1)
        out = style.stroke(target, 0.64 * cycle_s, 0.14 * cycle_s, style.between(1, 1.4))
        back = Stroke(drawn + reach * style.between(0, 0.2), 0.64 * cycle_s, 0.14 * cycle_s)
        strokes += [evolve(out, punch=Move.STRAIGHT), back]
    return [*strokes, style.stroke(home, 0.5)]


def _not_held(mover: Mover) -> Mover:
    """Return the punch with no pause at its end. A bent arm that stays at the head is a block."""

    def move(style: Style, home: Floats) -> list[Stroke]:
        *out, back = mover(style, home)
        return [*out, evolve(back, overlap=max(0, back.overlap))]

    return move


PUNCHING: dict[str, Mover] = {
    "straight": PUNCH_MOVES["straight"],
    "hook": _not_held(PUNCH_MOVES["hook"]),
    "uppercut": _not_held(PUNCH_MOVES["uppercut"]),
    "tight hook": _tight_hook,
    "jab": _jab,
    "swing": _swing,
    "roundhouse": _not_held(_roundhouse),
    "short uppercut": _short_uppercut,
    "flurry": flurry,
}
