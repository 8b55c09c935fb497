"""The lines that the announcer and the coach can say. As a string, each is its file's name.

Their words are in `models/workshop/speech/script.py`, which they are baked from.
"""

from enum import StrEnum, auto
from pathlib import Path

from ui.phrases import Language

FOLDER = Path(__file__).resolve().parent / "speech"


class Line(StrEnum):
    """A recorded line. Its subclass decides when `Speaker` lets it be said."""


class Announcement(Line):
    """A call by the announcer. It is said once, without delay, and interrupts the coach."""

    ROUND_ONE = auto()
    ROUND_TWO = auto()
    FINAL_ROUND = auto()
    READY = auto()
    FIGHT = auto()
    GO = auto()
    KNOCKOUT = auto()
    TIME_UP = auto()
    PINK_WINS = auto()
    BLUE_WINS = auto()
    YOU_WIN = auto()
    GOOD_TRY = auto()
    DRAW = auto()
    PINK_IS_CHAMPION = auto()
    BLUE_IS_CHAMPION = auto()
    YOU_ARE_CHAMPION = auto()
    WELL_DONE = auto()


class Prompt(Line):
    """Something that the coach asks a player to do now. It is said less often as it recurs."""

    STEP_IN = auto()
    STEP_BACK = auto()
    STEP_APART = auto()
    MORE_LIGHT = auto()
    RAISE_BOTH_FISTS = auto()
    RAISE_THIS_HAND = auto()
    RAISE_OTHER_HAND = auto()
    PUNCH_THIS_HAND = auto()
    PUNCH_OTHER_HAND = auto()
    HIGHER = auto()
    ONE_HAND = auto()
    PUNCH = auto()
    BLOCK = auto()
    ARMS_DOWN = auto()
    HANDS_ON_HEAD = auto()
    HANDS_ON_TUMMY = auto()


class Explanation(Line):
    """What the coach says about a page or a card. It is said once, and stops when that goes."""

    CAMERA_QUESTION = auto()
    PRIZE = auto()
    MITTS_OFFER = auto()
    REST = auto()
    STRAIGHT = auto()
    HOOK = auto()
    UPPERCUT = auto()
    GUARD = auto()
    DOUBLE_GUARD = auto()
    COUNTER = auto()
    HOLDING = auto()
    WINDED = auto()
    BOSS_GUARD = auto()
    BOSS_DOUBLE_GUARD = auto()


CUE_LEAD_TICKS = 24
"""How long the announcer waits after a fanfare or a knockout's crash, whose start is loudest."""
LINES: tuple[Line, ...] = (*Announcement, *Prompt, *Explanation)


def recording_of(line: Line, language: Language) -> Path:
    """Return the path of the Opus file that holds this line in this language."""
    return FOLDER / language / f"{line}.opus"
