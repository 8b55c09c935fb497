"""Punches as untrained people throw them: from any guard or none, tidy or wild."""

from collections.abc import Callable

from attrs import evolve

from sensors.motion.arm import Stroke, pose
from sensors.motion.gestures import Move
from sensors.motion.repertoire import GUARD, HANGING, REPERTOIRE, STANCE, Style
from sensors.motion.samples import Floats

Mover = Callable[[Style, Floats], list[Stroke]]
GUARDS = (
    GUARD,
    pose((0, -62), (35, 72), 90),
    pose((-15, -30), (50, 72), 90),
    pose((-60, -45), (30, 85), 90),
    pose((0, -10), (45, 75), 90),
)
"""Guard postures: in front, at the chin, over the face, beside the head, and high."""
RESTS = (STANCE, STANCE, HANGING, pose((-20, -88), (15, -10), 90), pose((-20, -105), (10, 5), 90))
"""Resting postures: at the chest, hanging, at the waist, and drawn back by the hip."""


def deliver(style: Style, kind: Move, home: Floats, target: Floats, out: Stroke) -> list[Stroke]:
    """Return a punch's two strokes: out to `target`, timed as `out` is, and back near `home`."""
    strike = style.stroke(target, out.seconds, out.overlap, style.between(1, 1.8))
    back = style.between(0.25, 0.65)
    held = style.between(0, 1) ** 4 * 0.6
    return [evolve(strike, punch=kind), style.stroke(style.near(home), back, 0.25 * back - held)]


def _straight(style: Style, home: Floats) -> list[Stroke]:
    """Return a straight at any height from ribs to face, often elbow up and never locked."""
    turn, aim, height = style.between(0, 45), style.between(-22, 32), style.between(-22, 36)
    flare, droop = style.between(0, 1) ** 2 * 35, style.between(-4, 22)
    upper_arm, forearm = (aim - flare, height - droop), (aim + flare, height + droop)
    target = pose(upper_arm, forearm, 0, turn=turn, lean=style.between(0, 16))
    cocked = pose((-45, -55), (10, 30), 0, turn=-18) - home
    drawn = home + max(0, style.between(-1.2, 1)) * cocked
    out = Stroke(target, style.between(0.18, 0.46), overlap=0.08)
    wind_up = style.stroke(drawn, style.between(0.2, 0.4))
    return [wind_up, *deliver(style, Move.STRAIGHT, home, target, out)]


def _hook(style: Style, home: Floats) -> list[Stroke]:
    tight, height = style.between(0, 1), style.between(-22, 15)
    wide = pose((-80, -25), (style.between(-85, 5), style.between(-15, 35)), 0, turn=-15)
    drawn = style.near(wide + 0.75 * tight * (home - wide))
    forearm = style.between(60, 120), height + style.between(0, 25)
    target = pose((style.between(-25, 40), height), forearm, 0, turn=style.between(15, 60))
    out = Stroke(target, style.between(0.24, 0.48), overlap=style.between(0.06, 0.16))
    wind_up = style.stroke(drawn, style.between(0.22, 0.45))
    return [wind_up, *deliver(style, Move.HOOK, home, target, out)]


def _uppercut(style: Style, home: Floats) -> list[Stroke]:
    low = pose((-10, style.between(-115, -85)), (15, style.between(-45, 10)), 0, turn=-12, rise=-6)
    upper_arm = style.between(0, 30), style.between(-25, 30)
    target = pose(upper_arm, (25, style.between(55, 95)), 0, turn=style.between(15, 45), rise=4)
    out = Stroke(target, style.between(0.22, 0.42), overlap=style.between(0.04, 0.14))
    wind_up = style.stroke(style.near(low), style.between(0.24, 0.45))
    return [wind_up, *deliver(style, Move.UPPERCUT, home, target, out)]


def _lift(style: Style, home: Floats) -> list[Stroke]:
    """Return the strokes of a hand put up or held out to the side, as in class or a star jump."""
    height = style.between(-10, 85)
    bearing = -90 if height < 50 else style.between(-90, -20)
    there = style.near(pose((bearing, height), (bearing, height + style.between(0, 30)), 0))
    up = style.stroke(there, style.between(0.35, 0.9))
    return [up, style.stroke(home, style.between(0.35, 0.9), -(style.between(0, 1) ** 2))]


PUNCH_MOVES: dict[str, Mover] = {
    "straight": _straight,
    "hook": _hook,
    "uppercut": _uppercut,
    "flail": REPERTOIRE["flail"],
}
OTHER_MOVES: dict[str, Mover] = {
    "lift": _lift,
    **{
        name: REPERTOIRE[name]
        for name in ("wave", "clap", "walk", "jog", "bounce", "reach", "fidget", "sweep", "cheer")
    },
}
