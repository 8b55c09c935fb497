"""The question, the mirror on the title page, and what must never hold a picture of the room."""

import json
import shutil
from argparse import ArgumentParser

import cv2
import numpy as np
import pytest

from game.cli.play import add_arguments, opening_for
from game.input.signals import Press, Typed
from game.match.mode import Plan
from game.tools.crashes.session import recording
from rules.core.setup import Setup
from sensors.camera.capture import video_pictures
from tests.support import camera, fake_cameras
from tests.support.camera import SHIRTS, SPOTS, filmed
from tests.support.fake_bluez import wait_until
from tests.support.fake_cameras import LINUX, FakeCamera
from tests.support.places import ROOT
from tests.support.playtests import choose, export_video, lettered, place_of
from tests.support.walking_up import CHIN, JOIN, SIDE, acting, hook, moving, point_at, posed
from ui.phrases import Language
from ui.phrases.boss import ADD_ALLY
from ui.toolkit.menu import MenuCommand

living_room, cameras = camera.living_room, fake_cameras.cameras
pytestmark = pytest.mark.usefixtures("canvas_only")
REAL_CAPTURE = cv2.VideoCapture
LURID = 0, 255, 0
"""The colour of a room, which nothing in the game has."""


@pytest.fixture
def webcam(cameras):
    """It is plugged in before the game starts."""
    cameras(LINUX, webcam := FakeCamera("Webcam"))
    return webcam


def until(arcade, condition):
    return wait_until(condition, arcade.wait)


def asked(arcade):
    until(arcade, lambda: arcade.scene.title == "Camera?")
    arcade.wait(30)


def agree(arcade):
    arcade.app.controllers["camera"].allow(True)


def test_the_camera_stays_shut_until_a_yes_which_the_settings_take_back(webcam, arcade):
    until(arcade, lambda: arcade.scene.title == "Camera?")
    assert "Its pictures are never saved or sent" in lettered(arcade)
    arcade.tap("enter")
    arcade.wait(30)
    assert (arcade.scene.title, webcam.openings) == ("Camera?", 0), "that was meant for the title"
    arcade.tap("enter")
    until(arcade, lambda: webcam.readers)
    assert (arcade.scene.title, arcade.app.settings.setup.sources[0]) == ("Title", "camera")
    arcade.restart()
    until(arcade, lambda: arcade.scene.is_mirror)
    choose(arcade, "Settings")
    arcade.tap(*["arrow_down"] * 7, "enter", "escape")
    until(arcade, lambda: not webcam.readers)
    arcade.restart()
    arcade.wait(30)
    assert (arcade.app.settings.setup.sources[0], webcam.openings) == ("keyboard", 2)


@pytest.mark.parametrize("no", [Press("escape"), Press("face_b", pad=0)], ids=["key", "pad"])
def test_a_no_is_the_titles_one_press_and_is_not_asked_again(webcam, arcade, no):
    asked(arcade)
    arcade.stack.journal.add = (journal := []).append
    arcade.send(no)
    assert arcade.scene.title == "Modes"
    arcade.restart()
    arcade.wait(30)
    assert (arcade.scene.title, arcade.app.controllers["camera"].webcam.agreed) == ("Title", False)
    arcade.send(*journal)
    assert (arcade.scene.title, webcam.openings) == ("Modes", 0), "a crash report would go astray"


def test_choosing_the_camera_after_a_no_asks_again_before_it_opens(webcam, arcade):
    arcade.app.controllers["camera"].allow(False)
    arcade.app.seats.set_source(1, "camera")
    arcade.to_fighters()
    arcade.wait(5)
    arcade.tap("enter")
    assert arcade.scene.title == "Camera?"
    arcade.tap("escape")
    assert (arcade.live.sources, webcam.openings) == (("keyboard", "keyboard"), 0)


def test_an_earlier_choice_and_the_command_line_count_as_agreeing(webcam, arcade, home):
    home.mkdir(exist_ok=True)
    shutil.copy(ROOT / "tests/samples/camera_v1.json", home / "camera.json")
    arcade.restart()
    until(arcade, lambda: webcam.readers)
    arcade.app.controllers["camera"].allow(False)
    add_arguments(parser := ArgumentParser())
    opening_for(parser.parse_args(["--p1", "camera"]))(arcade.app)
    until(arcade, lambda: "Webcam" in lettered(arcade))
    assert json.loads((home / "camera.json").read_text())["agreed"] is True


def test_without_a_camera_nothing_is_asked_and_play_gives_the_keyboard(arcade):
    until(arcade, lambda: "Plug in a camera to punch for real" in lettered(arcade))
    arcade.app.settings.players[1].source = "camera"
    until(arcade, lambda: "No camera found. Plug one in" in lettered(arcade))
    arcade.tap("enter")
    assert (arcade.scene.title, arcade.app.settings.setup.sources[0]) == ("Modes", "keyboard")


def test_the_keyboard_is_one_press_from_the_mirror(webcam, arcade):
    arcade.app.settings.players[1].source = "camera"
    until(arcade, lambda: arcade.scene.is_mirror)
    arcade.tap("k")
    assert (arcade.scene.title, arcade.app.settings.setup.sources[0]) == ("Modes", "keyboard")


def test_the_keyboard_is_one_press_from_a_match_whose_camera_is_gone(arcade):
    arcade.start_match("camera", "bot:easy")
    until(arcade, lambda: "Keyboard" in lettered(arcade))
    arcade.tap("enter")
    assert (arcade.scene.takes_moves, arcade.live.sources) == (True, ("keyboard", "bot:easy"))


def test_the_keyboard_is_one_press_from_the_mirror_in_a_pause(webcam, arcade):
    arcade.app.settings.players[1].source = "camera"
    arcade.start_match("camera", "bot:easy")
    choose(arcade, "Camera")
    arcade.tap("k")
    assert (arcade.scene.takes_moves, arcade.live.sources) == (True, ("keyboard", "bot:easy"))


def test_two_who_raise_their_fists_are_in_a_best_of_three(living_room, arcade, home):
    agree(arcade)
    living_room.show(acting(JOIN, JOIN))
    assert lettered(arcade).count("You're in!") == 2
    living_room.until(lambda: arcade.scene.title == "Get ready")
    series = arcade.navigator.screens[arcade.versus].records.series
    assert (arcade.live.sources, series.length) == (("camera", "camera"), 3)
    assert min(arcade.live.match.delays) >= 12
    assert {path.suffix for path in home.rglob("*.*") if path.name[0] != "."} == {".json"}


def test_one_on_either_side_gets_a_bot_a_warm_up_and_advice_in_the_fight(living_room, arcade):
    agree(arcade)
    living_room.show(acting((), JOIN))
    living_room.until(lambda: arcade.scene.title == "Match")
    assert (arcade.live.sources, "Punch!" in lettered(arcade)) == (("camera", "bot:gentle"), True)
    living_room.show(acting((), hook()))
    assert "Fist up to block!" in lettered(arcade)
    x, y, size = SPOTS[2]
    rising = [posed((x, y - 5 * min(step, 18), size)) for step in range(26)]
    living_room.show(filmed((rising, SHIRTS[2])))
    assert (arcade.scene.title, "Step back" in lettered(arcade)) == ("Match", True)


def test_someone_in_the_very_middle_joins_and_points_to_the_other_games(living_room, arcade):
    agree(arcade)
    middle = 320, 140, 75
    living_room.show(filmed((moving(middle, JOIN), SHIRTS[1])))
    games = arcade.scene.buttons()[place_of(arcade, "All games")]
    living_room.show(filmed((moving(middle, point_at(games.rect, seconds=2.2)), SHIRTS[1])))
    assert (arcade.scene.title, arcade.app.settings.setup.sources[0]) == ("Modes", "camera")


def test_someone_who_walks_up_points_to_go_on_with_their_career(living_room, arcade):
    agree(arcade)
    arcade.app.seats.profile(1).career.beaten.add("pip")
    go_on = arcade.scene.buttons()[place_of(arcade, "Go on")]
    living_room.show(acting([*JOIN, *point_at(go_on.rect, seconds=2.2)]))
    assert (arcade.scene.title, arcade.scene.sources) == ("Career", ("camera",))
    assert arcade.scene.shown.key == "frog"
    assert arms_reach(arcade, "FIGHT!!")


def test_a_low_guard_is_measured_on_someone_alone_on_the_right(living_room, arcade):
    agree(arcade)
    arcade.start_match("camera", "bot:easy")
    choose(arcade, "Camera")
    living_room.until(lambda: living_room.webcam.reading)
    choose(arcade, "Can't lift high?")
    left, right = [(CHIN, SIDE, 0.4), (CHIN, SIDE, 0.9)], [(SIDE, CHIN, 0.4), (SIDE, CHIN, 1)]
    living_room.show(acting((), [*left, *right]))
    assert -25 < living_room.webcam.guard_height(1) < 0
    arcade.tap("enter")
    marks = (np.abs(arcade.look()[80:220].astype(int) - (255, 157, 182)) < 20).all(axis=2)
    assert (marks[:, :400].sum(), marks[:, 400:].any()) == (0, True), "marked where nobody stands"


def test_someone_who_cannot_show_a_guard_points_their_way_out(living_room, arcade):
    agree(arcade)
    arcade.start_match("camera", "bot:easy")
    choose(arcade, "Camera")
    living_room.until(lambda: living_room.webcam.reading)
    choose(arcade, "Can't lift high?")
    skip = arcade.scene.buttons()[place_of(arcade, "Skip")]
    living_room.show(acting(point_at(skip.rect)))
    assert (arcade.scene.title, living_room.webcam.has_guard_height(1)) == ("Camera", False)


def test_arms_reach_neither_the_settings_nor_deleting(arcade):
    def needs_key(words):
        return arcade.scene.buttons()[place_of(arcade, words)].needs_key

    assert (needs_key("Settings"), needs_key("Players")) == (True, False)
    arcade.app.seats.sit(1, "Mia")
    for words in ("Players", "Mia", "Delete"):
        choose(arcade, words)
        assert words == "Players" or needs_key("Delete")
    arcade.start_match("keyboard", "keyboard")
    arcade.tap("escape")
    assert (needs_key("Settings"), needs_key("Start over")) == (True, False)


def arms_reach(arcade, words):
    rect = arcade.scene.buttons()[place_of(arcade, words)].rect
    return rect in [each.rect for each in arcade.scene.menu.targets()]


@pytest.mark.parametrize("page", ["Controller", "Ally"])
def test_arms_can_choose_the_camera_only_once_someone_has_agreed(webcam, arcade, page):
    if page == "Ally":
        arcade.stack.open(arcade.navigator.match(Plan("boss")))
        arcade.wait()
        arcade.tap("escape")
        choose(arcade, ADD_ALLY.spelled(Language.ENGLISH, ()))
    else:
        arcade.to_fighters()
        choose(arcade, "Keyboard")
    assert arcade.scene.title == page
    until(arcade, arcade.app.controllers["camera"].consent.sees_a_camera)
    assert (arms_reach(arcade, "Camera"), arms_reach(arcade, "Keyboard")) == (False, True)
    agree(arcade)
    assert arms_reach(arcade, "Camera")


def test_arms_may_refuse_the_camera_and_cannot_agree(webcam, arcade, monkeypatch):
    asked(arcade)
    gestures = iter([[MenuCommand.CONFIRM], [MenuCommand.NEXT], [MenuCommand.CONFIRM]])
    bands = next(each for each in arcade.app.controllers.with_setup if each.name != "camera")
    monkeypatch.setattr(bands, "gestures", lambda _: next(gestures, []))
    arcade.wait(3)
    assert (arcade.app.controllers["camera"].webcam.agreed, webcam.openings) == (False, 0)


def test_arms_work_a_replay_but_not_its_tools(arcade):
    arcade.start_match("keyboard", "keyboard")
    arcade.stack.open(viewer := arcade.navigator.viewer(arcade.live.replay()))
    tools = [each().words.spelled(Language.ENGLISH, ()) for each in viewer.shortcuts]
    assert {"Note", "Video"} <= set(tools)
    assert not any(arms_reach(arcade, words) for words in tools)
    assert (viewer.takes_gestures, arms_reach(arcade, "Pause")) == (True, True)


def share_of_the_room(picture):
    return (np.abs(picture.astype(int) - LURID).max(axis=2) < 30).mean()


@pytest.fixture
def in_the_mirror(webcam, arcade, monkeypatch):
    """A match is paused, and its players are looking at their lurid room."""
    monkeypatch.setattr(fake_cameras, "ROOM", np.full_like(fake_cameras.ROOM, LURID))
    arcade.stack.open(arcade.navigator.match(Plan("versus"), Setup(("camera", "keyboard"))))
    arcade.wait(2)
    choose(arcade, "Camera")
    until(arcade, lambda: share_of_the_room(arcade.look()) > 0.2)


@pytest.mark.parametrize("stalled", [False, True])
def test_a_notes_screenshot_never_shows_the_room(in_the_mirror, arcade, home, stalled):
    """In a stall, all the keys arrive before the mirror has been drawn over."""
    for signal in (MenuCommand.BACK, Press("n"), Typed("n"), Typed("a"), Press("enter")):
        arcade.queue(signal)
        if not stalled:
            arcade.wait()
            arcade.look()
    arcade.wait()
    [screenshot] = home.glob("notes/*/screenshot.png")
    assert share_of_the_room(cv2.imread(str(screenshot))) == 0


def test_a_video_never_shows_the_room(in_the_mirror, arcade, home, monkeypatch):
    export_video(arcade, arcade.stack.replay_so_far())
    [video] = home.glob("videos/*.mp4")
    arcade.app.controllers["camera"].close()
    monkeypatch.setattr("cv2.VideoCapture", REAL_CAPTURE)
    pictures = [picture for _, picture in video_pictures(video)]
    assert {share_of_the_room(each) for each in pictures} == {0}


def test_a_crash_before_the_mirror_leaves_only_a_little_text(in_the_mirror, arcade, home):
    picture = arcade.app.controllers["camera"].webcam.feed.picture
    with pytest.raises(ZeroDivisionError), recording(arcade.app, {}, title=True):
        arcade.wait_until(lambda: len(arcade.look()) / 0)
    kept = [path.read_text("utf-8") for path in home.glob("crashes/**/*") if path.is_file()]
    assert any("ZeroDivisionError" in text for text in kept)
    assert sum(map(len, kept)) < picture.size / 10
    assert not any(str(picture[0, 0]) in text for text in kept)
