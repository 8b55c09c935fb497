import json
import random
from fractions import Fraction

import pytest

from rules.core.config import (
    differences,
    fingerprint,
    format_setting,
    parse_setting,
    settings_of,
    with_settings,
)
from rules.core.script import Script, script_table
from rules.versus.config import VersusConfig
from rules.versus.match import VersusMatch, VersusReplay
from tests.support.fights import BRISK, parse_config, parse_script, script, scuffle

TWO_PUNCHES = script("0 1L straight, 60 1L straight")


def played(match, until, inputs=TWO_PUNCHES):
    while match.ticks < until and not match.over:
        match.step(inputs.at(match.ticks))
    return match


def tuned(config):
    match = played(VersusMatch(VersusConfig()), 40)
    match.tune(parse_config(config))
    return match


def test_a_change_counts_from_the_next_tick():
    match = tuned("punch.straight_damage = 1000")
    assert match.fight.config == VersusConfig()
    assert match.next_config.punch.straight_damage == 1000
    assert not match.tuned
    assert played(match, 91).fight.fighters[2].health == 16000 - 400 - 1400
    assert match.tuned
    assert match.tunings == {40: {"punch.straight_damage": 1000}}


@pytest.mark.parametrize(("full", "health"), [(32000, 31200), (8000, 7800), (1, 1)])
def test_health_keeps_its_share(full, health):
    assert played(tuned(f"match.health = {full}"), 41).fight.fighters[2].health == health


def test_a_change_undone_before_the_next_tick_leaves_no_trace():
    match = tuned("match.health = 1")
    match.tune(VersusConfig())
    assert played(match, 41).fight.fighters[2].health == 15600
    assert not match.tunings


def test_a_match_cannot_be_made_shorter_than_it_already_is():
    with pytest.raises(ValueError, match=r"match\.ticks: must be more than the 40 already"):
        tuned("match.ticks = 40")
    with pytest.raises(ValueError, match=r"tunings\[0\]\.config: match\.ticks: must be more"):
        parse_script('{"inputs": [], "tunings": [{"tick": 9, "config": {"match": {"ticks": 9}}}]}')


@pytest.mark.parametrize("seed", range(6))
def test_a_match_tuned_at_random_keeps_its_bars_in_range_and_plays_again_exactly(seed):
    dice, configs = random.Random(seed), [parse_config("match.ticks = 420"), parse_config(BRISK)]
    match, inputs = VersusMatch(configs[0]), scuffle(seed)
    while not match.fight.outcome:
        if dice.random() < 0.05:
            match.tune(dice.choice(configs))
        match.step(inputs.at(match.ticks))
        config = match.fight.config
        for fighter in match.fight.fighters.values():
            assert 0 <= fighter.health <= config.match.health
            assert 0 <= fighter.stamina <= config.stamina.maximum
            assert fighter.opening <= config.opening.ticks
            assert fighter.fever <= config.fever.ticks
            assert all(arm.held <= config.guard.hold_ticks for arm in fighter.arms.values())
    assert match.tuned
    saved = parse_script(json.dumps(script_table(Script(match.log, None, match.tunings))))
    again = VersusReplay(match.first_config, script=saved).play()
    assert again.fight.fighters == match.fight.fighters


def test_every_field_can_be_typed_as_it_is_shown():
    for field, setting in settings_of(VersusConfig()).items():
        assert parse_setting(VersusConfig(), field, format_setting(setting)) == setting
    assert with_settings(parse_config(BRISK), settings_of(VersusConfig())) == VersusConfig()
    assert "combo.damage_factors" in settings_of(VersusConfig())


@pytest.mark.parametrize(
    ("field", "text", "setting"),
    [
        ("match.health", " \uff12\uff10 ", 20),
        ("guard.mirrored", "False", False),
        ("opening.damage_factor", ".5", Fraction(1, 2)),
        ("opening.damage_factor", "4/3", Fraction(4, 3)),
        ("combo.damage_factors", "[1, 1.5]", (1, Fraction(3, 2))),
    ],
)
def test_values_read_as_people_type_them(field, text, setting):
    assert parse_setting(VersusConfig(), field, text) == setting


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [
        ("match.health", "0", "match.health: must be from 1 to"),
        ("match.health", "", "match.health: must be a whole number"),
        ("match.health", "5\nmatch.ticks = 3", "match.health: must be a whole number"),
        ("match.helth", "5", 'did you mean "health"'),
        ("health", "5", 'did you mean "match.health"'),
    ],
)
def test_a_bad_value_names_its_field(field, text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_setting(VersusConfig(), field, text)


def test_only_equal_configs_share_a_fingerprint():
    other = parse_config("combo.damage_factors = [1, 1.4]")
    assert fingerprint(VersusConfig()) == fingerprint(parse_config("opening.damage_factor = 2.50"))
    assert fingerprint(VersusConfig()) != fingerprint(other)
    assert differences(VersusConfig(), other) == {"combo.damage_factors": (1, Fraction("1.4"))}
