"""One tick of the versus rules. Both fighters go through the same code."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from rules.core.events import Corrected, GuardBegan, GuardEnd, GuardEnded, Swung, Whiffed
from rules.core.handicap import NO_HANDICAPS, Handicaps
from rules.core.inputs import PLAYERS, PUNCHES, Action, Hand, Input, opponent_of
from rules.core.match import NO_DELAYS, Delays
from rules.core.numbers import round_half_up
from rules.versus.config import VersusConfig
from rules.versus.events import (
    Blocked,
    FeverBegan,
    MatchEnded,
    VersusEvent,
    WindedBegan,
    WindedEnded,
)
from rules.versus.passing import busy_ticks, flow_stamina, run_timers, ticks_to_change
from rules.versus.punches import settle_punches
from rules.versus.state import Ending, Fighter, Outcome, Swing
from rules.versus.tuning import refit


class Fight:
    """The state and rules of a versus fight between two fighters."""

    not_state = ("config",)

    def __init__(
        self,
        config: VersusConfig | None = None,
        delays: Delays = NO_DELAYS,
        handicaps: Handicaps = NO_HANDICAPS,
    ) -> None:
        self.config = config or VersusConfig()
        self.fighters = {p: Fighter.fresh(p, self.config, handicaps[p - 1]) for p in PLAYERS}
        self._extra_ticks = {p: delays[p - 1] + handicaps[p - 1].reading_ticks for p in PLAYERS}
        """The extra ticks that each player gets to see a punch coming."""
        self.ticks = 0
        """The number of ticks played, which is also the number of the next tick."""
        self.outcome: Outcome | None = None

    @property
    def opening_ticks(self) -> int:
        """The length of an opening, with both players' extra ticks for delay and handicap added.

        A late player sees an opening late, and a punch at a late player is longer on its way.
        """
        return self.config.opening.ticks + sum(self._extra_ticks.values())

    def windup_ticks(self, player: int) -> int:
        """Return the ticks that a punch by `player` takes to land.

        The opponent's handicap and controller delay are added, so that a guard raised in time is
        reported in time.
        """
        return self.config.punch.clamped_windup_ticks + self._extra_ticks[opponent_of(player)]

    def lock_ticks(self, player: int) -> int:
        """Return the ticks from a swing by `player` until that hand may punch again."""
        slowing = self.config.winded.lock_factor if self.fighters[player].winded else Fraction(1)
        lock = round_half_up(self.config.punch.lock_ticks * slowing)
        lock += self.fighters[opponent_of(player)].handicap.reading_ticks
        return max(lock, self.windup_ticks(player) + 1)

    def is_raised(self, player: int, hand: Hand) -> bool:
        return self.fighters[player].arms[hand].raised

    def step(self, inputs: Iterable[Input] = ()) -> list[VersusEvent]:
        """Play one tick, and return what happened in it, in order."""
        if self.outcome:
            raise ValueError("the match is over")
        fighters = self.fighters.values()
        events: list[VersusEvent] = []
        for fighter in fighters:
            events += self._run_timers(fighter)
        for entry in inputs:
            events += self._apply(entry)
        for fighter in fighters:
            events += self._update_guards(fighter)
        events += self._settle_punches()
        for fighter in fighters:
            locked = any(arm.swing for arm in fighter.arms.values())
            flow_stamina(self.config, fighter, 1, idle_ticks=0 if locked else 1)
            events += self._update_winded(fighter)
        for fighter in fighters:
            if WindedBegan(opponent_of(fighter.player)) in events:
                events += self._offer_fever(fighter)
            self._clamp(fighter)
        self.ticks += 1
        self.outcome = self._judge()
        if self.outcome:
            events.append(MatchEnded(self.outcome))
        return events

    def skip(self, most: int) -> None:
        """Pass up to `most` ticks without input, stopping before any that could have an event.

        The fight is left exactly as stepping through those ticks would leave it.
        """
        config, fighters = self.config, self.fighters.values()
        ticks = min(most, config.match.ticks - self.ticks - 1)
        if ticks <= 0 or self.outcome:
            return
        for fighter in fighters:
            ticks = min(ticks, ticks_to_change(config, fighter) - 1)
            if not ticks:
                return
        for fighter in fighters:
            flow_stamina(config, fighter, ticks, max(0, ticks - busy_ticks(fighter)))
            run_timers(config, fighter, ticks)
            if fighter.winded:
                self._clamp(fighter)
        self.ticks += ticks

    def tune(self, config: VersusConfig) -> None:
        """Play on under `config`. In a match, call `Match.tune`, so that the replay records it."""
        if self.outcome:
            raise ValueError("the match is over")
        config.check_change({"match.ticks": config.match.ticks}, self.ticks)
        for fighter in self.fighters.values():
            refit(fighter, self.config, config)
        self.config = config
        for fighter in self.fighters.values():
            fighter.opening = min(fighter.opening, self.opening_ticks)

    def _run_timers(self, fighter: Fighter) -> Iterator[VersusEvent]:
        run_timers(self.config, fighter, 1)
        guard = self.config.guard
        for hand, arm in fighter.arms.items():
            if arm.guarding and arm.held >= guard.hold_ticks:
                arm.held = Fraction(guard.hold_ticks)
                arm.guarding = False
                arm.cooldown = guard.cooldown_after(arm.guards_before)
                yield GuardEnded(fighter.player, hand, GuardEnd.HELD_TOO_LONG)

    def _apply(self, entry: Input) -> Iterator[VersusEvent]:
        fighter = self.fighters[entry.player]
        arm = fighter.arms[entry.hand]
        punch = self.config.punch
        if entry.action not in PUNCHES:
            arm.raised = entry.action is Action.RAISE
        elif entry.correct:
            if (swing := arm.in_flight) and swing.age <= punch.correction_ticks:
                swing.kind = entry.action
                yield Corrected(entry.player, entry.hand, entry.action)
        elif arm.swing:
            fighter.stamina -= self.config.stamina.swing_cost
            fighter.tally.whiffs += 1
            yield Whiffed(entry.player, entry.hand)
        else:
            player = entry.player
            arm.swing = Swing(entry.action, self.windup_ticks(player), self.lock_ticks(player))
            for each in fighter.arms.values():
                each.guards_in_a_row = 0
            yield Swung(entry.player, entry.hand, entry.action)

    def _update_guards(self, fighter: Fighter) -> Iterator[VersusEvent]:
        for hand, arm in fighter.arms.items():
            barred = arm.cooldown or arm.in_flight or fighter.opening or fighter.winded
            guarding = arm.raised and not barred
            if guarding and not arm.guarding:
                arm.begin_guard()
                yield GuardBegan(fighter.player, hand)
            elif arm.guarding and not guarding:
                reason = GuardEnd.PUNCHED if arm.in_flight else GuardEnd.LOWERED
                yield GuardEnded(fighter.player, hand, reason)
            arm.guarding = guarding

    def _settle_punches(self) -> Iterator[VersusEvent]:
        settled = settle_punches(self.config, *self.fighters.values())
        yield from settled
        for event in settled:
            if isinstance(event, Blocked) and event.opened:
                attacker = self.fighters[event.player]
                attacker.opening = self.opening_ticks
                attacker.opening_cooldown = self.config.opening.cooldown_ticks
                yield from _drop_guards(attacker, GuardEnd.OPENED)

    def _update_winded(self, fighter: Fighter) -> Iterator[VersusEvent]:
        if fighter.winded:
            if fighter.stamina >= self.config.winded_exit_stamina:
                fighter.winded = False
                yield WindedEnded(fighter.player)
        elif fighter.stamina <= 0:
            fighter.winded = True
            fighter.fever = 0
            fighter.end_combo()
            yield WindedBegan(fighter.player)
            yield from _drop_guards(fighter, GuardEnd.WINDED)

    def _offer_fever(self, fighter: Fighter) -> Iterator[VersusEvent]:
        if not fighter.winded and fighter.stamina >= self.config.fever.stamina_needed:
            fighter.fever = self.config.fever.ticks
            yield FeverBegan(fighter.player)

    def _clamp(self, fighter: Fighter) -> None:
        fighter.health = max(0, fighter.health)
        fighter.score = max(0, fighter.score)
        if not 0 <= fighter.stamina <= self.config.stamina.maximum:
            fighter.stamina = Fraction(0 if fighter.stamina < 0 else self.config.stamina.maximum)

    def _judge(self) -> Outcome | None:
        first, second = self.fighters.values()
        knocked_out = first.health == 0 or second.health == 0
        if not knocked_out and self.ticks < self.config.match.ticks:
            return None
        # By the share of each bar that is left, since a handicap may make one longer.
        lead = first.health * second.full_health(self.config) - second.health * first.full_health(
            self.config
        )
        winner = None if not lead else first.player if lead > 0 else second.player
        return Outcome(Ending.KO if knocked_out else Ending.TIME, winner)


def _drop_guards(fighter: Fighter, reason: GuardEnd) -> Iterator[VersusEvent]:
    for hand in fighter.guards:
        fighter.arms[hand].guarding = False
        yield GuardEnded(fighter.player, hand, reason)
