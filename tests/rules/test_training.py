import json

import pytest

from rules.core.inputs import Action, Hand, Input
from rules.core.reading import parse_json
from rules.core.setup import Setup
from rules.training.bots import PupilBot
from rules.training.config import TrainingConfig
from rules.training.drills import MINUTE, MITTS_EXERCISES, Drill
from rules.training.match import Session, TrainingMatch, read_training_replay
from rules.versus.events import Blocked, Landed
from rules.versus.strengths import STRENGTHS


def drill(name, levels=(1,), delays=(0, 0), seconds=60):
    return TrainingMatch(Session(Drill(name), levels, TrainingConfig(seconds), seed=1), delays)


def played(match, *strengths):
    return match.play_out([PupilBot(STRENGTHS[s], p, 1) for p, s in enumerate(strengths, 1)])


def wait(match, ticks, *inputs):
    """Returns what happened between the first pupil and the coach."""
    happened = []
    for tick in range(ticks):
        match.step(() if tick else [Input(1, hand, action) for hand, action in inputs])
        happened += [e for e in match.lanes[1].happened if isinstance(e, Landed | Blocked)]
    return happened


def test_the_mitts_wait_for_the_right_hand_alone():
    match = drill("mitts")
    assert wait(match, 900) == []
    assert wait(match, 100, (Hand.RIGHT, Action.RAISE)) == []
    assert wait(match, 60, (Hand.LEFT, Action.RAISE)) == []
    [block] = wait(match, 40, (Hand.RIGHT, Action.LOWER))
    assert (type(block), block.guard, match.lanes[1].progress.done) == (Blocked, Hand.LEFT, 1)


def test_the_coach_stays_open_until_the_counter_comes():
    match, bot = drill("mitts"), PupilBot(STRENGTHS["hard"], 1, 1)
    while not match.lanes[1].countering:
        match.step(bot.inputs(match.fight))
    done = match.lanes[1].progress.done
    assert wait(match, 900) == []
    [counter] = wait(match, 40, (Hand.RIGHT, Action.HOOK))
    assert (counter.in_opening, match.lanes[1].progress.done) == (True, done + 1)


@pytest.mark.parametrize("delay", [0, 18])
def test_the_mitts_take_under_a_minute_and_nobody_misses(delay):
    match = played(drill("mitts", (1, 1), (delay, 0)), "gentle", "hard")
    assert MINUTE / 3 < match.ticks < MINUTE
    assert [(each.done, each.missed) for each in match.result().players] == [
        (MITTS_EXERCISES, 0)
    ] * 2


@pytest.mark.parametrize("name", ["reading", "counters"])
def test_a_drill_speeds_up_for_whoever_keeps_up(name):
    slow, quick = played(drill(name, (1, 1), seconds=180), "gentle", "master").result().players
    assert 2 <= slow.best_level < quick.best_level


def test_a_drill_slows_down_again_and_two_hands_are_no_answer():
    match = drill("reading", (5,))
    while not match.over:
        action = Action.RAISE if match.lanes[1].called else Action.LOWER
        match.step(Input(1, hand, action) for hand in Hand)
    assert (match.lanes[1].level, match.lanes[1].progress.done) == (1, 0)


def test_the_bag_counts_punches_that_land():
    match = drill("bag")
    wait(match, 5, (Hand.LEFT, Action.STRAIGHT))
    wait(match, 40, (Hand.LEFT, Action.STRAIGHT), (Hand.RIGHT, Action.HOOK))
    assert (match.lanes[1].progress.punches, match.lanes[1].progress.done) == (3, 2)


@pytest.mark.parametrize("name", ["mitts", "counters", "bag"])
def test_a_drill_replays_to_the_same_result(name):
    replay = played(drill(name, (3, 1), (9, 0), seconds=10), "normal", "easy").replay(Setup())
    again = read_training_replay(parse_json(replay.to_json()))
    assert again == replay
    assert again.drift(again.play()) is None
    edited = json.loads(replay.to_json())
    edited["script"]["inputs"] = edited["script"]["inputs"][:3]
    edited = read_training_replay(parse_json(json.dumps(edited)))
    assert edited.drift(edited.play())
