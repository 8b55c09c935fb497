"""What a tick of a boss bout reports. What hands do is reported just as in versus."""

from attrs import frozen

from rules.boss.definition import Guard
from rules.boss.state import Verdict
from rules.core.events import Corrected, GuardBegan, GuardEnded, Swung, Whiffed
from rules.core.inputs import Action, Hand


@frozen
class Hit:
    """A player's punch hit the boss."""

    player: int
    hand: Hand
    kind: Action
    damage: int
    combo: int
    """The length of the combo, counting this hit."""
    weak: bool
    fever: bool
    joint: bool


@frozen
class Glanced:
    """The punch arrived during the boss's cut-in, and did nothing."""

    player: int
    hand: Hand


@frozen
class Warned:
    """The boss gave warning of an ordinary attack."""

    attack: str


@frozen
class CutInBegan:
    """The cut-in began, which announces the boss's special attack."""

    attack: str


@frozen
class AttackBegan:
    attack: str
    special: bool


@frozen
class AttackEnded:
    attack: str


@frozen
class Shielded:
    """A player blocked one of the boss's blows."""

    player: int
    guard: Guard
    kind: Action
    special: bool


@frozen
class Hurt:
    """A player failed to block one of the boss's blows."""

    player: int
    guard: Guard
    kind: Action
    special: bool
    damage: int


@frozen
class Dizzied:
    player: int


@frozen
class FeverBegan:
    pass


@frozen
class FeverEnded:
    pass


@frozen
class AllyJoined:
    pass


@frozen
class AllyLeft:
    pass


@frozen
class BoutEnded:
    verdict: Verdict


BossEvent = (
    Swung
    | Corrected
    | Whiffed
    | GuardBegan
    | GuardEnded
    | Hit
    | Glanced
    | Warned
    | CutInBegan
    | AttackBegan
    | AttackEnded
    | Shielded
    | Hurt
    | Dizzied
    | FeverBegan
    | FeverEnded
    | AllyJoined
    | AllyLeft
    | BoutEnded
)
