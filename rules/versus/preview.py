"""A versus player's own arms, shown ahead of the confirmed fight."""

from collections.abc import Sequence

from attrs import evolve

from rules.core.inputs import Hand, Input, opponent_of
from rules.core.preview import Preview
from rules.core.state import restore
from rules.versus.events import VersusEvent
from rules.versus.fight import Fight
from rules.versus.state import Swing


class VersusPreview(Preview[Fight]):
    def predict(self, ahead: Fight, moves: Sequence[Input]) -> list[VersusEvent]:
        ahead.outcome = None
        return ahead.step(moves)

    def show(self, shown: Fight, ahead: Fight) -> None:
        me = shown.fighters[self.player]
        incoming = {
            shown.config.guard.hand_that_blocks(hand): arm.swing.ticks_to_land
            for hand, arm in shown.fighters[opponent_of(self.player)].arms.items()
            if arm.swing
        }
        for hand, arm in me.arms.items():
            confirmed, guarded = arm.swing, arm.guarding
            restore(arm, ahead.fighters[self.player].arms[hand])
            arm.swing = self._slowed(confirmed, arm.swing)
            # A predicted opening may never come, so only a confirmed one lowers the guard.
            arm.guarding |= arm.raised and not (arm.cooldown or me.opening or me.winded)
            arm.guarding &= not arm.in_flight
            if hand in incoming:
                arm.guarding = self._met(hand, incoming[hand], arm.guarding, guarded)
        self._guards = me.guards

    def _slowed(self, confirmed: Swing | None, predicted: Swing | None) -> Swing | None:
        """Return the swing to show, which arrives on the tick when its outcome is confirmed."""
        if confirmed and confirmed.ticks_to_land >= 0:
            swing = evolve(confirmed, age=confirmed.age + self.lead)
            if predicted and predicted.age == swing.age:
                swing.kind = predicted.kind
        elif predicted:
            swing = predicted
        else:
            return None
        swing.windup += self.lead
        swing.lock = max(swing.lock, swing.windup + 1)
        return swing

    def _met(self, hand: Hand, ticks_to_land: int, guarding: bool, guarded: bool) -> bool:
        """Hold a guard as it was when its punch was settled, until that punch is seen to arrive."""
        if ticks_to_land == 0:
            return guarded
        return hand in self._guards if 0 < ticks_to_land < self.lead else guarding
