"""What really leaves OpenAL, with its own limiter off and in floats, so that overs would show."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack
from itertools import combinations

import numpy as np
import pytest
import soundfile
from scipy import signal

from game.audio.catalogue import NAMES, Cue, Music, file_of
from tests.game.audio.takes import MOMENTS, RATE, REELS, SECONDS_WINDED
from ui.resources import ROOT

WAVE_WRITER = """
[general]
drivers=wave
channels=stereo
sample-type=float32
frequency=44100
output-limiter=false
dither=false
[wave]
file={path}
"""
OCTAVES = 62.5 * 2.0 ** np.arange(9)


@pytest.fixture(scope="module")
def takes(tmp_path_factory):
    """Recording runs in real time, so the reels are made side by side."""
    folder = tmp_path_factory.mktemp("reels")
    recorded = {}
    with ExitStack() as stack:
        players = {}
        for reel in REELS:
            path, settings = folder / f"{reel}.wav", folder / f"{reel}.conf"
            settings.write_text(WAVE_WRITER.format(path=path.as_posix()))
            players[path] = subprocess.Popen(
                [sys.executable, "-m", "tests.game.audio.takes", reel, path],
                cwd=ROOT,
                env=os.environ | {"ALSOFT_CONF": str(settings), "ALSOFT_DRIVERS": "wave"},
                stdout=subprocess.PIPE,
            )
            stack.enter_context(players[path])
            stack.callback(players[path].kill)
        for path, player in players.items():
            marks = json.loads(player.communicate(timeout=120)[0])
            sound, _ = soundfile.read(path)
            recorded |= {name: sound[start:end] for name, (start, end) in marks.items()}
    return recorded


def shipped(name, seconds):
    return soundfile.read(file_of(name), frames=round(seconds * RATE))[0]


def find(take, sound):
    """Where `sound` fits `take` best, and how loud it is there."""
    # Slopes weigh the highs, where sounds are least alike.
    take, sound = np.diff(take, axis=0), np.diff(sound, axis=0)
    padded = np.pad(take, ((0, len(sound)), (0, 0)))
    gains = signal.correlate(padded, sound, "valid", method="fft")[:, 0] / np.sum(sound**2)
    return gains.argmax(), gains.max()


def unexplained(take, names, seconds):
    """The share of a take's first seconds that is not these files, each once at any level."""
    columns = np.zeros((len(names), len(take) + round(seconds * RATE), 2))
    for column, name in zip(columns, names, strict=True):
        sound = shipped(name, seconds)
        start, _ = find(take, sound)
        column[start : start + len(sound)] = sound
    end = min(len(take), np.flatnonzero(take.any(axis=1))[0] + round(seconds * RATE))
    basis, heard = columns[:, :end].reshape(len(names), -1).T, take[:end].ravel()
    gains = np.linalg.lstsq(basis, heard, rcond=None)[0]
    assert gains.min() > 0.4, "one of the files is not heard"
    return np.sum((heard - basis @ gains) ** 2) / np.sum(heard**2)


def spectrum(take):
    """The share of the energy in each octave."""
    power = np.sum(np.abs(np.fft.rfft(take, axis=0)) ** 2, axis=1)
    shares, _ = np.histogram(np.fft.rfftfreq(len(take), 1 / RATE), OCTAVES, weights=power)
    return shares / shares.sum()


def overlap(first, second):
    return np.minimum(spectrum(first), spectrum(second)).sum()


def decibels_to_the_left(take):
    left, right = np.sum(take**2, axis=0)
    return 10 * np.log10(left / right)


@pytest.mark.parametrize("names", [*MOMENTS, *Cue])
def test_each_event_and_cue_gives_its_own_sounds_and_no_other(takes, names):
    assert unexplained(takes[names], names.split(), SECONDS_WINDED) < 0.01


def test_every_shipped_sound_is_among_those_captured():
    assert {*" ".join(MOMENTS).split(), *Cue, *Music} == set(NAMES)


def test_a_wrong_sound_would_be_noticed(takes):
    assert unexplained(takes["windup_left windup_right"], ["windup_left"], 1) > 0.1


def test_windups_are_on_their_own_sides(takes):
    assert decibels_to_the_left(takes["windup_left"]) > 15
    assert decibels_to_the_left(takes["windup_right"]) < -15


def test_windups_differ_on_a_single_speaker_too(takes):
    assert overlap(takes["windup_left"], takes["windup_right"]) < 0.15


def test_both_players_making_one_sound_is_no_louder_than_one(takes):
    _, gain = find(takes["windup_left windup_right"], shipped("windup_left", 1))
    assert gain == pytest.approx(1, abs=0.05)


@pytest.mark.parametrize("hit", ["hit_straight", "hit_hook", "hit_uppercut", "hit_in_opening"])
def test_hit_block_and_parry_lie_in_different_octaves(takes, hit):
    for first, second in combinations([hit, "block", "parry"], 2):
        assert overlap(takes[first], takes[second]) < 0.3, (first, second)


def test_a_hit_in_an_opening_is_heavier_than_any_other(takes):
    for kind in ("straight", "hook", "uppercut"):
        assert np.sum(takes["hit_in_opening"] ** 2) > 2 * np.sum(takes[f"hit_{kind}"] ** 2)


def test_everything_at_once_over_the_music_does_not_clip(takes):
    assert 0.3 < np.abs(takes["storm"]).max() < 1
    assert find(takes["storm"], shipped("match", 1))[1] > 0.8


def test_the_same_storm_would_clip_if_the_mixer_let_it(takes):
    assert np.abs(takes["storm with no ceiling"]).max() > 1


@pytest.mark.parametrize(
    ("effects", "music", "effects_gain", "music_gain"),
    [(1, 1, 1, 1), (0.5, 1, 0.25, 1), (1, 0.5, 1, 0.25)],
)
def test_each_volume_turns_down_only_its_own(takes, effects, music, effects_gain, music_gain):
    take, piece = takes[f"volumes {effects} {music}"].copy(), shipped("match", 0.4)
    start, gain = find(take, piece)
    assert gain == pytest.approx(music_gain, abs=0.03)
    take[start : start + len(piece)] -= gain * piece
    assert find(take, shipped("move", 1))[1] == pytest.approx(effects_gain, abs=0.03)


def test_a_volume_of_nought_is_silence(takes):
    assert unexplained(takes["volumes 0 1"], ["match"], 0.4) < 1e-4
    assert unexplained(takes["volumes 1 0"], ["move"], 0.4) < 1e-4


def test_volumes_out_of_range_stop_at_the_ends(takes):
    assert unexplained(takes["volumes 7 -1"], ["move"], 0.4) < 1e-4
    assert find(takes["volumes 7 -1"], shipped("move", 1))[1] == pytest.approx(1, abs=0.03)


def test_one_piece_replaces_the_other_and_asking_again_does_not_restart_it(takes):
    start, _ = find(takes["menu"], shipped("menu", 0.5))
    heard = takes["menu"][start : start + RATE // 2]
    assert np.abs(heard - shipped("menu", 0.5)).max() < 0.001


def test_breathing_loops_without_a_gap_until_the_fighter_recovers(takes):
    twice = np.tile(shipped("breathing", 9), (2, 1))
    start, _ = find(takes["winded"], twice)
    assert np.abs(takes["winded"][start : start + len(twice)] - twice).max() < 0.001
    assert not takes["winded"][-RATE // 4 :].any()


def test_a_pause_hushes_the_breathing(takes):
    assert takes["paused"].any()
    assert not takes["paused"][-RATE // 4 :].any()
