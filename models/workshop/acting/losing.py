"""How each rival takes a defeat."""

from attrs import evolve

from models.workshop.figures import (
    BEHIND_BACK,
    TOGETHER,
    apart,
    bounce,
    figure,
    fist,
    hanging,
    looped,
    shift,
    stretched,
    wave,
)
from models.workshop.posing import ArmPose, KeyPose

SEATED, KNEELING = -0.7, -0.41
_SHINS_BACK = (-0.06, -0.36, 0), (-0.06, -0.36, 0)


def _pip(t: float) -> KeyPose:
    """He jumps up and down in a tantrum."""
    up, side = bounce(t, 2), wave(t)
    air = max(0, 0.3 * up - 0.1)
    right, left = (stretched(0.6, 0.1, way * side) for way in (0.42, -0.42))
    hips = 0, 0, -0.22 + 0.27 * up
    return figure(hips, (0, 6, 7 * side), (0, -16, 12 * side), right, left, feet=apart(0, air, air))


def _mochi(t: float) -> KeyPose:
    """He sits down with a bump, and bawls."""
    side, sob = wave(t), bounce(t, 4)
    rubbing = ArmPose(
        (0.24, 0.17, 0.2 + 0.03 * sob), (1, 0.2, -0.6), (0.6, 1, 0), (0, 0, 0.04 * sob)
    )
    feet = (0.2, 0.55, 0), (0.2, 0.55, 0)
    return figure((0, 0, SEATED), (0, -2, 10 * side), (0, -16, 8 * side), rubbing, feet=feet)


def _ziggy(t: float) -> KeyPose:
    """He reels round in circles, with his arms like string."""
    across, ahead = wave(t), wave(t, lag=0.25)
    right, left = (hanging(0.36 + way * wave(t, lag=0.15), 0.1, -0.6) for way in (0.16, -0.16))
    hips = -0.1 * across, -0.08 * ahead, -0.17
    head = 0, 14 * wave(t, lag=0.35), 26 * wave(t, lag=0.1)
    return figure(hips, (0, 14 * ahead, 19 * across), head, right, left, feet=apart(-0.08))


def _nana(t: float) -> KeyPose:
    """She holds her back, and shakes her fist."""
    shaking = fist(0.36, 0.24 + 0.05 * wave(t, 2), 0.3 + 0.06 * wave(t, 2))
    chest, head = (12, 44 + 2 * wave(t, 2), -8), (8 * wave(t), -2, -8)
    return figure((0, -0.2, -0.15), chest, head, shaking, BEHIND_BACK, feet=apart(-0.08))


def _disco(t: float) -> KeyPose:
    """He sinks to his knees, and swoons with a glove to his brow."""
    sigh = wave(t)
    to_brow = ArmPose((0.14, -0.02, 0.52), (1, 0.3, 0), (0, -0.6, -1), (0, 0, 0.07), (-0.6, 0, 0))
    chest, head = (0, -14 - 3 * sigh, -14 - 4 * sigh), (10, -16, -20 - 5 * sigh)
    reaching = stretched(0.8, 0.1, 0.05 + 0.08 * sigh)
    return figure((0.04, 0, KNEELING), chest, head, to_brow, reaching, feet=_SHINS_BACK)


def _luna(t: float) -> KeyPose:
    """She folds her arms, turns up her nose, and taps her foot."""
    right, left = (
        evolve(TOGETHER, glove=(-0.12, ahead, up), elbow=(1, 0.5, -0.6))
        for ahead, up in ((0.3, -0.08), (0.23, -0.28))
    )
    feet = (0.04, 0.14, 0.07 * max(0, wave(t, 3))), (-0.1, 0, 0)
    head = -34 - 12 * shift(t), -18, -6
    return figure((-0.08, 0, -0.07), (-24, -8, 5), head, right, left, feet=feet, pelvis=(0, 0, 8))


def _bruno(t: float) -> KeyPose:
    """He kneels and clutches his head, since he cannot believe it."""
    side = wave(t)
    clutching = ArmPose(
        (0.27, 0.08, 0.31), (1, 0.6, -0.4), (1, 0, 0.3), (0, 0, 0.06), (-0.3, 0, 0.3)
    )
    chest, head = (18 * side, 8, 0), (20 * side, 2, 0)
    return figure((0, -0.04, KNEELING), chest, head, clutching, feet=_SHINS_BACK)


def _sifu(t: float) -> KeyPose:
    """He smiles, nods and applauds."""
    clapping = evolve(TOGETHER, glove=(0.115 + 0.13 * bounce(t, 3), 0.33, -0.14))
    nod = wave(t)
    return figure(
        (0, -0.04, -0.04), (0, 9 + 5 * nod, 0), (0, 4 + 8 * nod, 0), clapping, feet=apart(-0.1)
    )


CLIPS = {
    "Lose_pip": looped(_pip, 60),
    "Lose_mochi": looped(_mochi, 120),
    "Lose_ziggy": looped(_ziggy, 96),
    "Lose_nana": looped(_nana, 60),
    "Lose_disco": looped(_disco, 120),
    "Lose_luna": looped(_luna, 120),
    "Lose_bruno": looped(_bruno, 96),
    "Lose_sifu": looped(_sifu, 108),
}
