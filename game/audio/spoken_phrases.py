"""Which line is spoken for a phrase on screen. A line is shorter, for a child who cannot read."""

from game.audio.lines import Explanation, Line, Prompt
from ui import phrases
from ui.phrases import Phrase, boss, camera, motion, training

SPOKEN: dict[Phrase, Line] = {
    camera.MORE_LIGHT: Prompt.MORE_LIGHT,
    camera.STEP_IN: Prompt.STEP_IN,
    camera.STEP_BACK: Prompt.STEP_BACK,
    camera.STEP_APART: Prompt.STEP_APART,
    camera.BOTH_FISTS: Prompt.RAISE_BOTH_FISTS,
    camera.PUNCH: Prompt.PUNCH,
    camera.GUARD: Prompt.BLOCK,
    motion.ARMS_DOWN: Prompt.ARMS_DOWN,
    motion.HANDS_ON_HEAD: Prompt.HANDS_ON_HEAD,
    motion.HANDS_ON_TUMMY: Prompt.HANDS_ON_TUMMY,
    motion.GUARD_UP: Prompt.RAISE_BOTH_FISTS,
    motion.GUARD_LEFT: Prompt.RAISE_THIS_HAND,
    motion.GUARD_RIGHT: Prompt.RAISE_OTHER_HAND,
    motion.PUNCH_LEFT: Prompt.PUNCH_THIS_HAND,
    motion.PUNCH_RIGHT: Prompt.PUNCH_OTHER_HAND,
    motion.HANDS_HIGHER: Prompt.HIGHER,
    motion.OTHER_FIST_DOWN: Prompt.ONE_HAND,
    motion.STRAIGHTS: Explanation.STRAIGHT,
    motion.HOOKS: Explanation.HOOK,
    motion.UPPERCUTS: Explanation.UPPERCUT,
    training.NEW_HERE: Explanation.MITTS_OFFER,
    phrases.ABOUT_STRAIGHT: Explanation.STRAIGHT,
    phrases.ABOUT_HOOK: Explanation.HOOK,
    phrases.ABOUT_UPPERCUT: Explanation.UPPERCUT,
    phrases.ABOUT_GUARD: Explanation.GUARD,
    phrases.ABOUT_DOUBLE_GUARD: Explanation.DOUBLE_GUARD,
    phrases.ABOUT_COUNTER: Explanation.COUNTER,
    phrases.ABOUT_HOLDING: Explanation.HOLDING,
    phrases.ABOUT_WINDED: Explanation.WINDED,
    boss.ABOUT_STRAIGHT: Explanation.STRAIGHT,
    boss.ABOUT_HOOK: Explanation.HOOK,
    boss.ABOUT_UPPERCUT: Explanation.UPPERCUT,
    boss.ABOUT_GUARD: Explanation.BOSS_GUARD,
    boss.ABOUT_DOUBLE_GUARD: Explanation.BOSS_DOUBLE_GUARD,
}


def line_for(*shown: Phrase | str | None) -> Line | None:
    """Return the line for the first of these phrases that has one, or whose parts have."""
    lines = (
        SPOKEN.get(each) or line_for(*each.parts) for each in shown if isinstance(each, Phrase)
    )
    return next(filter(None, lines), None)
