"""Every sound the game has. A member's value is its file's name."""

from enum import StrEnum, auto
from pathlib import Path

FOLDER = Path(__file__).resolve().parent / "sounds"


class Effect(StrEnum):
    """Follows from the rules."""

    WINDUP_LEFT = auto()
    WINDUP_RIGHT = auto()
    WHOOSH_LEFT = auto()
    WHOOSH_RIGHT = auto()
    WHIFF = auto()
    HIT_STRAIGHT = auto()
    HIT_HOOK = auto()
    HIT_UPPERCUT = auto()
    HIT_IN_OPENING = auto()
    BLOCK = auto()
    PARRY = auto()
    GUARD_DROP = auto()
    STARS = auto()
    FEVER = auto()


class Cue(StrEnum):
    """Asked for by a screen."""

    READY = auto()
    FIGHT = auto()
    KO = auto()
    TIME_UP = auto()
    WIN = auto()
    LOSE = auto()
    MOVE = auto()
    CONFIRM = auto()
    BACK = auto()


class Loop(StrEnum):
    """Lasts as long as a state in the rules."""

    BREATHING = auto()


class Music(StrEnum):
    MENU = auto()
    MATCH = auto()


OneShot = Effect | Cue
Looped = Loop | Music
Name = OneShot | Looped
NAMES: tuple[Name, ...] = (*Effect, *Cue, *Loop, *Music)

LOOP_PEAKS: dict[Looped, float] = {Loop.BREATHING: 0.17, Music.MENU: 0.3, Music.MATCH: 0.3}
"""No sample passes these. They are stated because measuring them would double the time to load."""


def file_of(name: Name, folder: Path = FOLDER) -> Path:
    return folder / f"{name}.ogg"
