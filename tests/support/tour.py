"""A walk through every screen of the game."""

from attrs import evolve

from game.devices.presses import FocusLost, Typed
from game.scenes.bout import ENDING_TICKS
from game.scenes.lessons import LESSONS
from game.scenes.name import NameScene
from game.scenes.playtest.versus_viewer import VersusViewerScene
from game.scenes.rebinding import RebindingScene
from game.scenes.replays import ReplaysScene
from game.scenes.select import SelectScene
from game.scenes.settings import SettingsScene
from game.scenes.tutorial import TutorialScene
from game.storage.matches import save_replay
from rules.config import Config, MatchConfig
from rules.replay import Replay, Setup
from tests.support import moments, playtest_tour

LONG_NAMES = ("WWWWWWWWWWWW", "歐陽鱷魚龍鳳呈祥小朋友們")


def match_states(arcade):
    """Stops at each state of a match, and yields its name."""
    context = arcade.context
    for name, replay, tick in (
        ("ready", moments.scripted(), -60),
        ("fight", moments.scripted(), -14),
        ("hit and combo", moments.combo(2), 96),
        ("block and opening", moments.block(2, "R"), 40),
        ("cannot guard", moments.guard(1, "R"), 192),
        ("winded and fever", moments.flail(1), 22),
        ("knockout", moments.knockout(1), 140),
        ("time up", moments.time_up(), 60),
    ):
        context.open(VersusViewerScene(context, evolve(replay, setup=Setup(names=LONG_NAMES))))
        arcade.scene.bar_hidden = True
        arcade.wait(145 + tick)
        yield name
        context.home()
    context.config = Config(match=MatchConfig(health=400))
    arcade.start_match("keyboard", "keyboard", names=LONG_NAMES)
    yield "keys"
    arcade.send(FocusLost())
    yield "pause"
    arcade.tap("enter", "w")
    arcade.wait(30 + ENDING_TICKS + 60)
    yield "results"
    context.home()


def pages(arcade):
    """Stops at each screen outside a match, and yields its name."""
    context = arcade.context
    arcade.wait(40)
    yield "title"
    context.open(ReplaysScene(context))
    yield "no replays"
    for sources in (("keyboard", "bot:normal"), ("bot:easy", "gamepad"), ("bot:hard", "bot:hard")):
        for player, source in enumerate(sources, start=1):
            context.settings.players[player].source = source
        context.swap(SelectScene(context))
        yield f"select {sources}"
    context.swap(NameScene(context, 1))
    arcade.send(*map(Typed, LONG_NAMES[1]))
    yield "name"
    context.swap(SettingsScene(context))
    yield "settings"
    context.swap(RebindingScene(context))
    yield "keys"
    arcade.tap("arrow_right", "arrow_down", "enter")
    yield "waiting for a button"
    for replay in (moments.knockout(2), moments.time_up()) * 3:
        save_replay(Replay.of(replay.play(), 0, Setup(names=LONG_NAMES)))
    context.swap(ReplaysScene(context))
    yield "replays"
    context.swap(TutorialScene(context))
    for lesson in LESSONS:
        yield lesson.title.english
        arcade.tap("enter")
    arcade.start_match("gamepad", "gamepad")
    yield "waiting for gamepads"
    context.home()
    yield from playtest_tour.pages(arcade)
