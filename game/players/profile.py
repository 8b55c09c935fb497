"""What is remembered of one player."""

import secrets
import unicodedata
from datetime import date
from typing import NamedTuple

from attrs import Factory, define

from game.players.career import Career
from rules.core.reading import narrow

GUESTS = ""
"""The name of the profile that all who have given none share."""


class Activity(NamedTuple):
    punches: int = 0
    active_seconds: int = 0

    def plus(self, other: "Activity", times: int = 1) -> "Activity":
        """Return this activity with `other` added `times` times. A `times` of -1 subtracts it."""
        return Activity(*(own + times * more for own, more in zip(self, other, strict=True)))


@define
class Profile:
    name: str = GUESTS
    character: str = ""
    source: str = ""
    handicap: int = 0
    """The player's handicap, as an index into `STEPS`."""
    offered_mitts: bool = False
    medals: set[str] = Factory(set)
    """The medals won, each as `medal_key` spells it."""
    days: dict[date, Activity] = Factory(dict)
    best: dict[str, int] = Factory(dict)
    """The player's best score in each drill."""
    wins: dict[str, int] = Factory(dict)
    """How often the player has beaten each other player, by the loser's key."""
    calibrations: dict[str, str] = Factory(dict)
    """The saved calibration for each controller, in a form that only that controller reads."""
    id: str = ""
    """An id that outlasts a change of name. A profile from version 1 has none until it is saved."""
    career: Career = Factory(Career)

    @property
    def key(self) -> str:
        """The form of the name by which the profile is looked up, the same in any letter case."""
        return key_of(self.name)

    def add_activity(self, day: date, activity: Activity) -> None:
        self.days[day] = self.days.get(day, Activity()).plus(activity)


def new_id() -> str:
    return secrets.token_hex(8)


def key_of(name: str) -> str:
    """Return a form of the name that is the same in any letter case, width or form of accent."""
    return composed(unicodedata.normalize("NFD", narrow(name)).strip().casefold())


def composed(name: str) -> str:
    """Return the name with each accent joined to its letter, as stored files are read."""
    return unicodedata.normalize("NFC", name)


def medal_key(boss: str, medal: str) -> str:
    return f"{boss}:{medal}"
