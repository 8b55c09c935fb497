"""Rests and guards, on exact joints."""

import numpy as np
import pytest

from sensors.camera.detector import PoseDetector
from sensors.camera.joints import ELBOWS, NOSE, SHOULDERS, WRISTS
from tests.support.camera import RATE
from tests.support.walking_up import ACROSS, CHIN, FOREHEAD, SIDE, WIDE, fists_up, moving, rest

SPOT = 320, 130, 75
CHEST = 0.45 + 0.55j, 0.25 + 0.3j
LOW_CHIN = 0.45 + 0.5j, 0.22 + 0.14j
CHEEK = 0.55 + 0.42j, 0.36 - 0.15j
RESTS = {"sides": SIDE, "chest": CHEST, "below the chin": LOW_CHIN, "chin": CHIN}
RAISED = ["left raise", "left lower"]


def moves(frames, guard_height=None):
    detector = PoseDetector()
    if guard_height:
        detector.set_guard_height(guard_height)
    found = detector.run((n / RATE, joints) for n, joints in enumerate(frames))
    return [f"{hand} {gesture.move}" for hand, gesture in found]


def guard(arm, other, seconds=0.6):
    return [(arm, other, 0.3), (arm, other, seconds)]


@pytest.mark.parametrize("arm", RESTS.values(), ids=RESTS)
def test_any_rest_is_no_guard_and_a_fist_lifted_from_it_to_the_head_is_one(arm):
    steps = [*rest(3, arm), *guard(FOREHEAD, arm), *rest(1, arm)]
    assert moves(moving(SPOT, steps, (arm, arm))) == RAISED


def test_someone_who_walks_in_and_takes_up_a_stance_is_not_guarding():
    assert moves(moving(SPOT, [*rest(2), (LOW_CHIN, LOW_CHIN, 0.6), *rest(5, LOW_CHIN)])) == []


def test_a_stance_that_is_taken_up_one_fist_at_a_time_is_not_left_as_a_guard():
    mouth = 0.45 + 0.5j, 0.22 - 0.02j
    assert moves(moving(SPOT, [*rest(2), *guard(mouth, SIDE, 0.2), *rest(2, mouth)])) == RAISED


def test_both_fists_that_come_down_to_the_chin_after_joining_are_at_rest():
    found = moves(moving(SPOT, [*rest(1), *fists_up(), *rest(3, CHIN)]))
    assert found == ["left raise", "right raise", "left lower", "right lower"]


@pytest.mark.parametrize("arm", [CHEEK, FOREHEAD])
@pytest.mark.parametrize("both", [False, True])
def test_a_guard_that_is_held_is_never_learnt_as_rest(arm, both):
    held = guard(arm, arm if both else CHEST, 15)
    found = moves(moving(SPOT, [*rest(1, CHEST), *held], (CHEST, CHEST)))
    assert found == ["left raise", *["right raise"] * both]


def test_a_guard_that_sags_from_the_forehead_to_the_cheek_is_still_held():
    steps = [*rest(1, CHEST), *guard(FOREHEAD, CHEST), *guard(CHEEK, CHEST, 5)]
    assert moves(moving(SPOT, steps, (CHEST, CHEST))) == ["left raise"]


def test_a_guard_stays_up_while_the_other_hand_punches():
    hook = [(CHEEK, WIDE, 0.45), (CHEEK, ACROSS, 0.2), (CHEEK, SIDE, 0.5), (CHEEK, SIDE, 1)]
    assert moves(moving(SPOT, [*rest(1), *guard(CHEEK, SIDE), *hook])) == [
        "left raise",
        "right hook",
    ]


def test_a_guard_stays_up_through_a_duck():
    frames = moving(SPOT, [*rest(1, CHEST), *guard(CHEEK, CHEST, 3)], (CHEST, CHEST))
    for joints, depth in zip(frames[-40:], np.sin(np.linspace(0, np.pi, 40)), strict=True):
        joints[SHOULDERS, 1] += 0.3 * SPOT[2] * depth
        for part in (NOSE, ELBOWS, WRISTS):
            joints[part, 1] += 0.62 * SPOT[2] * depth
    assert moves(frames) == ["left raise"]


def test_a_stored_calibration_still_lets_a_player_guard_low():
    frames = moving(SPOT, [*rest(1), *guard(LOW_CHIN, SIDE), *rest(1)])
    assert [moves(frames, height) for height in (None, -0.14, 0.2, -0.35)] == [[], [], [], RAISED]


def test_an_arm_that_goes_out_of_sight_stops_guarding():
    frames = moving(SPOT, [*rest(1), *guard(FOREHEAD, SIDE, 2)])
    for joints in frames[-15:]:
        joints[[ELBOWS.start, WRISTS.start]] = np.nan
    assert moves(frames) == RAISED


def test_an_arm_that_is_glimpsed_for_a_frame_here_and_there_does_nothing():
    rng, frames = np.random.default_rng(1), moving(SPOT, rest(20))
    for number, joints in enumerate(frames):
        joints[3:7] += np.nan if number % 3 else SPOT[2] * rng.normal((0, -0.8), 0.4, (4, 2))
    assert moves(frames) == []
