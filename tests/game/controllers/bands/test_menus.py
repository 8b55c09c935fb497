"""Menus worked with the arms alone."""

from functools import partial

import pytest

from game.controllers.fists import SLOTS
from game.controllers.wrists.pairing import PairingScene
from game.match.mode import Plan
from game.match.presenter import Phase
from game.shell.scenes.match import MatchScene
from game.shell.scenes.pause import PauseScene
from game.shell.scenes.results import ResultsScene
from rules.core.setup import Setup
from sensors.motion.calibration import Calibration
from tests.support import band_rig, fake_bluez
from tests.support.band_wearers import Wearers, paired
from tests.support.fights import parse_config
from ui.toolkit.menu import MenuCommand

bluez, words = fake_bluez.bluez, band_rig.words
LEFT_1, RIGHT_1, LEFT_2, RIGHT_2 = SLOTS

pytestmark = pytest.mark.usefixtures("bluez")


@pytest.fixture
def wearers(arcade):
    """At the pairing screen, with everyone connected and calibrated."""
    worn = paired(Calibration())
    arcade.restart(keep_traces=True)
    match = partial(arcade.navigator.match, Plan("versus"), Setup(("bands", "bands")))
    arcade.versus.config = parse_config("match.ticks = 120")
    arcade.stack.open(band_rig.pairing(arcade, [1, 2], lambda: arcade.stack.open(match())))
    wearers = Wearers(arcade, worn)
    wearers.wait(60)
    return wearers


def fists_up(arcade, wearers, leads_to):
    wearers.do("lower")
    wearers.wait(45)
    wearers.do("raise")
    wearers.wait_until(lambda: isinstance(arcade.scene, leads_to), frames=90)
    return arcade.scene


def test_players_start_continue_and_rematch_by_arms_alone(arcade, wearers, words, home):
    first = fists_up(arcade, wearers, MatchScene)
    wearers.wait_until(lambda: first.live.presenter.phase is Phase.FIGHT)
    arcade.send(MenuCommand.PAUSE)
    wearers.wait(180)
    assert isinstance(arcade.scene, PauseScene), "a guard left over from the match chose something"
    assert "Lower your fists first" in words()
    assert fists_up(arcade, wearers, MatchScene) is first

    wearers.wait_until(lambda: isinstance(arcade.scene, ResultsScene))
    wearers.wait(180)
    assert isinstance(arcade.scene, ResultsScene)
    (replay,) = (home / "replays").glob("*.json")
    fake_bluez.wait_until(lambda: len(list(replay.parent.glob(f"{replay.stem}_?p_*.csv"))) == 4)
    assert fists_up(arcade, wearers, MatchScene) is not first


def test_one_player_cannot_start_without_the_other(arcade, wearers):
    wearers.do("raise", LEFT_1, RIGHT_1, LEFT_2)
    wearers.wait(180)
    assert isinstance(arcade.scene, PairingScene)


def test_a_punch_moves_the_focus_one_step_and_is_not_thrown_in_the_match(arcade, wearers):
    menu = arcade.scene.menu
    wearers.do("straight", RIGHT_2)
    assert menu.focus == 1
    wearers.do("hook", LEFT_1)
    assert menu.focus == 0
    match = fists_up(arcade, wearers, MatchScene)
    wearers.wait_until(lambda: match.live.match.fight.ticks > 5)
    fighters = match.live.match.fight.fighters.values()
    assert not any(arm.swing for fighter in fighters for arm in fighter.arms.values())


def test_flailing_on_after_the_bell_moves_nothing(arcade, wearers):
    match = fists_up(arcade, wearers, MatchScene)
    wearers.wait_until(lambda: match.live.match.fight.outcome)
    for _ in range(8):
        for slot in (RIGHT_1, RIGHT_2):
            wearers.arms[slot].perform("straight")
        wearers.wait(4)
    wearers.do("straight", RIGHT_1)
    assert isinstance(arcade.scene, ResultsScene)
    assert arcade.scene.menu.focus == 0
