"""The five 1P demonstrations. They are played through the rules, so they stay true."""

import itertools
from collections.abc import Callable, Iterator
from functools import partial

from attrs import evolve, frozen

from game.storage.bosses import built_in_roster
from rules.inputs import Action, Hand, Input
from rules.solo.fight import Command
from rules.solo.replay import SoloReplay
from rules.solo.run import Course, Mode, Run
from rules.solo.script import SoloScript
from rules.solo.state import LEADER, WARNING_TICKS
from ui import phrases as game_phrases
from ui.phrases import Phrase
from ui.solo import phrases

PARTNER = "frog"
PUNCH_TICK, PUNCH_LESSON_TICKS = 70, 106
REST_TICKS = 20
RAISED_BEFORE, LOWERED_AFTER = 45, 24


@frozen
class Lesson:
    title: Phrase
    advice: Phrase
    moves: tuple[Action, ...]
    """Those whose keys are shown."""
    takes: Callable[[], Iterator[SoloReplay]]
    """Played one after another, round and round."""


def _punches(kind: Action) -> Iterator[SoloReplay]:
    """Under the first seed whose weak point opens on this kind."""
    courses = (built_in_roster().course(Mode.BOSS, seed, PARTNER) for seed in itertools.count())
    course = next(each for each in courses if Run(each).fight.boxers[LEADER].weak_point is kind)
    for hand in Hand:
        script = SoloScript({PUNCH_TICK: (Input(LEADER, hand, kind),)}, PUNCH_LESSON_TICKS)
        yield SoloReplay(course, script)


def _guards(attack_name: str) -> Iterator[SoloReplay]:
    roster = built_in_roster()
    attack = roster.attacks[attack_name]
    boss = evolve(roster.bosses[PARTNER], attacks=(attack,), rest_ticks=REST_TICKS)
    begins = REST_TICKS + WARNING_TICKS - 1
    commands: dict[int, tuple[Command, ...]] = {
        begins + each.frame + offset: tuple(
            Input(LEADER, hand, action) for hand in each.guard.hands
        )
        for each in attack.checkpoints
        for offset, action in ((-RAISED_BEFORE, Action.RAISE), (LOWERED_AFTER, Action.LOWER))
    }
    course = Course(Mode.BOSS, (boss,), roster.config, seed=0)
    yield SoloReplay(course, SoloScript(commands, begins + attack.frames))


def _punch_lesson(title: Phrase, advice: Phrase, kind: Action) -> Lesson:
    return Lesson(title, advice, (kind,), partial(_punches, kind))


def _guard_lesson(title: Phrase, advice: Phrase, attack: str) -> Lesson:
    return Lesson(title, advice, (Action.RAISE,), partial(_guards, attack))


LESSONS = (
    _punch_lesson(game_phrases.STRAIGHT_LESSON, phrases.ABOUT_STRAIGHT, Action.STRAIGHT),
    _punch_lesson(game_phrases.HOOK_LESSON, phrases.ABOUT_HOOK, Action.HOOK),
    _punch_lesson(game_phrases.UPPERCUT_LESSON, phrases.ABOUT_UPPERCUT, Action.UPPERCUT),
    _guard_lesson(game_phrases.GUARD_LESSON, phrases.ABOUT_GUARD, "hop_hop"),
    _guard_lesson(game_phrases.DOUBLE_GUARD_LESSON, phrases.ABOUT_DOUBLE_GUARD, "big_splash"),
)
