"""A duet player's own arms, shown ahead of the confirmed bout."""

from collections.abc import Sequence

from attrs import evolve

from rules.boss.events import BossEvent
from rules.boss.fight import BossFight
from rules.boss.state import LANDING_TICKS, FoePhase
from rules.core.inputs import Input
from rules.core.preview import Preview


class DuetPreview(Preview[BossFight]):
    def predict(self, ahead: BossFight, moves: Sequence[Input]) -> list[BossEvent]:
        ahead.verdict = None
        return ahead.step(moves)

    def show(self, shown: BossFight, ahead: BossFight) -> None:
        me, predicted, foe = shown.boxers[self.player], ahead.boxers[self.player], shown.foe
        older = [evolve(each, age=each.age + self.lead) for each in me.swings]
        newer = [each for each in predicted.swings if each.age < self.lead]
        me.swings = [evolve(each, lands=LANDING_TICKS + self.lead) for each in older + newer]
        me.raised, me.weak_point = set(predicted.raised), predicted.weak_point
        foe.ring_lead = self.lead
        blows = foe.attack.checkpoints if foe.phase is FoePhase.ATTACKING else ()
        ticks_to_blows = [each.frame - foe.frame for each in blows]
        # A guard is held as it was when a blow was settled, until that blow is seen to arrive.
        if any(0 < ticks < self.lead for ticks in ticks_to_blows):
            me.guards = self._guards
        elif 0 not in ticks_to_blows:
            me.guards = predicted.guards
        self._guards = me.guards
