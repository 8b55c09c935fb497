"""When the boss attacks, and with what."""

from collections.abc import Iterator

from rules.dice import Dice
from rules.solo.boss import Boss
from rules.solo.events import AttackBegan, AttackEnded, CutInBegan, SoloEvent, Warned
from rules.solo.state import CUT_IN_TICKS, WARNING_TICKS, Foe, Phase


def advance(foe: Foe, boss: Boss, dice: Dice) -> Iterator[SoloEvent]:
    foe.frame += 1
    length = {
        Phase.RESTING: boss.rest_ticks,
        Phase.WARNING: WARNING_TICKS,
        Phase.CUT_IN: CUT_IN_TICKS,
        Phase.ATTACKING: foe.attack.frames,
    }
    if foe.frame < length[foe.phase]:
        return
    foe.frame = 0
    if foe.phase is Phase.RESTING:
        foe.phase = Phase.WARNING
        yield Warned(foe.attack.name)
    elif foe.phase is Phase.ATTACKING:
        yield AttackEnded(foe.attack.name)
        foe.phase, foe.special = Phase.RESTING, False
        foe.attack = dice.pick_another(boss.attacks, foe.attack)
    else:
        foe.phase = Phase.ATTACKING
        yield AttackBegan(foe.attack.name, foe.special)


def special_is_due(foe: Foe, boss: Boss) -> bool:
    crossed = sum(100 * foe.health <= share * boss.health for share in boss.special_at)
    return crossed > foe.specials_begun


def begin_special(foe: Foe, boss: Boss) -> SoloEvent:
    foe.specials_begun += 1
    foe.attack, foe.special = boss.special, True
    foe.phase, foe.frame = Phase.CUT_IN, 0
    return CutInBegan(foe.attack.name)


def put_off(foe: Foe, boss: Boss) -> None:
    """An attack that was announced is announced again, in full, once the boss may move."""
    if foe.phase is Phase.WARNING:
        foe.phase, foe.frame = Phase.RESTING, boss.rest_ticks - 1
