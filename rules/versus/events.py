"""What a tick reports. Pictures, sound and statistics follow these and decide nothing."""

from attrs import frozen

from rules.core.events import Corrected, GuardBegan, GuardEnded, Swung, Whiffed
from rules.core.inputs import Action, Hand
from rules.versus.state import Outcome


@frozen
class Landed:
    """`player` hit the opponent with `hand`, and `guard` is the hand that would have blocked."""

    player: int
    hand: Hand
    kind: Action
    guard: Hand
    damage: int
    combo: int
    """The length of the combo, counting this hit."""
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
    """Whether the block left `player` open."""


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


VersusEvent = (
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
