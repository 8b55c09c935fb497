"""A walk through every screen of the game."""

from attrs import evolve

from game.input.signals import FocusLost, Typed
from game.match.mode import Plan
from game.match.presenter import Phase
from game.match.replay_files import save_replay
from game.modes.versus.lessons import LESSONS
from game.modes.versus.presenter import VersusPresenter
from game.shell.scenes.rebinding import RebindingScene
from game.shell.scenes.text_entry import NameScene
from rules.core.setup import Setup
from rules.versus.config import MatchConfig, VersusConfig
from tests.support import family, meeting_tour, moments, playtest_tour
from tests.support.playtests import choose

LONG_NAMES = ("WWWWWWWWWWWW", "歐陽鱷魚龍鳳呈祥小朋友們")


def match_states(arcade):
    """Stops at each state of a match, and yields its name."""
    for name, replay, tick in (
        ("ready", moments.scripted(), -60),
        ("fight", moments.scripted(), -14),
        ("hit and combo", moments.combo(2), 96),
        ("block and opening", moments.block(2, "R"), 40),
        ("cannot guard", moments.guard(1, "R"), 192),
        ("winded and fever", moments.flail(1), 22),
        ("knockout", moments.knockout(1), 140),
        ("winner", moments.knockout(1), 220),
        ("time up", moments.time_up(), 60),
    ):
        arcade.stack.open(arcade.navigator.viewer(evolve(replay, setup=Setup(names=LONG_NAMES))))
        arcade.scene.bar_hidden = True
        arcade.wait(145 + tick)
        yield name
        arcade.stack.home()
    arcade.versus.config = VersusConfig(match=MatchConfig(health=400))
    arcade.start_match("keyboard", "keyboard", names=LONG_NAMES)
    yield "keys"
    arcade.send(FocusLost())
    yield "pause"
    arcade.tap("enter", "w")
    arcade.wait(
        30 + sum(VersusPresenter.lengths[each] for each in (Phase.DEATH, Phase.VERDICT)) + 60
    )
    yield "results"
    choose(arcade, "Replay")
    arcade.wait(20)
    yield "best moments"
    choose(arcade, "Back")
    choose(arcade, "Details")
    arcade.wait(40)
    yield "details"
    arcade.stack.home()


def pages(arcade):
    """Stops at each screen outside a match, and yields its name."""
    arcade.wait(40)
    yield "title"
    arcade.stack.open(arcade.navigator.replays())
    yield "no replays"
    for sources in (("keyboard", "bot:normal"), ("bot:easy", "gamepad"), ("bot:hard", "bot:hard")):
        for player, source in enumerate(sources, start=1):
            arcade.app.settings.players[player].source = source
        arcade.stack.swap(arcade.navigator.fighter_select(Plan("versus")))
        yield f"select {sources}"
    choose(arcade, "Hard bot")
    yield "controllers"
    arcade.stack.back()
    arcade.stack.swap(NameScene("", print))
    arcade.send(*map(Typed, LONG_NAMES[1]))
    yield "name"
    arcade.stack.swap(arcade.navigator.settings())
    yield "settings"
    arcade.stack.swap(RebindingScene(arcade.app.settings, arcade.app.buttons))
    yield "keys"
    arcade.tap("arrow_right", "arrow_down", "enter")
    yield "waiting for a button"
    for replay in (moments.knockout(2), moments.time_up()) * 3:
        save_replay(replay.play().replay(Setup(names=LONG_NAMES)))
    arcade.stack.swap(arcade.navigator.replays())
    yield "replays"
    arcade.stack.swap(arcade.navigator.tutorial())
    for lesson in LESSONS:
        yield lesson.title.english
        arcade.tap("enter")
    arcade.start_match("gamepad", "gamepad")
    yield "waiting for gamepads"
    arcade.stack.home()
    yield from meeting_tour.pages(arcade)
    yield from playtest_tour.pages(arcade)
    arcade.restart(mask_text=arcade.mask_text)
    yield from family.pages(arcade, LONG_NAMES)
