"""Who plays one side of a match. Only this file knows how that is spelled in a source."""

from enum import Enum
from typing import Self

from attrs import frozen


class Occupant(Enum):
    """Who or what is in a seat. Each value is how a source begins, in stored files and `--p1`."""

    BOT = "bot:"
    SCRIPT = "script"
    SIMULATED = "simulated-"
    """A stand-in for a controller's devices, such as a video in place of the camera."""
    PERSON_ELSEWHERE = "remote-"
    """A person at another computer."""
    PERSON_HERE = ""


@frozen
class Seat:
    """Who plays one side, and with what. Its text form, such as "bot:easy", is called a source."""

    occupant: Occupant
    controller: str = ""
    """The name of the occupant's controller, or a bot's level."""

    @classmethod
    def of(cls, source: str) -> Self:
        """Parse a source. One with no prefix names a controller in the hands of a person here."""
        occupant = next(each for each in Occupant if source.startswith(each.value))
        return cls(occupant, source.removeprefix(occupant.value))

    @property
    def source(self) -> str:
        """The text that stands for this seat in stored files."""
        return self.occupant.value + self.controller

    @property
    def is_bot(self) -> bool:
        return self.occupant is Occupant.BOT

    @property
    def is_person(self) -> bool:
        """Whether a person plays, at this computer or at another."""
        return self.occupant in (Occupant.PERSON_HERE, Occupant.PERSON_ELSEWHERE)

    @property
    def is_person_here(self) -> bool:
        return self.occupant is Occupant.PERSON_HERE

    @property
    def uses_this_screen(self) -> bool:
        """Whether the picture and sound are for this side. Stand-ins are shown as people are."""
        return self.occupant not in (Occupant.BOT, Occupant.PERSON_ELSEWHERE)


def bot_source(level: str) -> str:
    """Return the source, such as "bot:easy", that stands for a bot of this level."""
    return Seat(Occupant.BOT, level).source


SCRIPT = Seat(Occupant.SCRIPT).source
