"""What a check has to say."""

from enum import StrEnum

from attrs import frozen


class Level(StrEnum):
    OK = "ok"
    WARNING = "warning"
    """The game runs, but without something."""
    FAULT = "fault"


@frozen
class Finding:
    """One result of a check: how serious it is, what was found, and how to mend it."""

    level: Level
    found: str
    remedy: str = ""
