import math
from functools import partial
from itertools import count, islice

import numpy as np
import pytest
from attrs import evolve

from sensors.motion.calibration import Calibration
from sensors.motion.detector import Detector
from sensors.motion.gestures import PUNCHES, Move
from sensors.motion.lab.distortions import clipped, filtered, resampled, rotation, without_gyroscope
from sensors.motion.lab.handling import handled
from sensors.motion.lab.scenes import DOUBLE, scene
from sensors.motion.lab.scoring import score, total
from sensors.motion.model import shipped_model
from sensors.motion.samples import SIDES, Sample, from_rows
from tests.support import wrists

BOUT = [*PUNCHES, "raise", "lower", "hook", "straight"]


@pytest.fixture(params=[True, False], ids=["gyroscope", "accelerometer"])
def perform(request):
    return partial(wrists.perform, gyroscope=request.param)


def moves(samples, hand="right", calibration=None):
    return [gesture.move for gesture in Detector(hand, calibration).run(samples)]


def punches(samples, hand="right", calibration=None):
    return [move for move in moves(samples, hand, calibration) if move in PUNCHES]


def stream(samples):
    detector = Detector("right")
    return [gesture for sample in samples for gesture in detector.feed(sample)]


@pytest.mark.parametrize("hand", SIDES)
@pytest.mark.parametrize("rate_hz", [25, 50, 104, 200])
def test_each_move_is_one_gesture_of_its_kind_at_any_rate(perform, hand, rate_hz):
    assert moves(perform(*BOUT, hand=hand, rate_hz=rate_hz), hand) == BOUT


@pytest.mark.parametrize("hand", SIDES)
def test_the_hand_need_not_be_given(perform, hand):
    assert moves(perform(*BOUT, hand=hand), hand=None) == BOUT


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "move",
    [
        "pull_back",
        "raise",
        "hang",
        "wave",
        "clap",
        "walk",
        "jog",
        "bounce",
        "reach",
        "fidget",
        "sweep",
        "cheer",
    ],
)
def test_everyday_motion_is_no_punch(perform, move, seed):
    assert punches(perform(move, "lower", move, seed=seed)) == []


@pytest.mark.parametrize("seed", range(3))
def test_each_swing_of_fast_flailing_is_a_punch(perform, seed):
    assert len(punches(perform("flail", seed=seed))) == 6


def test_a_band_that_clips_at_4_g_still_plays(
    perform,
):
    samples = [
        evolve(s, **{a: max(-4, min(4, getattr(s, a))) for a in "xyz"}) for s in perform(*BOUT)
    ]
    assert moves(samples) == BOUT


def test_calibrating_to_soft_punches_makes_no_punch_of_a_walk_or_a_guard(
    perform,
):
    samples = perform("walk", "raise", "lower", "hang", "straight")
    assert len(punches(samples, calibration=Calibration(strength_g=1))) == 1


def test_cutting_a_recording_short_changes_only_a_kind_still_open(
    perform,
):
    samples = perform("hook", "raise", "flail", rate_hz=50)
    whole = Detector("right").run(samples)
    for cut in range(20, len(samples), 11):
        end = samples[cut - 1].t
        part = Detector("right").run(samples[:cut])
        assert [g.t for g in part] == [g.t for g in whole if g.t <= end]
        assert all(a == b or a.t > end - 0.2 for a, b in zip(part, whole, strict=False))


@pytest.mark.parametrize("rate_hz", [25, 104])
def test_a_correction_changes_the_kind_and_comes_within_200_ms(rate_hz):
    # With no gyroscope, loose punches are hard to tell apart and are often corrected.
    loose = resampled(scene(PUNCHES * 8, np.random.default_rng(0)), rate_hz)
    samples = from_rows(loose.rows[:, :4])
    gestures = [gesture for gesture in stream(samples) if gesture.move in PUNCHES]
    corrected = [(gestures[i - 1], g) for i, g in enumerate(gestures) if g.correction]
    assert corrected
    for swing, correction in corrected:
        assert correction.move is not swing.move
        assert 0 < correction.t - swing.t < 0.2


def test_doubled_and_impossible_samples_are_ignored(
    perform,
):
    samples = perform(*BOUT)
    noisy = [
        extra
        for s in samples
        for extra in (s, s, evolve(s, x=math.nan), evolve(s, t=math.inf), evolve(s, y=1e9))
    ]
    assert stream(noisy) == stream(samples)


@pytest.mark.parametrize("jump_s", [0.5, 1e9, -5])
def test_a_gap_between_two_postures_is_no_punch(jump_s):
    up = [Sample(i / 100, 1, 0, 0) for i in range(100)]
    down = [Sample(1 + jump_s + i / 100, -1, 0, 0) for i in range(100)]
    assert moves(up + down) == [Move.RAISE, Move.LOWER]


@pytest.mark.parametrize("rate_hz", [50, 104])
@pytest.mark.parametrize("spike", [(-16, 0, 0), (16, 0, 0), (0, 16, -16), (-8, 8, 8), (0, 0, 0)])
def test_one_garbled_sample_is_no_punch(perform, spike, rate_hz):
    samples = perform("lower", rate_hz=rate_hz)
    samples[-20] = Sample(samples[-20].t, *spike, samples[-20].rotation)
    assert moves(samples) == []


@pytest.mark.parametrize("degrees", [45, 90, 180, 270])
def test_the_roll_of_the_fist_changes_no_kind(perform, degrees):
    samples = perform(*BOUT)
    axes = rotation(np.array([1.0, 0, 0]), degrees).tolist()
    assert moves([sample.turned(axes) for sample in samples]) == moves(samples) == BOUT


def test_a_gyroscope_that_comes_and_goes_loses_no_later_punch():
    samples = wrists.perform(*PUNCHES)
    assert punches([evolve(s, rotation=None) if 0.2 < s.t < 0.4 else s for s in samples]) == [
        *PUNCHES
    ]


@pytest.mark.parametrize("kind", PUNCHES)
def test_loose_punches_on_a_bag_are_counted_once_and_named_at_25_hz(kind):
    rng = np.random.default_rng(1)
    takes = (resampled(clipped(scene([kind] * 4, rng, bag=True), 8), 25) for _ in range(10))
    result = total(score(take, shipped_model()) for take in takes)
    assert abs(result.miscount) <= 0.075
    assert result.named_rightly(kind) >= 0.85


def pulses(*bumps, seconds):
    """A level forearm at 25 Hz, pushed along itself by bumps of (time, g, width in seconds)."""
    times = np.arange(0, seconds, 0.04)
    along = sum(g * np.exp(-0.5 * ((times - at) / width) ** 2) for at, g, width in bumps)
    return from_rows(np.column_stack([times, 0.3 + along, 0 * times, 0.95 + 0 * times]))


def jab(at, g):
    return (at - 0.13, g / 2, 0.05), (at, -g, 0.03)


def home(at, g):
    """The fist is snatched back after arriving `at`, stops hard, and rocks back a little."""
    return (at + 0.08, -g / 4, 0.04), (at + 0.26, 0.6 * g, 0.06), (at + 0.39, -0.12 * g, 0.04)


@pytest.mark.parametrize("g", [6, 9, 12])
def test_a_hard_punch_that_snaps_home_is_one_punch_and_a_double_jab_is_two(g):
    assert len(punches(pulses(*jab(1, g), *home(1, g), seconds=2))) == 1
    again = (1.1, -0.4 * g, 0.04), (1.2, 0.4 * g, 0.04), *jab(1.38, g)
    assert len(punches(pulses(*jab(1, g), *again, *home(1.38, g), seconds=2.5))) == 2


def test_a_twitch_is_a_punch_from_a_soft_arm_but_not_soon_after_a_hard_punch():
    hard = *jab(1, 12), *home(1, 12)

    def twitch(at):
        return (at - 0.15, 1.3, 0.06), (at, -1.6, 0.05)

    assert len(punches(pulses(*twitch(3), seconds=4))) == 1
    assert len(punches(pulses(*hard, *twitch(3), seconds=4))) == 1
    assert len(punches(pulses(*hard, *twitch(30), seconds=31))) == 2


@pytest.mark.parametrize("sampled", [resampled, filtered])
def test_hard_double_jabs_on_a_bag_are_counted_at_25_hz(sampled):
    rng = np.random.default_rng(2)
    scenes = (scene([DOUBLE], rng, bag=True, hard=True) for _ in count())
    hard = (take for take in scenes if take.between(0, take.arrivals[0]).rows[:, 1].max() > 2.5)
    takes = (sampled(clipped(take, 16), 25) for take in islice(hard, 40))
    result = total(score(take, shipped_model()) for take in takes)
    assert result.found >= 0.95
    assert result.false <= 1


@pytest.mark.parametrize("sensed", [lambda take: take, without_gyroscope], ids=["with", "without"])
def test_handling_a_band_is_seldom_a_punch_with_a_gyroscope_or_without(sensed):
    rng = np.random.default_rng(0)
    takes = (sensed(resampled(handled(rng), 25)) for _ in range(20))
    assert total(score(take, shipped_model()) for take in takes).false <= 3
