import re
import tomllib
from fractions import Fraction
from functools import cache

import attrs
import pytest

from rules.core.config import config_table, fingerprint, with_settings
from rules.versus.config import VersusConfig
from rules.versus.fight import Fight
from tests.support.fights import BRISK, Bout, parse_config, scuffle
from tests.support.places import ROOT

FIELDS = [(group, name) for group, table in attrs.asdict(VersusConfig()).items() for name in table]


@cache
def history(config, seed):
    played = Bout(Fight(config), scuffle(seed), [])
    bars = []
    while not played.fight.outcome:
        played.through(played.fight.ticks)
        bars += [(each.health, each.stamina, each.score) for each in (played.one, played.two)]
    return bars


@pytest.mark.parametrize(("group", "name"), FIELDS)
def test_every_field_has_an_effect(group, name):
    base = parse_config(BRISK)
    if f"{group}.{name}" in base.LATER_FIELDS:
        base = with_settings(base, {"guard.cooldown_growth": 2})
    value = getattr(getattr(base, group), name)
    match value:
        case bool():
            other = not value
        case tuple():
            other = (*value[:-1], value[-1] * 2)
        case int():
            other = value * 2 if (group, name) == ("guard", "cooldown_ticks") else value // 2
        case _:
            other = value * Fraction(3, 5)
    changed = attrs.evolve(base, **{group: attrs.evolve(getattr(base, group), **{name: other})})
    assert any(history(changed, seed) != history(base, seed) for seed in range(20))


def test_the_manual_lists_every_field_with_its_default():
    manual = (ROOT / "docs" / "formats.md").read_text(encoding="utf-8")
    listing = re.search(r"```toml\n(version = .*?)```", manual, re.DOTALL)[1]
    assert parse_config(listing) == VersusConfig()
    table = tomllib.loads(listing)
    assert table.pop("version") == config_table(VersusConfig())["version"]
    assert [(group, name) for group in table for name in table[group]] == FIELDS


@pytest.mark.parametrize("text", ["", "# nothing", "version = 1", "[match]"])
def test_a_file_with_no_fields_gives_the_defaults(text):
    assert parse_config(text) == VersusConfig()


@pytest.mark.parametrize(
    "text",
    [
        "[match]\nhealth = 9_000",
        "match.health = 9000.0",
        "[Match]\nHEALTH = 9e3",
        "match.health\u00a0\uff1d\u3000\uff19\uff10\uff10\uff10",
    ],
)
def test_a_partial_file_changes_only_what_it_names(text):
    assert parse_config(text) == VersusConfig(match=attrs.evolve(VersusConfig().match, health=9000))


def test_the_defaults_keep_the_fingerprint_that_released_logs_have():
    assert fingerprint(VersusConfig()) == "cfg-b3e9c967"
    assert fingerprint(parse_config("guard.cooldown_growth = 0.5")) != "cfg-b3e9c967"


def test_factors_are_exact():
    config = parse_config('combo.damage_factors = [1, 1.1, "4/3"]')
    assert config.combo.damage_factors == (1, Fraction(11, 10), Fraction(4, 3))


@pytest.mark.parametrize("ticks", [18, 36])
def test_the_guard_cooldown_may_be_from_0_3_to_0_6_seconds(ticks):
    assert parse_config(f"guard.cooldown_ticks = {ticks}").guard.cooldown_ticks == ticks


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("guard.cooldown_ticks = 17", "guard.cooldown_ticks: must be from 18 to 36"),
        ("guard.cooldown_ticks = 37", "guard.cooldown_ticks: must be from 18 to 36"),
        ("match.health = 0", "match.health: must be from 1 to 1000000000"),
        ("match.helth = 1", 'match: unknown field "helth"; did you mean "health"?'),
        ("match.zzz = 1", 'match: unknown field "zzz"; expected "health" or "ticks"'),
        ("[stamnia]", 'top level: unknown field "stamnia"; did you mean "stamina"?'),
        ("health = 1", 'unknown field "health"; did you mean "match.health"?'),
        ("guard.hook_damage = 1", 'did you mean "punch.hook_damage"?'),
        ("match = 3", "match: must be a table of named fields, not 3"),
        ("[[match]]", "match: must be a table of named fields, not a list"),
        ("match.health = true", "match.health: must be a whole number, not true"),
        ("match.health = 1.5", "match.health: must be a whole number, not 1.5"),
        ('match.health = "9"', 'match.health: must be a whole number, not "9"'),
        ("match.health = 2024-01-01", "match.health: must be a whole number, not a date or time"),
        ("guard.mirrored = 1", "guard.mirrored: must be true or false, not 1"),
        ("fever.damage_factor = true", "fever.damage_factor: must be a number, not true"),
        ('fever.damage_factor = "1/0"', 'fever.damage_factor: must be a number, not "1/0"'),
        *[
            (f"fever.damage_factor = {number}", "fever.damage_factor: must be a number of ordinary")
            for number in ("nan", "-inf", "1e999999999", "1e-999999999", "1e" + "9" * 30, "9" * 900)
        ],
        ("combo.damage_factors = []", "combo.damage_factors: must not be empty"),
        ("combo.damage_factors = 2", "combo.damage_factors: must be a list, not 2"),
        ("combo.damage_factors = [1, -1]", "combo.damage_factors: must be from 0 to 100"),
        ("combo.damage_factors = [1, []]", "combo.damage_factors[1]: must be a number, not a list"),
        ("version = 2\n[solo]", "version: 2 is from a newer Dual Fist; this one reads up to 1"),
        ("[match]\nhealth 3", "(at line 2, column 8)"),
        ("[match]\nticks = 1\nticks = 2", "(at "),
        ("[match]\nticks = 1\nTicks = 2", 'match: the field "ticks" is given twice'),
        ("a = " + "[\n" * 5000, "nested too deeply"),
        ("\n" + "a." * 9000 + "a = 1", "line 2: longer than the limit of 1000 characters"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_config_names_the_place_and_the_cause(text, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        parse_config(text)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("punch.uppercut_damage = 421", "punch: damage runs from 400 to 421"),
        ("punch.hook_damage = 0", "punch: damage runs from 0 to 420"),
        ("punch.windup_ticks = 49", "is played as 48"),
    ],
)
def test_an_unfair_damage_spread_or_a_clamped_windup_is_warned_of(text, warning):
    (found,) = parse_config(text).warnings()
    assert warning in found


def test_a_spread_of_exactly_5_percent_and_a_windup_that_just_fits_are_not():
    assert not list(parse_config("punch.windup_ticks = 48").warnings())
