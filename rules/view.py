"""A fight as one player sees it. Bots are given nothing else."""

from fractions import Fraction

from attrs import frozen

from rules.fight import Fight
from rules.inputs import Hand, opponent_of


@frozen
class View:
    stamina_share: Fraction
    free_hands: tuple[Hand, ...]
    can_guard: bool
    opponent_guards: tuple[Hand, ...]
    opponent_windups: tuple[Hand, ...]
    opponent_open: bool
    opponent_winded: bool

    @classmethod
    def of(cls, fight: Fight, player: int) -> "View":
        own, opponent = fight.fighters[player], fight.fighters[opponent_of(player)]
        return cls(
            stamina_share=own.stamina / fight.config.stamina.maximum,
            free_hands=tuple(hand for hand, arm in own.arms.items() if not arm.swing),
            can_guard=not (own.opening or own.winded),
            opponent_guards=opponent.guards,
            opponent_windups=tuple(hand for hand, arm in opponent.arms.items() if arm.in_flight),
            opponent_open=opponent.opening > 0,
            opponent_winded=opponent.winded,
        )

    @property
    def opponent_exposed(self) -> bool:
        return self.opponent_open or self.opponent_winded
