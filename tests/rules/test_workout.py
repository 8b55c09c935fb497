import itertools
from collections import defaultdict

import pytest
from attrs import evolve

from rules.core.events import GuardBegan, Swung
from rules.core.inputs import Action, Hand, Input
from rules.core.reading import parse_json
from rules.core.setup import Setup
from rules.training.bots import PupilBot
from rules.training.config import TrainingConfig
from rules.training.drills import BEAT_TICKS, MINUTE, Drill
from rules.training.lane import Grade
from rules.training.match import Session, TrainingMatch, read_training_replay
from rules.training.routine import Combination, routine
from rules.versus.strengths import STRENGTHS
from tests.support.mashers import Masher
from tests.support.places import ROOT

YOUNG_CHILD = evolve(STRENGTHS["gentle"], reaction_ticks=28, wrong_hand=0.25)
"""As in the league of `dualfist balance`."""
FIRST_JAB = 4 * BEAT_TICKS
LEFT, RIGHT = Hand


def workout(pupils=1, delays=(0, 0)):
    return TrainingMatch(Session(Drill.WORKOUT_3, (1,) * pupils, TrainingConfig(), 1), delays)


def scripted(inputs, ticks, delay=0):
    """`inputs` are each a tick, a hand and an action."""
    match, by_tick = workout(delays=(delay, 0)), defaultdict(list)
    for tick, hand, action in inputs:
        by_tick[tick].append(Input(1, hand, action))
    for tick in range(ticks):
        match.step(by_tick[tick])
    return match.lanes[1].progress


def copied(late=0):
    for move in routine(3, 1):
        yield move.due + late, move.hand, move.action
        if move.is_guard:
            yield move.due + late + 20, move.hand, Action.LOWER


class Metronome:
    """It keeps perfect time, and never looks."""

    def inputs(self, fight):
        beat, after = divmod(fight.lanes[2].sparring.ticks, BEAT_TICKS)
        hand = (LEFT, RIGHT, LEFT, None)[beat % 4]
        return [Input(2, hand, Action.STRAIGHT)] if hand and not after else []


def test_a_young_child_who_follows_does_well_and_flailing_comes_last():
    match = workout(2).play_out([PupilBot(YOUNG_CHILD, 1, 1), Masher("punches", 22, player=2)])
    child, flailer = match.lanes.values()
    assert child.grade >= Grade.WELL_DONE
    assert (flailer.grade, flailer.progress.percent) == (Grade.LOST, 0)
    assert flailer.progress.punches > 450 > flailer.progress.strays > 200
    for each in (child.progress, flailer.progress):
        assert each.done + each.missed == len(routine(3, 1))


def test_no_other_blind_way_earns_a_star():
    match = workout(2).play_out([Masher("every key", 30), Metronome()])
    assert [lane.grade for lane in match.lanes.values()] == [Grade.LOST] * 2


@pytest.mark.parametrize(
    ("late", "hand", "expected"),
    [
        (-19, LEFT, (0, 0, 1, 1)),
        (-18, LEFT, (1, 0, 0, 0)),
        (-8, LEFT, (1, 1, 0, 0)),
        (8, LEFT, (1, 1, 0, 0)),
        (9, LEFT, (1, 0, 0, 0)),
        (19, LEFT, (0, 0, 1, 1)),
        (0, RIGHT, (0, 0, 1, 1)),
    ],
)
@pytest.mark.parametrize("delay", [0, 15])
def test_a_punch_is_judged_by_its_hand_and_time(late, hand, expected, delay):
    it = scripted([(FIRST_JAB + delay + late, hand, Action.HOOK)], FIRST_JAB + delay + 30, delay)
    assert (it.done, it.on_beat, it.missed, it.strays) == expected


@pytest.mark.parametrize(("delay", "late", "least"), [(0, 0, 100), (18, 18, 100), (0, 16, 95)])
def test_a_steady_delay_is_allowed_for_whether_or_not_it_is_declared(delay, late, least):
    progress = scripted(copied(late), MINUTE, delay)
    assert (progress.missed, progress.strays) == (0, 0)
    assert progress.percent >= least


def test_a_guard_needs_its_own_hand_alone():
    guards = sum(move.is_guard and move.due < MINUTE for move in routine(3, 1))
    assert scripted([(0, LEFT, Action.RAISE)], MINUTE).done == guards / 2 == 3
    assert scripted([(0, hand, Action.RAISE) for hand in Hand], MINUTE).done == 0


def test_shaking_out_the_arms_in_a_rest_costs_nothing():
    progress = scripted([(tick, LEFT, Action.HOOK) for tick in range(2800, MINUTE, 40)], MINUTE)
    assert (progress.punches, progress.strays) == (20, 0)


def test_the_coach_shows_every_move_as_in_a_mirror_and_arrives_on_its_beat():
    match, shown = workout(), []
    while not match.over:
        match.step()
        sparring = match.lanes[1].sparring
        for event in match.lanes[1].happened:
            if isinstance(event, Swung | GuardBegan):
                due = match.ticks - 1 + sparring.coach_windup_ticks
                shown.append((due, event.hand.other, getattr(event, "kind", Action.RAISE)))
    assert shown == [(move.due, move.hand, move.action) for move in routine(3, 1)]


@pytest.mark.parametrize("seed", range(3))
def test_a_routine_keeps_the_beat_rests_and_works_both_arms(seed):
    moves = routine(10, seed)
    assert {move.due % BEAT_TICKS for move in moves} == {0}
    assert not any(Drill.WORKOUT_10.rest_left(move.due + 48) for move in moves)
    assert moves[-1].due + 48 < 10 * MINUTE
    assert sum(move.hand is LEFT for move in moves) / len(moves) == pytest.approx(0.5, abs=0.05)
    assert len({move.combination for move in moves}) >= len(Combination) - 2
    for before, move in itertools.pairwise(moves):
        assert move.due - before.due > BEAT_TICKS or not (move.is_guard or before.is_guard)


def test_a_workout_is_stored_as_version_2():
    match, bot = workout(delays=(12, 0)), PupilBot(YOUNG_CHILD, 1, 1)
    for _ in range(400):
        match.step(bot.inputs(match.fight))
    replay = match.replay(Setup())
    assert '"version": 2' in replay.to_json()
    assert read_training_replay(parse_json(replay.to_json())) == replay


@pytest.mark.parametrize(("version", "done"), [(1, 24), (2, 20)])
def test_a_stored_workout_plays_to_its_recorded_result(version, done):
    text = (ROOT / f"tests/samples/workout_v{version}.json").read_text()
    replay = read_training_replay(parse_json(text))
    assert (replay.drift(replay.play()), replay.result.players[0].done) == (None, done)
    assert replay.to_json() == text
