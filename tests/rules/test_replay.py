import json
import re
from fractions import Fraction
from pathlib import Path

import pytest
from attrs import asdict, evolve

from rules.core.setup import Setup
from rules.versus.config import VersusConfig
from rules.versus.match import VersusReplay
from rules.versus.result import VersusResult
from tests.support.fights import BRISK, parse_config, script, scuffle
from tests.support.replays import parse_replay

SAMPLE = (Path(__file__).parent / "replay_v1.json").read_text(encoding="utf-8")
SETUP = Setup(("bot:easy", 'a "{小}" pad'), ("male", "male"), Fraction(2, 3))


def record(inputs, config=""):
    return VersusReplay(parse_config(config), -7, script=inputs).play().replay(SETUP)


@pytest.mark.parametrize("seed", range(12))
def test_a_replay_survives_its_text_form_and_plays_to_the_identical_state(seed):
    config = parse_config(BRISK + "score.hit_gain = 3")
    stop = None if seed % 2 else seed * 20
    match = VersusReplay(config, seed, script=evolve(scuffle(seed), ticks=stop)).play()
    replay = match.replay(SETUP)
    loaded = parse_replay(replay.to_json(), VersusConfig())
    assert loaded == replay
    again = loaded.play()
    assert (again.fight.fighters, again.fight.ticks) == (match.fight.fighters, match.fight.ticks)
    assert loaded.drift(again) is None


def test_a_replay_keeps_numbers_that_no_float_can_hold():
    factors = 'combo.damage_factors = ["1/3", 1.00000000000000000001, 1e-100]'
    replay = record(script("", ticks=1), factors)
    assert parse_replay(replay.to_json(), VersusConfig()).config == parse_config(factors)


def test_a_replay_holds_every_field_so_that_new_defaults_cannot_alter_it():
    saved = json.loads(VersusReplay().to_json())["config"]
    assert saved["match"] == {"health": 16000, "ticks": 5400}
    left_out = {
        name: value
        for group, fields in asdict(VersusConfig()).items()
        for name, value in fields.items()
        if name not in saved[group]
    }
    # Released replays lack these too, so their defaults can never change.
    assert left_out == {"cooldown_growth": 0, "cooldown_limit": 4}


def test_a_replay_of_an_unfinished_match_is_untouched_by_what_follows():
    match, inputs = VersusReplay().start(), script("0 1L hook, 70 2L hook")
    match.step(inputs.at(0))
    replay = match.replay(Setup())
    for tick in range(1, 131):
        match.step(inputs.at(tick))
    assert (replay.script, replay.checkpoints) == (script("0 1L hook", ticks=1), ())


def test_the_kept_version_1_replay_still_plays_to_its_result():
    replay = parse_replay(SAMPLE, VersusConfig())
    played = replay.play()
    assert replay.result.ending == "ko"
    assert VersusResult.of(played.fight) == replay.result
    assert tuple(played.checkpoints) == replay.checkpoints
    assert replay.setup == Setup(("bot:hard", "bot:normal"), ("female", "male"), Fraction(3, 4))


def test_a_script_takes_the_given_config_and_promises_nothing():
    config = parse_config("match.ticks = 5")
    replay = parse_replay('{"inputs": []}', config)
    assert (replay.config, replay.result, replay.drift(replay.play())) == (config, None, None)


@pytest.mark.parametrize(
    ("inputs", "ticks", "drift"),
    [
        ("100 1L uppercut, 160 2L hook", 200, range(120, 180)),
        ("100 1L hook, 160 2L straight", 200, range(180, 200)),
        ("100 1L hook, 160 2L hook", 150, range(120, 150)),
        ("", 0, range(1)),
    ],
)
def test_a_replay_that_drifts_says_in_which_second(inputs, ticks, drift):
    replay = evolve(record(script("100 1L hook, 160 2L hook", 200)), script=script(inputs, ticks))
    assert replay.drift(replay.play()) == drift


def test_a_drift_is_found_even_if_the_result_comes_out_the_same():
    replay = record(script("0 1L hook, 100 1L straight", 150))
    replay = evolve(replay, script=script("0 1L straight, 100 1L hook", 150))
    played = replay.play()
    assert (VersusResult.of(played.fight), replay.drift(played)) == (replay.result, range(60))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"dualfist-replay"', '"other"', 'format: must be "dualfist-replay", not "other"'),
        ('"version": 1', '"version": 9, "rounds": 3', "version: 9 is from a newer Dual Fist"),
        (
            '"versus"',
            '"solo"',
            'mode: must be "versus", "boss", "gauntlet", "duet", "training" or "rival", not "solo"',
        ),
        ('"3/4"', "0", "setup.speed: must be from 1/100 to 100"),
        ('"female", ', "", "setup.characters: must list one entry for each of the two players"),
        ('"female"', "1", "setup.characters[0]: must be text in quotes, not 1"),
        ('"maximum"', '"max"', 'config.stamina: unknown field "max"; did you mean "maximum"?'),
        ('"ko"', '"won"', 'result.ending: must be "ko" or "time", not "won"'),
        ('"left"', '"foot"', "].hand: must be"),
    ],
)
def test_a_bad_replay_names_the_place_and_the_cause(old, new, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        parse_replay(SAMPLE.replace(old, new, 1), VersusConfig())


@pytest.mark.parametrize("junk", ["null", "[]", "{}", '""', "-1", "1e400", "0.5", "true"])
def test_junk_in_any_place_is_refused_or_survives_a_round_trip(junk):
    text = record(script("0 1L hook", 61)).to_json()
    values = list(re.finditer(r'(?<=": )(\d+|null|true|"[\w/-]+"|\[[^][{]*])', text))
    assert len(values) > 70
    for value in values:
        try:
            replay = parse_replay(
                text[: value.start()] + junk + text[value.end() :], VersusConfig()
            )
        except ValueError:
            continue
        assert parse_replay(replay.to_json(), VersusConfig()) == replay
