"""The sounds that all modes share. As a string, each is its file's name."""

from enum import StrEnum, auto
from pathlib import Path

FOLDER = Path(__file__).resolve().parent / "sounds"


class OneShot:
    """A sound that plays once. A mode subclasses this to name sounds of its own."""


class Effect(OneShot, StrEnum):
    """A sound that follows from the rules of versus. Other modes borrow those that fit."""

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


class Cue(OneShot, StrEnum):
    """A sound that a screen asks for."""

    READY = auto()
    FIGHT = auto()
    GO = auto()
    ENTRANCE = auto()
    CUT_IN = auto()
    KO = auto()
    TIME_UP = auto()
    WIN = auto()
    LOSE = auto()
    MOVE = auto()
    CONFIRM = auto()
    BACK = auto()


class Loop(StrEnum):
    """A sound that lasts as long as a state in the rules."""

    BREATHING = auto()


class Piece(StrEnum):
    """A piece of music. A mode subclasses this to name pieces of its own."""


class Music(Piece):
    """The pieces of music that all modes share."""

    MENU = auto()
    MATCH = auto()
    FEVER = "fever_music"


Looped = Loop | Piece
SoundName = OneShot | Looped
SHARED_NAMES: tuple[SoundName, ...] = (*Effect, *Cue, *Loop, *Music)


def peak_of(name: Looped) -> float:
    """Return the level, out of 1, that no sample of a loop passes.

    It is stated here because measuring it would double the time to load.
    """
    return 0.3 if isinstance(name, Piece) else 0.17


def file_of(name: SoundName, folder: Path = FOLDER) -> Path:
    """Return the path of the Ogg file in `folder` that holds this sound."""
    return folder / f"{name}.ogg"
