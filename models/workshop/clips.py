"""All of the fighters' clips, by name."""

from collections.abc import Callable

from attrs import evolve

from models.workshop import punches
from models.workshop.figures import figure, fist, stretched
from models.workshop.poses import DOUBLE_GUARD, ELBOW_DOWN, GUARD, STANCE, nudged
from models.workshop.posing import ArmPose, Clip, KeyPose, Step
from models.workshop.skeleton import Point


def _bobbing(pose: KeyPose, depth: float, frames: int) -> Clip:
    """A bounce on the knees, with the gloves a moment behind it."""

    def at(hips: float, gloves: float) -> KeyPose:
        sink = (0, 0, -gloves * depth)
        return nudged(pose, hips=(0, 0, -hips * depth), right=sink, left=sink)

    quarter = frames // 4
    return Clip(
        {
            0: pose,
            quarter: at(0.6, 0.35),
            2 * quarter: at(1, 1),
            3 * quarter: at(0.4, 0.7),
            frames: pose,
        }
    )


# A right hand lands on the left cheek. The head goes first, the trunk and arms are thrown after
# it, and then the knees give.
_THROWN = figure(
    (-0.01, -0.05, -0.12),
    (-22, -6, 25),
    (-33, -13, 32),
    fist(0.5, 0.34, 0.1),
    fist(0.44, 0.34, -0.28),
    pelvis=(0, 0, -8),
)
_BUCKLED = figure(
    (0.06, -0.13, -0.31),
    (-12, 16, 19),
    (-18, 0, 26),
    fist(0.46, 0.32, -0.16),
    fist(0.32, 0.34, -0.34),
)
HIT = Clip(
    {
        0: STANCE,
        1: nudged(STANCE, (0.01, 0, 0), (-8, -9, 10), (-22, -12, 20), (0.06, -0.04, 0.02)),
        4: nudged(
            _THROWN, (0.045, -0.02, 0), (7, 8, -4), (4, 0, -4), (-0.2, 0.1, 0), (0.05, 0.1, 0)
        ),
        8: _THROWN,
        12: nudged(_THROWN, (0.02, -0.02, -0.05), (1, 4, 0), right=(0.02, 0, -0.08)),
        21: _BUCKLED,
        38: nudged(STANCE, (-0.01, 0, -0.06), (4, 7, -5), (6, 6, -8), (0, 0, -0.11), (0, 0, -0.1)),
        49: nudged(STANCE, head=(-2, 0, 2)),
        60: STANCE,
    }
)

_JOLTED = nudged(GUARD, (0, -0.02, -0.015), (-3, -3, 0), (0, 7, 2), left=(0, -0.03, -0.015))
BLOCK = Clip({0: GUARD, 3: _JOLTED, 9: nudged(GUARD, chest=(0.5, 1, 0)), 16: GUARD})

# Thrust out at arm's length and still upright, so that it passes for a guard and not a wind-up.
_SWEPT = KeyPose(
    hips=(-0.07, 0.15, -0.17),
    chest=(6, 19, -9),
    head=(2, 4, -7),
    right=ArmPose((0.37, 0.72, 1.47), (0.3, 0.2, -1), (0.5, 1, 0), (0, 0.04, 0.04), (0, 0, 0.8)),
    left=ArmPose((0.16, 0.66, 1.12), (1, -0.1, -0.6), (0.8, 0, 0.6)),
)
PARRY = Clip(
    {
        0: GUARD,
        4: KeyPose(
            (-0.015, 0.0, -0.12),
            (8, 17, -2),
            (-4, 3, 0),
            ArmPose((0.29, 0.48, 1.52), (0.3, 0.2, -1), (0.4, 1, 0), shoulder=(0, 0.03, 0.03)),
            ArmPose((0.22, 0.44, 1.13), ELBOW_DOWN, (0.6, -0.3, 0.7)),
        ),
        12: nudged(
            _SWEPT, (0, -0.035, 0), (3, 0, 1), right=(-0.03, -0.005, -0.01), left=(0.015, -0.03, 0)
        ),
        28: _SWEPT,
    },
    steps=[Step("L", 0, 9, 0.32), Step("R", 9, 19, 0.12)],
)


def _opening(arm: Callable[[float], ArmPose], rocking: float) -> Clip:
    """Return the clip of being knocked back and stumbling in again, where a counter can reach.

    `arm` gives an arm for each angle by which the body tips towards it.
    """

    def teetering(y: float, bow: float, tip: float) -> KeyPose:
        tip *= rocking
        head = tip / 3, bow / 3, 0.7 * tip
        return figure((-tip / 140, y, -0.14), (0, bow, tip), head, arm(tip), arm(-tip))

    keys = {
        5: teetering(-0.28, -14, 2),
        11: teetering(-0.485, -26, 11),
        30: teetering(0.1, -21, -12),
        46: teetering(0.12, -22, 12),
        62: teetering(0.1, -20, -12),
        80: teetering(0.05, -12, 4),
    }
    back = Step("R", 0, 8, -0.52), Step("L", 2, 11, -0.42)
    return Clip(
        {0: STANCE, **keys, 90: STANCE}, [*back, Step("L", 13, 22, 0), Step("R", 17, 28, 0)]
    )


OPENING = _opening(lambda tip: stretched(0.62 - tip / 160, -0.04, 0.46 + tip / 130), 1)
# Arms that are flung so wide are behind the eye, and their owner can still punch with them.
OWN_OPENING = _opening(lambda tip: fist(0.33, 0.56, 0.02 - tip / 400), 0.6)


def _panting(breath: float) -> KeyPose:
    # With the elbows out, their owner would see only two cuffs lying across the foot of the view.
    hanging = ArmPose(
        (0.2, 0.57, 0.98 + 0.025 * breath),
        (0.3, -0.3, -1),
        (0.5, -0.2, 0.8),
        (0, 0.03, 0.05 * breath - 0.01),
    )
    return KeyPose(
        (0, -0.14, -0.16 + 0.015 * breath),
        (0, 30 - 7 * breath, 0),
        (0, 8 - 9 * breath, 6),
        hanging,
        hanging,
    )


WINDED = Clip(
    {0: _panting(0), 4: _panting(0.08), 20: _panting(1), 44: _panting(0.05), 48: _panting(0)}
)


def _cheering(pump: float) -> KeyPose:
    high = ArmPose((0.36, 0.10, 1.86 + 0.1 * pump), (1, -0.2, -0.3), (0.3, -1, 0), (0, 0, 0.06))
    flexed = ArmPose((0.42, 0.20, 1.36 - 0.05 * pump), (0.6, -0.2, -1), (0.8, -0.4, 0.2))
    return KeyPose((0.02, 0, -0.07 + 0.05 * pump), (6, -4, -7), (0, -8, -6), high, flexed)


def _slumped(sway: float) -> KeyPose:
    limp = ArmPose((0.21, 0.26, 0.55), (0.5, -1, 0), (1, 0.4, 0), (0, 0.04, -0.03))
    return KeyPose(
        (0.01 * sway, -0.09, -0.20), (0, 30, 3 * sway), (6 * sway, 14, 9 * sway), limp, limp
    )


WIN = Clip(
    {0: _cheering(1), 4: _cheering(0.85), 18: _cheering(0), 32: _cheering(0.85), 36: _cheering(1)}
)
_HANGING = ArmPose((0.34, 0.03, 0.66), (0.3, -1, 0), (1, 0, 0))
_AT_EASE = KeyPose((0, 0, -0.025), (0, 0, 0), (0, 0, 0), _HANGING, _HANGING)
_ON_HEAD = ArmPose((0.13, 0.05, 1.86), (1, 0.1, -0.1), (0.3, 0, 1), (0, 0, 0.07), (-0.9, 0, -0.4))
_ON_TUMMY = ArmPose((0.11, 0.22, 1.00), (1, -0.1, -0.2), (0, 1, 0), wrist=(-0.4, -0.3, 0))
LOSE = Clip({0: _slumped(0), 30: _slumped(1), 90: _slumped(-1), 120: _slumped(0)})


def _falling(hips: Point, bow: float, tip: float, glove: Point) -> KeyPose:
    arm = ArmPose(glove, (0.6, -1, -0.2), (0.8, 0, 0.6))
    return KeyPose(hips, (-tip, bow, tip), (-1.5 * tip, bow / 2, 1.6 * tip), arm, arm)


KNOCKDOWN = Clip(
    {
        0: STANCE,
        3: nudged(_falling((0.03, 0.17, -0.07), -20, 13, (0.42, 0.05, 1.0)), head=(0, -24, 0)),
        14: _falling((0.06, -0.42, -0.03), -34, 12, (0.55, -0.3, 1.08)),
        30: _falling((0.05, -0.74, -0.72), -36, 5, (0.58, -0.72, 0.52)),
        35: _falling((0.05, -0.76, -0.67), -26, -3, (0.55, -0.8, 0.3)),
        44: _falling((0.05, -0.76, -0.72), -22, 7, (0.5, -0.88, 0.13)),
    },
    [Step("R", 4, 28, -0.08), Step("L", 7, 31, -0.16)],
    impacts=[30],
)

_RIGHT_HANDED = {
    "Guard_": _bobbing(GUARD, 0.006, 48),
    "Punch_Straight": punches.STRAIGHT,
    "Punch_Hook": punches.HOOK,
    "Punch_Upper": punches.UPPERCUT,
    "Hit_": HIT,
    "Block_": BLOCK,
    "Parry_": PARRY,
}
_OTHER_STRAIGHTS = {"Punch_Low": punches.LOW_STRAIGHT, "Punch_Over": punches.OVERHAND}

CLIPS = {
    "Stay": _bobbing(STANCE, 0.03, 48),
    "Guard_Both": _bobbing(DOUBLE_GUARD, 0.006, 48),
    **{f"{stem}L": clip.mirrored() for stem, clip in _RIGHT_HANDED.items()},
    **{f"{stem}R": clip for stem, clip in _RIGHT_HANDED.items()},
    "Opening": OPENING,
    "Winded": WINDED,
    "Win": WIN,
    "Lose": LOSE,
    "Knockdown_R": KNOCKDOWN,
    "Knockdown_L": KNOCKDOWN.mirrored(),
    "ArmsDown": _bobbing(_AT_EASE, 0.006, 96),
    "HandsOnHead": _bobbing(evolve(_AT_EASE, right=_ON_HEAD, left=_ON_HEAD), 0.006, 96),
    "HandsOnTummy": _bobbing(evolve(_AT_EASE, right=_ON_TUMMY, left=_ON_TUMMY), 0.006, 96),
    **{f"{stem}L": clip.mirrored() for stem, clip in _OTHER_STRAIGHTS.items()},
    **{f"{stem}R": clip for stem, clip in _OTHER_STRAIGHTS.items()},
}
