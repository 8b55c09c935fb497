"""The bodies and sounds that the boss modes add to the game."""

from enum import StrEnum, auto

from attrs import frozen

from game.audio.catalogue import OneShot, Piece, SoundName
from rules.boss.definition import BODIES

BODY_COLOURS = dict(
    zip(BODIES, ("#E8701A", "#45A825", "#A96BF5", "#14A3A8", "#B8900F", "#E653D6"), strict=True)
)
"""Each boss body's kit colour. All are as bright as the players' usual kit, for the flash limit."""


class BossEffect(OneShot, StrEnum):
    """A sound that follows from the boss rules."""

    WEAK_STRAIGHT = auto()
    WEAK_HOOK = auto()
    WEAK_UPPERCUT = auto()
    FEVER_POP = auto()
    FEVER_ZAP = auto()
    FEVER_BOOM = auto()
    FEVER_END = auto()
    JOINT_STRIKE = auto()
    WARNING = auto()
    SWING_LEFT = auto()
    SWING_RIGHT = auto()
    SWING_BOTH = auto()
    SHIELD = auto()
    HURT = auto()
    ALLY_JOINS = auto()
    ALLY_LEAVES = auto()
    BOSS_FALLS = auto()


class Call(StrEnum):
    """A boss's call. The first three are wind-ups, named for the guard that they ask for."""

    LEFT = auto()
    RIGHT = auto()
    BOTH = auto()
    ROAR = auto()
    BEATEN = auto()


@frozen
class Cry(OneShot):
    """A call in one body's voice."""

    body: str
    call: Call

    def __str__(self) -> str:
        return f"{self.body}_{self.call}"


class Theme(Piece):
    """The music of a bout, named after the body that usually fights to it."""

    FROG = auto()
    RABBIT = auto()
    BEAR = auto()
    ROBOT = auto()
    TIGER = auto()
    DRAGON = auto()


CRIES = tuple(Cry(body, call) for body in BODIES for call in Call)
BOSS_SOUNDS: tuple[SoundName, ...] = (*BossEffect, *CRIES, *Theme)
