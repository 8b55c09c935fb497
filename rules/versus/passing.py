"""What time alone does to a fighter, and how long it can go on before something happens.

`Fight.step` passes one tick through these functions and `Fight.skip` passes many.
"""

from fractions import Fraction

from rules.core.numbers import HOUR, TICKS_PER_SECOND
from rules.versus.config import VersusConfig
from rules.versus.state import Fighter


def run_timers(config: VersusConfig, fighter: Fighter, ticks: int) -> None:
    """Advance the fighter's timers, swings and guard time by `ticks`."""
    if fighter.opening:
        fighter.opening = max(0, fighter.opening - ticks)
    if fighter.opening_cooldown:
        fighter.opening_cooldown = max(0, fighter.opening_cooldown - ticks)
    if fighter.fever:
        fighter.fever = max(0, fighter.fever - ticks)
    fighter.combo_window -= ticks
    if fighter.combo_window <= 0:
        fighter.end_combo()

    for arm in fighter.arms.values():
        if arm.swing:
            arm.swing.age += ticks
            if arm.swing.age >= arm.swing.lock:
                arm.swing = None
        if arm.cooldown:
            arm.cooldown = max(0, arm.cooldown - ticks)
        if arm.guarding:
            arm.held += ticks
        elif arm.held:
            rest = config.guard.cooldown_after(arm.guards_before)
            regained = Fraction(ticks * config.guard.hold_ticks, rest)
            arm.held = max(Fraction(0), arm.held - regained)


def flow_stamina(config: VersusConfig, fighter: Fighter, ticks: int, idle_ticks: int) -> None:
    """Apply the drain and recovery of stamina over `ticks`, and refill the block budget.

    `idle_ticks` is the number of those ticks in which neither hand is locked.
    """
    stamina = config.stamina
    if fighter.block_budget != stamina.block_budget:
        refill = Fraction(ticks * stamina.block_budget_per_second, TICKS_PER_SECOND)
        fighter.block_budget = min(Fraction(stamina.block_budget), fighter.block_budget + refill)

    drain, guarding = _drain_per_second(config, fighter)
    gain = config.winded.recovery_per_second * ticks if fighter.winded else 0
    if change := gain - drain * (ticks if guarding else idle_ticks):
        fighter.stamina += Fraction(change, TICKS_PER_SECOND)


def busy_ticks(fighter: Fighter) -> int:
    """Return how many of the coming ticks will still find one of the fighter's hands locked."""
    busy = 0
    for arm in fighter.arms.values():
        if arm.swing:
            busy = max(busy, arm.swing.lock - arm.swing.age - 1)
    return busy


def ticks_to_change(config: VersusConfig, fighter: Fighter) -> int:
    """Return the soonest tick on which the fighter could visibly change without any input.

    It is counted from now: the next tick is 1.
    """
    soonest = min(fighter.opening or HOUR, _ticks_to_change_of_wind(config, fighter))
    for arm in fighter.arms.values():
        if swing := arm.in_flight:
            soonest = min(soonest, swing.ticks_to_land)
        elif arm.guarding:
            soonest = min(soonest, config.guard.hold_ticks - int(arm.held))
        elif arm.raised and not (fighter.opening or fighter.winded):
            soonest = min(soonest, arm.cooldown)
    return max(1, soonest)


def _ticks_to_change_of_wind(config: VersusConfig, fighter: Fighter) -> int:
    if fighter.winded:
        # Drains can only delay the recovery, so leaving them out errs on the early side.
        lacking = config.winded_exit_stamina - fighter.stamina
        return _ticks_to_cover(lacking, config.winded.recovery_per_second)
    drain, guarding = _drain_per_second(config, fighter)
    return _ticks_to_cover(fighter.stamina, drain) + (0 if guarding else busy_ticks(fighter))


def _ticks_to_cover(points: Fraction, per_second: int | Fraction) -> int:
    numerator, denominator = points.as_integer_ratio()
    if not per_second:
        return HOUR if numerator > 0 else 0
    return -(-numerator * TICKS_PER_SECOND // (denominator * per_second))


def _drain_per_second(config: VersusConfig, fighter: Fighter) -> tuple[int | Fraction, bool]:
    """Return the stamina drain, and whether it is a guard's, which goes on while punching."""
    stamina = config.stamina
    left, right = fighter.arms.values()
    if left.guarding and right.guarding:
        return stamina.guard_drain_per_second * stamina.double_guard_drain_factor, True
    if left.guarding or right.guarding:
        return stamina.guard_drain_per_second, True
    return stamina.idle_drain_per_second, False
