"""The camera in the game: a stand-in for the device, and the real pose model."""

import pytest

from game.controllers.camera.videos import gestures_in
from game.match.mode import Plan
from game.match.replay_files import saved_replays
from game.tools.bench.puppet import RED
from rules.core.setup import Setup
from tests.support import camera
from tests.support.camera import duet, filmed
from tests.support.fights import parse_config
from tests.support.playtests import choose, lettered
from tests.support.replays import load_replay
from tests.support.walking_up import JOIN, acting

living_room = camera.living_room
pytestmark = pytest.mark.usefixtures("canvas_only")


def to_the_camera_page(arcade, *players):
    for player in players:
        arcade.app.settings.players[player].source = "camera"
    arcade.to_fighters()
    arcade.tap("enter")
    assert arcade.scene.title == "Camera"


def in_the_fight(room):
    """1P is on the camera."""
    to_the_camera_page(room.arcade, 1)
    room.show(acting(JOIN))
    room.until(lambda: room.arcade.scene.title == "Match")
    return room.arcade.live.match


def test_stepping_out_pauses_stepping_back_resumes_and_the_replay_holds_the_delay(
    arcade, living_room
):
    arcade.versus.config = parse_config("match.health = 400")
    match = in_the_fight(living_room)
    living_room.show(filmed(([None] * 20, RED)))
    assert (arcade.scene.title, "1P: Step into the picture" in lettered(arcade)) == ("Paused", True)
    living_room.show(duet([*["still"] * 5, "right hook"], []))
    assert match.fight.outcome.winner == 1
    replay = load_replay(*saved_replays())
    assert (replay.setup.sources[0], replay.delays[0] >= 12, replay.delays[1]) == (
        "camera",
        True,
        0,
    )


def test_a_camera_that_is_unplugged_holds_the_match_until_it_is_back(arcade, living_room):
    match = in_the_fight(living_room)
    living_room.plugged_in = False
    living_room.until(lambda: arcade.scene.title == "Paused")
    assert "The camera stopped. Plug it in again" in lettered(arcade)
    living_room.plugged_in = True
    living_room.until(lambda: arcade.scene.title == "Match")
    assert arcade.live.match is match


def test_the_camera_is_open_only_while_it_is_in_use(arcade, living_room):
    arcade.to_fighters()
    assert living_room.open == 0
    arcade.app.settings.players[2].source = "camera"
    living_room.until(lambda: living_room.open)
    arcade.stack.open(arcade.navigator.settings())
    living_room.until(lambda: not living_room.open)


def test_a_trace_holds_joints_and_gives_the_same_punches(arcade, living_room, home):
    arcade.restart(keep_traces=True)
    in_the_fight(living_room)
    living_room.show(duet(["still", "left hook"], []))
    arcade.restart()
    [trace] = home.glob("replays/*_1p_camera.csv")
    assert [(hand, g.move) for hand, g in gestures_in(trace)[1]] == [("left", "hook")]


def test_an_ally_joins_a_boss_match_before_the_same_camera(arcade, living_room):
    arcade.app.settings.players[1].source = "camera"
    arcade.tap("enter", "arrow_right", "enter", "enter", "enter")
    living_room.show(acting(JOIN))
    living_room.until(lambda: arcade.scene.title == "Match")
    arcade.tap("escape")
    choose(arcade, "Add 2P")
    choose(arcade, "Camera")
    living_room.show(acting(JOIN, JOIN))
    living_room.until(lambda: arcade.scene.title == "Match")
    living_room.show(duet(["still", "left hook"], ["still", "right hook"]))
    assert arcade.live.match.fight.team.duet_hits == 2


def test_the_camera_stays_open_from_the_last_punch_to_the_results(living_room, arcade, monkeypatch):
    monkeypatch.setattr("game.controllers.camera.webcam.IDLE_S", 0)
    arcade.app.controllers["camera"].allow(True)
    arcade.versus.config = parse_config("match.ticks = 1")
    arcade.stack.open(arcade.navigator.match(Plan("versus"), Setup(("camera", "bot:easy"))))
    arcade.live.missing()
    feed = living_room.webcam.feed
    while not arcade.live.match.over:
        arcade.live.tick()
    arcade.wait_until(lambda: arcade.scene.title == "Results")
    assert feed is living_room.webcam.feed is not None
