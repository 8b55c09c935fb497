"""When the boss attacks, and with what."""

from collections.abc import Iterator

from rules.boss.definition import Boss
from rules.boss.events import AttackBegan, AttackEnded, BossEvent, CutInBegan, Warned
from rules.boss.state import CUT_IN_TICKS, WARNING_TICKS, Foe, FoePhase
from rules.core.dice import Dice


def advance(foe: Foe, boss: Boss, dice: Dice) -> Iterator[BossEvent]:
    """Move the boss on by one tick through rest, warning and attack, and yield any events."""
    foe.frame += 1
    length = {
        FoePhase.RESTING: boss.rest_ticks,
        FoePhase.WARNING: WARNING_TICKS,
        FoePhase.CUT_IN: CUT_IN_TICKS,
        FoePhase.ATTACKING: foe.attack.frames,
    }
    if foe.frame < length[foe.phase]:
        return
    foe.frame = 0
    if foe.phase is FoePhase.RESTING:
        foe.phase = FoePhase.WARNING
        yield Warned(foe.attack.name)
    elif foe.phase is FoePhase.ATTACKING:
        yield AttackEnded(foe.attack.name)
        foe.phase, foe.special = FoePhase.RESTING, False
        foe.attack = dice.pick_another(boss.attacks, foe.attack)
    else:
        foe.phase = FoePhase.ATTACKING
        yield AttackBegan(foe.attack.name, foe.special)


def special_is_due(foe: Foe, boss: Boss) -> bool:
    """Return whether the boss's health has reached a mark whose special attack has not begun."""
    crossed = sum(100 * foe.health <= share * boss.health for share in boss.special_at)
    return crossed > foe.specials_begun


def begin_special(foe: Foe, boss: Boss) -> BossEvent:
    """Start the cut-in of the boss's special attack, and return the event that reports it."""
    foe.specials_begun += 1
    foe.attack, foe.special = boss.special, True
    foe.phase, foe.frame = FoePhase.CUT_IN, 0
    return CutInBegan(foe.attack.name)


def put_off(foe: Foe, boss: Boss) -> None:
    """Cancel any warning under way, so that it is given again in full once the boss may move."""
    if foe.phase is FoePhase.WARNING:
        foe.phase, foe.frame = FoePhase.RESTING, boss.rest_ticks - 1
