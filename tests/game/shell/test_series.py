"""Rounds, the champion, and what the results say."""

from rules.training.drills import Drill
from tests.support.afternoon import start_playtest
from tests.support.family import SUDDEN_DEATH, press, seat, start_drill, until_results, win
from tests.support.playtests import lettered
from ui.pages.pause import SHORTCUTS
from ui.toolkit.menu import MenuCommand


def to_fighters(arcade):
    seat(arcade, "Mia", "Leo")
    arcade.versus.config = SUDDEN_DEATH
    arcade.to_fighters()


def test_choosing_the_first_button_each_time_plays_a_series_to_its_champion_and_another(arcade):
    to_fighters(arcade)
    press(arcade, "One match", "FIGHT")
    calls, headings = [], []
    for winner in (1, 2, 1, 2):
        calls += [each for each in lettered(arcade) if "ound" in each]
        win(arcade, winner)
        shown = lettered(arcade)
        headings.append(shown[0])
        if "CHAMPION" in shown[0]:
            hits = [shown[n + 1] for n, each in enumerate(shown) if each == "Hits"]
            assert hits == ["2", "1"]
        assert arcade.scene.takes_gestures
        arcade.scene.handle(MenuCommand.CONFIRM)
    assert calls == ["Round 1", "Round 2", "Final round", "Round 1"]
    assert headings == [
        *("Mia wins round 1", "Leo wins round 2", "MIA IS CHAMPION!", "Leo wins round 1")
    ]


def test_the_table_is_one_step_behind_the_results(arcade):
    to_fighters(arcade)
    press(arcade, "FIGHT")
    win(arcade, 1)
    results, table = arcade.scene, {"Score", "Punches thrown", "Active time", "K.O."}
    assert {"Hits", "Blocks", "Counters"} <= set(shown := lettered(arcade))
    assert not table & set(shown)
    press(arcade, "Details")
    arcade.wait(40)
    assert table <= set(lettered(arcade))
    arcade.tap("enter")
    assert arcade.scene is results


def test_a_tip_is_given_once_and_never_sends_anyone_back_to_the_mitts(arcade):
    def tips():
        return " ".join(lettered(arcade)).partition("stops a punch. ")[2].partition("!")[0]

    to_fighters(arcade)
    start_drill(arcade, Drill.MITTS, "keyboard", names=("Mia", ""))
    bot = arcade.app.controllers["bot:hard"].source
    arcade.app.controllers["keyboard"].source = bot
    arcade.live.seat(["keyboard"])
    until_results(arcade)
    del arcade.app.controllers["keyboard"].source
    arcade.restart()
    to_fighters(arcade)
    given = []
    for winner in (2, 1, 2):
        arcade.tap("enter")
        win(arcade, winner)
        given.append(tips())
    assert given == ["Try reading", "Try the mitts", ""]


def test_notes_and_tuning_are_on_the_pause_page_only_in_a_playtest_and_their_keys_always_work(
    arcade,
):
    arcade.start_match("keyboard", "keyboard")
    arcade.tap("escape")
    assert not {"Note", "Tuning"} & set(lettered(arcade))
    arcade.click(*SHORTCUTS[0].centre)
    assert arcade.scene.title == "Paused"
    for key, title in (("n", "Note"), ("`", "Tuning")):
        arcade.tap(key)
        assert arcade.scene.title == title
        arcade.tap("escape")
    start_playtest(arcade, "--playtest")
    arcade.start_match("keyboard", "keyboard")
    arcade.tap("escape")
    assert {"Note", "Tuning"} <= set(lettered(arcade))
