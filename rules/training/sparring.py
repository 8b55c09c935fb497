"""Versus fights in which nobody is hurt or tires: sparring with the coach, and shadow boxing."""

from collections.abc import Iterator

from rules.core.inputs import Hand, opponent_of
from rules.core.numbers import HOUR
from rules.versus.config import (
    MatchConfig,
    OpeningConfig,
    PunchConfig,
    StaminaConfig,
    VersusConfig,
)
from rules.versus.events import VersusEvent
from rules.versus.fight import Fight
from rules.versus.state import Fighter

HARMLESS = VersusConfig(
    match=MatchConfig(ticks=HOUR),
    punch=PunchConfig(straight_damage=0, hook_damage=0, uppercut_damage=0),
    stamina=StaminaConfig(
        swing_cost=0, blocked_cost=0, hit_cost=0, guard_drain_per_second=0, idle_drain_per_second=0
    ),
    opening=OpeningConfig(cooldown_ticks=0),
)
QUICK_WINDUP_TICKS, RECOVERY_TICKS = 12, 26
SHADOW_WINDUP_TICKS, SHADOW_LOCK_TICKS = 8, 26
HELD_SHARE = 0.4
"""A waiting coach stops at the deepest point of the wind-up, and this far into an opening."""


class Sparring(Fight):
    def __init__(self, pupil: int, delay: int, quick: bool) -> None:
        """Set up the player `pupil`, whose controller is `delay` ticks late, against the coach.

        A `quick` pupil's punches land almost at once, as on a real bag.
        """
        super().__init__(HARMLESS, (delay, 0) if pupil == 1 else (0, delay))
        self.pupil, self.coach = self.fighters[pupil], self.fighters[opponent_of(pupil)]
        self.delay, self._quick = delay, quick
        self.coach_windup_ticks = HARMLESS.punch.windup_ticks
        self.awaited: Hand | None = None
        """The hand that the coach waits for, if any.

        While it is set, the coach's punch comes on only when this hand guards alone, and an opening
        does not run out.
        """

    def windup_ticks(self, player: int) -> int:
        if player == self.coach.player:
            return self.coach_windup_ticks + self.delay
        return QUICK_WINDUP_TICKS if self._quick else super().windup_ticks(player)

    def lock_ticks(self, player: int) -> int:
        usual = player == self.pupil.player and not self._quick
        return super().lock_ticks(player) if usual else self.windup_ticks(player) + RECOVERY_TICKS

    def _run_timers(self, fighter: Fighter) -> Iterator[VersusEvent]:
        yield from super()._run_timers(fighter)
        if self.awaited and fighter is self.coach:
            for arm in fighter.arms.values():
                if (swing := arm.in_flight) and swing.age > HELD_SHARE * swing.windup:
                    swing.age -= self.pupil.guards != (self.awaited,)
            fighter.opening += 0 < fighter.opening < (1 - HELD_SHARE) * self.opening_ticks


class ShadowBoxing(Sparring):
    """Sparring out of each other's reach, so that every punch is thrown at the air."""

    def __init__(self, pupil: int, delay: int) -> None:
        super().__init__(pupil, delay, quick=True)
        self.coach_lock_ticks = HARMLESS.punch.lock_ticks

    def windup_ticks(self, player: int) -> int:
        return self.coach_windup_ticks if player == self.coach.player else SHADOW_WINDUP_TICKS

    def lock_ticks(self, player: int) -> int:
        return self.coach_lock_ticks if player == self.coach.player else SHADOW_LOCK_TICKS

    def _settle_punches(self) -> Iterator[VersusEvent]:
        for fighter in self.fighters.values():
            for arm in fighter.arms.values():
                if swing := arm.in_flight:
                    swing.settled = swing.ticks_to_land == 0
        return iter(())
