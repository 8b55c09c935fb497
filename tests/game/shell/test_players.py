"""Players, and what follows them."""

import json
import shutil
from datetime import date

import pytest

from game.controllers.fists import Slot
from game.controllers.wrists.bindings import Binding
from game.input.signals import Typed
from game.match.replay_files import saved_replays
from game.modes.boss.scores import load_scores
from game.players.files import read_players
from game.players.household import Household
from game.players.profile import Activity
from game.round_log.files import load_rounds, todays_log
from rules.core.handicap import STEPS
from rules.core.inputs import Hand
from rules.core.looks import Look
from rules.core.setup import Setup
from sensors.motion.calibration import Calibration
from tests.support.family import (
    SUDDEN_DEATH,
    beat_frog,
    files_naming,
    press,
    seat,
    until_tidied,
    wear,
    win,
)
from tests.support.formats import FORMATS
from tests.support.playtests import choose, lettered, write
from tests.support.replays import load_replay
from ui.toolkit.paint import TEAM


def to_fighters(arcade, how_many="Two players"):
    arcade.versus.config = SUDDEN_DEATH
    press(arcade, "PLAY!", "Versus", how_many)


def test_a_new_player_is_named_everywhere_and_a_guest_needs_nothing(arcade):
    to_fighters(arcade)
    press(arcade, "Guest", "New player")
    arcade.send(*map(Typed, "Mia"))
    press(arcade, "Done", "FIGHT", "Just fight")
    win(arcade, 1)
    assert "MIA WINS!" in lettered(arcade)
    press(arcade, "Rematch")
    win(arcade, 2)
    assert "2P WINS!" in lettered(arcade)
    assert "Mia, one hand up stops a punch. Try the mitts!" in " ".join(lettered(arcade))


def test_look_controller_and_handicap_follow_a_player_to_the_other_side_on_another_day(arcade):
    seats = arcade.app.seats
    seat(arcade, "Mia", "Leo")
    seats.set_character(1, "male")
    seats.set_character(2, "female")
    seats.set_source(1, "gamepad")
    seats.set_handicaps((4, 0))
    arcade.restart()
    arcade.app.seats.sit(2, "MIA")
    setup = Setup(("keyboard", "gamepad"), ("female", "male"), names=("Leo", "Mia"))
    assert arcade.app.settings.setup == setup
    assert list(map(arcade.app.seats.handicap, (1, 2))) == [0, 4]


def test_a_camera_calibration_follows_its_player_and_is_nobody_elses(arcade):
    seats, webcam = arcade.app.seats, arcade.app.controllers["camera"].webcam
    seats.set_source(1, "camera")
    webcam.remember(1, -20)
    seats.sit(1, "Mia")
    seats.sit(1, "Leo")
    assert not webcam.has_guard_height(1)
    seats.sit(2, "Mia")
    assert (webcam.has_guard_height(1), webcam.guard_height(2)) == (False, -20)


def test_bands_change_sides_with_their_wearer_but_are_not_taken_off_another(arcade):
    seats, bands = arcade.app.seats, arcade.bands
    seats.set_source(1, "bands")
    for hand in Hand:
        bands.assign(Slot(1, hand), Binding(hand.upper(), "band"))
        bands.calibrate(Slot(1, hand), Calibration())
    seats.sit(1, "Mia")
    seats.sit(2, "Mia")
    assert [bands.are_paired([player]) for player in (1, 2)] == [False, True]
    seats.sit(2, "Leo")
    assert not bands.are_paired([2])
    seats.sit(1, "Mia")
    assert bands.bindings[Slot(2, Hand.LEFT)].address == "LEFT"


def test_released_names_and_scores_carry_over(arcade, home):
    score = json.loads(FORMATS["score"].sample.read_text("utf-8"))
    score |= {"boss": "bear", "cleared": 1}
    score["setup"] |= {"names": ["Mia", ""], "sources": ["keyboard"] * 2}
    (home / "scores").mkdir(parents=True)
    (home / "scores/one.json").write_text(json.dumps(score))
    players = [{"name": "Mia", "character": "male", "source": "gamepad"}, {}]
    (home / "settings.json").write_text(json.dumps({"version": 1, "players": players}))
    arcade.restart()
    mia = read_players(home / "players.json").profiles["mia"]
    assert (mia.character, mia.source, mia.medals) == ("male", "gamepad", {"bear:win"})
    press(arcade, "Ranking")
    assert [each.setup.names[0] for each in arcade.scene.entries] == ["Mia"]


def test_medals_open_looks_for_whoever_earned_them(arcade):
    def try_on(*looks):
        for each in looks:
            wear(arcade, *each)
        press(arcade, "Done")

    seat(arcade, "Mia", "Leo")
    beat_frog(arcade, "Mia", "")
    press(arcade, "A prize!")
    arcade.wait(40)
    assert {"New colour!", "New gloves!", "New fighter!"} <= set(lettered(arcade))
    press(arcade, "Not now")
    assert arcade.app.seats.look(1) == Look("female")
    arcade.stack.home()
    to_fighters(arcade)
    for name in ("Mia", "Leo"):
        choose(arcade, name, further=-1)  # The wardrobe, which has no words.
        try_on(("body", "frog"), ("colour", "frog"), ("gloves", "frog"), ("body", "tiger"))
    assert arcade.app.settings.setup.characters == ("frog/frog/frog", "male")
    press(arcade, "FIGHT")
    win(arcade, 1)
    assert "frog/frog/frog" in {load_replay(each).setup.characters[0] for each in saved_replays()}


def test_a_prize_is_worn_in_the_very_next_bout_and_on_another_day(arcade):
    seat(arcade, "Mia", "Leo")
    beat_frog(arcade, "Mia", "Leo")
    prizes = arcade.boss_screens.records.prizes
    assert prizes[1]["colour"] == prizes[2]["colour"] == "frog"
    choose(arcade, "A prize!", nth=1)
    arcade.tap("enter", "enter")
    looks = "female", str(Look("male")._replace(**prizes[2]))
    assert (arcade.scene.title, arcade.live.presenter.setup.characters) == ("Get ready", looks)
    arcade.restart()
    assert arcade.app.settings.setup.characters == looks


def test_naming_a_side_never_starts_on_the_other_sides_player(arcade):
    seat(arcade, "Mia")
    arcade.app.household.profile("Zoe")
    to_fighters(arcade)
    for button in ("Guest", "Zoe"):
        press(arcade, button)
        coloured = [
            each.paint for each in arcade.scene.buttons() if each.paint.fill in TEAM.values()
        ]
        assert [each.fill for each in coloured] == [TEAM[2]] * (button == "Zoe")
        arcade.tap("enter")
        assert arcade.app.settings.setup.names == ("Mia", "Zoe")


def test_a_parent_picks_who_is_playing_whom_for_either_side(arcade):
    seat(arcade, "Mia", "Leo")
    to_fighters(arcade)
    for words, nth, steps in (
        ("Child against", 1, [0, 4]),
        ("Small", 0, [7, 0]),
        ("Even", 0, [0, 0]),
    ):
        press(arcade, "Handicap")
        choose(arcade, words, nth=nth)
        press(arcade, "Handicap")
        arcade.tap("enter")
        assert list(map(arcade.app.seats.handicap, (1, 2))) == steps


def test_the_arrows_of_the_steps_stop_at_each_end_and_choosing_goes_round(arcade):
    to_fighters(arcade)
    press(arcade, "Handicap", "Ten steps")
    for keys, step in ((["arrow_left"], 0), (["arrow_right"] * 12, 10), (["enter"], 0)):
        arcade.tap(*keys)
        assert arcade.scene.steps == [step, 0]


def history(arcade):
    """The names are too long to turn up by chance among a picture's bytes."""
    seat(arcade, "Quillo", "Leopold")
    for names in (("Quillo", ""), ("Quillo", "Leopold")):
        beat_frog(arcade, *names)
        arcade.stack.home()
    to_fighters(arcade)
    press(arcade, "FIGHT")
    win(arcade, 2)
    arcade.tap("n")
    arcade.look()
    arcade.send(*map(Typed, "good"))
    arcade.tap("enter")
    arcade.stack.home()


def test_a_deleted_player_leaves_no_trace_and_the_others_lose_nothing(arcade, home):
    history(arcade)
    for replay in saved_replays():
        shutil.copy(FORMATS["poses"].sample, replay.with_name(f"{replay.stem}_1p_camera.csv"))
    # The note is on a match of Quillo's, and goes with him.
    kept = [each for each in files_naming(home, b"leopold") if each != "notes"]
    assert set(files_naming(home, b"quillo")) >= {"log", "notes", "replays", "scores"}
    press(arcade, "Players", "Quillo", "Delete", "Delete")
    until_tidied(arcade)
    assert files_naming(home, b"quillo") == list(home.glob("replays/*.csv")) == []
    assert files_naming(home, b"leopold") == kept
    assert [each.setup.names for each in load_scores()] == [("", "Leopold")]
    assert [load_replay(each).setup.names for each in saved_replays()] == [("", "Leopold")] * 2
    assert arcade.stack.toasts.waiting[1:] == []


def test_a_renamed_player_keeps_everything(arcade, home):
    history(arcade)
    before = files_naming(home, b"quillo")
    press(arcade, "Players", "Quillo", "Rename")
    arcade.tap(*["backspace"] * 6)
    arcade.send(*map(Typed, "LEOPOLD"))
    arcade.tap("enter", *["backspace"] * 7)
    arcade.send(*map(Typed, "=Wren"))
    arcade.tap("enter")
    until_tidied(arcade)
    assert (files_naming(home, b"quillo"), files_naming(home, b"=wren")) == ([], before)
    assert arcade.app.household.profile("Leopold").wins == {"=wren": 1}
    assert "'=Wren" in todays_log().read_text("utf-8-sig")


def test_two_copies_of_the_game_lose_none_of_each_others_history():
    first = Household(print)
    first.profile("Mia").wins["leo"] = 2
    first.save()
    second, today = Household(print), date.today()
    for copy, medal in ((first, "frog:win"), (second, "bear:win")):
        mia = copy.profile("Mia")
        mia.wins["leo"] += 1
        mia.medals.add(medal)
        mia.add_activity(today, Activity(10, 5))
        copy.save()
        copy.save()
    mia = Household(print).profile("mia")
    assert (mia.wins, mia.days) == ({"leo": 4}, {today: Activity(20, 10)})
    assert mia.medals == {"frog:win", "bear:win"}


def test_a_name_is_one_player_however_its_accent_was_typed(arcade):
    for typed in ("Zo\u00eb", "ZOE\u0308"):
        press(arcade, "Players", "New player")
        write(arcade, typed)
        arcade.stack.home()
    assert [each.name for each in arcade.app.household.named] == ["Zo\u00eb"]


def stored_players(home, *players):
    home.mkdir(exist_ok=True)
    (home / "players.json").write_text(json.dumps({"version": 1, "players": players}))


def test_a_player_whom_a_release_listed_in_both_spellings_keeps_both_histories(home):
    day = {"days": {"2030-01-31": {"punches": 10, "active_seconds": 5}}}
    zoes = [{"name": name} | day for name in ("Zo\u00eb", "Zoe\u0308")]
    stored_players(home, *zoes, {"name": "Leo", "wins": {each["name"]: 2 for each in zoes}})
    zoe, leo = Household(pytest.fail).named
    assert (zoe.days, leo.wins) == ({date(2030, 1, 31): Activity(20, 10)}, {zoe.key: 4})


def test_one_bad_value_among_the_players_costs_nothing_else(home):
    stored_players(home, {"name": "Mia", "handicap": 99, "medals": ["frog:win"]}, {"name": "Leo"})
    mia, leo = Household((said := []).append).named
    assert (mia.medals, mia.handicap, leo.name) == ({"frog:win"}, 0, "Leo")
    assert "players[0].handicap" in said[0]
    assert '"handicap": 99' in (home / "players-damaged-1.json").read_text()


def test_the_released_list_of_players_loses_nothing_on_becoming_version_2(home):
    home.mkdir()
    path = shutil.copy(FORMATS["players"].sample, home / "players.json")
    before = json.loads(path.read_text("utf-8"))["players"]
    Household(pytest.fail)
    after = json.loads(path.read_text("utf-8"))["players"]
    assert len({each.pop("id") for each in after}) == 2
    assert [each.pop("career")["victories"] for each in after] == [3, 0]
    assert after == before


def test_the_calendar_counts_a_match_that_was_left(arcade):
    seat(arcade, "Mia")
    arcade.start_match("keyboard", "bot:easy", names=("Mia", ""))
    arcade.tap("w", "e")
    arcade.wait(70)
    arcade.restart()
    assert arcade.app.household.profile("Mia").days == {date.today(): Activity(0, 0)}
    assert arcade.app.household.profile("").days == {}


@pytest.mark.parametrize("day", [date.min, date.max])
def test_the_calendar_shows_any_day_that_a_wrong_clock_has_given(arcade, day):
    arcade.app.household.profile("Mia").add_activity(day, Activity(1234, 60))
    press(arcade, "Players", "Mia")
    arcade.tap("arrow_right" if day > date.today() else "arrow_left")
    assert {f"{day.year}-{day.month:02}", "1,234"} <= set(lettered(arcade))


def test_one_player_meets_a_bot_and_then_a_better_one(arcade):
    seat(arcade, "Mia", "Leo")
    to_fighters(arcade, "One player")
    press(arcade, "FIGHT")
    assert arcade.live.presenter.setup.names == ("Mia", "")
    win(arcade, 1)
    press(arcade, "Next bot")
    assert arcade.live.sources == ("keyboard", "bot:easy")
    arcade.stack.home()
    to_fighters(arcade)
    assert arcade.app.settings.setup == Setup(("keyboard",) * 2, names=("Mia", "Leo"))


def test_best_of_three_and_a_tally_that_is_there_on_another_day(arcade):
    seat(arcade, "Mia", "Leo")
    to_fighters(arcade)
    press(arcade, "One match")
    for button, winner in (("FIGHT", 1), ("Round 2", 2), ("Final round", 1), ("Play again", 2)):
        press(arcade, button)
        win(arcade, winner)
    arcade.restart()
    arcade.app.seats.sit(1, "Leo")
    arcade.app.household.profile("Leo").wins["mia"] += 1
    rivalry = arcade.navigator.screens[arcade.versus].records
    assert rivalry.tally(arcade.app.settings.setup) == {1: 3, 2: 2}


def test_the_winner_stays_on(arcade):
    for name in ("Ana", "Kai", "Zoe"):
        arcade.app.household.profile(name).offered_mitts = True
    to_fighters(arcade, "Take turns")
    press(arcade, "Ana", "Kai", "Zoe", "Guests", "PLAY!")
    pairs = []
    for button, winner in (("FIGHT", 1), ("Next: Zoe", 2), ("Next: Guest", 2), ("Next: Kai", 1)):
        press(arcade, button)
        pairs.append(arcade.live.presenter.setup.names)
        win(arcade, winner)
    assert pairs == [("Ana", "Kai"), ("Ana", "Zoe"), ("", "Zoe"), ("Kai", "Zoe")]


@pytest.mark.parametrize(("answer", "step"), [("Yes", 1), ("No", 0)])
def test_a_handicap_is_suggested_but_never_forced_and_stays_out_of_retuning(arcade, answer, step):
    seat(arcade, "Mia", "Leo")
    to_fighters(arcade)
    for button in ("FIGHT", "Rematch"):
        press(arcade, button)
        win(arcade, 2)
    press(arcade, "Rematch", answer)
    assert arcade.live.match.handicaps == (STEPS[step], STEPS[0])
    win(arcade, 2)
    assert [each.counts for each in load_rounds(todays_log())] == [True, True, not step]
    press(arcade, "Rematch")
    assert arcade.scene.title == "Get ready"


def test_the_results_lead_to_the_replay_and_to_the_tips_drill(arcade):
    to_fighters(arcade)
    press(arcade, "FIGHT")
    win(arcade, 1)
    replay = arcade.live.replay()
    press(arcade, "Replay")
    press(arcade, "Whole match")
    assert (arcade.scene.title, arcade.scene.playback.replay) == ("Replay", replay)
    press(arcade, "Back", "2P, one hand up")
    assert (arcade.live.match.drill, arcade.live.match.players) == ("mitts", (1, 2))
