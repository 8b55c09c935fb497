"""What a fight remembers between ticks. Only a `Fight` changes it."""

from enum import StrEnum
from fractions import Fraction

from attrs import Factory, define, frozen

from rules.core.handicap import Handicap
from rules.core.inputs import Action, Hand
from rules.versus.config import VersusConfig


@define
class Swing:
    """A punch, from its swing until its hand is free again."""

    kind: Action
    windup: int
    lock: int
    age: int = 0
    settled: bool = False

    @property
    def ticks_to_land(self) -> int:
        return self.windup - self.age


@define
class Arm:
    raised: bool = False
    guarding: bool = False
    held: Fraction = Fraction(0)
    """The ticks of guard time that this arm has used up."""
    cooldown: int = 0
    swing: Swing | None = None
    guards_in_a_row: int = 0
    """The guards that this arm has begun since its fighter last punched, with either hand."""
    guards_before: int = 0
    """The guards in a row that came before this arm's latest. They lengthen its rest."""

    def begin_guard(self) -> None:
        self.guards_before = self.guards_in_a_row
        self.guards_in_a_row += 1

    @property
    def in_flight(self) -> Swing | None:
        """This arm's swing if it has not yet landed or been blocked, or else None."""
        return self.swing if self.swing and not self.swing.settled else None


@define
class Tally:
    """One fighter's counts. `blocks` are those they made; `blocked` are their punches stopped."""

    hits: int = 0
    blocks: int = 0
    blocked: int = 0
    whiffs: int = 0
    openings: int = 0
    opening_hits: int = 0


@define
class Fighter:
    player: int
    health: int
    stamina: Fraction
    block_budget: Fraction
    handicap: Handicap = Factory(Handicap)
    arms: dict[Hand, Arm] = Factory(lambda: {hand: Arm() for hand in Hand})
    score: int = 0
    combo: int = 0
    winded: bool = False
    # Timers, in ticks left.
    combo_window: int = 0
    opening: int = 0
    opening_cooldown: int = 0
    fever: int = 0
    tally: Tally = Factory(Tally)

    @classmethod
    def fresh(cls, player: int, config: VersusConfig, handicap: Handicap) -> "Fighter":
        """Return a fighter as at the start of a match, with full health and stamina."""
        stamina = config.stamina
        fighter = cls(
            player, 0, Fraction(stamina.maximum), Fraction(stamina.block_budget), handicap
        )
        fighter.health = fighter.full_health(config)
        return fighter

    def full_health(self, config: VersusConfig) -> int:
        """Return this fighter's greatest health, with their handicap's extra."""
        # Rounded half up, without the cost of a fraction.
        return (config.match.health * (100 + self.handicap.health_percent) + 50) // 100

    def health_share(self, config: VersusConfig) -> float:
        return self.health / self.full_health(config)

    @property
    def guards(self) -> tuple[Hand, ...]:
        """The hands that are guarding now. A hand can be raised and yet be unable to guard."""
        return tuple(hand for hand, arm in self.arms.items() if arm.guarding)

    def end_combo(self) -> None:
        self.combo = self.combo_window = 0


class Ending(StrEnum):
    KO = "ko"
    TIME = "time"


@frozen
class Outcome:
    ending: Ending
    winner: int | None
    """The player who won, or None for a draw."""
