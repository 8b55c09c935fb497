import json
import math

import numpy as np
import pytest

from sensors.motion.calibration import Calibration
from sensors.motion.calibrator import Calibrator, Hint, Step
from sensors.motion.detector import Detector
from sensors.motion.gestures import PUNCHES
from sensors.motion.lab.distortions import any_rotation
from sensors.motion.samples import SIDES, Sample
from sensors.motion.simulated import SimulatedWrist
from tests.support.wrists import perform

RATE_HZ = 50
OBEDIENT = {
    Step.ARMS_DOWN: (["hang"], ["hang"]),
    Step.GUARD: (["raise"], ["raise"]),
    Step.LEFT_PUNCHES: (["lower", *["straight"] * 3], ["lower"]),
    Step.RIGHT_PUNCHES: ([], ["straight"] * 3),
    Step.STRAIGHTS: (["straight"] * 6,) * 2,
    Step.HOOKS: (["hook"] * 6,) * 2,
    Step.UPPERCUTS: (["uppercut"] * 6,) * 2,
}


def worn(sample, matrix):
    return Sample(sample.t, *(matrix @ (sample.x, sample.y, sample.z)).tolist())


class Player:
    """Does each step's moves, left hand and right, a second after the screen asks."""

    def __init__(self, moves=None, seed=0, slots=SIDES, wearing=None, learn_kinds=False):
        self.calibrator = Calibrator(learn_kinds)
        self.moves = OBEDIENT | (moves or {})
        self.wrists = [SimulatedWrist(hand, seed + i, RATE_HZ) for i, hand in enumerate(SIDES)]
        self.slots = slots
        self.wearing = wearing or [np.eye(3)] * 2
        self.steps, self.hints = [], set()
        self.ticks = self.asked = 0

    def follow(self, seconds):
        calibrator = self.calibrator
        for _ in range(seconds * RATE_HZ):
            if [calibrator.step] != self.steps[-1:]:
                self.steps.append(calibrator.step)
                self.asked = self.ticks
            if calibrator.step is Step.DONE:
                break
            self.ticks += 1
            for i, wrist in enumerate(self.wrists):
                if self.ticks == self.asked + RATE_HZ:
                    for move in self.moves[calibrator.step][i]:
                        wrist.perform(move)
                calibrator.feed(self.slots[i], worn(wrist.next_sample(), self.wearing[i]))
            self.hints.add(calibrator.hint)
        return calibrator


def test_a_player_who_follows_the_screen_is_done_in_20_seconds_with_no_hint():
    player = Player()
    calibrator = player.follow(20)
    assert player.steps == [*calibrator.steps, Step.DONE]
    assert player.hints == {None}
    assert not calibrator.swapped
    for calibration in calibrator.calibrations.values():
        assert np.array_equal(calibration.axes, np.eye(3))
        assert 50 < calibration.guard_deg < 72
        assert calibration.examples == ()


def test_bands_worn_upside_down_on_the_wrong_wrists_are_put_right():
    wearing = [np.diag([-1.0, -1, 1]), np.diag([1.0, -1, -1])]
    calibrator = Player(slots=SIDES[::-1], wearing=wearing).follow(20)
    assert calibrator.swapped
    for hand, matrix in zip(SIDES, wearing, strict=True):
        assert np.array_equal(calibrator.calibrations[hand].axes, matrix)


@pytest.mark.parametrize("seed", range(3))
def test_a_band_at_any_angle_plays_once_calibrated(seed):
    rng = np.random.default_rng(seed)
    wearing = [any_rotation(rng) for _ in SIDES]
    calibrations = Player(seed=seed, wearing=wearing).follow(20).calibrations
    moves = [*PUNCHES, "raise", "lower"]
    for hand, matrix in zip(SIDES, wearing, strict=True):
        samples = [worn(sample, matrix) for sample in perform(*moves, hand=hand, seed=seed + 9)]
        assert [g.move for g in Detector(hand, calibrations[hand]).run(samples)] == moves


def test_the_long_round_learns_a_player_whose_hooks_and_uppercuts_are_the_other_way_round():
    moves = {Step.HOOKS: OBEDIENT[Step.UPPERCUTS], Step.UPPERCUTS: OBEDIENT[Step.HOOKS]}
    calibration = Player(moves, learn_kinds=True).follow(60).calibrations["left"]
    stored = Calibration.from_data(json.loads(json.dumps(calibration.to_data())))
    assert stored == calibration
    gestures = Detector("left", stored).run(perform(*PUNCHES, hand="left", seed=9))
    assert [gesture.move for gesture in gestures] == ["straight", "uppercut", "hook"]


@pytest.mark.parametrize(
    ("step", "moves", "hint"),
    [
        (Step.ARMS_DOWN, (["wave"] * 5, ["hang"]), Hint.HOLD_STILL),
        (Step.GUARD, (["raise"], []), Hint.HANDS_HIGHER),
        (Step.LEFT_PUNCHES, ([], []), Hint.PUNCH_HARDER),
        (Step.RIGHT_PUNCHES, (["straight"] * 3, []), Hint.OTHER_HAND),
    ],
)
def test_a_step_that_is_not_done_waits_and_says_why(step, moves, hint):
    player = Player({step: moves})
    if step is Step.ARMS_DOWN:
        player.wrists[0].perform("wave")
    while player.calibrator.step is not step:
        player.follow(1)
    calibrator = player.follow(6)
    assert (calibrator.step, calibrator.hint) == (step, hint)
    with pytest.raises(RuntimeError, match="not finished"):
        _ = calibrator.calibrations


def test_punching_with_both_hands_tells_nothing_of_which_is_left():
    player = Player({Step.LEFT_PUNCHES: (["straight"] * 3,) * 2})
    assert player.follow(15).step is Step.LEFT_PUNCHES
    assert Hint.OTHER_HAND in player.hints


def test_arms_that_were_never_down_are_asked_for_again():
    player = Player({Step.ARMS_DOWN: ([], [])})
    player.follow(5)
    player.moves = OBEDIENT
    assert player.follow(30).step is Step.DONE
    assert player.steps[:4] == [Step.ARMS_DOWN, Step.GUARD] * 2


def test_a_silent_band_or_one_that_reads_nothing_never_passes_a_step():
    for reading in (None, 0.0, math.nan):
        calibrator = Calibrator()
        for tick in range(500):
            calibrator.feed("left", Sample(tick / RATE_HZ, -1, 0, 0))
            if reading is not None:
                calibrator.feed("right", Sample(tick / RATE_HZ, reading, 0, 0))
        assert calibrator.step is Step.ARMS_DOWN
