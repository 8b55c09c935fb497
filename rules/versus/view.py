"""A fight as one player sees and feels it. Bots are given nothing else."""

from typing import NamedTuple

from rules.core.inputs import Hand, opponent_of
from rules.versus.fight import Fight


class View(NamedTuple):
    """The parts of a fight that take a player time to notice. None changes during quiet ticks."""

    can_guard: bool
    opponent_guards: tuple[Hand, ...]
    opponent_windups: tuple[Hand, ...]
    opponent_exposed: bool
    """Whether the opponent is open or winded."""

    @classmethod
    def of(cls, fight: Fight, player: int) -> "View":
        """Return what `player` can see of the fight now."""
        own, opponent = fight.fighters[player], fight.fighters[opponent_of(player)]
        return cls(
            not (own.opening or own.winded),
            opponent.guards,
            tuple([hand for hand, arm in opponent.arms.items() if arm.in_flight]),
            opponent.opening > 0 or opponent.winded,
        )


class Body:
    """A player's own stamina and hands, which they know without any reaction time."""

    def __init__(self, fight: Fight, player: int) -> None:
        self._fight = fight
        self._own = fight.fighters[player]

    @property
    def stamina_share(self) -> float:
        return float(self._own.stamina) / self._fight.config.stamina.maximum

    @property
    def free_hands(self) -> list[Hand]:
        """The hands that may punch now."""
        return [hand for hand, arm in self._own.arms.items() if not arm.swing]

    @property
    def ticks_to_free_hand(self) -> int:
        """The ticks until either hand may punch, or 0 if one may now."""
        arms = self._own.arms.values()
        return min(arm.swing.lock - arm.swing.age if arm.swing else 0 for arm in arms)
