"""The gestures that show a habit, and each rival's taunt.

No glove lingers at the height of the head, where it would pass for a guard or a wind-up.
"""

import numpy as np
from attrs import evolve

from game.animation.contract import GESTURE_LENGTHS
from game.animation.poses import eased
from models.workshop.acting.stances import STANCES
from models.workshop.figures import (
    ON_HIP,
    TOGETHER,
    Movement,
    apart,
    bounce,
    figure,
    hanging,
    keys_of,
    looped,
    shift,
    stretched,
    wave,
)
from models.workshop.poses import STANCE
from models.workshop.posing import ArmPose, Clip, KeyPose

EASE_IN, EASE_OUT = 9, 10


def _from(home: KeyPose, movement: Movement, frames: int) -> Clip:
    """Return a clip that leaves the pose `home` for a movement, and comes back."""
    keys = keys_of(movement, frames - EASE_IN - EASE_OUT, EASE_IN)
    (right, *_), (left, *_) = movement(0).right_foot, movement(0).left_foot
    home = evolve(home, right_foot=(right, 0, 0), left_foot=(left, 0, 0))
    return Clip({0: home, **keys, frames: home})


def _beckoning(out: float, curl: float) -> ArmPose:
    glove = out, 0.52 - 0.14 * curl, -0.14 + 0.17 * curl
    return ArmPose(glove, (0.3, -0.3, -1), (0, 0.6 * curl, curl - 1.1), wrist=(0, -curl, curl))


def _taunt(t: float) -> KeyPose:
    """Anyone leans back, and beckons with both gloves."""
    side = wave(t)
    arm = _beckoning(0.38, bounce(t, 2))
    return figure((0, 0.02, -0.09), (0, -10, 8 * side), (0, -10, 14 * side), arm)


def _panting(t: float) -> KeyPose:
    """Anyone doubles over, and their arms hang to their knees."""
    breath = wave(t, 2)
    arm = hanging(0.42, 0.14, -0.58, 0.02 + 0.04 * breath)
    hips, head = (0, -0.2, -0.14 + 0.02 * breath), (0, 2 - 11 * breath, 8 * wave(t))
    return figure(hips, (0, 44 - 8 * breath, 4 * wave(t)), head, arm)


def pointing(t: float) -> KeyPose:
    """Anyone points to the sky with a straight right arm, and puts the other glove on their hip."""
    jab = bounce(t, 2)
    arm = stretched(0.46 + 0.03 * jab, 0.02, 0.58 + 0.04 * jab)
    hips = -0.09, -0.04, -0.17 + 0.02 * jab
    return figure(hips, (0, 2, 6), (-16, -10, 8), arm, ON_HIP, pelvis=(0, 0, 14))


def _raging(t: float) -> KeyPose:
    """Anyone stamps and shakes both fists overhead, and then slams them down."""
    side, slam = wave(t, 2), eased((t - 0.7) / 0.14)

    def arm(shake: float) -> ArmPose:
        high, low = np.array([(0.33, 0.3, 0.54 + 0.06 * shake), (0.5, 0.34, -0.02)])
        out, ahead, up = high + (low - high) * slam
        ahead += 0.2 * bounce(slam, 1)
        return ArmPose((out, ahead, up), (1, -0.3, -0.2), (0.5, -0.6, 0.6), (0, 0.02, 0.04))

    stamp = side * (1 - slam)
    hips = -0.04 * stamp, -0.03 - 0.05 * slam, -0.17 - 0.1 * slam
    chest, head = (0, 6 + 20 * slam, -6 * stamp), (12 * stamp, 4 - 6 * slam, 0)
    feet = apart(0.1, 0.3 * stamp, -0.3 * stamp)
    return figure(hips, chest, head, arm(side), arm(-side), feet=feet)


def bowing(depth: float) -> KeyPose:
    """Return a salute with the gloves together, from upright at 0 to a deep bow at 1."""
    arm = evolve(TOGETHER, glove=(0.115, 0.33 - 0.14 * depth, -0.12 - 0.17 * depth))
    return figure(
        (0, -0.2 * depth, -0.05 - 0.01 * depth), (0, 52 * depth, 0), (0, 50 * depth, 0), arm
    )


def _pip(t: float) -> KeyPose:
    """He plays the aeroplane, and banks from side to side."""
    side, flap = shift(t), bounce(t, 2)
    wing = ArmPose((0.72, 0.08, -0.14), (0, -1, -0.6), (0.2, 0, 1), (0, 0, 0.03), (0, 0, 0.3))
    hips = -0.07 * side, -0.1, -0.2 + 0.1 * flap
    return figure(hips, (0, 18, 13 * side), (0, -10, 24 * side), wing, feet=apart(-0.05))


def stamping(t: float) -> KeyPose:
    """He raises one leg high and brings it down, as a sumo wrestler does."""
    lift = bounce(min(1, t / 0.8) ** 1.5, 1)
    right, left = stretched(0.74, 0.3, -0.14 - 0.3 * lift), stretched(0.7, 0.3, -0.14 + 0.1 * lift)
    feet = (0.15 + 0.3 * lift, 0, 1.05 * lift**0.8), (0.15, 0, 0)
    hips, pelvis = (-0.12 * lift, -0.06, -0.25 + 0.19 * lift), (0, 0, -20 * lift)
    chest, head = (0, 14 - 10 * lift, -22 * lift), (0, -4, -8 * lift)
    return figure(hips, chest, head, right, left, feet=feet, pelvis=pelvis)


def _ziggy(t: float) -> KeyPose:
    """He knocks his gloves together over his head like sticks, and bangs his head."""
    side, knock = shift(t), bounce(t, 2)
    sticks = ArmPose((0.3 - 0.17 * knock, 0.17, 0.6), (1, 0, 0), (0.3, -1, 0), (0, 0, 0.07))
    head = 0, 34 * knock - 10, 10 * side
    hips = -0.06 * side, -0.04, -0.24 - 0.05 * knock
    return figure(hips, (0, 6, 17 * side), head, sticks, feet=apart(-0.06))


def _nana(t: float) -> KeyPose:
    """She holds her sides, and cackles."""
    back, shake = bounce(t, 1), wave(t, 2)
    arm = ArmPose((0.19, 0.3, -0.2), (1, 0, 0), (0, 1, 0.2), (0, 0, 0.05 + 0.03 * shake))
    hips = 0, -0.14 + 0.2 * back, -0.1 + 0.015 * shake
    chest, head = (0, 34 - 54 * back, 17 * wave(t)), (0, -30 * back, 22 * wave(t))
    return figure(hips, chest, head, arm, feet=apart(-0.08))


def _disco(t: float) -> KeyPose:
    """He rolls his gloves round each other, far out to one side and then the other."""
    side = shift(t)
    right, left = (
        evolve(TOGETHER, glove=(0.06, 0.4 + way * wave(t, 2), -0.08 + way * wave(t, 2, 0.25)))
        for way in (0.11, -0.11)
    )
    chest, head = (-22 * side, 0, 20 * side), (0, -8, 16 * side)
    return figure((0.08 * side, 0, -0.15), chest, head, right, left, feet=apart(0.04))


def _luna(t: float) -> KeyPose:
    """She balances on one leg, with the other as high as her shoulder."""
    lift = min(1, 1.25 * bounce(t, 1))
    right, left = stretched(0.8, 0.2, -0.28 - 0.26 * lift), stretched(0.8, 0.1, -0.28 + 0.2 * lift)
    feet = (0.17 + 0.05 * lift, 0, 1.2 * lift), (0.17, 0, 0)
    hips, pelvis = (-0.16 * lift, -0.04, -0.2 + 0.12 * lift), (0, 0, -30 * lift)
    return figure(
        hips, (0, 4, -18 * lift), (0, -4, 8 * lift), right, left, feet=feet, pelvis=pelvis
    )


def _bruno(t: float) -> KeyPose:
    """He throws out his chest, and beats it."""
    right, left = (
        ArmPose((0.38 + 0.24 * out, 0.32, -0.04), (1, -0.4, -0.3), (0.2, 0.6, 1), (0, 0, 0.06))
        for out in (shift(t, 1.5), -shift(t, 1.5))
    )
    chest, head = (0, -12, 5 * wave(t, 1.5)), (0, -18, 0)
    return figure((0, 0.08, -0.09), chest, head, right, left, feet=apart(0.13))


def _sifu(t: float) -> KeyPose:
    """He puts one glove on his hip, and beckons with the other."""
    arm = _beckoning(0.42, bounce(t, 2))
    return figure((0, -0.03, -0.07), (26, -3, 0), (0, -2, -9), arm, ON_HIP, feet=apart(0.07))


_TAUNTS = {
    "pip": _pip,
    "mochi": stamping,
    "ziggy": _ziggy,
    "nana": _nana,
    "disco": _disco,
    "luna": _luna,
    "bruno": _bruno,
    "sifu": _sifu,
}
_POINT = _from(STANCE, pointing, GESTURE_LENGTHS["Point_R"])
_BOW = {0: STANCE, 12: bowing(0), 17: bowing(0), 33: bowing(1), 47: bowing(1), 62: bowing(0)}

CLIPS = {
    "Taunt": _from(STANCE, _taunt, GESTURE_LENGTHS["Taunt"]),
    "Pant": looped(_panting, GESTURE_LENGTHS["Pant"]),
    "Point_L": _POINT.mirrored(),
    "Point_R": _POINT,
    "Rage": _from(STANCE, _raging, GESTURE_LENGTHS["Rage"]),
    "Bow": Clip({**_BOW, GESTURE_LENGTHS["Bow"]: STANCE}),
    **{
        f"Taunt_{body}": _from(STANCES[body][0](0), taunt, GESTURE_LENGTHS["Taunt"])
        for body, taunt in _TAUNTS.items()
    },
}
