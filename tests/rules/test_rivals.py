"""Handicaps, series, and the ladder of bots. `python -m tests.support.rivals` has the figures."""

from collections import Counter
from itertools import pairwise

import pytest
from attrs import evolve

from rules.core.handicap import STEPS, Handicap
from rules.core.inputs import Action, Hand, Input
from rules.core.reading import parse_json
from rules.core.setup import Setup
from rules.versus.bots import Bot
from rules.versus.config import MatchConfig, VersusConfig
from rules.versus.events import Landed
from rules.versus.expectation import Expectation
from rules.versus.fight import Fight
from rules.versus.match import VersusMatch, read_versus_replay
from rules.versus.rivalry import Series, Turns, suggested_steps
from rules.versus.state import Tally
from rules.versus.strengths import STRENGTHS
from rules.versus.tips import Tip, tips_for
from tests.support import rivals

HELPED = Handicap(), Handicap(reading_ticks=12, health_percent=50, guard_percent=40)


def first_hit(fight, *inputs):
    events = fight.step(inputs)
    while not (hits := [each for each in events if isinstance(each, Landed)]):
        events = fight.step()
    return fight.ticks - 1, hits[0].damage


def test_a_handicap_helps_only_its_owner():
    assert [each.health for each in Fight(handicaps=HELPED).fighters.values()] == [16000, 24000]
    for attacker, bare, wrong_hand in ((1, (42, 400), (42, 240)), (2, (30, 400), (30, 400))):
        punch, guard = (
            Input(attacker, Hand.LEFT, Action.STRAIGHT),
            Input(3 - attacker, Hand.LEFT, Action.RAISE),
        )
        assert first_hit(Fight(handicaps=HELPED), punch) == bare
        assert first_hit(Fight(handicaps=HELPED), punch, guard) == wrong_hand


def test_a_longer_bar_does_not_win_on_time_by_itself():
    fight = Fight(VersusConfig(match=MatchConfig(ticks=5)), handicaps=HELPED)
    while not fight.outcome:
        fight.step()
    assert fight.outcome.winner is None


def test_a_handicap_is_part_of_the_replay():
    match = VersusMatch(VersusConfig(), 1, handicaps=HELPED).play_out(
        [Bot("hard", p, 1) for p in (1, 2)]
    )
    replay = read_versus_replay(parse_json(match.replay(Setup()).to_json()), VersusConfig())
    assert replay.drift(replay.play()) is None
    assert replay.drift(evolve(replay, handicaps=(Handicap(), Handicap())).play())


@pytest.mark.parametrize(
    ("steps", "leads", "suggested"),
    [
        ((0, 0), [0.9], None),
        ((0, 0), [0.9, -0.4], None),
        ((0, 0), [0.1, 0.1, 0.1], None),
        ((0, 0), [0.4, 0.5], (0, 1)),
        ((0, 0), [-0.1] * 4, (1, 0)),
        ((3, 0), [0.4, 0.5], (2, 0)),
        ((0, len(STEPS) - 1), [0.4, 0.5], None),
    ],
)
def test_a_step_is_suggested_after_lopsided_matches(steps, leads, suggested):
    assert suggested_steps(steps, leads) == suggested


def test_the_suggested_handicap_evens_a_slow_player_with_a_quick_one():
    matches = list(rivals.following_advice(rivals.CHILD, rivals.TEENAGER, 60))
    [(usual, _)] = Counter(steps for steps, _ in matches).most_common(1)
    assert rivals.win_rate(rivals.CHILD, rivals.TEENAGER, 10) == 0
    assert 0.3 <= rivals.win_rate(rivals.CHILD, rivals.TEENAGER, 80, usual) <= 0.7


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(STRENGTHS)))
def test_each_level_beats_the_one_below_but_not_always(weaker, stronger):
    assert 0.58 <= rivals.win_rate(stronger, weaker, 50) <= 0.9


@pytest.mark.parametrize("habit", rivals.HABITS)
def test_the_top_bot_comes_to_block_a_habit(habit):
    first, last = rivals.blocks_by_third("master", habit, 6)
    assert last > first + 0.05


def test_a_learner_is_sure_only_of_what_repeats():
    expectation = Expectation()
    expectation.see([Hand.LEFT, Hand.LEFT, Hand.RIGHT] * 4)
    assert expectation.next_punch is Hand.LEFT
    expectation.see([Hand.RIGHT])
    assert (expectation.next_punch, expectation.foresaw) == (None, False)


def test_a_series_goes_to_two_wins_and_a_draw_is_played_again():
    series = Series(3)
    for winner in (1, None, 2):
        series.record(winner)
        assert series.winner is None
    series.record(2)
    assert series.winner == 2


def test_the_winner_stays_on_and_everyone_gets_a_turn():
    turns = Turns({1: "a", 2: "b"}, ["c", "d"])
    seen = []
    for winner in (1, 1, 2, 2):
        turns.record(winner)
        seen.append(("".join(turns.playing.values()), turns.streak))
    assert seen == [("ac", 1), ("ad", 2), ("bd", 1), ("cd", 2)]


@pytest.mark.parametrize(
    ("own", "tip"),
    [
        (Tally(hits=9, whiffs=30), Tip.BLOCK),
        (Tally(hits=9, whiffs=30, blocks=9), Tip.PACE),
        (Tally(hits=9, blocks=9, openings=4, opening_hits=1), Tip.COUNTER),
        (Tally(hits=9, blocks=9, openings=4, opening_hits=6), Tip.READ),
    ],
)
def test_the_tip_follows_from_the_numbers(own, tip):
    assert tips_for(own, Tally(hits=20, blocked=own.blocks))[0] is tip
