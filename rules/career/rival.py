"""What a rival is, and what the coach says about any opponent. All of it comes from data."""

from enum import StrEnum

from attrs import frozen

from rules.career.habit import Habit, Move, Side


@frozen
class Words:
    en: str
    zh: str


class Actor(StrEnum):
    THEY = "they"
    YOU = "you"


@frozen
class Picture:
    """One panel of a hint, in which one of the two fighters makes one move."""

    actor: Actor
    move: Move
    side: Side | None = None


@frozen
class Coaching:
    teaches: Words
    """The one thing that this opponent teaches, which is shown before the match."""
    hint: Words
    """What the coach says after a loss. `pictures` say the same without words."""
    pictures: tuple[Picture, ...]


@frozen
class Identity:
    """Who a rival is, which is all that a replay keeps of one."""

    key: str
    """The name of the rival's file, without the ending."""
    name: Words
    about: Words


@frozen
class Rival:
    identity: Identity
    body: str
    level: str
    """The level of bot that the rival plays at, as a key of `STRENGTHS`."""
    habit: Habit
    coaching: Coaching
