"""What really leaves OpenAL, with its own limiter off and in floats, so that overs would show."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack

import numpy as np
import pytest
import soundfile
from scipy import signal

from game.audio.catalogue import Cue, Music
from game.audio.ducking import MUSIC_UNDER_SPEECH
from game.audio.lines import Announcement, recording_of
from game.modes.boss.assets import Theme
from tests.game.audio.listening import RATE, energy, shipped
from tests.game.audio.moments import MOMENTS
from tests.game.audio.takes import REELS, SECONDS_HEARD, SECONDS_OF_MENU
from ui.phrases import Language
from ui.toolkit.resources import ROOT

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
SETTLED = 2048
"""Samples in which a sound that was stopped or covered may still be heard."""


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


def find(take, sound):
    """Where `sound` fits `take` best, and how loud it is there."""
    # Slopes weigh the highs, where sounds are least alike.
    take, sound = np.diff(take, axis=0), np.diff(sound, axis=0)
    padded = np.pad(take, ((0, len(sound)), (0, 0)))
    gains = signal.fftconvolve(padded, sound[::-1], "valid", axes=0).sum(axis=1) / energy(sound)
    # Or a tone that swells would fit best a few cycles late.
    so_far = np.cumsum(np.pad(np.sum(padded**2, axis=1), (1, 0)))
    beneath = so_far[len(sound) :] - so_far[: -len(sound)]
    start = np.argmax(gains / np.sqrt(beneath + 0.01 * energy(sound)))
    return start, gains[start]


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


@pytest.mark.parametrize("names", [*MOMENTS, *Cue, "tiger_roar"])
def test_each_event_and_cue_gives_its_own_sounds_and_no_other(takes, names):
    assert unexplained(takes[names], names.split(), SECONDS_HEARD) < 0.01


@pytest.mark.parametrize("piece", [*Music, *Theme])
def test_each_piece_of_music_plays_when_asked_for(takes, piece):
    take, opening = takes[f"music {piece}"], shipped(piece, SECONDS_HEARD)
    start, _ = find(take, opening)
    assert (
        np.abs(take[start + SETTLED :][: len(opening) - SETTLED] - opening[SETTLED:]).max() < 0.001
    )


def test_fever_music_covers_the_stages_and_gives_it_back(takes):
    take = takes["through fever"]
    stage, fever = shipped("frog", len(take) / RATE), shipped(Music.FEVER, 0.4)
    began, _ = find(take, stage[: RATE // 3])
    covered, _ = find(take, fever)
    assert np.abs(take[covered : covered + len(fever)] - fever)[SETTLED:].max() < 0.001
    end = np.flatnonzero(take.any(axis=1))[-1] - RATE // 10
    resumed = slice(end - began - RATE // 4, end - began)
    assert np.abs(take[began:][resumed] - stage[resumed]).max() < 0.001


def test_a_wrong_sound_would_be_noticed(takes):
    assert unexplained(takes["windup_left windup_right"], ["windup_left"], SECONDS_HEARD) > 0.1


def test_both_players_making_one_sound_is_no_louder_than_one(takes):
    _, gain = find(takes["windup_left windup_right"], shipped("windup_left", SECONDS_HEARD))
    assert gain == pytest.approx(1, abs=0.05)


def test_everything_at_once_over_the_music_does_not_clip(takes):
    assert 0.3 < np.abs(takes["storm"]).max() < 1
    assert find(takes["storm"], shipped("match", 0.5))[1] > 0.8


def test_the_same_storm_would_clip_if_the_mixer_let_it(takes):
    assert np.abs(takes["storm with no ceiling"]).max() > 1


@pytest.mark.parametrize(
    ("effects", "music", "effects_gain", "music_gain"),
    [(0.5, 1, 0.25, 1), (1, 0.5, 1, 0.25)],
)
def test_each_volume_turns_down_only_its_own(takes, effects, music, effects_gain, music_gain):
    take, piece = takes[f"volumes {effects} {music}"].copy(), shipped("menu", 0.2)
    start, gain = find(take, piece)
    assert gain == pytest.approx(music_gain, abs=0.03)
    take[start : start + len(piece)] -= gain * piece
    assert find(take, shipped("move", 1))[1] == pytest.approx(effects_gain, abs=0.03)


@pytest.mark.parametrize(("effects", "gain"), [(1, 1), (0.5, 0.25)])
def test_speech_follows_the_effects_volume_and_ducks_the_music_while_it_lasts(takes, effects, gain):
    take, piece = takes[f"speech {effects}"].copy(), shipped("match", 1.5)
    line, rate = soundfile.read(recording_of(Announcement.FIGHT, Language.ENGLISH))
    began, heard = find(take, line := signal.resample_poly(line, RATE, rate))
    assert heard == pytest.approx(gain, rel=0.25)
    take[began : began + len(line)] -= gain * line
    ending = piece[-RATE // 4 :]
    start, after = find(take, ending)
    during = slice(RATE // 10, RATE // 2)
    beneath = take[start + len(ending) - len(piece) :][during]
    ducking = np.sum(beneath * piece[during]) / energy(piece[during])
    assert (ducking, after) == pytest.approx((MUSIC_UNDER_SPEECH, 1), abs=0.1)


def test_speech_that_is_turned_off_leaves_the_music_alone(takes):
    assert unexplained(takes["speech 0"], ["match"], 1.5) < 1e-3


def test_speech_among_every_effect_does_not_clip(takes):
    assert 0.3 < np.abs(takes["speech in a storm"]).max() < 1


def test_a_volume_of_nought_is_silence(takes):
    assert unexplained(takes["volumes 0 1"], ["menu"], 0.2) < 1e-4


def test_volumes_out_of_range_stop_at_the_ends(takes):
    assert unexplained(takes["volumes 7 -1"], ["move"], 0.2) < 1e-4
    assert find(takes["volumes 7 -1"], shipped("move", 1))[1] == pytest.approx(1, abs=0.03)


def test_the_menus_music_replaces_another_and_plays_on_however_often_it_is_asked_for(takes):
    piece = shipped("menu", SECONDS_OF_MENU)
    start, _ = find(takes["menu"], piece)
    assert np.abs(takes["menu"][start : start + len(piece)] - piece)[SETTLED:].max() < 0.001


def test_breathing_loops_without_a_gap_until_the_fighter_recovers(takes):
    twice = np.tile(shipped("breathing"), (2, 1))[: round(1.9 * RATE)]
    start, _ = find(takes["winded"], twice)
    assert np.abs(takes["winded"][start : start + len(twice)] - twice).max() < 0.001
    assert not takes["winded"][-RATE // 4 :].any()


@pytest.mark.parametrize("name", ["paused", "paused in fever"])
def test_a_pause_hushes_breathing_and_fever(takes, name):
    assert takes[name].any()
    assert not takes[name][-RATE // 4 :].any()
