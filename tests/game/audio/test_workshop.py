"""The shipped files, and the scripts that make them."""

from functools import cache

import numpy as np
import pytest
import soundfile

from game.audio.catalogue import FOLDER, LOOP_PEAKS, NAMES, Music, file_of
from game.audio.workshop import match_music, menu_music
from game.audio.workshop.instruments import whistle
from game.audio.workshop.recipes import render
from game.audio.workshop.score import Part, Song
from game.audio.workshop.signals import RATE

SONGS = {Music.MENU: menu_music.song, Music.MATCH: match_music.song}


@cache
def shipped(name):
    return soundfile.read(file_of(name), dtype="float32")[0]


def test_the_folder_holds_the_catalogue_and_stays_small():
    assert set(FOLDER.iterdir()) == {file_of(name) for name in NAMES}
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 1_600_000


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_heard_within_five_milliseconds(name):
    levels = np.abs(shipped(name))
    assert levels[: RATE // 200].max() > 0.1 * levels.max()


@pytest.mark.parametrize("name", [name for name in NAMES if name not in LOOP_PEAKS])
def test_an_effect_ends_without_a_click(name):
    assert np.abs(shipped(name)[-20:]).max() < 0.003


@pytest.mark.parametrize("name", LOOP_PEAKS)
def test_a_loop_keeps_under_the_peak_that_the_mixer_allows_it(name):
    assert np.abs(shipped(name)).max() <= LOOP_PEAKS[name]


@pytest.mark.parametrize("name", Music)
def test_music_loops_in_time_with_no_gap_and_no_click(name):
    song, sound = SONGS[name](), shipped(name)
    bars = len(" ".join(song.chords.values()).split())
    assert len(sound) == bars * 4 * 60 * RATE / song.tempo
    assert sound[-RATE // 50 :].std() > 0.05 * sound.std()
    assert np.abs(sound[0] - sound[-1]).max() < np.diff(sound, axis=0).std()


@pytest.mark.parametrize("name", [name for name in NAMES if not isinstance(name, Music)])
def test_a_shipped_effect_is_what_its_recipe_makes(name):
    made, sound = render(name).T, shipped(name)
    assert len(made) == pytest.approx(len(sound), abs=RATE // 100)
    length = min(len(made), len(sound))
    assert np.sum((made[:length] - sound[:length]) ** 2) < 0.15 * np.sum(made**2)


def test_a_score_plays_its_notes_and_its_chords_tones_on_their_beats():
    tune = Part(whistle, 0, {"only": "A5 1 3 Bb4 | 5 - 8 F#5"}, room=0)
    beats = Song(120, {"only": "Dm Eb7"}, [tune]).loop()[0].reshape(8, -1)
    pitches = np.abs(np.fft.rfft(beats)).argmax(axis=1) * 2
    assert pitches == pytest.approx([880, 294, 349, 466, 466, 466, 622, 740], rel=0.015)


def test_a_bar_with_a_step_missing_is_refused():
    with pytest.raises(ValueError, match="bar 2 has 3 steps"):
        Song(120, {"only": "C C"}, [Part(whistle, 0, {"only": "C5 | C5 . E5"})]).loop()
