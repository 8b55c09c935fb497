"""Changing the config under a fight that has begun."""

from fractions import Fraction

from rules.core.numbers import round_half_up
from rules.versus.config import VersusConfig
from rules.versus.state import Fighter


def refit(fighter: Fighter, old: VersusConfig, new: VersusConfig) -> None:
    """Adjust a fighter, in place, to a change of config in the middle of a fight.

    Bars keep their share, and no timer outlasts its new length. Punches keep their timing.
    """
    health = Fraction(fighter.health * new.match.health, old.match.health)
    fighter.health = max(1, round_half_up(health))
    fighter.stamina *= Fraction(new.stamina.maximum, old.stamina.maximum)
    fighter.block_budget = min(fighter.block_budget, Fraction(new.stamina.block_budget))
    fighter.opening_cooldown = min(fighter.opening_cooldown, new.opening.cooldown_ticks)
    fighter.fever = min(fighter.fever, new.fever.ticks)
    fighter.combo_window = min(fighter.combo_window, new.combo.window_ticks)
    for arm in fighter.arms.values():
        arm.held *= Fraction(new.guard.hold_ticks, old.guard.hold_ticks)
        arm.cooldown = min(arm.cooldown, new.guard.cooldown_after(arm.guards_before))
