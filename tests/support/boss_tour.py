"""A walk through every screen of the boss modes."""

from datetime import datetime
from fractions import Fraction
from unittest.mock import patch

from attrs import evolve

from game.input.signals import Press
from game.match.mode import Plan
from game.match.presenter import Phase
from game.match.replay_files import saved_replays
from game.modes.boss.lessons import LESSONS
from game.modes.boss.roster_files import built_in_roster
from game.modes.boss.scores import Board, ScoreEntry, record
from rules.boss.match import Course, Variant
from rules.boss.state import FoePhase
from rules.core.setup import Setup
from tests.support.boss_fights import boss
from tests.support.playtests import choose
from tests.support.replays import load_replay
from tests.support.tour import LONG_NAMES


def start(arcade, *bosses, mode=Variant.BOSS, sources=("keyboard", "keyboard"), seed=0, **numbers):
    """Returns the scene, on the first tick of its entrance."""
    config = evolve(built_in_roster().config, **numbers)
    course = Course(mode, bosses, config, seed)
    with patch.object(arcade.boss, "course", lambda plan: course):
        scene = arcade.navigator.match(Plan(mode, seed, bosses[0].key), Setup(sources))
    arcade.stack.open(scene)
    return scene


def reach(arcade, scene, beat, age=0):
    arcade.wait_until(
        lambda: scene.live.presenter.phase is beat and scene.live.presenter.phase_age >= age
    )
    return scene.live.match.fight


def at_results(arcade):
    arcade.wait_until(lambda: arcade.scene.title == "Results" and arcade.scene.buttons())


def saved():
    [replay] = map(load_replay, saved_replays())
    return replay


def bout_states(arcade):
    """Stops at each state of a bout, and yields its name."""
    scene = start(arcade, boss("tiger", attack="ambush", rest_ticks=90, special_at=(85,)))
    for beat, age in ((Phase.ENTRANCE, 80), (Phase.READY, 24), (Phase.GO, 18), (Phase.FIGHT, 10)):
        fight = reach(arcade, scene, beat, age)
        yield beat.name.lower()
    for _ in range(3):
        arcade.tap({"straight": "w", "hook": "r", "uppercut": "a"}[fight.boxers[1].weak_point])
        arcade.wait(16)
        yield f"weak point {fight.boxers[1].weak_point}"
    for tick, name in (
        (110, "warning"),
        (185, "rings"),
        (214, "cross"),
        (240, "double rings"),
        (290, "dizzy"),
    ):
        reach(arcade, scene, Phase.FIGHT, tick)
        yield name
    reach(arcade, scene, Phase.FIGHT, 400)
    arcade.send(Press("d"))
    arcade.wait(8)
    yield "guard held"
    reach(arcade, scene, Phase.FIGHT, 442)
    yield "shield"
    arcade.send(Press("d", down=False))
    arcade.tap("escape")
    yield "pause"
    arcade.tap("arrow_right", "enter")
    yield "who joins"
    arcade.tap("arrow_right", "enter")
    arcade.wait(20)
    yield "ally joins"
    for key in "wiei":
        arcade.wait(14)
        arcade.tap(key)
    arcade.wait(13)
    yield "joint strike"
    while fight.foe.phase is not FoePhase.CUT_IN:
        arcade.tap("w")
        arcade.wait(10)
    arcade.wait(40)
    yield "special"
    arcade.wait(85)
    yield "duet rings"
    arcade.stack.home()


def endings(arcade):
    bot = ("bot:hard", "keyboard")
    scene = start(arcade, boss("robot", health=400, special_at=()), sources=bot, fever_full=100)
    arcade.wait_until(lambda: scene.live.match.fight.fever)
    arcade.wait(22)
    yield "fever cut-in"
    arcade.wait(70)
    yield "fever"
    arcade.stack.home()
    weaklings = [evolve(each, health=30) for each in built_in_roster().bosses.values()][1:]
    scene = start(arcade, *weaklings, mode=Variant.GAUNTLET, sources=bot)
    for beat, age in (
        (Phase.DEATH, 50),
        (Phase.TRANSITION, 70),
        (Phase.ENTRANCE, 80),
        (Phase.FIGHT, 20),
    ):
        reach(arcade, scene, beat, age)
        yield f"gauntlet {beat.name.lower()}"
    for beat, age in ((Phase.VERDICT, 90), (Phase.RESULTS, 90)):
        reach(arcade, scene, beat, age)
        yield f"champion {beat.name.lower()}"
    for name, against, sources in (
        ("victory", boss(health=30), ("bot:hard", "bot:hard")),
        ("defeat", boss("bear", damage=2000, rest_ticks=1), ("keyboard", "keyboard")),
        ("time up", boss("rabbit", seconds=2), ("bot:easy", "keyboard")),
    ):
        arcade.stack.home()
        mode = Variant.DUET if name == "victory" else Variant.BOSS
        scene = start(arcade, against, mode=mode, sources=sources)
        for beat in (Phase.VERDICT, Phase.RESULTS):
            reach(arcade, scene, beat, 90)
            yield f"{name} {beat.name.lower()}"
    arcade.stack.home()


def pages(arcade):
    """Stops at each screen outside a bout, and yields its name."""
    arcade.wait(40)
    yield "title"
    arcade.stack.open(arcade.boss_screens.leaderboard())
    yield "no scores"
    for n in range(10):
        setup = Setup(names=LONG_NAMES if n == 1 else ("Mei", ""), speed=Fraction(10 - n // 9, 10))
        for board in (Board(None, False), Board("frog", False), Board("dragon", True)):
            cleared = int(n < 7) if board.boss else 5 - n // 2
            record(ScoreEntry(board, 128_450 // (n + 1), cleared, setup, datetime(2030, 5, 9)), [])
    for board in (Board(None, False), Board("dragon", True)):
        arcade.stack.swap(arcade.boss_screens.leaderboard(board))
        yield f"leaderboard {board.boss}"
    arcade.stack.swap(arcade.navigator.mode_select())
    yield "modes"
    arcade.stack.swap(arcade.boss_screens.boss_select(Variant.BOSS))
    arcade.wait(200)
    yield "bosses"
    arcade.tap("arrow_right", "arrow_right", "arrow_down")
    arcade.wait(200)
    yield "last boss"
    for mode in Variant:
        arcade.stack.swap(arcade.navigator.fighter_select(Plan(mode, 1, "tiger")))
        yield f"fighters {mode}"
    arcade.stack.swap(arcade.navigator.replays())
    yield "replays"
    arcade.stack.swap(arcade.navigator.tutorial())
    choose(arcade, "Boss fight")
    for lesson, tick in zip(LESSONS, (50, 50, 84, 140, 120), strict=True):
        arcade.wait(tick)
        yield lesson.title.english
        choose(arcade, "Done" if lesson is LESSONS[-1] else "Next")
