"""The quick rules: how they are chosen, and what the tools make of their matches."""

import argparse
import json

import pytest

from game.cli import play
from game.match.replay_files import save_replay, saved_replays
from game.round_log.files import save_round, todays_log
from game.tools.playtest.presets import Preset
from game.tools.playtest.report.day import Day
from game.tools.playtest.report.page import day_report
from game.tools.playtest.retuning.files import save_retuned
from game.tools.playtest.trials.playtest import Playtest
from main import main
from rules.core.config import differences, fingerprint, settings_toml, with_settings
from rules.versus.config import VersusConfig
from rules.versus.quick import QUICK_CONFIG
from tests.support.fights import parse_config
from tests.support.playtests import choose, lettered
from tests.support.replays import load_drawable
from tests.support.rounds import PEOPLE, finished, lasting, logged

QUICK_TOML = settings_toml(differences(VersusConfig(), QUICK_CONFIG))
RETUNED = parse_config("match.health = 9000")


def start(arcade, *arguments):
    play.add_arguments(parser := argparse.ArgumentParser())
    play.opening_for(parser.parse_args(arguments))(arcade.app)
    arcade.wait()
    return arcade.live.match


@pytest.mark.usefixtures("canvas_only")
def test_the_dial_chooses_them_says_so_and_gives_the_retuned_health_back(arcade):
    save_retuned(RETUNED)
    arcade.restart()
    arcade.to_fighters()
    choose(arcade, "Usual rules")
    choose(arcade, "FIGHT")
    arcade.wait(30)
    assert arcade.live.match.first_config == QUICK_CONFIG
    assert "Quick rules" in lettered(arcade)
    arcade.stack.back()
    choose(arcade, "Quick rules")
    choose(arcade, "FIGHT")
    arcade.wait(30)
    assert arcade.live.match.first_config == RETUNED
    assert "Quick rules" not in lettered(arcade)


@pytest.mark.usefixtures("canvas_only")
def test_tuning_one_set_of_rules_leaves_the_other_alone(arcade):
    start(arcade, "--rules", "Quick")
    arcade.tap("`")
    choose(arcade, "Health", 1)
    arcade.tap("`")
    tuned = arcade.versus.config
    assert list(differences(QUICK_CONFIG, tuned)) == ["match.health"]
    assert start(arcade).first_config == VersusConfig()
    assert not any("=" in line for line in lettered(arcade))
    assert start(arcade, "--rules", "quick").first_config == tuned


@pytest.mark.usefixtures("canvas_only")
def test_a_blind_playtest_neither_offers_nor_names_them(arcade):
    Playtest(arcade.stack).alternate(arcade.versus, [Preset("quick", QUICK_CONFIG)] * 2)
    arcade.to_fighters()
    assert not any("rules" in line for line in lettered(arcade))


def test_a_config_file_changes_the_chosen_rules(arcade, tmp_path):
    (path := tmp_path / "own.toml").write_text("match.health = 5000")
    match = start(arcade, "--rules", "quick", "--config", str(path))
    assert match.first_config == with_settings(QUICK_CONFIG, {"match.health": 5000})
    arcade.versus.choose_rules("default")
    assert arcade.versus.config == VersusConfig()


def test_a_script_is_played_under_them_and_its_replay_keeps_them(capsys, tmp_path):
    (script := tmp_path / "script.json").write_text('{"ticks": 5, "inputs": []}')
    saved = tmp_path / "saved.json"
    assert main(["simulate", str(script), "--rules", "quick", "--save", str(saved)]) == 0
    assert load_drawable(saved).config == QUICK_CONFIG
    save_replay(finished().replay(PEOPLE))
    assert main(["simulate", str(*saved_replays()), "--rules", "quick"]) == 0
    assert "its own config" in capsys.readouterr().err


def test_balance_measures_them(capsys):
    assert main(["balance", "--rules", "quick", "--matches", "1", "--cores", "1", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["rules"], found["config"]) == ("quick", fingerprint(QUICK_CONFIG))


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["play", "--mode", "boss"], "boss has no quick rules"),
        (["balance", "--mode", "boss"], "boss has no quick rules"),
        (["play", "--presets", "default,a.toml"], "either --rules or --presets"),
    ],
)
def test_they_are_refused_where_they_cannot_apply(arguments, said, capsys):
    assert main([*arguments, "--rules", "quick"]) == 2
    assert said in capsys.readouterr().err


def test_their_matches_neither_count_for_retuning_nor_start_its_count_again(capsys):
    for seconds, rules in ((20, ""), (30, ""), (77, QUICK_TOML), (40, ""), (88, QUICK_TOML)):
        save_round(lasting(seconds, rules), todays_log())
    assert main(["retune"]) == 0
    said = capsys.readouterr().out
    assert "3 of the 4 matches" in said
    assert "quick rules do not count (2 in this log)" in said


def test_the_report_keeps_their_figures_apart_and_sets_them_beside_the_usual_ones():
    logged()
    logged(finished(rules=QUICK_TOML))
    day = Day.of(todays_log(), "utf-8")
    assert [(bout.kind, bout.line_up) for bout in day.bouts] == [
        ("Versus", "Versus"),
        ("Versus (quick rules)", "Versus"),
    ]
    assert day.bouts[1].tuning == "quick rules"
    assert "Versus (quick rules): 90.0 s" in day_report(day)
