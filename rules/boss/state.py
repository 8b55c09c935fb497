"""What a boss bout remembers between ticks. Timers count the ticks left."""

from enum import StrEnum

from attrs import Factory, astuple, define

from rules.boss.definition import Attack, Checkpoint
from rules.core.inputs import Action, Hand
from rules.core.numbers import TICKS_PER_SECOND

LEADER, ALLY = 1, 2
LANDING_TICKS = 10
"""The ticks from a swing to its hit. Until then a band may correct the kind."""
SWING_TICKS = 26
"""How long a swing is remembered, so that its glove can come back."""
STRAIGHTS = 3
WARNING_TICKS = TICKS_PER_SECOND
CUT_IN_TICKS = 3 * TICKS_PER_SECOND // 2
RING_TICKS = 90
"""How long before a checkpoint its ring appears, at the earliest."""
SPECIAL_FACTOR = 2


@define
class BossSwing:
    hand: Hand
    kind: Action
    variant: int
    """Which of the three straights the swing is drawn as."""
    weak_point: Action
    """The weak point that was on show when the swing was thrown."""
    age: int = 0
    lands: int = LANDING_TICKS
    """The age at which it is seen to land, which is later for one's own swing over a link."""

    @property
    def in_flight(self) -> bool:
        return self.age < self.lands


@define
class Boxer:
    """One player's state in a boss bout."""

    player: int
    weak_point: Action
    swings: list[BossSwing] = Factory(list)
    """The recent swings, oldest first. Hands are never locked, so one hand may have several."""
    raised: set[Hand] = Factory(set)
    guards: tuple[Hand, ...] = ()
    dizzy: int = 0
    misses: int = 0
    """The number of checkpoints missed in a row in this attack."""

    def swing(self, hand: Hand) -> BossSwing | None:
        """Return this hand's latest swing, or None if it has no recent one."""
        return next((swing for swing in reversed(self.swings) if swing.hand is hand), None)


class FoePhase(StrEnum):
    RESTING = "resting"
    WARNING = "warning"
    CUT_IN = "cut_in"
    ATTACKING = "attacking"


_TICKS_BEFORE_ATTACK = {
    FoePhase.WARNING: WARNING_TICKS,
    FoePhase.CUT_IN: CUT_IN_TICKS,
    FoePhase.ATTACKING: 0,
}


@define
class Foe:
    """The boss, as it stands now."""

    health: int
    attack: Attack
    """The attack that is playing, or else the next one."""
    special: bool = False
    phase: FoePhase = FoePhase.RESTING
    frame: int = 0
    """The ticks since the phase began. In an attack, this is the frame of its clip."""
    specials_begun: int = 0
    ring_lead: int = 0
    """The ticks by which a ring closes before its blow is seen, to make up for a link's delay."""

    @property
    def ring(self) -> tuple[int, Checkpoint] | None:
        """The ticks until the blow that the players can see coming, and its checkpoint, or None."""
        if self.phase is FoePhase.RESTING:
            return None
        frame = self.frame + self.ring_lead - _TICKS_BEFORE_ATTACK[self.phase]
        for each in self.attack.checkpoints if frame >= 0 else ():
            if 0 < each.frame - frame <= RING_TICKS:
                return each.frame - frame, each
        return None


@define
class Team:
    """What the players share, and carry from one stage of a gauntlet to the next."""

    health: int
    combo: int = 0
    gauge: int = 0
    """The points in the Fever gauge."""
    ally_in: bool = False
    duet_hits: int = 0
    """The number of hits by both players since the ally joined."""


@define
class BossTally:
    hits: int = 0
    weak_hits: int = 0
    joint_strikes: int = 0
    shields: int = 0
    misses: int = 0
    best_combo: int = 0


@define
class Score:
    stage: int = 0
    damage: int = 0
    combo: int = 0
    time: int = 0
    health: int = 0

    @property
    def total(self) -> int:
        return sum(astuple(self))


class Verdict(StrEnum):
    VICTORY = "victory"
    DEFEAT = "defeat"
    TIME_UP = "time_up"
