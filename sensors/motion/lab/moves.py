"""Every move that a made-up person may make, in each of the ways in which people make it."""

from collections.abc import Sequence

from attrs import evolve

from sensors.motion.arm import Stroke, pose
from sensors.motion.gestures import Move
from sensors.motion.lab import loose_moves
from sensors.motion.lab.loose_moves import Mover
from sensors.motion.repertoire import REPERTOIRE, STANCE, Style
from sensors.motion.samples import Floats


def _other_hand(style: Style, home: Floats) -> list[Stroke]:
    """Return the strokes of an arm that the trunk takes along while the other arm punches."""
    effort = style.between(0.3, 1)
    turned = home + effort * pose((-12, -14), (0, -12), 0, turn=-50, lean=8)
    there = style.stroke(turned, style.between(0.2, 0.45), snap=style.between(1, 1.8))
    return [there, style.stroke(home, style.between(0.3, 0.6), style.between(-0.1, 0.1))]


def _knock(style: Style, home: Floats) -> list[Stroke]:
    """Return the strokes of a knock on a door or a table, made from the elbow."""
    there = style.near(pose((0, style.between(-70, -20)), (10, style.between(0, 70)), 40))
    lifted = there + style.between(0.3, 1) * pose((0, 0), (0, 28), 0)
    beat = style.between(0.11, 0.22)
    beats = Stroke(there, beat, 0.2 * beat), Stroke(lifted, 1.2 * beat)
    return [style.stroke(lifted, 0.7), *beats, style.stroke(home, 0.7)]


def _bob(style: Style, home: Floats) -> list[Stroke]:
    """A boxer who waits on the toes, pumping the fist a few centimetres in time with the feet."""
    reach = style.near(pose((0, -10), (5, 5), 0)) - style.near(STANCE)
    reach = reach * style.between(0.04, 0.2) + style.between(0, 1) * pose((0, 0), (0, 0), 0, rise=7)
    beat = style.between(0.14, 0.25)
    strokes: list[Stroke] = []
    for _ in range(4):
        there = home + style.between(0.5, 1.3) * reach
        strokes += (style.stroke(to, 1.25 * beat, 0.25 * beat) for to in (there, home))
    return strokes


def _push(style: Style, home: Floats) -> list[Stroke]:
    """A soft straight that flows up to the chest, out and back, with no pause anywhere."""
    chest = style.near(pose((-20, style.between(-100, -55)), (10, style.between(10, 65)), 0))
    droop, aim = style.between(0, 25), style.between(-15, 15)
    target = pose((aim - droop, -droop), (aim + 10, style.between(-8, 22)), 0, turn=30 - droop)
    out, back = style.between(0.3, 0.55), style.between(0.35, 0.7)
    strike = style.stroke(target, out, style.between(0.05, 0.25), style.between(1.3, 2.4))
    return [
        style.stroke(chest, style.between(0.35, 0.7)),
        evolve(strike, punch=Move.STRAIGHT),
        style.stroke(home, back, back * style.between(0.1, 0.35), style.between(0.8, 1)),
    ]


def _drive(style: Style, home: Floats) -> list[Stroke]:
    """An uppercut that is aimed first, and then driven up along the forearm."""
    steep, inwards = style.between(35, 80), style.between(0, 35)
    low = pose((-15, style.between(-115, -75)), (inwards, steep - style.between(15, 65)), 0)
    upper_arm = style.between(0, 25), style.between(-25, steep - 35)
    target = pose(upper_arm, (inwards, steep), 0, turn=style.between(10, 55), lean=5, rise=8)
    out = Stroke(target, style.between(0.22, 0.42), overlap=style.between(0.05, 0.16))
    wind_up = style.stroke(style.near(low), style.between(0.25, 0.5))
    return [wind_up, *loose_moves.deliver(style, Move.UPPERCUT, home, target, out)]


def _swing(style: Style, home: Floats) -> list[Stroke]:
    """A hook with a long arm or a low elbow, which may start down by the hip."""
    bearing, bend, low = style.between(-115, -55), style.between(10, 95), style.between(0, 1)
    drawn = style.near(pose((bearing, -25 - 45 * low), (bearing + bend, style.between(-40, 30)), 0))
    bearing, bend = style.between(-30, 25), style.between(25, 90)
    forearm = bearing + bend, style.between(-10, 20) + 15 * low
    target = pose((bearing, -35 * low), forearm, 0, turn=style.between(10, 55))
    out = Stroke(target, style.between(0.28, 0.52), overlap=style.between(0, 0.16))
    wind_up = style.stroke(drawn, style.between(0.3, 0.6))
    return [wind_up, *loose_moves.deliver(style, Move.HOOK, home, target, out)]


def _loop(style: Style, home: Floats) -> list[Stroke]:
    """A tight hook with no wind-up: the elbow lifts as the trunk turns."""
    raised = style.near(pose((-25, -55), (style.between(-10, 20), style.between(35, 75)), 0))
    upper_arm = style.between(-45, -5), style.between(-15, 15)
    forearm = style.between(40, 75), style.between(-20, 15)
    target = pose(upper_arm, forearm, 0, turn=style.between(35, 75), lean=style.between(0, 15))
    out = Stroke(target, style.between(0.3, 0.5), overlap=style.between(0.05, 0.2))
    wind_up = style.stroke(raised, style.between(0.25, 0.45))
    return [wind_up, *loose_moves.deliver(style, Move.HOOK, home, target, out)]


def _arc(style: Style, home: Floats) -> list[Stroke]:
    """A long, shallow hook: it sets off forwards, and curves in with the elbow lifted and bent."""
    raised = style.near(pose((-15, -62), (style.between(-15, 10), style.between(35, 80)), 0))
    inwards, bend = style.between(20, 45), style.between(40, 75)
    upper_arm, forearm = (inwards - bend, style.between(-15, 15)), (inwards, style.between(-20, 15))
    target = pose(upper_arm, forearm, 0, turn=style.between(15, 40), lean=style.between(0, 18))
    out = Stroke(target, style.between(0.3, 0.52), overlap=style.between(0.05, 0.2))
    wind_up = style.stroke(raised, style.between(0.25, 0.45))
    return [wind_up, *loose_moves.deliver(style, Move.HOOK, home, target, out)]


def _applaud(style: Style, home: Floats) -> list[Stroke]:
    """Claps that are wide and hard, at any height."""
    upper_arm = style.between(-10, 25), style.between(-80, -25)
    together = pose(
        upper_arm, (style.between(25, 55), style.between(0, 65)), style.between(60, 120)
    )
    apart = together - pose(
        (style.between(5, 35), 0), (style.between(20, 60), style.between(-15, 20)), 0
    )
    beat = style.between(0.13, 0.26)
    beats = Stroke(together, beat, 0.2 * beat), Stroke(apart, 1.3 * beat)
    return [style.stroke(apart, 0.7), *beats, style.stroke(home, style.between(0.5, 0.9))]


def _scoop(style: Style, home: Floats) -> list[Stroke]:
    """An uppercut that goes forwards as much as up, with the elbow held at one angle."""
    height, bend, inwards = style.between(-135, -90), style.between(45, 110), style.between(0, 30)
    drawn = style.near(pose((-10, height), (inwards, height + bend), 0, turn=-12, rise=-5))
    height = style.between(-55, 0)
    forearm = inwards, max(height + bend + style.between(-10, 25), style.between(25, 50))
    target = pose((10, height), forearm, 0, turn=style.between(5, 40), rise=3)
    out = Stroke(target, style.between(0.24, 0.45), overlap=style.between(0, 0.15))
    wind_up = style.stroke(drawn, style.between(0.3, 0.6))
    return [wind_up, *loose_moves.deliver(style, Move.UPPERCUT, home, target, out)]


MOVES: dict[str, Sequence[Mover]] = {
    **{name: [move] for name, move in (REPERTOIRE | loose_moves.OTHER_MOVES).items()},
    "straight": [REPERTOIRE["straight"], loose_moves.PUNCH_MOVES["straight"], _push],
    "hook": [REPERTOIRE["hook"], loose_moves.PUNCH_MOVES["hook"], _swing, _loop, _arc],
    "uppercut": [REPERTOIRE["uppercut"], loose_moves.PUNCH_MOVES["uppercut"], _scoop, _drive],
    "other_hand": [_other_hand],
    "knock": [_knock],
    "bob": [_bob],
    "clap": [REPERTOIRE["clap"], _applaud, _applaud],
}
"""The ways in which each move may be done, by the move's name."""
