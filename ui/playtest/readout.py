"""A fight's state and time in words, for the monitors and for notes."""

import math

from rules.config import TICKS_PER_SECOND, Config
from rules.inputs import Action
from rules.state import Arm, Fighter
from ui import phrases
from ui.phrases import Phrase
from ui.playtest import phrases as words

KINDS = {
    Action.STRAIGHT: phrases.STRAIGHT,
    Action.HOOK: phrases.HOOK,
    Action.UPPERCUT: phrases.UPPERCUT,
}


def clock_time(tick: int) -> str:
    minutes, ticks = divmod(max(0, tick), 60 * TICKS_PER_SECOND)
    return f"{minutes}:{ticks / TICKS_PER_SECOND:05.2f}"


def bars_and_timers(fighter: Fighter) -> dict[Phrase, Phrase | str]:
    """Timers are in ticks left."""
    numbers = {
        words.HEALTH: fighter.health,
        words.STAMINA: round(fighter.stamina),
        words.BLOCK_BUDGET: round(fighter.block_budget),
        words.SCORE: fighter.score,
        words.COMBO: fighter.combo,
        words.COMBO_WINDOW: fighter.combo_window,
        words.OPENING: fighter.opening,
        words.OPENING_COOLDOWN: fighter.opening_cooldown,
        words.FEVER: fighter.fever,
    }
    shown: dict[Phrase, Phrase | str] = {name: str(number) for name, number in numbers.items()}
    return shown | {words.WINDED: words.YES if fighter.winded else words.NO}


def arm_state(arm: Arm, config: Config) -> Phrase:
    if swing := arm.in_flight:
        return words.WINDING_UP.filled(KINDS[swing.kind], swing.ticks_to_land)
    if arm.guarding:
        pose = words.GUARDING.filled(math.ceil(config.guard.hold_ticks - arm.held))
    elif arm.cooldown:
        pose = words.COOLING.filled(arm.cooldown)
    else:
        pose = words.RAISED if arm.raised else words.DOWN
    if not arm.swing:
        return pose
    lock = words.LOCKED.filled(arm.swing.lock - arm.swing.age)
    return Phrase("{}; {}", "{} / {}").filled(pose, lock)
