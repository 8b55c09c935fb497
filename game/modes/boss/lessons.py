"""The tutorial's demonstrations against a boss. They are played through the rules."""

import itertools
from collections.abc import Iterator
from functools import partial

from attrs import evolve

from game.modes.boss.roster_files import built_in_roster
from game.shell.mode_screens import Lesson
from rules.boss.match import BossMatch, BossReplay, Course, Variant
from rules.boss.state import LEADER, WARNING_TICKS
from rules.core.inputs import Action, Command, Hand, Input
from rules.core.script import Script
from ui import phrases as game_phrases
from ui.pages import lesson_pictures as pictures
from ui.phrases import Phrase
from ui.phrases import boss as phrases

PARTNER = "frog"
PUNCH_TICK, PUNCH_LESSON_TICKS = 70, 106
REST_TICKS = 20
RAISED_BEFORE, LOWERED_AFTER = 45, 24


def _punches(kind: Action) -> Iterator[BossReplay]:
    """Yield a replay of this punch with each hand, under a seed that makes it the weak point."""
    courses = (built_in_roster().course(Variant.BOSS, seed, PARTNER) for seed in itertools.count())
    course = next(
        each for each in courses if BossMatch(each).fight.boxers[LEADER].weak_point is kind
    )
    for hand in Hand:
        script = Script({PUNCH_TICK: (Input(LEADER, hand, kind),)}, PUNCH_LESSON_TICKS)
        yield BossReplay(course, script=script)


def _guards(attack_name: str) -> Iterator[BossReplay]:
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
    course = Course(Variant.BOSS, (boss,), roster.config, seed=0)
    yield BossReplay(course, script=Script(commands, begins + attack.frames))


def _punch_lesson(title: Phrase, advice: Phrase, kind: Action) -> Lesson:
    return Lesson(title, advice, partial(pictures.punch, kind), (kind,), partial(_punches, kind))


def _guard_lesson(title: Phrase, advice: Phrase, picture: pictures.Picture, attack: str) -> Lesson:
    return Lesson(title, advice, picture, (Action.RAISE,), partial(_guards, attack))


LESSONS = (
    _punch_lesson(game_phrases.STRAIGHT_LESSON, phrases.ABOUT_STRAIGHT, Action.STRAIGHT),
    _punch_lesson(game_phrases.HOOK_LESSON, phrases.ABOUT_HOOK, Action.HOOK),
    _punch_lesson(game_phrases.UPPERCUT_LESSON, phrases.ABOUT_UPPERCUT, Action.UPPERCUT),
    _guard_lesson(game_phrases.GUARD_LESSON, phrases.ABOUT_GUARD, pictures.guard, "hop_hop"),
    _guard_lesson(
        game_phrases.DOUBLE_GUARD_LESSON,
        phrases.ABOUT_DOUBLE_GUARD,
        pictures.both_hands,
        "big_splash",
    ),
)
