"""The pairing screen, and a band lost in a match, through the real bleak client."""

import numpy as np
import pytest

from game.controllers.fists import SLOTS
from game.controllers.wrists.bindings import load_bindings
from game.controllers.wrists.calibration import CalibrationScene
from game.controllers.wrists.choosing import ChoosingScene
from game.input.signals import Plugged
from game.shell.scenes.match import MatchScene
from game.shell.scenes.pause import PauseScene
from rules.core.inputs import Hand
from sensors.motion.samples import Sample
from tests.support import band_rig, fake_bluez
from tests.support.band_rig import connect, motion, remember
from tests.support.fake_bluez import wait_until
from tests.support.playtests import choose
from ui.phrases import Language
from ui.toolkit.menu import HEADINGS, MenuCommand

bluez, words = fake_bluez.bluez, band_rig.words
LEFT_1, RIGHT_1, LEFT_2, RIGHT_2 = SLOTS

pytestmark = pytest.mark.usefixtures("bluez")


def open_pairing(arcade, players):
    scene = band_rig.pairing(arcade, players, proceed=lambda: None)
    arcade.stack.open(scene)
    arcade.wait()
    return scene


def by_keyboard(arcade, row):
    arcade.tap(*row * ["arrow_down"], "enter")


def by_gamepad(arcade, row):
    arcade.send(Plugged(0, True))
    arcade.tap(*row * ["dpad_down"], "face_a", pad=0)


def by_mouse(arcade, row):
    arcade.click(*arcade.scene.buttons()[arcade.scene.menu.focus + row].rect.centre)


def addresses():
    return {slot: binding.address for slot, binding in load_bindings("bands").items()}


@pytest.mark.parametrize("choose", [by_keyboard, by_gamepad, by_mouse])
def test_a_player_pairs_two_bands_and_start_lights_up(bluez, arcade, choose):
    far, near = bluez.add_band("microbit", signal=-80), bluez.add_band("metamotion", signal=-40)
    pairing = open_pairing(arcade, [2])
    for row in (0, 1):
        assert pairing.buttons()[0].action is None
        choose(arcade, 0)
        wait_until(lambda: len(arcade.scene.listed) == 2, arcade.wait)
        assert [band.address for band in arcade.scene.listed] == [near.address, far.address]
        choose(arcade, row)
        assert arcade.scene is pairing
    assert addresses() == {LEFT_2: near.address, RIGHT_2: far.address}

    wait_until(lambda: pairing.buttons()[0].action, arcade.wait)
    choose(arcade, 0)
    assert isinstance(arcade.scene, CalibrationScene)


def test_the_arrows_reach_every_button(arcade):
    pairing = open_pairing(arcade, [1, 2])
    reached = [0]
    for focus in reached:
        for heading in HEADINGS:
            pairing.menu.focus = focus
            arcade.send(heading)
            if pairing.menu.focus not in reached:
                reached.append(pairing.menu.focus)
    assert len(reached) == len(pairing.buttons())


def test_slots_show_their_states_and_a_held_band_swaps(bluez, arcade, words):
    worn = remember(bluez, 3 * ["microbit"])
    worn[LEFT_2].set(in_range=False)
    arcade.restart()
    open_pairing(arcade, [1, 2])
    wait_until(lambda: arcade.bands.missing() == [LEFT_2, RIGHT_2], arcade.wait)
    states = ["Connected", "Connected", "Not connected", "Choose a band"]
    assert [text for text in words() if text in states] == states
    assert "Stand well apart!" in words()

    choose(arcade, "Right hand")
    assert isinstance(arcade.scene, ChoosingScene)
    arcade.app.settings.language = Language.CHINESE
    assert {"選擇 1P 右手的手環", "0001", "0002"} <= set(words())
    arcade.send(MenuCommand.CONFIRM)
    assert addresses()[RIGHT_1] == worn[LEFT_1].address
    assert addresses()[LEFT_1] == worn[RIGHT_1].address


def test_only_the_shaken_wrists_slot_moves(bluez, arcade):
    worn = remember(bluez, 2 * ["microbit"])
    arcade.restart()
    pairing = open_pairing(arcade, [1])
    bands = arcade.bands
    wait_until(lambda: not bands.missing(), arcade.wait)
    still = arcade.look().astype(int)
    worn[RIGHT_1].play([Sample(0, 2.5, 0, 0)])
    wait_until(lambda: bands.wrists[RIGHT_1].motion > 0.9, arcade.wait)
    arcade.wait(60)
    changed = np.abs(arcade.look() - still).max(axis=2) > 60
    scale = len(changed) / 1080
    left, right = (
        changed[
            round(scale * rect.y) : round(scale * (rect.y + rect.height)),
            round(scale * rect.x) : round(scale * (rect.x + rect.width)),
        ].mean()
        for rect in (button.rect for button in pairing.buttons()[1:3])
    )
    assert left == 0
    assert right > 0.05


def test_bluetooth_off_gets_advice_and_the_keyboard_still_plays(bluez, arcade, words):
    bluez.set(powered=False)
    open_pairing(arcade, [1])
    wait_until(lambda: arcade.bands.problem, arcade.wait)
    assert "Bluetooth is off. Switch it on" in words()
    arcade.send(MenuCommand.CONFIRM)
    assert "Bluetooth is off. Switch it on" in words()
    arcade.send(MenuCommand.BACK, MenuCommand.BACK)

    fight = arcade.start_match("keyboard", "keyboard")
    arcade.tap(next(iter(arcade.app.settings.players[1].keys.values())))
    assert any(arm.swing for arm in fight.fighters[1].arms.values())


def test_a_band_lost_in_a_match_pauses_it_is_named_and_lowers_its_hand(bluez, arcade, words):
    worn = remember(bluez)
    arcade.restart()
    bands = arcade.bands
    connect(bands)
    fight = arcade.start_match("bands", "bands")
    arm = fight.fighters[2].arms[Hand.LEFT]
    worn[LEFT_2].play(motion(["raise"], "left"))
    wait_until(lambda: bands.wrists[LEFT_2].raised, bands.poll)
    arcade.wait()
    assert arm.raised

    worn[LEFT_2].set(in_range=False)
    wait_until(bands.missing, bands.poll)
    arcade.wait()
    paused_at = fight.ticks
    assert isinstance(arcade.scene, PauseScene)
    assert [text for text in words() if "not connected" in text] == [
        "2P left hand: band not connected"
    ]
    assert not bands.wrists[LEFT_2].raised
    arcade.send(MenuCommand.CONFIRM)
    assert fight.ticks == paused_at

    worn[LEFT_2].play([Sample(0, 0, 0, 1)])
    worn[LEFT_2].set(in_range=True)
    wait_until(lambda: not bands.missing() and not bands.wrists[LEFT_2].raised, bands.poll)
    arcade.send(MenuCommand.BACK)
    arcade.wait_until(lambda: fight.ticks > paused_at)
    assert isinstance(arcade.scene, MatchScene)
    assert not arm.raised
    assert [band.status()["connections"] for band in worn.values()] == [1, 1, 2, 1]
