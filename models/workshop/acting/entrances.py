"""How each rival comes to the mark. An entrance ends on the first frame of that body's stance."""

import math

from attrs import evolve

from game.animation.contract import WALK_ON_FRAMES
from game.animation.poses import eased
from models.workshop.acting.gestures import bowing, pointing, stamping
from models.workshop.acting.stances import STANCES
from models.workshop.figures import (
    BEHIND_BACK,
    ON_HIP,
    TOGETHER,
    Movement,
    apart,
    bounce,
    figure,
    fist,
    hanging,
    keys_of,
    paw,
    stretched,
    wave,
)
from models.workshop.poses import STANCE, nudged, plus
from models.workshop.posing import ArmPose, Clip, KeyPose

ARRIVED = 60
Keys = dict[int, KeyPose]


def _behind(pose: KeyPose, right: tuple[float, float], left: tuple[float, float]) -> KeyPose:
    """Return the pose with each foot so far (back, up), and the body carried between them."""
    carried = 0, -(right[0] + left[0]) / 2, min(right[1], left[1])
    return evolve(
        nudged(pose, carried, right=carried, left=carried),
        right_foot=plus(pose.right_foot, (0, -right[0], right[1])),
        left_foot=plus(pose.left_foot, (0, -left[0], left[1])),
    )


def _striding(share: float, strides: int, distance: float, height: float) -> tuple[float, float]:
    """Return how far back and up a foot is, when it has taken a share of its strides."""
    done, part = divmod(share * strides, 1)
    travelled = (done + eased(1.3 * part - 0.15)) / strides
    return distance * (1 - travelled), height * math.sin(math.pi * part)


def _hopping(body: Movement, hops: int, distance: float, height: float) -> Keys:
    def at(t: float) -> KeyPose:
        foot = _striding(t, hops, distance, height)
        return _behind(body(t), foot, foot)

    return keys_of(at, ARRIVED)


def _walking(body: Movement, strides: int, distance: float, height: float) -> Keys:
    def foot(t: float, late: int) -> tuple[float, float]:
        done, part = divmod(t * strides, 1)
        share = (done + min(1, max(0, 2 * part - late))) / strides
        return _striding(share, strides, distance, height)

    return keys_of(lambda t: _behind(body(t), foot(t, 0), foot(t, 1)), ARRIVED)


def _holding(pose: KeyPose, start: int, end: int) -> Keys:
    return {start: pose, end: nudged(pose, hips=(0, 0, -0.012))}


def _anyone() -> Keys:
    """They loosen their neck, and knock their gloves together twice."""

    def loosening(t: float) -> KeyPose:
        hips = 0, -0.04, -0.12 + 0.05 * bounce(t, 2)
        return figure(hips, (0, 8, 5 * wave(t)), (0, 0, 20 * wave(t)), hanging(0.33, 0.16, -0.5))

    wide = figure((0, -0.06, -0.09), (0, 10, 0), (0, 0, 0), fist(0.42, 0.33, -0.08))
    shut = figure((0, -0.09, -0.15), (0, 24, 0), (0, 8, 0), TOGETHER)
    return keys_of(loosening, 56) | {72: wide, 81: shut, 98: wide, 107: shut}


def _pip() -> Keys:
    """He bounds in as an aeroplane, and poses as if he had already won."""
    feet = apart(-0.05)

    def flying(t: float) -> KeyPose:
        hips, bank = (0, -0.05, -0.2 + 0.14 * bounce(t, 2)), 20 * wave(t)
        return figure(hips, (0, 8, bank), (0, -8, bank), stretched(0.86, 0, 0), feet=feet)

    hero = stretched(0.46, 0.05, 0.56), ON_HIP
    posing = figure((0.05, 0.02, -0.1), (12, -10, -5), (0, -14, -12), *hero, feet=feet)
    return _hopping(flying, 2, 1.7, 0.25) | _holding(posing, 74, 114)


def _mochi() -> Keys:
    """He waddles in with his arms wide, and stamps."""

    def waddling(t: float) -> KeyPose:
        rock = -13 * wave(t, 2)
        arm = stretched(0.72, 0.2, -0.26)
        return figure((0, -0.05, -0.2), (0, 4, rock), (0, -4, rock), arm, feet=apart(0.15))

    return _walking(waddling, 2, 1, 0.16) | keys_of(stamping, 54, 68)


def _ziggy() -> Keys:
    """He marches in drumming, and counts the band in over his head."""
    feet = apart(-0.06)

    def marching(t: float) -> KeyPose:
        right, left = (paw(0.22, 0.42, -0.18 + way * wave(t, 2)) for way in (0.18, -0.18))
        head = 0, 14 * wave(t, 2), 0
        return figure((0, 0, -0.11), (10 * wave(t, 2), -4, 0), head, right, left, feet=feet)

    def counting(t: float) -> KeyPose:
        gap = bounce(t, 2, 0.5)
        arm = ArmPose((0.13 + 0.26 * gap, 0.22, 0.58), (1, 0, 0), (0.3, -1, 0), (0, 0, 0.07))
        return figure((0, 0, -0.17 + 0.05 * gap), (0, -4, 0), (0, -10, 0), arm, feet=feet)

    return _walking(marching, 2, 1.2, 0.3) | keys_of(counting, 46, 70)


def _nana() -> Keys:
    """She shuffles in with a bad back, cracks it straight, and turns out to have muscles."""
    feet = apart(-0.08)

    def shuffling(t: float) -> KeyPose:
        arms = hanging(0.26, 0.3, -0.4), BEHIND_BACK
        return figure((0, -0.2, -0.14), (0, 54, 3 * wave(t, 2)), (0, 8, 8), *arms, feet=feet)

    arched = figure((0, 0.1, -0.07), (0, -26, 0), (0, -26, 0), ON_HIP, feet=feet)
    flexing = figure((0, 0, -0.1), (0, 2, 7), (0, 0, 12), _BICEPS, feet=feet)
    return _walking(shuffling, 4, 0.8, 0.05) | _holding(arched, 72, 84) | _holding(flexing, 94, 116)


def _disco() -> Keys:
    """He struts in, spins, and points to the sky."""
    feet = apart(0.04)

    def strutting(t: float) -> KeyPose:
        swing = wave(t, 2)
        right, left = (fist(0.34, 0.26, -0.2 + way * swing) for way in (0.16, -0.16))
        chest, head = (16 * swing, -6, -9 * swing), (0, -6, 8 * swing)
        return figure((0.07 * swing, 0, -0.12), chest, head, right, left, feet=feet)

    def spinning(t: float) -> KeyPose:
        air, turn = (0, 0.1 * bounce(t, 1)), (360 * eased(1.2 * t - 0.1), 0, 0)
        pose = figure((0, 0, -0.12), (0, -6, 0), (0, -6, 0), TOGETHER, feet=feet, tumble=turn)
        return _behind(pose, air, air)

    ending = keys_of(lambda t: evolve(pointing(t), right_foot=feet[0], left_foot=feet[1]), 28, 93)
    spun = {frame: evolve(pose, tumble=(360, 0, 0)) for frame, pose in ending.items()}
    walk = _walking(strutting, 2, 1.1, 0.1)
    return walk | keys_of(spinning, 22, ARRIVED + 4) | spun


def _luna() -> Keys:
    """She somersaults in, lands low, and rises with her arms high."""
    wide, over = apart(0.17), (0, 360, 0)

    def tumbling(t: float) -> KeyPose:
        flight = min(1, max(0, 1.5 * t - 0.25))
        tuck, turn = bounce(flight, 1), (0, 360 * eased(1.3 * flight - 0.15), 0)
        feet = (0.17 - 0.25 * tuck**2, 0, 0.3 * tuck), (0.17 - 0.25 * tuck**2, 0, 0.3 * tuck)
        arm = stretched(0.75 - 0.45 * tuck, 0.3 * tuck, -0.3)
        hips = 0, -0.1, -0.16 - 0.16 * bounce(t, 1) ** 0.3
        pose = figure(hips, (0, 25 + 20 * tuck, 0), (0, 20 * tuck, 0), arm, feet=feet, tumble=turn)
        foot = _striding(flight, 1, 1.9, 0.75)
        return _behind(pose, foot, foot)

    arm = stretched(0.56, 0, 0.57)
    bravo = figure((0.06, 0, -0.12), (0, -12, -8), (0, -12, -8), arm, feet=wide, tumble=over)
    return keys_of(tumbling, ARRIVED) | _holding(bravo, 76, 112)


def _bruno() -> Keys:
    """He stomps in, shows his arms, and then all of his muscles at once."""
    feet = apart(0.13)

    def stomping(t: float) -> KeyPose:
        swing = wave(t, 2)
        right, left = (hanging(0.52, 0.1 + way * swing, -0.44, 0.07) for way in (-0.12, 0.12))
        return figure((0, -0.06, -0.17), (0, 16, -9 * swing), (0, 10, 0), right, left, feet=feet)

    flexing = figure((0, 0, -0.11), (0, -6, 0), (-24, -6, 0), _BICEPS, feet=feet)
    crab = ArmPose((0.13, 0.3, -0.36), (1, 0.2, 0.4), (0, 1, 0.2), (0, 0.06, 0.08), (-0.6, 0, 0))
    straining = figure((0, -0.12, -0.2), (0, 36, 0), (0, -2, 0), crab, feet=feet)
    posing = _holding(flexing, 72, 94) | _holding(straining, 104, 120)
    return _walking(stomping, 2, 1.2, 0.22) | posing


def _sifu() -> Keys:
    """He has been standing on one leg all along. He floats down from it, and bows."""
    wing = evolve(stretched(0.74, 0.05, 0.24), knuckles=(0.3, 0, 1), wrist=(0, 0, -1.3))
    feet = (-0.13, 0.14, 0.5), (0.07, 0, 0)
    crane = figure((-0.14, -0.02, -0.05), (0, 0, 3), (0, 4, 0), wing, feet=feet)
    landing = evolve(bowing(0), right_foot=(0.07, 0, 0.06), left_foot=(0.07, 0, 0.06))
    bow = {70: 0.0, 76: 0.0, 92: 0.8, 104: 0.8, 118: 0.0}
    planted = {f: evolve(bowing(d), right_foot=feet[1], left_foot=feet[1]) for f, d in bow.items()}
    far, rising, floating = (1.1, 0), (1.09, 0.08), (0.5, 0.16)
    leap = {46: _behind(crane, rising, rising), 56: _behind(crane, floating, floating)}
    return _holding(_behind(crane, far, far), 0, 41) | leap | {66: landing} | planted


_BICEPS = ArmPose((0.46, 0.06, 0.3), (1, 0, -0.7), (1, 0, 0.5), (0, 0, 0.06), (-0.7, 0, 0))
_RIVALS = {
    "pip": _pip,
    "mochi": _mochi,
    "ziggy": _ziggy,
    "nana": _nana,
    "disco": _disco,
    "luna": _luna,
    "bruno": _bruno,
    "sifu": _sifu,
}


def _ending_in(stance: KeyPose, keys: Keys) -> Clip:
    return Clip({**keys, WALK_ON_FRAMES: evolve(stance, tumble=keys[max(keys)].tumble)})


CLIPS = {
    "Entrance": _ending_in(STANCE, _anyone()),
    **{f"Entrance_{b}": _ending_in(STANCES[b][0](0), keys()) for b, keys in _RIVALS.items()},
}
