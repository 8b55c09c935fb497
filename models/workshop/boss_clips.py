"""The bosses' clips. Each attack is built to strike on the checkpoints in bosses/attacks.toml."""

import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import evolve

from models.workshop import punches
from models.workshop.poses import DOUBLE_GUARD, STANCE, nudged
from models.workshop.posing import ArmPose, Clip, KeyPose, Step
from models.workshop.skeleton import Point

ATTACKS = Path(__file__).parents[1] / "bosses" / "attacks.toml"
IMPACT, WOUND_UP, RECOVERED = 30, 12, 42
"""The frames of a punch's clip on which it lands, is wound up, and has recovered."""
TELL_BEGINS, TELL_HELD = 50, 34
"""How many frames before a checkpoint the boss begins its wind-up, and reaches the held pose."""
SWAY = 24

_ONE_FIST = {"straight": punches.STRAIGHT, "hook": punches.HOOK, "uppercut": punches.UPPERCUT}


def _both(y: float, z: float, bow: float, arm: ArmPose) -> KeyPose:
    return KeyPose((0, y, z), (0, bow, 0), (0, bow / 4, 0), arm, arm)


def _fist(glove: Point, elbow: Point, knuckles: Point = (0.2, -0.2, 1)) -> ArmPose:
    return ArmPose(glove, elbow, knuckles, shoulder=(0, 0.02, 0.04))


_BOTH_COCKED = _both(
    -0.08, -0.09, -8, _fist((0.56, -0.08, 1.44), (0.8, -1, -0.5), (0.6, -0.6, 0.6))
)
_BOTH_BACK = _both(0.08, -0.09, 12, _fist((0.22, 0.56, 1.28), (1, -0.2, -0.7)))
_BOTH_ON_THE_WAY = {
    "straight": _both(0.06, -0.08, 8, _fist((0.24, 0.46, 1.5), (1, -0.5, -0.5))),
    "hook": _both(0.08, -0.08, 8, _fist((0.45, 0.48, 1.48), (1, -0.8, 0.2))),
    "uppercut": _both(0.08, -0.22, 16, _fist((0.22, 0.56, 1.1), (0.5, -0.5, -1), (0.4, 0.8, -0.4))),
}
_BOTH_LANDED = {
    "straight": _both(0.26, -0.1, 16, _fist((0.125, 0.96, 1.48), (1, 0, -0.6))),
    "hook": _both(0.34, -0.11, 16, _fist((0.14, 0.95, 1.5), (1, 0, 0.2))),
    "uppercut": _both(0.34, -0.1, 12, _fist((0.125, 0.96, 1.48), (0.3, 0.2, -1), (0.2, 1, -0.3))),
}


def _blow(guard: str, kind: str) -> Clip:
    """Return one blow, timed as a punch is. The boss's right hand comes at the player's left."""
    if guard != "both":
        return _ONE_FIST[kind] if guard == "left" else _ONE_FIST[kind].mirrored()
    keys = {12: _BOTH_COCKED, 23: _BOTH_ON_THE_WAY[kind], 30: _BOTH_LANDED[kind], 41: _BOTH_BACK}
    steps = [Step("R", 17, 28, 0.44), Step("L", 22, 30, 0.14)]
    return Clip(keys, [*steps, Step("L", 33, 41, 0), Step("R", 36, 48, 0)])


def _attack(frames: int, checkpoints: Sequence[Mapping[str, Any]]) -> Clip:
    keys, steps, impacts = {0: STANCE}, [], []
    for checkpoint in checkpoints:
        frame, blow = checkpoint["frame"], _blow(checkpoint["guard"], checkpoint["kind"])
        shift = frame - IMPACT
        keys |= _swaying(max(keys), frame - TELL_BEGINS)
        held = max(frame - TELL_HELD, max(keys) + 10)
        keys[held] = nudged(blow.keys[WOUND_UP], hips=(0, 0.015, 0.015))
        keys |= {shift + at: pose for at, pose in blow.keys.items() if WOUND_UP <= at <= RECOVERED}
        steps += [evolve(s, lifts=s.lifts + shift, lands=s.lands + shift) for s in blow.steps]
        impacts += [shift + WOUND_UP, frame]
    return Clip({**keys, **_swaying(max(keys), frames), frames: STANCE}, steps, impacts)


def _swaying(start: int, end: int) -> dict[int, KeyPose]:
    """Return the keys of a sway that fills the wait for the next blow, if there is time."""
    beats = range(end, start + SWAY // 2, -SWAY)
    dip = (0, 0, -0.03)
    crouched = nudged(STANCE, hips=dip, right=dip, left=dip)
    return {frame: crouched if number % 2 else STANCE for number, frame in enumerate(beats)}


_CROUCHED = nudged(
    DOUBLE_GUARD, (0, -0.03, -0.2), (0, 14, 0), (0, 14, 0), *[(0.02, 0.06, -0.28)] * 2
)
_FLEXING = _both(0, -0.1, -6, _fist((0.43, 0.08, 1.62), (1, 0, -0.6), (1, 0, 0.4)))
_CHEERING = _both(0, -0.01, -10, _fist((0.4, 0.04, 1.98), (1, -0.2, 0), (0.3, -1, 0)))
_WIDE = _both(0, -0.12, -12, _fist((0.78, 0.14, 1.36), (0.2, -0.4, -1), (0.2, -1, 0.2)))
_TAPPING = _both(0, -0.09, 10, _fist((0.125, 0.36, 1.22), (1, -0.1, -0.3), (0, 0.4, 1)))
_POINTING = KeyPose(
    (0, 0.02, -0.08),
    (26, 4, -4),
    (4, -4, 8),
    _fist((0.2, 0.78, 1.36), (0.5, 0, -1)),
    _fist((0.34, 0.08, 0.98), (1, -0.5, 0), (1, 0, 0)),
)
_SEMAPHORE = evolve(
    _FLEXING, head=(24, 0, 0), left=_fist((0.52, 0.08, 0.9), (1, 0, 0.8), (0, 1, 0))
)


def _entrance(first: KeyPose, second: KeyPose) -> Clip:
    """Return a clip that rises from a crouch and strikes each of two poses twice."""
    keys = {0: _CROUCHED, 16: nudged(_CROUCHED, hips=(0, 0, -0.02)), 126: STANCE, 150: STANCE}
    for frame, pose in zip(range(30, 110, 20), [first, second] * 2, strict=True):
        keys |= {frame: pose, frame + 9: nudged(pose, hips=(0, 0, -0.012))}
    return Clip(keys)


def _dazed(tip: float, y: float, z: float, bow: float, glove: Point) -> KeyPose:
    arm = ArmPose(glove, (0.6, -1, -0.2), (0.8, 0, 0.6))
    return KeyPose((tip / 300, y, z), (0, bow, tip), (tip, bow / 4, 1.4 * tip), arm, arm)


_SEATED = _dazed(5, -0.68, -0.72, -24, (0.5, -0.8, 0.13))
DEATH = Clip(
    {
        0: STANCE,
        # The gloves stay out. Swung down again past the close camera, they would flash.
        6: _dazed(0, -0.12, -0.06, -24, (0.55, -0.1, 1.5)),
        24: _dazed(13, -0.1, -0.1, -8, (0.6, -0.12, 1.42)),
        40: _dazed(-13, -0.1, -0.13, -4, (0.6, -0.12, 1.32)),
        52: _dazed(4, -0.26, -0.16, -18, (0.58, -0.25, 1.2)),
        66: nudged(_SEATED, right=(0.08, 0.1, 0.6), left=(0.08, 0.1, 0.6)),
        74: nudged(_SEATED, hips=(0, 0, 0.05), right=(0, 0, 0.2), left=(0, 0, 0.2)),
        84: _SEATED,
        120: nudged(_SEATED, head=(-10, 8, -16)),
    },
    impacts=[66],
)

_TREMBLES = {
    frame: nudged(_FLEXING, chest=(0, 0, (-1) ** (frame // 6) * 2)) for frame in range(36, 73, 6)
}
ROAR = Clip({0: STANCE, 14: _CROUCHED, 26: _WIDE, **_TREMBLES, 90: STANCE})

_ENTRANCES = {
    "frog": (_CHEERING, _CROUCHED),
    "rabbit": (_POINTING, _POINTING.mirrored()),
    "bear": (_FLEXING, _TAPPING),
    "robot": (_SEMAPHORE, _SEMAPHORE.mirrored()),
    "tiger": (_WIDE, _POINTING),
    "dragon": (_WIDE, _CHEERING),
}


def boss_clips() -> dict[str, Clip]:
    attacks = tomllib.loads(ATTACKS.read_text(encoding="utf-8"))
    return {
        **{f"Attack_{name}": _attack(**attack) for name, attack in attacks.items()},
        **{f"Entrance_{body}": _entrance(*poses) for body, poses in _ENTRANCES.items()},
        "Roar": ROAR,
        "Death": DEATH,
    }
