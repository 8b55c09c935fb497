"""Settling the punches that arrive on one tick."""

from fractions import Fraction

from attrs import frozen

from rules.core.inputs import Hand
from rules.core.numbers import round_half_up
from rules.versus.config import VersusConfig
from rules.versus.events import Blocked, Landed
from rules.versus.state import Fighter, Swing


@frozen
class _Arrival:
    attacker: Fighter
    defender: Fighter
    hand: Hand
    swing: Swing
    guard: Hand


def settle_punches(config: VersusConfig, first: Fighter, second: Fighter) -> list[Landed | Blocked]:
    """Land or block every punch due on this tick, changing both fighters, and return the events.

    Guards and openings are only read here, so all the punches meet the same ones.
    """
    events: list[Landed | Blocked] = []
    for attacker, defender in ((first, second), (second, first)):
        arrivals = [
            _Arrival(attacker, defender, hand, swing, config.guard.hand_that_blocks(hand))
            for hand, arm in attacker.arms.items()
            if (swing := arm.in_flight) and swing.ticks_to_land == 0
        ]
        # Landed before blocked, weaker before stronger: an order that favours neither hand.
        arrivals.sort(key=lambda each: (_is_blocked(each), config.punch.damage(each.swing.kind)))
        for arrival in arrivals:
            arrival.swing.settled = True
            attacker.stamina -= config.stamina.swing_cost
            settle = _block if _is_blocked(arrival) else _land
            events.append(settle(config, arrival))
    return events


def _is_blocked(arrival: _Arrival) -> bool:
    return arrival.defender.arms[arrival.guard].guarding


def _deal_damage(config: VersusConfig, arrival: _Arrival, factor: Fraction) -> int:
    if arrival.attacker.fever:
        factor *= config.fever.damage_factor
    if arrival.attacker.winded:
        factor *= config.winded.damage_factor
    damage = round_half_up(config.punch.damage(arrival.swing.kind) * factor)
    arrival.defender.health -= damage
    return damage


def _land(config: VersusConfig, arrival: _Arrival) -> Landed:
    attacker, defender = arrival.attacker, arrival.defender
    in_opening = defender.opening > 0
    factor = config.combo.damage_factor(attacker.combo)
    if in_opening:
        factor *= config.opening.damage_factor
        attacker.tally.opening_hits += 1
    if defender.handicap.guard_percent and defender.guards:
        factor *= Fraction(100 - defender.handicap.guard_percent, 100)
    damage = _deal_damage(config, arrival, factor)

    attacker.stamina += config.stamina.landing_gain
    defender.stamina -= config.stamina.hit_cost
    attacker.combo += 1
    attacker.combo_window = config.combo.window_ticks
    attacker.score += config.score.hit_gain
    attacker.tally.hits += 1
    return Landed(
        attacker.player,
        arrival.hand,
        arrival.swing.kind,
        arrival.guard,
        damage,
        attacker.combo,
        in_opening,
    )


def _block(config: VersusConfig, arrival: _Arrival) -> Blocked:
    attacker, defender = arrival.attacker, arrival.defender
    double = defender.arms[arrival.guard.other].guarding
    factor = config.guard.double_damage_factor if double else config.guard.single_damage_factor
    damage = _deal_damage(config, arrival, factor)

    attacker.stamina -= config.stamina.blocked_cost
    attacker.end_combo()
    attacker.score -= config.score.blocked_cost
    attacker.tally.blocked += 1
    defender.tally.blocks += 1
    if not double:
        returned = min(Fraction(config.stamina.block_gain), defender.block_budget)
        defender.block_budget -= returned
        defender.stamina += returned
        defender.score += config.score.block_gain
    opened = not (double or attacker.opening or attacker.opening_cooldown)
    if opened:
        defender.tally.openings += 1
    return Blocked(
        attacker.player, arrival.hand, arrival.swing.kind, arrival.guard, damage, double, opened
    )
