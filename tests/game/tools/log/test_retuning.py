import json
import time

import pytest
from attrs import evolve

from game.match.replay_files import ReplayLoader, save_replay, saved_replays
from game.round_log.files import load_rounds, save_round, todays_log
from game.shell.scenes.match import MatchScene
from game.shell.scenes.results import ResultsScene
from game.storage.files import write_atomically
from game.tools.playtest.retuning.files import load_retuned, load_table, retuned_path, save_retuned
from game.tools.playtest.retuning.scenes import AppliedScene, CheckScene, OfferScene
from main import main
from rules.versus.config import VersusConfig
from rules.versus.retuning import Check, Length, Retuning
from sensors.radio.statistics import Statistics
from tests.support.fake_bluez import wait_until
from tests.support.fights import parse_config
from tests.support.rounds import PEOPLE, finished, lasting, logged
from ui.toolkit.menu import MenuCommand

DOUBLED = "match.health = 32000"


def log(*lengths, rules="", **changes):
    for seconds in lengths:
        save_round(lasting(seconds, rules, **changes), todays_log())


def retune(capsys, *arguments):
    assert main(["retune", "--json", *arguments]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("seconds", "on_trial", "due", "check"),
    [
        ([30] * 3, False, False, None),
        ([30] * 4, False, True, None),
        ([30] * 5, False, False, None),
        ([30] * 8, False, True, None),
        ([70] * 4, False, True, None),
        ([70] * 8, False, False, None),
        ([75] * 4, False, False, None),
        ([60], True, False, Check.WAITING),
        ([60, 90], True, False, Check.PASSED),
        ([60, 90, 70, 70], True, False, Check.PASSED),
        ([59.9, 75], True, False, Check.FAILED),
        ([75, 91, 70, 70], True, True, Check.FAILED),
    ],
)
def test_when_an_offer_is_due_and_how_the_check_stands(seconds, on_trial, due, check):
    retuning = Retuning(
        VersusConfig(), tuple(Length(round(each * 60)) for each in seconds), on_trial
    )
    assert (retuning.offer_is_due, retuning.check) == (due, check)


def test_only_peoples_untuned_matches_under_the_latest_rules_count(capsys):
    one, two = lasting(1).players
    log(11, rules="match.health = 9000")
    log(20, 35)
    log(12, tuned=True)
    log(13, players=(one, evolve(two, source="bot:easy")))
    log(40)
    assert retune(capsys)["seconds"] == [20, 35, 40]
    assert main(["retune", "--apply"]) == 2
    assert "3 of the 4 matches" in capsys.readouterr().err


def test_the_command_offers_applies_sweeps_checks_and_resets(capsys):
    rules = "opening.damage_factor = 2.25\ncombo.damage_factors = [1, 1.5]\n"
    log(20, 35, 40, 88, rules=rules)
    offer = retune(capsys)
    assert (offer["new_health"], offer["applied"], load_retuned()) == (32000, False, None)
    applied = retune(capsys, "--apply", "--matches", "1", "--cores", "1")
    assert len(applied["matchups"]) == 5
    assert load_retuned() == parse_config(rules + DOUBLED)
    assert "health 32000" in load_table(load_retuned())
    log(61, rules=rules + DOUBLED)
    assert retune(capsys)["check"] == "waiting"
    log(80, rules=rules + DOUBLED)
    assert retune(capsys)["check"] == "passed"
    retune(capsys, "--reset")
    assert load_retuned() is None


def add(*replays):
    assert main(["report", "--add", *(str(save_replay(each)) for each in replays)]) == 0


def test_a_match_is_logged_once_however_often_it_is_added(capsys):
    replay = finished().replay(PEOPLE)
    add(replay, replay)
    add(replay)
    assert capsys.readouterr().err.count("is already logged") == 2
    todays_log().rename(yesterday := todays_log().with_name("rounds-2020-01-01.csv"))
    add(replay)
    assert (len(load_rounds(yesterday)), todays_log().exists()) == (1, False)
    add(evolve(replay, seed=1))
    assert len(load_rounds(todays_log())) == 1


def test_copies_that_are_already_in_a_log_count_once(capsys):
    for _ in range(4):
        logged()
    found = retune(capsys)
    assert (len(found["seconds"]), found["new_health"]) == (1, None)


@pytest.mark.parametrize(("inputs", "check"), [("", "waiting"), ("0 1L hook", "failed")])
def test_matches_in_which_time_runs_out_never_pass_the_check(capsys, inputs, check):
    save_retuned(parse_config(DOUBLED))
    add(*(finished(inputs, DOUBLED, seed=seed).replay(PEOPLE) for seed in (1, 2)))
    capsys.readouterr()
    assert retune(capsys)["check"] == check


def test_a_new_offer_comes_while_most_matches_run_out_of_time():
    assert Retuning(
        VersusConfig(), (Length(5400, timed_out=True),) * 8, on_trial=False
    ).offer_is_due


def test_retuned_rules_that_are_cut_short_anywhere_never_change_the_health(home):
    config = parse_config(f"{DOUBLED}\npunch.hook_damage = 415")
    save_retuned(config)
    whole = retuned_path().read_bytes()
    for length in range(len(whole)):
        retuned_path().write_bytes(whole[:length])
        assert load_retuned() == (config if retuned_path().exists() else None)
    assert len(list(home.glob("retuned-damaged-*.toml"))) > whole.index(b"32000")


@pytest.mark.parametrize("command", [["--reset"], ["--apply"]])
def test_retuned_rules_from_a_newer_game_are_left_alone(command, capsys):
    log(20, 30, 40, 50)
    retuned_path().write_text(newer := "version = 9\nmatch.health = 5\n")
    assert (main(["retune", *command]), retuned_path().read_text()) == (2, newer)
    assert "newer Dual Fist" in capsys.readouterr().err


def test_a_damaged_file_of_retuned_rules_does_not_stop_the_game(home, arcade):
    write_atomically(retuned_path(), b"match.health = lots")
    arcade.restart()
    assert arcade.versus.config == VersusConfig()
    assert "retuned.toml" in arcade.stack.toasts.waiting[0]


def test_retuning_goes_on_when_the_log_cannot_be_written(home, arcade, capsys):
    write_atomically(home / "log", b"")
    for seed in range(4):
        arcade.start_match("keyboard", "keyboard", seed=seed)
        play_out(arcade)
    choose(arcade, MenuCommand.CONFIRM, MenuCommand.BACK)
    assert isinstance(arcade.scene, OfferScene)
    assert "the round log was not saved" in capsys.readouterr().err


def choose(arcade, *commands):
    arcade.wait_until(arcade.scene.buttons)
    arcade.look()
    for command in commands:
        arcade.send(command)


def play_out(arcade):
    """1P is given a lead, and the clock is put forward."""
    match = arcade.scene.live.match
    arcade.wait_until(lambda: match.fight.ticks)
    match.fight.fighters[2].health -= 400
    match.fight.ticks = match.fight.config.match.ticks - 1
    arcade.wait_until(lambda: isinstance(arcade.scene, ResultsScene))


def test_arms_cannot_accept_the_offer_and_raised_fists_play_on(arcade, monkeypatch):
    log(20, 35, 40)
    arcade.start_match("keyboard", "keyboard")
    play_out(arcade)
    controllers = arcade.app.controllers
    monkeypatch.setattr(controllers, "in_motion", lambda: [controllers["camera"]])
    arcade.wait_until(arcade.scene.buttons)
    arcade.send(MenuCommand.CONFIRM)
    offer = arcade.scene
    assert isinstance(offer, OfferScene)
    arcade.wait_until(offer.buttons)
    assert (len(offer.menu.targets()), offer.menu.by_arms(MenuCommand.NEXT)) == (1, [])
    arcade.send(*offer.menu.by_arms(MenuCommand.CONFIRM))
    assert (isinstance(arcade.scene, MatchScene), arcade.advisor.retuned) == (True, None)


def test_the_game_logs_offers_applies_and_checks_while_the_sweep_runs(arcade, capsys):
    log(20, 35, 40)
    advisor = arcade.advisor
    advisor.sweep_matches = 1
    arcade.start_match("keyboard", "keyboard")
    play_out(arcade)
    assert capsys.readouterr().out.count("[JSG01-2P][RoundEnd] ") == 1
    choose(arcade, MenuCommand.CONFIRM)
    assert isinstance(arcade.scene, OfferScene)
    choose(arcade, MenuCommand.CONFIRM)
    assert isinstance(arcade.scene, AppliedScene)
    assert advisor.sweep.running
    choose(arcade, MenuCommand.CONFIRM)
    assert arcade.scene.live.match.fight.fighters[1].health == 32000

    log(50, rules=DOUBLED)
    play_out(arcade)
    wait_until(lambda: not advisor.sweep.running)
    choose(arcade, MenuCommand.BACK)
    assert isinstance(arcade.scene, CheckScene)
    choose(arcade)
    assert advisor.sweep.table.matches == 1
    assert [each.seconds for each in load_rounds(todays_log())] == [20, 35, 40, 90, 50, 90]
    arcade.restart()
    assert arcade.versus.config == parse_config(DOUBLED)


def test_declining_changes_nothing_and_a_match_that_is_left_is_not_logged(arcade):
    log(20, 35, 40)
    arcade.start_match("keyboard", "keyboard")
    play_out(arcade)
    choose(arcade, MenuCommand.CONFIRM)
    choose(arcade, MenuCommand.RIGHT, MenuCommand.CONFIRM)
    assert isinstance(arcade.scene, MatchScene)
    arcade.wait_until(lambda: arcade.scene.live.match.fight.ticks)
    arcade.restart()
    assert arcade.versus.config == VersusConfig()
    assert len(load_rounds(todays_log())) == 4


def test_what_the_bands_lost_in_this_match_is_logged_for_their_wearer(arcade):
    arcade.restart(simulated_bands=True)
    bands = arcade.bands
    bands.use([2])
    left, right = bands.in_use()
    wait_until(lambda: not bands.missing(), bands.poll)
    left.statistics.drops = 50
    arcade.start_match("bot:easy", "bands")
    right.statistics = Statistics(drops=2)
    right.statistics.count(0, time.perf_counter() - 10**8)  # Then years of silence.
    wait_until(lambda: right.statistics.rate_hz, bands.poll)
    play_out(arcade)
    bot, wearer = (side.reception for side in load_rounds(todays_log())[0].players)
    assert (bot.loss_percent, bot.drops) == (None, None)
    assert (wearer.loss_percent, wearer.drops) == (100, 2)


def test_a_match_on_simulated_bands_is_not_one_between_people(arcade):
    arcade.restart(simulated_bands=True)
    bands = arcade.bands
    bands.use([2])
    wait_until(lambda: not bands.missing(), bands.poll)
    arcade.start_match("keyboard", "bands")
    play_out(arcade)
    [rehearsal] = load_rounds(todays_log())
    assert [side.source for side in rehearsal.players] == ["keyboard", "simulated-bands"]
    assert not rehearsal.counts
    assert ReplayLoader(arcade.app.modes).read(*saved_replays()).setup.sources == (
        "keyboard",
        "simulated-bands",
    )
