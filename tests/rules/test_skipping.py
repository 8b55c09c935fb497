"""Skipping quiet ticks must leave no trace, whatever the rules and the moves."""

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.config import with_settings
from rules.versus import fight as fight_module
from rules.versus.balance.duels import Series, skipping, stepping
from rules.versus.balance.habits import all_habits
from rules.versus.balance.strategies import REFERENCE
from rules.versus.balance.table import LINE_UP
from rules.versus.bots import Bot
from rules.versus.config import VersusConfig
from rules.versus.fight import Fight
from rules.versus.passing import ticks_to_change
from rules.versus.strengths import STRENGTHS
from rules.versus.view import View
from tests.support.fights import BRISK, parse_config, scuffle

SEEDED = settings(max_examples=40, deadline=None, derandomize=True, database=None)


def points(most):
    return st.sampled_from([0, 60, 600]) | st.integers(0, most)


CONFIGS = st.fixed_dictionaries(
    {
        "punch.windup_ticks": st.integers(1, 30),
        "punch.lock_ticks": st.integers(2, 40),
        "stamina.maximum": st.sampled_from([1, 900, 2400, 6000]),
        "stamina.block_budget_per_second": points(3000),
        "stamina.guard_drain_per_second": points(5000),
        "stamina.double_guard_drain_factor": st.fractions(0, 4, max_denominator=7),
        "stamina.idle_drain_per_second": points(5000),
        "guard.hold_ticks": st.integers(1, 50),
        "guard.cooldown_ticks": st.integers(18, 36),
        "guard.cooldown_growth": st.fractions(0, 2, max_denominator=7),
        "opening.ticks": st.integers(1, 60),
        "winded.recovery_per_second": points(9000),
        "combo.window_ticks": st.integers(1, 60),
    }
).map(lambda fields: with_settings(parse_config(BRISK), fields))


def check_side_by_side(config, seed, spacing):
    """Returns how many ticks were skipped."""
    inputs = {tick * spacing: each for tick, each in scuffle(seed).inputs.items()}
    stepped, skipped, passed = Fight(config), Fight(config), 0
    while not skipped.outcome:
        view = View.of(skipped, 1), View.of(skipped, 2)
        skipped.skip(min(t for t in (*inputs, 10_000) if t >= skipped.ticks) - skipped.ticks)
        while stepped.ticks < skipped.ticks:
            assert stepped.step() == []
            assert (View.of(stepped, 1), View.of(stepped, 2)) == view
            passed += 1
        assert skipped.fighters == stepped.fighters
        moves = inputs.get(skipped.ticks, ())
        assert skipped.step(moves) == stepped.step(moves)
    assert skipped.outcome == stepped.outcome
    return passed


@SEEDED
@given(CONFIGS, st.integers(0, 999), st.integers(1, 5))
def test_skipping_equals_stepping_for_any_rules_and_inputs(config, seed, spacing):
    check_side_by_side(config, seed, spacing)


def test_most_ticks_are_skipped():
    assert check_side_by_side(parse_config("match.ticks = 1000"), 0, 4) > 850


def test_the_comparison_catches_a_skip_that_is_one_tick_too_long(monkeypatch):
    monkeypatch.setattr(fight_module, "ticks_to_change", lambda *both: ticks_to_change(*both) + 1)
    with pytest.raises(AssertionError):
        check_side_by_side(VersusConfig(), 0, 4)


def story(pace, config, strength, seed):
    fight = Fight(config)
    ticks = pace(fight, [Bot(strength, 1, seed), Bot(REFERENCE, 2, seed)])
    return [(fight.ticks, events) for events in ticks if events], fight.fighters


@SEEDED
@given(
    CONFIGS,
    st.sampled_from([*STRENGTHS.values(), *(each.strength for each in all_habits())]),
    st.integers(0, 999),
)
def test_bots_that_sleep_do_what_bots_asked_every_tick_do(config, strength, seed):
    assert story(skipping, config, strength, seed) == story(stepping, config, strength, seed)


@pytest.mark.parametrize("name", LINE_UP)
def test_whole_matches_of_the_table_are_identical(name):
    series = Series(LINE_UP[name], VersusConfig(), 3, range(1, 2))
    assert series.play(skipping) == series.play(stepping)
    assert evolve(series, numbers=range(3)).play()[1:2] == series.play()
