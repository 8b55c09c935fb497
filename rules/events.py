"""What a tick reports. Pictures, sound and statistics follow these and decide nothing."""

from enum import StrEnum

from attrs import frozen

from rules.inputs import Action, Hand
from rules.state import Outcome


@frozen
class Swung:
    player: int
    hand: Hand
    kind: Action


@frozen
class Corrected:
    player: int
    hand: Hand
    kind: Action


@frozen
class Whiffed:
    player: int
    hand: Hand


@frozen
class GuardBegan:
    player: int
    hand: Hand


class GuardEnd(StrEnum):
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


@frozen
class Landed:
    """`player` hit the opponent with `hand`, and `guard` is the hand that would have blocked."""

    player: int
    hand: Hand
    kind: Action
    guard: Hand
    damage: int
    combo: int
    """Counting this hit."""
    in_opening: bool


@frozen
class Blocked:
    """`player` punched with `hand`, into the opponent's `guard`."""

    player: int
    hand: Hand
    kind: Action
    guard: Hand
    damage: int
    double: bool
    opened: bool
    """The block left `player` open."""


@frozen
class WindedBegan:
    player: int


@frozen
class WindedEnded:
    player: int


@frozen
class FeverBegan:
    player: int


@frozen
class MatchEnded:
    outcome: Outcome


Event = (
    Swung
    | Corrected
    | Whiffed
    | GuardBegan
    | GuardEnded
    | Landed
    | Blocked
    | WindedBegan
    | WindedEnded
    | FeverBegan
    | MatchEnded
)
