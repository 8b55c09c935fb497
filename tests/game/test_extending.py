"""A controller and a mode that the product has never heard of, each one file and one entry."""

import json

import pytest

from game.controllers.registry import CONTROLLERS
from game.match.mode import Plan
from game.match.replay_files import saved_replays
from game.modes.registry import MODES
from game.round_log.files import load_rounds, todays_log
from game.shell.controller_parts import WithDevices
from game.tools.playtest.notes.files import saved_notes
from main import main
from tests.support.playtests import choose, lettered, write
from tests.support.toy_controller import Metronome
from tests.support.toy_mode import RaceMode


class WiredMetronome(Metronome, WithDevices):
    plugged_in = True

    def missing(self):
        return [self.label] if self.players and not self.plugged_in else []


@pytest.fixture
def controller():
    return Metronome


@pytest.fixture
def race(arcade, controller, monkeypatch):
    """Reached through the menus, with 1P on the metronome."""
    monkeypatch.setitem(MODES, RaceMode, "tests.support.toy_mode:RaceScreens")
    CONTROLLERS.append(controller)
    try:
        arcade.restart()
        arcade.tap("enter")
        assert "Race" in lettered(arcade)
        choose(arcade, "Race")
        choose(arcade, "Keyboard")
        arcade.choose(Metronome.name)
        assert "Metronome" in lettered(arcade)
        choose(arcade, "FIGHT")
        yield arcade.live.match
    finally:
        CONTROLLERS.remove(controller)


def test_a_match_is_played_paused_logged_and_replayed(arcade, race, capsys):
    arcade.wait_until(lambda: race.fight.thrown[1] == 2)
    arcade.tap("i", "escape")
    arcade.wait(100)
    assert (arcade.scene.title, race.fight.thrown) == ("Paused", {1: 2, 2: 1})
    arcade.tap("enter")
    arcade.wait_until(lambda: arcade.scene.title == "Results")
    assert "5 : 1" in lettered(arcade)

    [round_] = load_rounds(todays_log("race"))
    assert round_.figures == {"p1_thrown": 5, "p2_thrown": 1, "ticks": 100}
    assert [player.source for player in round_.players] == ["metronome", "keyboard"]

    arcade.stack.home()
    arcade.stack.open(arcade.navigator.replays())
    arcade.tap("enter")
    arcade.scene.stop_at(59)
    assert "3 : 1" in lettered(arcade)
    capsys.readouterr()
    assert main(["simulate", *map(str, saved_replays())]) == 0
    assert json.loads(capsys.readouterr().out) == {"ticks": 100, "most": 5}
    assert main(["report"]) == 0


@pytest.mark.parametrize("controller", [WiredMetronome])
def test_a_lost_controller_holds_the_match(arcade, race):
    arcade.wait_until(lambda: race.ticks)
    arcade.app.controllers["metronome"].plugged_in = False
    arcade.tap("enter")
    assert (arcade.scene.title, race.ticks) == ("Paused", 1)
    assert "Metronome" in lettered(arcade)


def test_training_is_not_offered_before_a_mode_that_does_not_ask_for_it(arcade, monkeypatch):
    monkeypatch.setitem(MODES, RaceMode, "tests.support.toy_mode:RaceScreens")
    arcade.restart()
    arcade.app.household.profile("").offered_mitts = False
    arcade.navigator.start(Plan("race"))
    assert arcade.scene.title == "Get ready"
    arcade.stack.home()
    arcade.navigator.start(Plan("versus"))
    assert arcade.scene.title == "New here?"


def test_notes_and_tuning_come_with_it(arcade, race):
    arcade.wait_until(lambda: race.ticks == 21)
    arcade.tap("`")
    choose(arcade, "punches")
    write(arcade, "2")
    arcade.tap("`", "n")
    write(arcade, "quick")
    [note] = saved_notes(pytest.fail).values()
    assert (note.mode, note.tuned) == ("race", {"punches": 2})
    assert note.events == ("19 Swung player=1 hand=right kind=hook",)
