"""Stand-ins for players in a boss bout. They go by what the screen shows, and take time to act."""

from attrs import evolve, frozen

from rules.boss.definition import Checkpoint, Guard
from rules.boss.fight import BossFight
from rules.boss.state import FoePhase
from rules.core.dice import Dice
from rules.core.inputs import PUNCHES, Action, Hand, Input


@frozen
class Style:
    """How quickly and how well a boss bot plays."""

    pause_ticks: range
    """The range of the pause between two punches."""
    fever_pause_ticks: range
    aim: float
    """The chance of aiming for the weak point on show, and not throwing a random kind."""
    reaction_ticks: range | None
    """The ticks from noticing a blow's ring until the hands are up. With None it never guards."""
    slip: float
    """The chance of raising the wrong hands."""


STYLES = {
    "easy": Style(range(55, 100), range(25, 45), 0.1, range(34, 84), 0.25),
    # A child's pace: just over a punch a second, and about three quarters of a second to guard.
    "normal": Style(range(36, 70), range(16, 30), 0.4, range(28, 66), 0.15),
    "hard": Style(range(24, 40), range(10, 18), 0.85, range(20, 44), 0.02),
    "flailing": Style(range(9, 16), range(9, 16), 0.0, None, 0.0),
}
CHILD, FLAILING = "normal", "flailing"
LINGER_TICKS = 8


class BossBot:
    def __init__(self, style: Style, player: int, seed: int) -> None:
        self._style, self._player = style, player
        self._dice = Dice(f"{seed} bot {player}")
        self._wait = self._dice.pick(style.pause_ticks)
        self._hand = Hand.LEFT
        self._watched: Checkpoint | None = None
        self._reaction = 0
        self._raised: tuple[Hand, ...] = ()

    @classmethod
    def ally(cls, style: Style, player: int, seed: int) -> "BossBot":
        """Return a bot that punches in `style` but guards like the best, since health is shared."""
        best = STYLES["hard"]
        return cls(evolve(style, reaction_ticks=best.reaction_ticks, slip=best.slip), player, seed)

    def inputs(self, fight: BossFight) -> list[Input]:
        """Return the bot's inputs for the next tick. Call it once a tick, since it counts them."""
        if not (boxer := fight.boxers.get(self._player)):
            return []
        self._wait -= 1
        punches = []
        if (ring := fight.foe.ring) and self._style.reaction_ticks:
            self._defend(ring[1], self._style.reaction_ticks)
        elif self._wait <= 0:
            self._watched, self._raised = None, ()
            if not self._is_wary(fight):
                punches = [self._punch(boxer.weak_point, fight.fever > 0)]
        poses = [
            Input(self._player, hand, Action.RAISE if hand in self._raised else Action.LOWER)
            for hand in Hand
            if (hand in self._raised) != (hand in boxer.raised)
        ]
        return poses + punches

    def _is_wary(self, fight: BossFight) -> bool:
        return bool(self._style.reaction_ticks) and fight.foe.phase is FoePhase.CUT_IN

    def _defend(self, checkpoint: Checkpoint, reactions: range) -> None:
        if checkpoint is not self._watched:
            self._watched, self._reaction = checkpoint, self._dice.pick(reactions)
        self._reaction -= 1
        self._wait = LINGER_TICKS + reactions.start
        if self._reaction == 0:
            wrong = self._dice.pick_another(tuple(Guard), checkpoint.guard)
            self._raised = (
                wrong if self._dice.chance(self._style.slip) else checkpoint.guard
            ).hands

    def _punch(self, weak_point: Action, fever: bool) -> Input:
        style = self._style
        self._wait = self._dice.pick(style.fever_pause_ticks if fever else style.pause_ticks)
        self._hand = self._hand.other
        kind = weak_point if self._dice.chance(style.aim) else self._dice.pick(PUNCHES)
        return Input(self._player, self._hand, kind)
