"""A fight's state in words, for the monitors and for notes."""

import math

from rules.versus.config import VersusConfig
from rules.versus.state import Arm, Fighter
from ui import phrases
from ui.phrases import Phrase
from ui.phrases import playtest as words


def bars_and_timers(fighter: Fighter) -> dict[Phrase, Phrase | str]:
    """Return a fighter's bars, counts and timers as text, by label. Timers are in ticks left."""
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


def arm_state(arm: Arm, config: VersusConfig) -> Phrase:
    """Return what an arm is doing in words, such as winding up or guarding, with the ticks left."""
    if swing := arm.in_flight:
        return words.WINDING_UP.filled(phrases.PUNCH_NAMES[swing.kind], swing.ticks_to_land)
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
