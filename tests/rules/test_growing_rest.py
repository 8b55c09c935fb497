import json

import pytest

from rules.core.events import GuardBegan, GuardEnded
from rules.core.reading import parse_json
from rules.core.setup import Setup
from rules.versus.config import VersusConfig
from rules.versus.match import VersusMatch, read_versus_replay
from tests.support.fights import bout, parse_config, script

GROWING = "guard.cooldown_growth = 0.5\nstamina.guard_drain_per_second = 0"


def rests(fight):
    drops, returns = fight.ticks_of(GuardEnded), fight.ticks_of(GuardBegan)[1:]
    return [back - dropped for dropped, back in zip(drops, returns, strict=False)]


def test_each_guard_in_a_row_rests_a_quarter_second_longer_up_to_two_seconds():
    assert rests(bout("0 1L raise", GROWING).through(2100)) == [30, 45, 60, 75, 90, 105, 120, 120]


def test_it_is_off_by_default():
    assert rests(bout("0 1L raise").through(850)) == [30] * 4


@pytest.mark.parametrize("tick", [300, 400])
def test_a_punch_with_the_other_hand_starts_the_count_again_from_the_next_guard(tick):
    assert rests(bout(f"0 1L raise, {tick} 1R hook", GROWING).through(900)) == [30, 45, 30, 45]


def test_each_hand_has_its_own_count():
    fight = bout("0 1R raise, 1 1R lower, 2 1R raise, 3 1R lower, 3 1L raise", GROWING)
    assert fight.through(250).ticks_of(GuardBegan)[-1] == 3 + 180 + 30


def test_lowering_just_before_the_drop_does_not_escape_it():
    fight = bout("0 1L raise, 380 1L lower, 410 1L raise", GROWING).through(600)
    assert fight.ticks_of(GuardEnded) == [180, 380, 410 + 180 - (170 - 30 * 4)]


def test_switching_it_off_cuts_a_long_rest_short():
    fight = bout("0 1L raise", GROWING).through(615)
    fight.fight.tune(VersusConfig())
    assert fight.through(700).ticks_of(GuardBegan)[-1] == 615 + 30


@pytest.mark.parametrize(
    ("first", "then", "version"), [("", "", 1), (GROWING, GROWING, 3), ("", GROWING, 3)]
)
def test_only_a_replay_that_uses_it_needs_a_newer_game(first, then, version):
    match, moves = VersusMatch(parse_config(first)), script("0 1L raise, 400 2R hook")
    match.tune(parse_config(then))
    for tick in range(500):
        match.step(moves.at(tick))
    text = match.replay(Setup()).to_json()
    assert (json.loads(text)["version"], "cooldown_growth" in text) == (version, version == 3)
    replay = read_versus_replay(parse_json(text), VersusConfig())
    assert replay.play().fight.fighters == match.fight.fighters
    assert match.fight.fighters[1].tally.blocks == (version == 1)
