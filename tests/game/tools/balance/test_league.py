import json
from collections import Counter
from itertools import pairwise

import pytest

from game.tools.balance import league
from game.tools.balance.studies import Study
from game.tools.balance.workers import Workers
from main import main
from rules.versus.balance.duels import Series
from rules.versus.balance.habits import ON_SIGHT, Habit
from rules.versus.balance.league import FOUNDERS, LEVELS, dealt, equilibrium
from rules.versus.balance.table import count_wins
from rules.versus.quick import QUICK_CONFIG
from tests.support.fights import parse_config

BLOCKS_DO_NOTHING = """
guard = { single_damage_factor = 1, double_damage_factor = 1 }
opening.damage_factor = 1
stamina = { swing_cost = 0, blocked_cost = 0, hit_cost = 0 }
combo.damage_factors = [1]
match.health = 4000
"""
ONLY_TWO_HANDS_WORK = """
guard = { single_damage_factor = 1, double_damage_factor = 0, hold_ticks = 9000 }
opening.damage_factor = 1
stamina = { guard_drain_per_second = 0, swing_cost = 0, blocked_cost = 0, hit_cost = 0 }
match = { health = 4000, ticks = 900 }
"""


def played(rules, most_replies):
    study = Study(Workers(1), 16, 0, lambda name: lambda *_: None)
    return league.League(study, parse_config(rules), LEVELS[2]).run(most_replies)


@pytest.mark.parametrize(
    ("scores", "shares"),
    [
        ([[0.5, 1, 0], [0, 0.5, 1], [1, 0, 0.5]], [1 / 3] * 3),
        ([[0.5, 0.9, 0.4], [0.1, 0.5, 0.8], [0.6, 0.2, 0.5]], [3 / 8, 1 / 8, 4 / 8]),
        ([[0.5, 0.45], [0.55, 0.5]], [0, 1]),
    ],
)
def test_the_equilibrium_of_a_known_game(scores, shares):
    assert equilibrium(scores) == pytest.approx(shares, abs=0.002)


def test_a_mix_is_dealt_in_its_shares():
    assert Counter(dealt({"a": 0.25, "b": 0, "c": 0.75})) == {"a": 5, "c": 15}


def test_it_finds_a_planted_habit():
    found = played(BLOCKS_DO_NOTHING, 1)
    rushing = sum(s for name, s in found.shares.items() if found.habits[name].attack_share == 1)
    assert rushing > 0.9


def test_it_finds_one_that_it_did_not_start_with():
    found = played(ONLY_TWO_HANDS_WORK, 1)
    best = max(found.shares, key=found.shares.get)
    assert (best in FOUNDERS, found.habits[best].guard) == (False, "both hands")


def test_under_the_quick_rules_each_of_three_teenagers_habits_beats_the_next():
    pressing, guessing = Habit(1, 1, 21, ON_SIGHT, True), Habit(0, 1, 45, "one hand", True)
    cycle = map(LEVELS[2].playing, (pressing, FOUNDERS["waiting"], guessing, pressing))
    for winner, loser in pairwise(cycle):
        assert count_wins(Series(winner, QUICK_CONFIG, 0, range(14), (loser,)).play()) > 7


def test_the_command_gives_each_levels_equilibrium_and_a_plot(capsys, tmp_path, monkeypatch):
    monkeypatch.setattr(league, "HEATS", ((3, 1),))
    (config := tmp_path / "short.toml").write_text("match.health = 1500")
    arguments = ["--matches", "4", "--cores", "1", "--config", str(config), "--json"]
    assert main(["balance", "--league", "--plot", str(plot := tmp_path / "a.svg"), *arguments]) == 0
    levels = json.loads(capsys.readouterr().out)["levels"]
    assert [each["name"] for each in levels] == [each.name for each in LEVELS]
    assert [sum(each["equilibrium"].values()) for each in levels] == pytest.approx(
        [1] * len(LEVELS)
    )
    assert plot.read_text().count("turtle") == len(LEVELS)
