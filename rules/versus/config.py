"""Every number in the versus rules, with the range that it may take."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from attrs import field, frozen

from rules.core.config import Config, FieldValues, within
from rules.core.inputs import PUNCHES, Action, Hand
from rules.core.numbers import HOUR, MOST_POINTS, round_half_up

FAIR_DAMAGE_SPREAD = Fraction("0.05")


def _points(default: int, least: int = 0) -> Any:
    return field(default=default, validator=within(least, MOST_POINTS))


def _ticks(default: int, least: int = 1, most: int = HOUR) -> Any:
    return field(default=default, validator=within(least, most))


def _factor(default: str, least: str = "0", most: str = "100") -> Any:
    return field(default=Fraction(default), validator=within(Fraction(least), Fraction(most)))


@frozen
class MatchConfig:
    health: int = _points(16000, least=1)
    ticks: int = _ticks(5400)


@frozen
class PunchConfig:
    straight_damage: int = _points(400)
    hook_damage: int = _points(410)
    uppercut_damage: int = _points(420)
    windup_ticks: int = _ticks(30)
    lock_ticks: int = _ticks(60, least=2)
    windup_share_of_lock: Fraction = _factor("0.8", most="0.99")
    correction_ticks: int = _ticks(12, least=0)

    def damage(self, kind: Action) -> int:
        """Return the base damage of this kind of punch."""
        return {
            Action.STRAIGHT: self.straight_damage,
            Action.HOOK: self.hook_damage,
            Action.UPPERCUT: self.uppercut_damage,
        }[kind]

    @property
    def clamped_windup_ticks(self) -> int:
        """The wind-up that is played: `windup_ticks`, limited to its share of the lock."""
        # Clamped by the fresh lock, so that being winded never lengthens the wind-up.
        longest = math.floor(self.lock_ticks * self.windup_share_of_lock)
        return max(1, min(self.windup_ticks, longest))


@frozen
class StaminaConfig:
    maximum: int = _points(14000, least=1)
    swing_cost: int = _points(800)
    landing_gain: int = _points(1800)
    blocked_cost: int = _points(400)
    hit_cost: int = _points(1000)
    block_gain: int = _points(2500)
    block_budget: int = _points(1800)
    block_budget_per_second: int = _points(1800)
    guard_drain_per_second: int = _points(600)
    double_guard_drain_factor: Fraction = _factor("3")
    idle_drain_per_second: int = _points(200)


@frozen
class GuardConfig:
    single_damage_factor: Fraction = _factor("0.25", most="1")
    double_damage_factor: Fraction = _factor("0.6", most="1")
    hold_ticks: int = _ticks(180)
    cooldown_ticks: int = _ticks(30, least=18, most=36)
    cooldown_growth: Fraction = _factor("0")
    cooldown_limit: Fraction = _factor("4", least="1")
    mirrored: bool = True

    def cooldown_after(self, guards_before: int) -> int:
        """Return the ticks of rest for a guard that follows `guards_before` others in a row."""
        if not self.cooldown_growth:
            return self.cooldown_ticks
        factor = min(1 + self.cooldown_growth * guards_before, self.cooldown_limit)
        return round_half_up(self.cooldown_ticks * factor)

    def hand_that_blocks(self, punching: Hand) -> Hand:
        """Return the defender's hand that blocks a punch from the attacker's hand `punching`."""
        return punching.other if self.mirrored else punching


@frozen
class OpeningConfig:
    ticks: int = _ticks(90)
    damage_factor: Fraction = _factor("2.5")
    cooldown_ticks: int = _ticks(270, least=0)


@frozen
class WindedConfig:
    exit_share: Fraction = _factor("0.4", least="0.01", most="1")
    recovery_per_second: int = _points(2500)
    damage_factor: Fraction = _factor("0.5")
    lock_factor: Fraction = _factor("1.8", least="1")


@frozen
class FeverConfig:
    ticks: int = _ticks(120)
    damage_factor: Fraction = _factor("1.5")
    stamina_needed: int = _points(5000)


@frozen
class ComboConfig:
    damage_factors: tuple[Fraction, ...] = field(
        default=(Fraction(1), Fraction("1.4"), Fraction("1.8")), validator=within(0, 100)
    )
    window_ticks: int = _ticks(72)

    def damage_factor(self, hits_before: int) -> Fraction:
        """Return the damage multiplier of a hit that follows `hits_before` others in a combo."""
        return self.damage_factors[min(hits_before, len(self.damage_factors) - 1)]


@frozen
class ScoreConfig:
    hit_gain: int = _points(10)
    block_gain: int = _points(15)
    blocked_cost: int = _points(5)


@frozen
class VersusConfig(Config):
    LATER_FIELDS = ("guard.cooldown_growth", "guard.cooldown_limit")

    match: MatchConfig = MatchConfig()
    punch: PunchConfig = PunchConfig()
    stamina: StaminaConfig = StaminaConfig()
    guard: GuardConfig = GuardConfig()
    opening: OpeningConfig = OpeningConfig()
    winded: WindedConfig = WindedConfig()
    fever: FeverConfig = FeverConfig()
    combo: ComboConfig = ComboConfig()
    score: ScoreConfig = ScoreConfig()

    @property
    def winded_exit_stamina(self) -> Fraction:
        """The stamina at which a winded fighter stops being winded."""
        return self.stamina.maximum * self.winded.exit_share

    def check_change(self, changes: FieldValues, tick: int) -> None:
        if isinstance(match_ticks := changes.get("match.ticks"), int) and match_ticks <= tick:
            raise ValueError(f"match.ticks: must be more than the {tick} already played")

    def warnings(self) -> Iterator[str]:
        punch = self.punch
        weakest, *_, strongest = sorted(punch.damage(kind) for kind in PUNCHES)
        if strongest > weakest * (1 + FAIR_DAMAGE_SPREAD):
            yield (
                f"punch: damage runs from {weakest} to {strongest}, a spread of more than "
                f"{float(FAIR_DAMAGE_SPREAD):.0%}, so players will throw only the strongest kind"
            )
        if punch.clamped_windup_ticks < punch.windup_ticks:
            yield (
                f"punch.windup_ticks: {punch.windup_ticks} is too long for a lock of "
                f"{punch.lock_ticks} ticks, and is played as {punch.clamped_windup_ticks}"
            )
