"""Events that report what hands do, in the same way under all rules."""

from enum import StrEnum

from attrs import frozen

from rules.core.inputs import Action, Hand


@frozen
class Swung:
    """A player began a punch."""

    player: int
    hand: Hand
    kind: Action


@frozen
class Corrected:
    """A sensor changed the kind of a punch that was already on its way."""

    player: int
    hand: Hand
    kind: Action


@frozen
class Whiffed:
    """A player tried to punch while that hand could not, so no punch was thrown."""

    player: int
    hand: Hand


@frozen
class GuardBegan:
    player: int
    hand: Hand


class GuardEnd(StrEnum):
    """The reason why a hand stopped guarding."""

    LOWERED = "lowered"
    PUNCHED = "punched"
    HELD_TOO_LONG = "held_too_long"
    OPENED = "opened"
    WINDED = "winded"


@frozen
class GuardEnded:
    player: int
    hand: Hand
    reason: GuardEnd
