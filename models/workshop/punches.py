"""The three punches of the right hand. They share a wind-up, and part ways after frame 12."""

from attrs import evolve

from models.workshop.poses import READY, STANCE, nudged
from models.workshop.posing import ArmPose, Clip, KeyPose, Step

PALM_DOWN = (0.15, -0.2, 1)
THRUST = (0, 0.04, 0.02)


def _spare(x: float, y: float, z: float) -> ArmPose:
    """The hand that is not punching. It stays low, so that it is never taken for a guard."""
    return evolve(READY, glove=(x, y, z))


COCKED = KeyPose(
    hips=(0.07, -0.04, -0.10),
    chest=(-34, 2, 11),
    head=(-8, 2, 8),
    right=ArmPose(
        (0.62, -0.03, 1.50), (0.5, -0.9, -0.6), (0.7, -0.4, 0.6), shoulder=(0, -0.02, 0.03)
    ),
    left=_spare(0.04, 0.40, 1.17),
)

WIND_UP = {
    0: STANCE,
    3: KeyPose(
        (0.03, -0.015, -0.085),
        (-14, 6, 4),
        (-3, 1, 3),
        ArmPose((0.45, 0.27, 1.31), (0.5, -0.6, -0.8), (0.65, -0.3, 0.65)),
        _spare(0.17, 0.41, 1.21),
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
        15: nudged(COCKED, chest=(2, 0, 0), right=(-0.025, 0.01, 0)),
        20: KeyPose(
            (0.05, 0.0, -0.09),
            (-22, 5, 6),
            (-5, 2, 4),
            ArmPose((0.42, 0.20, 1.44), (0.6, -0.6, -0.7), (0.5, -0.3, 0.8)),
            _spare(0.10, 0.39, 1.18),
        ),
        24: KeyPose(
            (0.01, 0.05, -0.07),
            (4, 9, 0),
            (0, 2, 0),
            ArmPose((0.20, 0.53, 1.41), (0.5, -0.3, -1), PALM_DOWN),
            _spare(0.20, 0.40, 1.19),
        ),
        30: KeyPose(
            (-0.02, 0.13, -0.08),
            (34, 14, -4),
            (6, 3, -5),
            ArmPose((0.09, 0.97, 1.50), (0.6, 0, -0.8), PALM_DOWN, THRUST),
            _spare(0.22, 0.44, 1.17),
        ),
        38: KeyPose(
            (-0.01, 0.07, -0.075),
            (16, 11, -2),
            (3, 2, -2),
            ArmPose((0.20, 0.60, 1.33), (0.5, -0.2, -1), (0.4, -0.3, 0.9)),
            _spare(0.24, 0.42, 1.20),
        ),
    },
    stride=0.22,
)

HOOK = _punch(
    {
        15: nudged(COCKED, chest=(1, 0, -1), right=(0.02, 0.015, 0.005)),
        20: KeyPose(
            (0.06, 0.03, -0.08),
            (-22, 5, -2),
            (-5, 2, -2),
            ArmPose((0.64, 0.27, 1.55), (0.7, -1, 0), (0.3, -0.2, 1), (0, 0, 0.04)),
            _spare(0.12, 0.40, 1.16),
        ),
        24: KeyPose(
            (0.03, 0.11, -0.07),
            (6, 9, -12),
            (0, 2, -10),
            ArmPose((0.38, 0.66, 1.56), (1, -0.4, 0.25), (0.1, 0, 1), (0, 0.02, 0.05)),
            _spare(0.25, 0.44, 1.12),
        ),
        27: KeyPose(
            (0.0, 0.19, -0.08),
            (26, 12, -13),
            (4, 3, -11),
            ArmPose((0.29, 0.89, 1.56), (1, -0.2, 0.25), (0, 0, 1), (0, 0.03, 0.05)),
            _spare(0.28, 0.48, 1.10),
        ),
        30: KeyPose(
            (-0.02, 0.27, -0.10),
            (44, 15, -12),
            (8, 3, -10),
            ArmPose((0.13, 1.00, 1.54), (1, 0, 0.25), (0, 0, 1), (0, 0.04, 0.05)),
            _spare(0.30, 0.52, 1.09),
        ),
        34: KeyPose(
            (-0.025, 0.21, -0.10),
            (42, 14, -9),
            (9, 3, -8),
            ArmPose((0.05, 0.84, 1.46), (1, 0, -0.1), (0.1, 0, 1), THRUST),
            _spare(0.29, 0.48, 1.12),
        ),
        41: KeyPose(
            (-0.01, 0.09, -0.08),
            (16, 11, -3),
            (4, 2, -3),
            ArmPose((0.16, 0.56, 1.29), (0.7, -0.2, -0.8), (0.4, -0.3, 0.9)),
            _spare(0.26, 0.43, 1.20),
        ),
    },
    stride=0.38,
)

UPPERCUT = _punch(
    {
        15: nudged(COCKED, hips=(0, 0, -0.015), right=(-0.01, 0.01, -0.05)),
        20: KeyPose(
            (0.07, 0.03, -0.20),
            (-24, 14, 14),
            (-6, -4, 9),
            ArmPose((0.47, 0.20, 1.0), (0.3, -1, -0.3), (0.8, 0, -0.5)),
            _spare(0.10, 0.46, 1.08),
        ),
        24: KeyPose(
            (0.05, 0.11, -0.23),
            (0, 17, 14),
            (0, -8, 9),
            ArmPose((0.21, 0.66, 1.10), (0.2, -0.4, -1), (0.2, 0.6, -0.8)),
            _spare(0.20, 0.48, 1.04),
        ),
        27: KeyPose(
            (0.02, 0.21, -0.17),
            (22, 14, 5),
            (3, -6, 3),
            ArmPose((0.14, 0.88, 1.24), (0.15, 0, -1), (0.1, 0.8, -0.6), THRUST),
            _spare(0.25, 0.50, 1.08),
        ),
        30: KeyPose(
            (-0.01, 0.31, -0.11),
            (40, 12, -6),
            (6, -5, -5),
            ArmPose((0.08, 0.99, 1.48), (0.1, 0.3, -1), (0.1, 1, -0.4), THRUST),
            _spare(0.28, 0.54, 1.12),
        ),
        34: KeyPose(
            (-0.01, 0.23, -0.07),
            (36, 6, -7),
            (6, -6, -5),
            ArmPose((0.10, 0.78, 1.57), (0.1, 0.3, -1), (0.3, 1, -0.1), THRUST),
            _spare(0.27, 0.49, 1.17),
        ),
        42: KeyPose(
            (0, 0.08, -0.07),
            (13, 8, -2),
            (3, 0, -2),
            ArmPose((0.21, 0.53, 1.31), (0.35, -0.1, -1), (0.9, 0.1, 0.3)),
            _spare(0.25, 0.43, 1.22),
        ),
    },
    stride=0.42,
)
