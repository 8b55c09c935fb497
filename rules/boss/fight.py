"""One tick of a bout against a boss."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from rules.boss import hands, rhythm
from rules.boss.config import BossConfig
from rules.boss.defence import Defence
from rules.boss.definition import Boss, Checkpoint
from rules.boss.events import (
    AllyJoined,
    AllyLeft,
    BossEvent,
    BoutEnded,
    Dizzied,
    FeverBegan,
    FeverEnded,
    Glanced,
    Hit,
    Hurt,
    Shielded,
)
from rules.boss.state import (
    ALLY,
    LANDING_TICKS,
    LEADER,
    SPECIAL_FACTOR,
    BossSwing,
    BossTally,
    Boxer,
    Foe,
    FoePhase,
    Score,
    Team,
    Verdict,
)
from rules.core.dice import Dice
from rules.core.events import Swung, Whiffed
from rules.core.inputs import PLAYERS, PUNCHES, Ally, Command, Hand
from rules.core.numbers import TICKS_PER_SECOND, round_half_up


class BossFight:
    """The state and rules of one bout against one boss."""

    not_state = "boss", "config"

    def __init__(self, boss: Boss, config: BossConfig, seed: int, team: Team | None = None) -> None:
        self.boss, self.config = boss, config
        # Each has dice of its own, so that no punch changes what the boss will do next.
        self._boss_dice = Dice(f"{seed} {boss.key}")
        self._dice = {player: Dice(f"{seed} {boss.key} {player}") for player in PLAYERS}
        self.foe = Foe(boss.health, self._boss_dice.pick(boss.attacks))
        self.team = team or Team(config.health)
        self.boxers = {LEADER: self._newcomer(LEADER)}
        """The players who are in the ring, by number."""
        if self.team.ally_in:
            self.boxers[ALLY] = self._newcomer(ALLY)
        self.fever = 0
        """The ticks of Fever that are left."""
        self._fever_spent = Fraction(0)
        """The share of Fever's hits that has been used."""
        self.time_left = boss.seconds * TICKS_PER_SECOND
        self.score = Score()
        self.tally = BossTally(best_combo=self.team.combo)
        self.defences = {player: Defence() for player in PLAYERS}
        self.ticks = 0
        """The number of ticks played, which is also the number of the next tick."""
        self.verdict: Verdict | None = None

    @property
    def under_attack(self) -> bool:
        """Whether the boss is attacking or in its cut-in.

        Meanwhile the Fever gauge does not fill.
        """
        return self.foe.phase in (FoePhase.CUT_IN, FoePhase.ATTACKING)

    @property
    def fever_share(self) -> float:
        """The share of Fever that is left, from 0 to 1. It runs out of either time or hits."""
        return max(0, min(self.fever / self.config.fever_ticks, float(1 - self._fever_spent)))

    @property
    def next_joint_strike(self) -> tuple[int, BossSwing] | None:
        """The player and the swing in flight that are due to make a joint strike, if any are."""
        if not self.team.ally_in or self.foe.phase is FoePhase.CUT_IN:
            return None
        flying = [(p, s) for p, boxer in self.boxers.items() for s in boxer.swings if s.in_flight]
        flying.sort(key=lambda each: each[1].lands - each[1].age)
        before_it = -(self.team.duet_hits + 1) % self.config.joint_every
        return flying[before_it] if before_it < len(flying) else None

    def is_raised(self, player: int, hand: Hand) -> bool:
        return player in self.boxers and hand in self.boxers[player].raised

    def tune(self, config: BossConfig) -> None:
        """Play on under `config`. Bars keep their share, and no timer outlasts its new length."""
        team, old = self.team, self.config
        team.health = max(1, round_half_up(Fraction(team.health * config.health, old.health)))
        team.gauge = round_half_up(Fraction(team.gauge * config.fever_full, old.fever_full))
        self.fever = min(self.fever, config.fever_ticks)
        for boxer in self.boxers.values():
            boxer.dizzy = min(boxer.dizzy, config.dizzy_ticks)
        self.config = config

    def step(self, commands: Iterable[Command] = ()) -> list[BossEvent]:
        """Play one tick, and return what happened in it, in order."""
        if self.verdict:
            raise ValueError("the bout is over")
        events = list(self._run_timers())
        for command in commands:
            if isinstance(command, Ally):
                events += self._admit(command is Ally.JOIN)
            elif boxer := self.boxers.get(command.player):
                events += hands.apply(command, boxer, self._dice[command.player])
        for boxer in self.boxers.values():
            events += hands.update_guards(boxer)
            for swing in boxer.swings:
                if swing.age == LANDING_TICKS and self.foe.health:
                    events.append(self._land(boxer, swing))
        if self.foe.health:
            events += self._settle_checkpoint()
        for event in events:
            if isinstance(event, Swung | Whiffed | Shielded | Hurt):
                self.defences[event.player].count(event, self.ticks)
        self.ticks += 1
        self.verdict = self._judge()
        if self.verdict is Verdict.VICTORY:
            self._reward()
        events += [BoutEnded(self.verdict)] if self.verdict else self._interrupt()
        return events

    def _newcomer(self, player: int) -> Boxer:
        return Boxer(player, self._dice[player].pick(PUNCHES))

    def _run_timers(self) -> Iterator[BossEvent]:
        for boxer in self.boxers.values():
            hands.run_timers(boxer)
        if self.foe.phase is not FoePhase.CUT_IN:
            self.time_left -= 1
        if not self.fever:
            yield from rhythm.advance(self.foe, self.boss, self._boss_dice)
            return
        self.fever = self.fever - 1 if self._fever_spent < 1 else 0
        if not self.fever:
            yield FeverEnded()

    def _admit(self, ally_in: bool) -> Iterator[BossEvent]:
        if ally_in == self.team.ally_in:
            return
        self.team.ally_in = ally_in
        if ally_in:
            self.boxers[ALLY] = self._newcomer(ALLY)
            yield AllyJoined()
        else:
            del self.boxers[ALLY]
            self.team.duet_hits = 0
            yield AllyLeft()

    def _land(self, boxer: Boxer, swing: BossSwing) -> BossEvent:
        if self.foe.phase is FoePhase.CUT_IN:
            return Glanced(boxer.player, swing.hand)
        config, team = self.config, self.team
        team.duet_hits += team.ally_in
        joint = team.ally_in and team.duet_hits % config.joint_every == 0
        fever = self.fever > 0
        weak = not fever and swing.kind is swing.weak_point
        if joint:
            damage = config.joint_damage
        elif fever:
            damage = config.fever_damage
        else:
            damage = config.weak_damage if weak else config.hit_damage
        self.score.damage += min(damage, self.foe.health) * config.damage_score
        self.foe.health = max(0, self.foe.health - damage)
        bonus = self._extend_combo()
        if fever:
            self._fever_spent += Fraction(1, config.fever_hits * len(self.boxers))
        elif not self.under_attack:
            team.gauge = min(config.fever_full, team.gauge + config.fever_gain + bonus)
        self.tally.hits += 1
        self.tally.weak_hits += weak
        self.tally.joint_strikes += joint
        return Hit(boxer.player, swing.hand, swing.kind, damage, team.combo, weak, fever, joint)

    def _extend_combo(self) -> int:
        """Add one to the combo, and return how much of it counts towards score and Fever."""
        self.team.combo += 1
        self.tally.best_combo = max(self.tally.best_combo, self.team.combo)
        counted = min(self.team.combo, self.config.combo_cap)
        self.score.combo += counted * self.config.combo_score
        return counted

    def _settle_checkpoint(self) -> Iterator[BossEvent]:
        if self.foe.phase is not FoePhase.ATTACKING:
            return
        for checkpoint in self.foe.attack.checkpoints:
            if checkpoint.frame == self.foe.frame:
                # Shields come first, so that a miss ends the combo whichever player made it.
                held = checkpoint.guard.hands
                for boxer in sorted(self.boxers.values(), key=lambda each: each.guards != held):
                    yield from self._strike(boxer, checkpoint)

    def _strike(self, boxer: Boxer, checkpoint: Checkpoint) -> Iterator[BossEvent]:
        special = self.foe.special
        if checkpoint is self.foe.attack.checkpoints[0]:
            boxer.misses = 0
        if boxer.guards == checkpoint.guard.hands:
            boxer.misses = 0
            self.tally.shields += 1
            self._extend_combo()
            yield Shielded(boxer.player, checkpoint.guard, checkpoint.kind, special)
            return
        blow = self.boss.damage * (SPECIAL_FACTOR if special else 1)
        damage = round_half_up(Fraction(blow, len(self.boxers)))
        self.team.health = max(0, self.team.health - damage)
        self.team.combo = 0
        self.tally.misses += 1
        boxer.misses += 1
        yield Hurt(boxer.player, checkpoint.guard, checkpoint.kind, special, damage)
        if special or boxer.misses >= self.config.dizzy_misses:
            boxer.dizzy = self.config.dizzy_ticks
            boxer.swings = [swing for swing in boxer.swings if not swing.in_flight]
            yield Dizzied(boxer.player)

    def _interrupt(self) -> Iterator[BossEvent]:
        """A special or Fever begins as soon as neither Fever nor an attack is under way."""
        if self.fever or self.under_attack:
            return
        if rhythm.special_is_due(self.foe, self.boss):
            yield rhythm.begin_special(self.foe, self.boss)
        elif self.team.gauge >= self.config.fever_full:
            self.team.gauge, self.fever = 0, self.config.fever_ticks
            self._fever_spent = Fraction(0)
            rhythm.put_off(self.foe, self.boss)
            yield FeverBegan()

    def _judge(self) -> Verdict | None:
        if not self.foe.health:
            return Verdict.VICTORY
        if not self.team.health:
            return Verdict.DEFEAT
        return None if self.time_left else Verdict.TIME_UP

    def _reward(self) -> None:
        self.score.stage = self.boss.points
        self.score.time = self.time_left // TICKS_PER_SECOND * self.config.second_score
        self.score.health = self.team.health * self.config.health_score
