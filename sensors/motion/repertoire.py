"""The moves that a made-up arm knows, each a few strokes that never come out the same twice."""

from collections.abc import Callable

import numpy as np
from attrs import evolve, frozen

from sensors.motion.arm import Stroke, pose
from sensors.motion.gestures import Move
from sensors.motion.samples import Floats

HANGING = pose((0, -87), (0, -84), 90)
STANCE = pose((-10, -70), (15, 25), 55)
GUARD = pose((0, -55), (15, 78), 90)
ON_HEAD = pose((-70, 40), (90, 25), 0)
ON_TUMMY = pose((-20, -75), (80, -5), 90)

_SPREAD = pose((10, 9), (10, 8), 22, turn=6, lean=2, rise=1.5)
"""How much each joint differs between people."""


@frozen
class Style:
    """The random details of simulated moves. `variety` is 0 for none, 1 for all kinds of people."""

    rng: np.random.Generator
    variety: float

    def between(self, low: float, high: float) -> float:
        """Draw a number from `low` to `high`, kept nearer to the middle the lower `variety` is."""
        return (low + high) / 2 + self.variety * (high - low) * self.rng.uniform(-0.5, 0.5)

    def near(self, posture: Floats) -> Floats:
        """Return the posture with a random change to each joint."""
        return posture + self.variety * _SPREAD * self.rng.normal(size=_SPREAD.shape)

    def stroke(self, to: Floats, seconds: float, overlap: float = 0, snap: float = 1) -> Stroke:
        """Make a stroke whose joints are slightly out of time, which bends its path."""
        timing = np.exp(0.16 * self.variety * self.rng.normal(size=_SPREAD.shape))
        return Stroke(to, seconds, overlap, np.maximum(snap * timing, 0.8))


def _strike(style: Style, kind: Move, home: Floats, out: Stroke) -> list[Stroke]:
    out = style.stroke(style.near(out.to), out.seconds, out.overlap, style.between(1.0, 2.0))
    back = style.between(0.24, 0.62)
    return [evolve(out, punch=kind), style.stroke(home, back, back * style.between(-0.15, 0.4))]


def _straight(style: Style, home: Floats) -> list[Stroke]:
    turn, lean = style.between(0, 35), style.between(0, 18)
    drawn = home + style.between(0, 1) * pose((0, -14), (0, -8), 0, turn=-6)
    target = pose((-5, -8), (0, 4), style.between(-20, 70), turn=turn, lean=lean)
    out = Stroke(target, style.between(0.22, 0.42), overlap=0.08)
    return [style.stroke(drawn, 0.22), *_strike(style, Move.STRAIGHT, home, out)]


def _hook(style: Style, home: Floats) -> list[Stroke]:
    """Throw a hook, anywhere from a beginner's wide swing to a boxer's turn of the trunk."""
    roll, tight = style.between(-15, 75), style.between(0, 1)
    wide = pose((-65, -30), (style.between(-45, 10), 15), roll + 10, turn=-12)
    drawn = style.near(wide + 0.7 * tight * (home - wide))
    forearm = (style.between(45, 85), 8)
    target = pose((-25 * tight, -8), forearm, roll, turn=style.between(15, 45) + 25 * tight)
    out = Stroke(target, style.between(0.3, 0.52), overlap=style.between(0.1, 0.24))
    return [style.stroke(drawn, style.between(0.32, 0.5)), *_strike(style, Move.HOOK, home, out)]


def _uppercut(style: Style, home: Floats) -> list[Stroke]:
    """Throw an uppercut, anywhere from a scoop from the hip to a short lift with a bent elbow."""
    roll, tight = style.between(95, 175), style.between(0, 1)
    low = style.near(pose((-5, -105), (10, -40 + 55 * tight), roll - 20, turn=-10, rise=-5))
    target = pose((5, style.between(-30, 15)), (10, style.between(40, 80)), roll, turn=25, rise=4)
    out = Stroke(target, style.between(0.28, 0.5), overlap=style.between(0.08, 0.22))
    return [style.stroke(low, style.between(0.3, 0.5)), *_strike(style, Move.UPPERCUT, home, out)]


def _flail(style: Style, home: Floats) -> list[Stroke]:
    """Six short straights, from three to five a second."""
    cycle = style.between(0.2, 0.34)
    chest = style.near(STANCE)
    reach = style.near(pose((0, -10), (5, 5), 30)) - chest
    strokes = [style.stroke(chest, 0.5)]
    for _ in range(6):
        target = chest + reach * cycle * style.between(2.0, 3.0)
        out = style.stroke(target, 0.68 * cycle, 0.18 * cycle, style.between(1.0, 1.4))
        strokes += [evolve(out, punch=Move.STRAIGHT), Stroke(chest, 0.68 * cycle, 0.18 * cycle)]
    return [*strokes, style.stroke(home, 0.5)]


def _go_to(posture: Floats, quickest: float) -> Callable[[Style, Floats], list[Stroke]]:
    def move(style: Style, home: Floats) -> list[Stroke]:
        # The further the forearm has to swing, the longer it takes.
        seconds = quickest + 0.0014 * abs(posture[3] - home[3])
        return [style.stroke(style.near(posture), seconds * style.between(0.85, 1.7))]

    return move


def _to_and_fro(style: Style, home: Floats, one: Stroke, other: Stroke) -> list[Stroke]:
    return [style.stroke(other.to, 0.7), *[one, other] * 4, style.stroke(home, 0.7)]


def _wave(style: Style, home: Floats) -> list[Stroke]:
    # With a bearing of 90, a change of elevation swings the forearm from side to side.
    middle = style.near(pose((-45, style.between(-50, 30)), (85, 90), 90))
    swing = pose((0, 4), (0, -style.between(12, 35)), 0)
    beat = style.between(0.16, 0.34)
    one, other = (Stroke(middle + way * swing, 1.4 * beat, 0.4 * beat) for way in (1, -1))
    return _to_and_fro(style, home, one, other)


def _clap(style: Style, home: Floats) -> list[Stroke]:
    together = style.near(pose((0, -65), (35, style.between(5, 55)), 90))
    apart = together - style.between(0.4, 1.5) * pose((12, 0), (25, 0), 0)
    beat = style.between(0.13, 0.25)
    meet = Stroke(together, beat, overlap=0.3 * beat, snap=style.between(1.5, 3))
    return _to_and_fro(style, home, meet, Stroke(apart, 1.3 * beat))


def _gait(style: Style, home: Floats, middle: Floats, swing: Floats, step: float) -> list[Stroke]:
    dip = pose((0, 0), (0, 0), 0, rise=-4)
    middle = style.near(middle)
    path = [middle + swing, middle + dip, middle - swing, middle + dip] * 3
    steps = [Stroke(posture, step, overlap=step / 2) for posture in path]
    return [style.stroke(middle, 0.8), *steps, style.stroke(home, 0.8)]


def _walk(style: Style, home: Floats) -> list[Stroke]:
    swing = style.between(0.4, 1.4) * pose((0, 15), (0, 24), 0, turn=4)
    return _gait(style, home, HANGING, swing, style.between(0.42, 0.65))


def _jog(style: Style, home: Floats) -> list[Stroke]:
    swing = style.between(0.5, 1.2) * pose((0, 18), (5, 18), 0, turn=6)
    return _gait(style, home, pose((0, -95), (20, 0), 90), swing, style.between(0.32, 0.42))


def _bounce(style: Style, home: Floats) -> list[Stroke]:
    """Bounce on the toes, with the jolt of each landing."""
    hop = style.between(0.3, 1.7) * pose((0, 4), (0, 6), 0, lean=4, rise=8)
    beat, landing = style.between(0.17, 0.3), style.between(1, 2.4)
    up = Stroke(home + hop, 1.3 * beat, 0.3 * beat)
    return [up, Stroke(home, 1.3 * beat, 0.3 * beat, landing)] * 4


def _anywhere(style: Style) -> Floats:
    upper_arm = (style.between(-70, 30), style.between(-80, 60))
    forearm = (style.between(-30, 90), upper_arm[1] + style.between(0, 110))
    return pose(upper_arm, forearm, style.between(0, 150))


def _reach(style: Style, home: Floats) -> list[Stroke]:
    """An unhurried hand going anywhere: to a cup, a shelf or an itch."""
    there = style.stroke(_anywhere(style), style.between(0.6, 1.1))
    return [there, style.stroke(home, style.between(0.55, 1.1), -style.between(0, 0.6))]


def _fidget(style: Style, home: Floats) -> list[Stroke]:
    """Shaking out, twisting, knocking or drumming: small and quick, in any direction."""
    middle = style.near(home + style.between(0, 1) * (HANGING - home))
    beat = style.between(0.09, 0.3)
    reach = pose((25, 25), (60, 60), 250) * beat * style.between(0.3, 1)
    swing = reach * style.rng.uniform(-1, 1, size=reach.shape)
    one, other = (Stroke(middle + way * swing, 1.4 * beat, 0.4 * beat) for way in (1, -1))
    return _to_and_fro(style, home, one, other)


def _sweep(style: Style, home: Floats) -> list[Stroke]:
    """Broad gestures that flow into each other: a swipe, a circle, a cheer."""
    stops = [*(_anywhere(style) for _ in range(3)), home]
    return [style.stroke(stop, style.between(0.65, 1.0), style.between(0, 0.3)) for stop in stops]


def _cheer(style: Style, home: Floats) -> list[Stroke]:
    """A straight arm, swung up from the side and down again."""
    bearing, height = style.between(-90, 10), style.between(10, 85)
    down = style.near(pose((bearing, -87), (bearing, -84), 60))
    up = style.near(pose((bearing, height), (bearing, height + 10), 60))
    seconds = style.between(0.65, 1.2)
    swings = (style.stroke(to, seconds, style.between(-0.1, 0.2)) for to in (up, down))
    return [style.stroke(down, 0.8), *swings, style.stroke(home, 0.7)]


def _pull_back(style: Style, home: Floats) -> list[Stroke]:
    """The arm goes out slowly and is snatched back."""
    out = style.stroke(style.near(pose((0, -10), (5, 5), 20)), 0.9)
    return [out, style.stroke(home, style.between(0.24, 0.5), overlap=-0.4)]


REPERTOIRE: dict[str, Callable[[Style, Floats], list[Stroke]]] = {
    "straight": _straight,
    "hook": _hook,
    "uppercut": _uppercut,
    "flail": _flail,
    "raise": _go_to(GUARD, 0.2),
    "lower": _go_to(STANCE, 0.2),
    "hang": _go_to(HANGING, 0.3),
    "wave": _wave,
    "clap": _clap,
    "walk": _walk,
    "jog": _jog,
    "bounce": _bounce,
    "reach": _reach,
    "fidget": _fidget,
    "sweep": _sweep,
    "cheer": _cheer,
    "pull_back": _pull_back,
}
"""The moves by name. Each returns its strokes, given the posture that the arm is in."""

WARM_UP_MOVES = {"head": _go_to(ON_HEAD, 0.5), "tummy": _go_to(ON_TUMMY, 0.5)}
"""The warm-up's moves, kept apart from `REPERTOIRE`, on which the detector is fitted."""
