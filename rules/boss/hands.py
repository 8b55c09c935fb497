"""One player's swings and guards, and the weak point that they are shown."""

from collections.abc import Iterator

from rules.boss.events import BossEvent
from rules.boss.state import STRAIGHTS, SWING_TICKS, BossSwing, Boxer
from rules.core.dice import Dice
from rules.core.events import Corrected, GuardBegan, GuardEnd, GuardEnded, Swung, Whiffed
from rules.core.inputs import PUNCHES, Action, Hand, Input


def run_timers(boxer: Boxer) -> None:
    """Advance the boxer's dizziness and swings by one tick, and drop finished swings."""
    boxer.dizzy = max(0, boxer.dizzy - 1)
    for swing in boxer.swings:
        swing.age += 1
    boxer.swings = [swing for swing in boxer.swings if swing.age < SWING_TICKS]


def apply(entry: Input, boxer: Boxer, dice: Dice) -> Iterator[BossEvent]:
    """Apply one input to the boxer, and yield any event that it causes."""
    if entry.action is Action.RAISE:
        boxer.raised.add(entry.hand)
    elif entry.action is Action.LOWER:
        boxer.raised.discard(entry.hand)
    elif entry.correct:
        if (swing := boxer.swing(entry.hand)) and swing.in_flight:
            swing.kind = entry.action
            yield Corrected(entry.player, entry.hand, entry.action)
    elif boxer.dizzy:
        yield Whiffed(entry.player, entry.hand)
    else:
        variant = dice.pick(range(STRAIGHTS))
        boxer.swings.append(BossSwing(entry.hand, entry.action, variant, boxer.weak_point))
        boxer.weak_point = dice.pick_another(PUNCHES, boxer.weak_point)
        yield Swung(entry.player, entry.hand, entry.action)


def update_guards(boxer: Boxer) -> Iterator[BossEvent]:
    """Make each raised hand that is not punching a guard, and yield an event for each change."""
    punching = {swing.hand for swing in boxer.swings if swing.in_flight}
    before = boxer.guards
    boxer.guards = tuple(hand for hand in Hand if hand in boxer.raised - punching)
    for hand in boxer.guards:
        if hand not in before:
            yield GuardBegan(boxer.player, hand)
    for hand in before:
        if hand not in boxer.guards:
            reason = GuardEnd.PUNCHED if hand in punching else GuardEnd.LOWERED
            yield GuardEnded(boxer.player, hand, reason)
