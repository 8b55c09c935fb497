"""The three punches of the right hand. They share a wind-up, and part ways after frame 12.

Each kind has a direction of its own from either eye: the straight comes down the middle, the
hook across from the side with the elbow high, and the uppercut up from a crouch.
"""

from attrs import evolve

from models.workshop.poses import READY, STANCE, nudged
from models.workshop.posing import ArmPose, Clip, KeyPose, Step

PALM_DOWN = (0.15, -0.2, 1)
THRUST = (0, 0.04, 0.02)
ELBOW_HIGH, SET_BACK = (1, -0.1, 0.2), (0, 0, -0.01)


def _spare(x: float, y: float, z: float) -> ArmPose:
    """The hand that is not punching. It stays low, so that it is never taken for a guard."""
    return evolve(READY, glove=(x, y, z))


# Coiled over the back foot, with the fist already aimed and the other shoulder towards you.
COCKED = KeyPose(
    hips=(0.03, -0.13, -0.17),
    chest=(-46, 13, 5),
    head=(-12, 9, 3),
    right=ArmPose((0.49, -0.1, 1.49), (0.8, -0.1, -1), (0.3, -0.2, 1), (0, -0.02, 0.05), (0, 1, 0)),
    left=_spare(0.08, 0.42, 1.08),
)

WIND_UP = {
    0: STANCE,
    3: KeyPose(
        (0.015, -0.1, -0.14),
        (-20, 16, 3),
        (-5, 8, 2),
        ArmPose((0.39, 0.26, 1.26), (0.8, -0.7, -0.4), (0.4, -0.4, 0.8), wrist=(0, 0.6, 0.2)),
        _spare(0.16, 0.43, 1.13),
    ),
    8: nudged(COCKED, chest=(3, 0, -1), right=(-0.015, 0.04, -0.025)),
    11: nudged(COCKED, chest=(0.2, 0, 0), right=(0, 0.002, 0)),
    12: COCKED,
}


def _punch(keys: dict[int, KeyPose], stride: float) -> Clip:
    settling = nudged(STANCE, hips=(0, -0.012, -0.008), chest=(-3, -1, 0), right=(0, -0.015, 0))
    steps = [Step("R", 17, 28, stride), Step("R", 36, 48, 0)]
    return Clip({**WIND_UP, **keys, 51: settling, 60: STANCE}, steps, impacts=[12, 30])


STRAIGHT = _punch(
    {
        15: nudged(COCKED, chest=(2, 0, 0), right=(-0.03, 0.01, 0)),
        20: KeyPose(
            (0.04, -0.04, -0.10),
            (-22, 6, 6),
            (-5, 3, 4),
            ArmPose((0.36, 0.2, 1.46), (0.7, -0.8, -0.4), (0.4, -0.3, 0.9)),
            _spare(0.17, 0.37, 1.15),
        ),
        24: KeyPose(
            (0.01, 0.01, -0.07),
            (14, 10, 0),
            (0, 2, 0),
            ArmPose((0.135, 0.59, 1.43), (0.6, -0.5, -0.7), PALM_DOWN, wrist=(0, 0.6, -0.3)),
            _spare(0.26, 0.33, 1.13),
        ),
        27: KeyPose(
            (-0.005, 0.05, -0.075),
            (23, 12, -2),
            (3, 2.5, -2),
            ArmPose((0.11, 0.76, 1.46), (0.6, -0.25, -0.75), PALM_DOWN, wrist=(0, 0.55, -0.2)),
            _spare(0.275, 0.345, 1.125),
        ),
        30: KeyPose(
            (-0.02, 0.11, -0.08),
            (34, 14, -4),
            (6, 3, -5),
            ArmPose((0.09, 0.97, 1.50), (0.6, 0, -0.8), PALM_DOWN, THRUST, (0, 0.5, -0.1)),
            _spare(0.29, 0.36, 1.12),
        ),
        38: KeyPose(
            (-0.01, 0.05, -0.075),
            (16, 12, -2),
            (3, 2, -2),
            ArmPose((0.20, 0.58, 1.31), (0.7, -0.2, -0.9), (0.6, -0.2, 0.7)),
            _spare(0.26, 0.37, 1.17),
        ),
    },
    stride=0.22,
)


def _bent_straight(rise: float, bow: float) -> Clip:
    """Return the straight on a path that arches by `rise`, with the body following it."""
    keys = dict(STRAIGHT.keys)
    for frame, share in {20: 0.7, 24: 1, 27: 0.75, 30: 0.3}.items():
        dip = (0, 0, min(0, rise) * share / 2)
        keys[frame] = nudged(keys[frame], dip, (0, bow * share, 0), right=(0, 0, rise * share))
    return evolve(STRAIGHT, keys=keys)


LOW_STRAIGHT, OVERHAND = _bent_straight(-0.2, 8), _bent_straight(0.2, -3)

HOOK = _punch(
    {
        15: nudged(COCKED, chest=(1, 0, -1), right=(0.015, 0.015, 0.0)),
        20: KeyPose(
            (0.045, -0.01, -0.09),
            (-24, 6, 0),
            (-5, 3, -3),
            ArmPose((0.49, 0.21, 1.46), (0.8, -0.8, 0), (0.2, -0.1, 1), SET_BACK, (-0.3, 0, 0)),
            _spare(0.20, 0.36, 1.12),
        ),
        24: KeyPose(
            (0.04, 0.08, -0.08),
            (-4, 9, -5),
            (0, 2, -12),
            ArmPose((0.19, 0.57, 1.50), ELBOW_HIGH, (0, 0, 1), SET_BACK, (-0.7, 0, 0)),
            _spare(0.26, 0.40, 1.06),
        ),
        27: KeyPose(
            (0.04, 0.22, -0.09),
            (8, 12, -5),
            (3, 3, -13),
            ArmPose((0.14, 0.77, 1.51), ELBOW_HIGH, (0, 0, 1), SET_BACK, (-0.8, 0, 0)),
            _spare(0.29, 0.46, 1.03),
        ),
        30: KeyPose(
            (0.03, 0.36, -0.11),
            (21, 15, -5),
            (6, 3, -12),
            ArmPose((0.10, 0.97, 1.52), ELBOW_HIGH, (0, 0, 1), SET_BACK, (-0.9, 0, 0)),
            _spare(0.33, 0.5, 0.98),
        ),
        34: KeyPose(
            (0.0, 0.27, -0.10),
            (32, 14, -9),
            (9, 3, -8),
            ArmPose((0.02, 0.83, 1.45), (1, 0, -0.1), (0.1, 0, 1), THRUST, (-0.6, 0, 0)),
            _spare(0.33, 0.44, 1.04),
        ),
        41: KeyPose(
            (-0.01, 0.08, -0.08),
            (16, 12, -3),
            (4, 2, -3),
            ArmPose((0.16, 0.54, 1.27), (0.9, -0.1, -0.7), (0.6, -0.2, 0.7)),
            _spare(0.27, 0.40, 1.17),
        ),
    },
    stride=0.48,
)

_RISING = (0, 0, 0.7)

UPPERCUT = _punch(
    {
        15: nudged(COCKED, hips=(0, 0, -0.015), right=(-0.01, 0.01, -0.05)),
        20: KeyPose(
            (0.04, -0.02, -0.20),
            (-24, 12, 15),
            (-6, -4, 10),
            ArmPose((0.38, 0.24, 1.05), (0.5, -1, -0.3), (0.8, 0.2, -0.5)),
            _spare(0.26, 0.33, 1.08),
        ),
        24: KeyPose(
            (0.02, 0.07, -0.21),
            (4, 13, 15),
            (0, -9, 10),
            ArmPose((0.11, 0.61, 1.19), (0.2, -0.2, -1), (0.1, 1, -0.5), wrist=_RISING),
            _spare(0.30, 0.44, 0.98),
        ),
        27: KeyPose(
            (0.01, 0.19, -0.16),
            (22, 11, 6),
            (3, -8, 4),
            ArmPose((0.10, 0.80, 1.31), (0.15, 0, -1), (0.1, 1, -0.4), THRUST, _RISING),
            _spare(0.32, 0.46, 0.99),
        ),
        30: KeyPose(
            (-0.01, 0.32, -0.11),
            (40, 10, -6),
            (6, -6, -5),
            ArmPose((0.08, 0.99, 1.48), (0.1, 0.3, -1), (0.1, 1, -0.3), THRUST, _RISING),
            _spare(0.33, 0.48, 1.0),
        ),
        34: KeyPose(
            (-0.01, 0.23, -0.07),
            (36, 6, -7),
            (6, -6, -5),
            ArmPose((0.11, 0.78, 1.57), (0.1, 0.3, -1), (0.3, 1, -0.1), THRUST, (0, 0, 0.4)),
            _spare(0.30, 0.44, 1.14),
        ),
        42: KeyPose(
            (0, 0.06, -0.07),
            (13, 10, -2),
            (3, 0, -2),
            ArmPose((0.21, 0.50, 1.29), (0.6, -0.1, -1), (1, -0.1, 0.2), wrist=(0, 0, 0.4)),
            _spare(0.25, 0.40, 1.19),
        ),
    },
    stride=0.42,
)
