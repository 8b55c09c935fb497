"""A band of unknown axes is never played, whichever way the players come at a match."""

from argparse import Namespace

import pytest

from game.cli.play import opening_for
from game.controllers.fists import SLOTS
from game.match.presenter import Phase
from game.shell.scenes.match import MatchScene
from game.tools.bands.stress_scene import StressScene
from sensors.motion.calibration import Calibration
from tests.support import band_rig, boss_tour, fake_bluez
from tests.support.band_wearers import Wearers, paired
from tests.support.boss_fights import DUMMY
from tests.support.fights import parse_config
from tests.support.playtests import choose
from ui.toolkit.menu import MenuCommand

bluez, words = fake_bluez.bluez, band_rig.words
LEFT_1, RIGHT_1, LEFT_2, RIGHT_2 = SLOTS

pytestmark = pytest.mark.usefixtures("bluez", "canvas_only")


def put_on(arcade, calibration=None):
    worn = paired(calibration)
    arcade.restart()
    return Wearers(arcade, worn)


def press(arcade, wearers, *commands):
    for command in commands:
        wearers.wait(2)
        arcade.send(command)
    wearers.wait(2)


def is_playing(arcade):
    return isinstance(arcade.scene, MatchScene)


def by_menus(arcade, wearers):
    arcade.app.settings.players[1].source = "bands"


def by_play(mode):
    def route(arcade, wearers):
        options = dict.fromkeys(["p2", "seed", "boss", "config", "replay", "encoding", "tick"])
        opening_for(Namespace(p1="bands", mode=mode, rules="default", **options))(arcade.app)

    return route


def as_an_ally(arcade, wearers):
    boss_tour.reach(arcade, boss_tour.start(arcade, DUMMY), Phase.FIGHT)
    arcade.tap("escape", "arrow_right", "enter", *["arrow_right"] * 5, "enter")


@pytest.mark.parametrize("route", [by_menus, by_play(None), by_play("boss"), as_an_ally])
def test_enter_after_enter_stops_at_the_warm_up(arcade, route):
    wearers = put_on(arcade)
    route(arcade, wearers)
    for _ in range(10):
        press(arcade, wearers, MenuCommand.CONFIRM)
        assert not is_playing(arcade)
    assert arcade.scene.title == "Calibration"


def test_an_ally_who_backs_out_of_pairing_holds_the_bout(arcade, words):
    wearers = put_on(arcade)
    as_an_ally(arcade, wearers)
    press(arcade, wearers, MenuCommand.BACK, MenuCommand.BACK)
    assert not is_playing(arcade)
    assert "2P: warm up first, under Wristbands" in words()


@pytest.mark.parametrize("page", ["Paused", "Results"])
def test_slots_swapped_from_a_match_must_be_warmed_up_before_it_goes_on(arcade, words, page):
    wearers = put_on(arcade, Calibration())
    bands = arcade.bands
    arcade.versus.config = parse_config("match.ticks = 30")
    bands.use([1])
    wearers.wait()
    arcade.start_match("bands", "keyboard")
    if page == "Paused":
        press(arcade, wearers, MenuCommand.PAUSE)
    wearers.wait_until(lambda: arcade.scene.title == page and arcade.scene.buttons())
    arcade.stack.open(band_rig.pairing(arcade, [1], arcade.stack.back))
    bands.assign(LEFT_1, bands.bindings[RIGHT_1])
    press(arcade, wearers, MenuCommand.BACK, MenuCommand.CONFIRM)
    assert not is_playing(arcade)
    assert "1P: warm up first, under Wristbands" in words()

    choose(arcade, "Wristbands")
    press(arcade, wearers, MenuCommand.CONFIRM)
    assert wearers.warm_up(arcade.scene)
    press(arcade, wearers, MenuCommand.CONFIRM)
    assert is_playing(arcade)
    assert bands.bindings[LEFT_1].address == "AA:00"


def test_uncalibrated_fists_work_no_menu_and_do_not_hold_up_calibrated_ones(arcade, words):
    wearers = put_on(arcade)
    bands, title = arcade.bands, arcade.scene
    bands.use([1, 2])
    wearers.wait(45)
    wearers.do("straight", RIGHT_1)
    wearers.do("raise")
    wearers.wait(70)
    assert (arcade.scene, title.menu.focus) == (title, 0)
    assert "Punch to move" not in words()

    wearers.do("lower")
    for slot in (LEFT_2, RIGHT_2):
        bands.calibrate(slot, Calibration())
    wearers.wait(45)
    wearers.do("raise", LEFT_2, RIGHT_2)
    wearers.wait_until(lambda: arcade.scene is not title, frames=90)


def test_the_stress_test_plays_no_uncalibrated_band(arcade):
    wearers = put_on(arcade)
    bands = arcade.bands
    bands.use([1])
    arcade.stack.open(StressScene(bands, [1], arcade.navigator.live_match))
    wearers.do("straight", LEFT_1)
    assert bands.wrists[LEFT_1].thrown == 0
