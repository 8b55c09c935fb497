"""Joy-Cons, through simulated ones that speak their bytes."""

import threading
import time
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest

from game.controllers.fists import SLOTS, Slot
from game.controllers.joycons.devices import JOY_CONS, JoyCons
from game.controllers.wrists.bindings import Binding, load_bindings, save_bindings
from game.match.mode import Plan
from game.tools.doctor import hardware
from rules.core.inputs import Action, Hand
from sensors.motion.calibration import Calibration
from sensors.motion.samples import to_rows
from tests.support import band_rig
from tests.support.band_rig import connect, motion
from tests.support.fake_bluez import wait_until
from tests.support.playtests import choose
from ui.phrases.wrists import OF_JOY_CONS

words = band_rig.words
LEFT, RIGHT = SLOTS[:2]


def remember(hid, count=2, **options):
    held = {slot: hid.add(slot.side, **options) for slot in SLOTS[:count]}
    named = {s: f"Joy-Con ({s.side[0].upper()})" for s in held}
    stored = {s: Binding(j.address.upper(), named[s], Calibration()) for s, j in held.items()}
    save_bindings(JOY_CONS, {}, stored)
    return held


def live(arcade, condition):
    """The game keeps to the clock, as Joy-Cons do."""
    wait_until(condition, lambda: (arcade.wait(), time.sleep(0.005)))


def start(arcade, hid, count=2):
    held = remember(hid, count)
    arcade.restart()
    sources = JOY_CONS, JOY_CONS if count == 4 else "keyboard"
    arcade.app.settings.players[1].source, arcade.app.settings.players[2].source = sources
    devices = arcade.app.controllers[JOY_CONS].devices
    live(arcade, lambda: devices.in_use() and not devices.missing())
    return held, sources


def press(arcade, joycon, button):
    for held in ({button}, set()):
        joycon.held, until = held, time.perf_counter() + 0.1
        live(arcade, lambda until=until: time.perf_counter() > until)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"newest_first": True},
        {"user_scales": (900, -900, 40, 16384, 16384, 16384, -700, 650, 0, 13371, 13371, 13371)},
    ],
)
def test_readings_follow_the_calibration_in_its_flash(hid, options):
    joycon = remember(hid, **options)[LEFT]
    wanted = (0.5, -1.5, 2, 300, -50, 0)
    with closing(JoyCons()) as devices:
        connect(devices, [1])
        felt = []
        devices.wrists[LEFT].tap(felt.append)
        joycon.play(np.array([[0, *wanted], [30, *wanted]]))
        wait_until(lambda: len(felt) > 3 and felt[-3].z > 1.5, devices.poll)
    assert felt[-1].readings[:3] == pytest.approx(wanted[:3], abs=0.005)
    assert felt[-1].rotation == pytest.approx(wanted[3:], abs=1)
    assert (joycon.mode, joycon.sensing, joycon.lights) == (0x3F, False, 0)


def test_a_blank_flash_and_lost_commands_do_not_stop_it(hid):
    held = remember(hid)
    held[LEFT].flash[0x6020:0x6038] = b"\xff" * 24
    held[RIGHT].to_ignore = 2
    with closing(JoyCons()) as devices:
        connect(devices, [1])
        for slot in held:
            assert np.linalg.norm(devices.wrists[slot].recent[-1]) == pytest.approx(1, abs=0.05)


def test_new_ones_take_their_slots_show_their_player_and_ask_for_straps(arcade, hid, words):
    joycons = [hid.add(side) for side in ("right", "right", "left", "left")]
    joycons[0].battery = 2
    controller = arcade.app.controllers[JOY_CONS]
    arcade.stack.open(controller.setup_scene(arcade.app.renderer, (1, 2), lambda: None))
    live(arcade, lambda: all(each.lights for each in joycons))
    assert [each.lights for each in joycons] == [0b1, 0b11, 0b1, 0b11]
    assert {slot: held.name[-2] for slot, held in load_bindings(JOY_CONS).items()} == dict(
        zip(SLOTS, "LRLR", strict=True)
    )
    assert [controller.devices.battery(slot) for slot in SLOTS] == [1, 0.25, 1, 1]
    assert {OF_JOY_CONS.safety.english, OF_JOY_CONS.go.english} <= set(words())
    press(arcade, joycons[0], "a")
    assert arcade.scene.title == "Calibration"


def test_a_sleeping_one_is_replaced_by_a_spare_but_not_by_another_players(arcade, hid):
    held = remember(hid, 4)
    held[LEFT].awake = False
    arcade.restart()
    controller = arcade.app.controllers[JOY_CONS]
    arcade.stack.open(controller.setup_scene(arcade.app.renderer, (1, 2), lambda: None))
    live(arcade, lambda: controller.devices.missing() == [LEFT])
    spare = hid.add("left")
    live(arcade, lambda: not controller.devices.missing())
    stored = load_bindings(JOY_CONS)
    assert (stored[LEFT].address, stored[LEFT].calibration) == (spare.address.upper(), None)
    assert stored[Slot(2, Hand.LEFT)].calibration


def test_a_punch_lands_and_both_players_feel_it(arcade, hid):
    held, sources = start(arcade, hid, 4)
    fight = arcade.start_match(*sources)
    held[RIGHT].play(to_rows(motion(["hook"])))
    live(arcade, lambda: [len(each.rumbles) for each in held.values()] == [0, 2, 2, 2])
    assert fight.fighters[1].tally.hits == 1
    thrown = [each.action for tick in arcade.live.replay().script.inputs.values() for each in tick]
    assert thrown[-1] is Action.HOOK
    assert [each.rumbles[-1][1] for each in list(held.values())[1:]] == [0, 0, 0]


def test_a_parry_is_felt_most_and_only_in_the_hand_that_made_it(arcade, hid):
    held, sources = start(arcade, hid)
    fight = arcade.start_match(*sources)
    held[LEFT].play(to_rows(motion(["raise"], "left", rest_s=0.1)))
    live(arcade, lambda: fight.is_raised(1, Hand.LEFT))
    arcade.tap("o")
    live(arcade, lambda: held[LEFT].rumbles)
    assert (held[LEFT].rumbles[0][1], held[RIGHT].rumbles) == (0xC8, [])


def test_a_long_rumble_is_repeated_so_that_the_motor_keeps_going(arcade, hid):
    held, _ = start(arcade, hid)
    arcade.app.controllers[JOY_CONS].devices.in_slot(LEFT).rumble(1, seconds=600)
    live(arcade, lambda: held[LEFT].rumbled_s > 0.18)


def test_hidapi_is_imported_on_the_main_thread_where_it_will_also_stop(hid, monkeypatch):
    """Otherwise macOS crashes on quitting."""
    importers = []

    def import_module(name):
        importers.append(threading.current_thread())
        return hid

    monkeypatch.setattr(
        "sensors.joycon.adapter.importlib", SimpleNamespace(import_module=import_module)
    )
    list(hardware.joycons())
    with closing(JoyCons(warn=print)) as devices:
        devices.scan(True)
        hid.add("left")
        wait_until(devices.in_sight, devices.poll)
    assert importers == [threading.main_thread()] * 2


def test_one_that_drops_out_pauses_the_match_and_comes_back(arcade, hid, words):
    held, sources = start(arcade, hid)
    arcade.start_match(*sources)
    held[RIGHT].awake = False
    live(arcade, lambda: arcade.scene.title == "Paused")
    assert "1P right hand: press a button on the Joy-Con" in words()
    held[RIGHT].held, held[RIGHT].awake = {"a"}, True
    live(arcade, lambda: not arcade.live.missing() and held[RIGHT].lights)
    assert arcade.scene.title == "Paused", "the button that woke it is no press"
    held[RIGHT].held = set()
    press(arcade, held[LEFT], "minus")
    assert arcade.scene.title == "Match"


def test_buttons_and_the_stick_work_menus_but_only_pause_a_match(arcade, hid):
    held, sources = start(arcade, hid)
    press(arcade, held[RIGHT], "a")
    assert arcade.scene.title == "Modes"
    held[LEFT].stick = 3500, 2150
    live(arcade, lambda: arcade.scene.menu.focus == 1)
    press(arcade, held[RIGHT], "b")
    assert arcade.scene.title == "Title"
    arcade.start_match(*sources)
    press(arcade, held[RIGHT], "b")
    assert arcade.scene.title == "Match"
    press(arcade, held[RIGHT], "plus")
    assert arcade.scene.title == "Paused"


def test_the_page_of_controllers_says_what_was_found(arcade, hid, words):
    arcade.stack.open(arcade.navigator.fighter_select(Plan("versus")))
    choose(arcade, "Keyboard")
    assert "2 found" not in words()
    hid.add("left"), hid.add("right")
    live(arcade, lambda: arcade.app.controllers[JOY_CONS].found().count == 2)
    shown = words()
    assert shown[shown.index("Joy-Cons") + 1] == "2 found"
    assert shown[shown.index("Gamepad") + 1] == "None found"
    arcade.choose(JOY_CONS)
    assert (arcade.scene.title, arcade.app.settings.players[1].source) == ("Fighters", JOY_CONS)


def test_doctor_explains_pairing_permissions_and_a_low_battery(hid):
    [nothing] = hardware.joycons()
    assert "Bluetooth settings" in nothing.found
    hid.add("left").allowed = False
    hid.add("right").battery = 2
    hid.add("right")
    refused, low, well = hardware.joycons()
    assert (refused.remedy, low.level, well.level) == (hardware.ALLOW_JOY_CONS, "warning", "ok")
