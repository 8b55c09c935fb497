"""How a mode shows one player's moves before the other computer has confirmed their ticks."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from rules.core.events import Corrected, GuardBegan, GuardEnd, GuardEnded, Swung, Whiffed
from rules.core.inputs import Hand, Input

FightT = TypeVar("FightT")
CAUSED_BY_THE_OTHER = GuardEnd.OPENED, GuardEnd.WINDED


class Preview(ABC, Generic[FightT]):
    """Lays a player's own hands, from a predicted fight, over the confirmed one.

    The predicted fight is `lead` ticks further on. Nothing that it only guesses is shown.
    """

    def __init__(self, player: int, lead: int) -> None:
        self.player, self.lead = player, lead
        self._guards: tuple[Hand, ...] = ()
        """The player's guards as they were last shown."""

    @abstractmethod
    def predict(self, ahead: FightT, moves: Sequence[Input]) -> Sequence[object]:
        """Step the predicted fight, even past an ending that may not come, and return events."""

    @abstractmethod
    def show(self, shown: FightT, ahead: FightT) -> None:
        """Change a copy of the confirmed fight to show the player's hands as they are `ahead`."""

    def is_shown_at_once(self, event: object) -> bool:
        """Return whether the event follows from the player's own move, whatever the other did."""
        match event:
            case GuardEnded(player, reason=reason):
                return player == self.player and reason not in CAUSED_BY_THE_OTHER
            case Swung(player) | Corrected(player) | Whiffed(player) | GuardBegan(player):
                return player == self.player
        return False
