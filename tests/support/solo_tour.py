"""A walk through every screen of the boss modes."""

from datetime import datetime
from fractions import Fraction

from attrs import evolve

from game.devices.presses import Press
from game.scenes.replays import ReplaysScene
from game.scenes.solo.beats import Beat
from game.scenes.solo.bout import BossScene
from game.scenes.solo.fighters import FightersScene
from game.scenes.solo.leaderboard import LeaderboardScene
from game.scenes.solo.lessons import LESSONS
from game.scenes.solo.modes import ModesScene
from game.scenes.solo.stages import StagesScene
from game.scenes.tutorial import TutorialScene
from game.storage.any_mode import load_any
from game.storage.bosses import built_in_roster
from game.storage.matches import saved_replays
from game.storage.scores import Board, Entry, record
from rules.replay import Setup
from rules.solo.run import Course, Mode
from rules.solo.state import Phase
from tests.support.boss_fights import boss
from tests.support.tour import LONG_NAMES


def start(arcade, *bosses, mode=Mode.BOSS, sources=("keyboard", "keyboard"), seed=0, **numbers):
    """Returns the scene, on the first tick of its entrance."""
    config = evolve(built_in_roster().config, **numbers)
    scene = BossScene(arcade.context, Course(mode, bosses, config, seed), Setup(sources))
    arcade.context.open(scene)
    return scene


def reach(arcade, scene, beat, age=0):
    arcade.wait_until(lambda: scene.bout.beat is beat and scene.bout.beat_age >= age)
    return scene.run.fight


def at_results(arcade):
    arcade.wait_until(lambda: arcade.scene.title == "Results" and arcade.scene.buttons())


def saved():
    [replay] = load_any(saved_replays())
    return replay


def bout_states(arcade):
    """Stops at each state of a bout, and yields its name."""
    scene = start(arcade, boss("tiger", attack="ambush", rest_ticks=90, special_at=(85,)))
    for beat, age in ((Beat.ENTRANCE, 80), (Beat.READY, 24), (Beat.GO, 18), (Beat.FIGHT, 10)):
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
        reach(arcade, scene, Beat.FIGHT, tick)
        yield name
    reach(arcade, scene, Beat.FIGHT, 400)
    arcade.send(Press("d"))
    arcade.wait(8)
    yield "guard held"
    reach(arcade, scene, Beat.FIGHT, 442)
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
    while fight.foe.phase is not Phase.CUT_IN:
        arcade.tap("w")
        arcade.wait(10)
    arcade.wait(40)
    yield "special"
    arcade.wait(85)
    yield "duet rings"
    arcade.context.home()


def endings(arcade):
    bot = ("bot:hard", "keyboard")
    scene = start(arcade, boss("robot", health=400, special_at=()), sources=bot, fever_full=100)
    arcade.wait_until(lambda: scene.run.fight.fever)
    arcade.wait(22)
    yield "fever cut-in"
    arcade.wait(70)
    yield "fever"
    arcade.context.home()
    weaklings = [evolve(each, health=30) for each in built_in_roster().bosses.values()][1:]
    scene = start(arcade, *weaklings, mode=Mode.GAUNTLET, sources=bot)
    for beat, age in (
        (Beat.DEATH, 50),
        (Beat.TRANSITION, 70),
        (Beat.ENTRANCE, 80),
        (Beat.FIGHT, 20),
    ):
        reach(arcade, scene, beat, age)
        yield f"gauntlet {beat.name.lower()}"
    for beat, age in ((Beat.VERDICT, 90), (Beat.RESULTS, 90)):
        reach(arcade, scene, beat, age)
        yield f"champion {beat.name.lower()}"
    for name, against, sources in (
        ("victory", boss(health=30), ("bot:hard", "bot:hard")),
        ("defeat", boss("bear", damage=2000, rest_ticks=1), ("keyboard", "keyboard")),
        ("time up", boss("rabbit", seconds=2), ("bot:easy", "keyboard")),
    ):
        arcade.context.home()
        mode = Mode.DUET if name == "victory" else Mode.BOSS
        scene = start(arcade, against, mode=mode, sources=sources)
        for beat in (Beat.VERDICT, Beat.RESULTS):
            reach(arcade, scene, beat, 90)
            yield f"{name} {beat.name.lower()}"
    arcade.context.home()


def pages(arcade):
    """Stops at each screen outside a bout, and yields its name."""
    context = arcade.context
    arcade.wait(40)
    yield "title"
    context.open(LeaderboardScene(context))
    yield "no scores"
    for n in range(10):
        setup = Setup(names=LONG_NAMES if n == 1 else ("Mei", ""), speed=Fraction(10 - n // 9, 10))
        for board in (Board(None, False), Board("frog", False), Board("dragon", True)):
            cleared = int(n < 7) if board.boss else 5 - n // 2
            record(Entry(board, 128_450 // (n + 1), cleared, setup, datetime(2030, 5, 9)), [])
    for board in (Board(None, False), Board("dragon", True)):
        context.swap(LeaderboardScene(context, board))
        yield f"leaderboard {board.boss}"
    context.swap(ModesScene(context))
    yield "modes"
    context.swap(StagesScene(context, Mode.BOSS))
    arcade.wait(200)
    yield "bosses"
    arcade.tap("arrow_right", "arrow_right", "arrow_down")
    arcade.wait(200)
    yield "last boss"
    for mode in Mode:
        context.swap(FightersScene(context, context.roster.course(mode, 1, "tiger")))
        yield f"fighters {mode}"
    context.swap(ReplaysScene(context))
    yield "replays"
    context.swap(TutorialScene(context))
    arcade.click(726, 80)
    for lesson, tick in zip(LESSONS, (50, 50, 84, 140, 120), strict=True):
        arcade.wait(tick)
        yield lesson.title.english
        arcade.click(790, 1002)
