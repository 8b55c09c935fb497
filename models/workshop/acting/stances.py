"""How each body stands between moves.

A loop's second half mirrors its first, so that neither hand's wind-up is easier to see.
"""

from collections.abc import Callable

from attrs import evolve

from models.workshop.figures import (
    Movement,
    apart,
    bounce,
    figure,
    fist,
    hanging,
    looped,
    paw,
    shift,
    wave,
)
from models.workshop.posing import ArmPose, KeyPose


def _arms(arm: Callable[[float], ArmPose], t: float) -> tuple[ArmPose, ArmPose]:
    """Return the right arm, and a left that does the same half a loop later."""
    return arm(t), arm(t + 0.5)


def _female(t: float) -> KeyPose:
    """She is up on her toes, and bounces twice on each foot."""
    side, up = shift(t), bounce(t, 4)

    def arm(t: float) -> ArmPose:
        return fist(0.21, 0.38 + 0.06 * shift(t), -0.05 - 0.025 * bounce(t, 4, 0.15))

    hips = 0.035 * side, -0.09, -0.16 + 0.05 * up
    chest, head = (10 * side, 22, 12 * side), (3 * side, 8, -4 * shift(t, lag=0.05))
    return figure(hips, chest, head, *_arms(arm, t), feet=apart(0.03))


def _male(t: float) -> KeyPose:
    """He bobs and weaves, and ducks as he crosses the middle."""
    side = shift(t, snap=1.5)

    def arm(t: float) -> ArmPose:
        return fist(0.18, 0.35 - 0.04 * shift(t), -0.02 + 0.02 * wave(t, lag=0.1), 0.06)

    hips = 0.03 * side, -0.11, -0.19 + 0.06 * side**2
    chest, head = (-8 * side, 29 - 5 * side**2, 16 * side), (-3 * side, 9, 7 * shift(t, lag=0.06))
    return figure(hips, chest, head, *_arms(arm, t), feet=apart(0.05))


def _pip(t: float) -> KeyPose:
    """He hops from side to side with his chin up, and his gloves go round and round."""
    side, up = shift(t, lag=0.25, snap=1.2), bounce(t, 2)
    air = max(0, 0.11 * up - 0.06)

    def arm(t: float) -> ArmPose:
        return fist(0.2, 0.36 + 0.07 * wave(t), -0.1 + 0.06 * wave(t, lag=0.25), 0.02)

    hips = 0.05 * side, -0.04, -0.17 + 0.11 * up
    chest, head = (8 * side, 4, 10 * side), (0, -9, 14 * shift(t, lag=0.32))
    return figure(hips, chest, head, *_arms(arm, t), feet=apart(-0.05, air, air))


def _mochi(t: float) -> KeyPose:
    """He squats wide, and rocks so far that the other foot leaves the canvas."""
    side = shift(t, snap=1.1)

    def arm(t: float) -> ArmPose:
        return fist(0.44, 0.38, -0.08 + 0.08 * wave(t, lag=0.05), 0.02)

    hips = 0.06 * side, -0.07, -0.18 + 0.06 * side**2
    feet = apart(0.15, -0.2 * side - 0.12, 0.2 * side - 0.12)
    head = 0, 2, 8 * wave(t, lag=0.1)
    return figure(
        hips, (0, 10, 13 * side), head, *_arms(arm, t), feet=feet, pelvis=(0, 0, 6 * side)
    )


def _ziggy(t: float) -> KeyPose:
    """He drums, nods on every beat, and jerks round to the other drum on every third."""
    side, up = shift(t, snap=5), bounce(t, 6)

    def arm(t: float) -> ArmPose:
        stick = max(0, wave(t, 3))
        return evolve(paw(0.24, 0.4, -0.14 + 0.11 * stick, 0.07), wrist=(0, 0, 1.1 * stick - 0.3))

    hips = -0.025 * side, -0.05, -0.12 + 0.025 * up
    chest, head = (10 * side, 12, 12 * side), (8 * side, 14 - 17 * up, -9 * side)
    return figure(hips, chest, head, *_arms(arm, t), feet=apart(-0.06))


def _nana(t: float) -> KeyPose:
    """She stoops and peers, with her gloves close together as if she were knitting."""
    side = shift(t, snap=2.2)

    def arm(t: float) -> ArmPose:
        return fist(0.135, 0.29 + 0.025 * wave(t, 3), -0.13 + 0.025 * wave(t, 3, 0.25), 0.07)

    hips = -0.02 * side, -0.2, -0.13 + 0.008 * wave(t, 2)
    chest, head = (5 * side, 42, 6 * side), (0, 0, 13 * shift(t, lag=0.05, snap=2.2))
    return figure(hips, chest, head, *_arms(arm, t), feet=apart(-0.08))


def _disco(t: float) -> KeyPose:
    """His hips swing one way, and his shoulders and gloves the other."""
    side = shift(t, snap=1.4)

    def arm(t: float) -> ArmPose:
        swing = shift(t, lag=0.06, snap=1.4)
        return fist(0.25 - 0.08 * swing, 0.36, -0.07 - 0.05 * swing, 0.03 - 0.03 * swing)

    hips = 0.13 * side, -0.04, -0.16 + 0.04 * side**2
    chest, head = (-8 * side, 6, -20 * side), (0, -3, -12 * wave(t, lag=0.08))
    return figure(
        hips, chest, head, *_arms(arm, t), feet=apart(0.04), pelvis=(12 * side, 0, -9 * side)
    )


def _luna(t: float) -> KeyPose:
    """She slinks low from one leg to the other, with a level head and one paw reaching."""
    side = shift(t, snap=1.5)

    def arm(t: float) -> ArmPose:
        reach = shift(t, lag=0.08)
        return paw(0.25, 0.35 - 0.08 * reach, -0.01 - 0.03 * reach, 0.05)

    hips = 0.15 * side, -0.14, -0.18 - 0.03 * side**2
    chest, head = (-10 * side, 30, 7 * side), (0, 2, -10 * shift(t, lag=0.12))
    return figure(hips, chest, head, *_arms(arm, t), feet=apart(0.17))


def _bruno(t: float) -> KeyPose:
    """He does not move his feet or hips at all, and rolls one shoulder after the other."""
    side = shift(t, snap=1.2)

    def arm(t: float) -> ArmPose:
        roll = 0, 0.03 + 0.04 * wave(t, lag=0.75), 0.05 - 0.045 * wave(t)
        glove = 0.42, 0.33 + 0.05 * wave(t, lag=0.8), -0.09 - 0.03 * wave(t, lag=0.08)
        return ArmPose(glove, (1, -0.5, -0.3), (0.6, 0.2, 0.8), roll, (-0.5, 0, 0.2))

    chest, head = (9 * wave(t, lag=0.75), 19, 10 * side), (0, 12, -10 * shift(t, lag=0.1))
    return figure((0, -0.08, -0.14), chest, head, *_arms(arm, t), feet=apart(0.13))


def _sifu(t: float) -> KeyPose:
    """He stands side on with one glove before the other, breathes, and seldom changes them."""
    side, breath = shift(t, snap=3.5), wave(t, 2)

    def arm(t: float) -> ArmPose:
        lead = shift(t, snap=3.5)
        return fist(0.2 + 0.02 * lead, 0.36 + 0.11 * lead, -0.1 + 0.11 * lead, 0.01)

    hips = -0.02 * side, -0.06, -0.14 + 0.008 * breath
    chest, head = (17 * side, 5 - breath, 0), (0, 4, 0)
    return figure(hips, chest, head, *_arms(arm, t), feet=apart(0.07))


def _frog(t: float) -> KeyPose:
    """It sits on its haunches, and swells and sinks as it lolls from side to side."""
    side, up = shift(t), bounce(t, 2, 0.5)

    def arm(t: float) -> ArmPose:
        return paw(0.4, 0.26, -0.02 - 0.04 * bounce(t, 2, 0.65))

    hips = 0.03 * side, -0.11, -0.19 + 0.08 * up
    chest, head = (0, 24 - 8 * up, 11 * side), (0, -4, 12 * shift(t, lag=0.07))
    return figure(hips, chest, head, *_arms(arm, t), feet=apart(0.17))


def _rabbit(t: float) -> KeyPose:
    """It hops twice to each side with its paws tucked up."""
    side, up = shift(t, snap=2.5), bounce(t, 4)
    air = max(0, 0.07 * up - 0.04)

    def arm(t: float) -> ArmPose:
        return evolve(paw(0.16, 0.3, -0.03 - 0.03 * bounce(t, 4, 0.2)), elbow=(0.4, -0.2, -1))

    hips = 0.04 * side, -0.1, -0.17 + 0.07 * up
    chest, head = (12 * side, 20, 8 * side), (0, 3, 14 * shift(t, lag=0.05, snap=2.5))
    return figure(hips, chest, head, *_arms(arm, t), feet=apart(-0.06, air, air))


def _bear(t: float) -> KeyPose:
    """It lumbers from foot to foot, and its heavy arms swing a moment behind."""
    side = shift(t, snap=1.1)

    def arm(t: float) -> ArmPose:
        return paw(0.4 + 0.04 * wave(t, lag=0.15), 0.26, -0.06, 0.06)

    hips = 0.05 * side, -0.13, -0.17 + 0.04 * side**2
    chest, head = (10 * wave(t, lag=0.15), 24, 14 * side), (0, 9, 9 * wave(t, lag=0.14))
    feet = apart(0.1, -0.12 * side - 0.08, 0.12 * side - 0.08)
    return figure(hips, chest, head, *_arms(arm, t), feet=feet)


def _robot(t: float) -> KeyPose:
    """Its waist, head and arms each move alone, and stop dead."""
    waist, neck = shift(t, snap=6), shift(t, lag=0.17, snap=6)

    def arm(t: float) -> ArmPose:
        piston = shift(t, lag=0.34, snap=6)
        return ArmPose((0.36, 0.28, -0.06 + 0.07 * piston), (0.3, -0.6, -1), (1, 0, 0.2))

    chest, head = (15 * waist, 9, 8 * waist), (11 * neck, 3, -9 * neck)
    return figure((0, -0.06, -0.14), chest, head, *_arms(arm, t), feet=apart(0.09))


def _tiger(t: float) -> KeyPose:
    """It prowls with its head low, and its shoulder blades rise in turn."""
    side = shift(t, snap=1.4)

    def arm(t: float) -> ArmPose:
        tread = wave(t, lag=0.1)
        return fist(0.34, 0.26 - 0.04 * tread, -0.03 - 0.05 * tread, 0.06 - 0.03 * tread)

    hips = 0.11 * side, -0.17, -0.12 - 0.02 * side**2
    chest, head = (-13 * side, 32, 11 * side), (0, 4, -7 * side)
    return figure(hips, chest, head, *_arms(arm, t), feet=apart(0.13))


def _dragon(t: float) -> KeyPose:
    """A wave runs up it from hips to head, and its arms beat slowly like wings."""

    def arm(t: float) -> ArmPose:
        beat = wave(t, 2, 0.2)
        return paw(0.44 + 0.03 * beat, 0.26, -0.08 + 0.06 * beat, 0.04 + 0.02 * beat)

    hips = 0.08 * wave(t), -0.06, -0.13 - 0.03 * wave(t, 2, 0.2)
    chest, head = (8 * wave(t), 10, 15 * wave(t, lag=0.25)), (0, 9, 13 * wave(t, lag=0.45))
    return figure(hips, chest, head, *_arms(arm, t), feet=apart(0.06))


def _weary(t: float) -> KeyPose:
    """Anyone near defeat reels on weak knees, and can hardly hold up their head or gloves."""
    side, sag = shift(t, snap=1.6), wave(t, 2, 0.1)

    def arm(t: float) -> ArmPose:
        slack = shift(t, lag=0.1)
        return evolve(hanging(0.25, 0.36, -0.14 - 0.03 * slack, -0.02), elbow=(0.5, -0.6, -0.6))

    hips = -0.03 * side, -0.08, -0.17 - 0.025 * sag
    chest, head = (7 * side, 19 + 5 * sag, 15 * side), (0, 4 + 5 * sag, 24 * shift(t, lag=0.07))
    return figure(hips, chest, head, *_arms(arm, t), feet=apart(0.02))


STANCES: dict[str, tuple[Movement, int]] = {
    "female": (_female, 128),
    "male": (_male, 120),
    "pip": (_pip, 64),
    "mochi": (_mochi, 168),
    "ziggy": (_ziggy, 168),
    "nana": (_nana, 192),
    "disco": (_disco, 72),
    "luna": (_luna, 156),
    "bruno": (_bruno, 132),
    "sifu": (_sifu, 300),
    "frog": (_frog, 132),
    "rabbit": (_rabbit, 112),
    "bear": (_bear, 168),
    "robot": (_robot, 144),
    "tiger": (_tiger, 144),
    "dragon": (_dragon, 180),
}
"""Each body's loop, with its length in frames."""

CLIPS = {f"Stay_{body}": looped(*each) for body, each in STANCES.items()}
CLIPS["Weary"] = looped(_weary, 168)
