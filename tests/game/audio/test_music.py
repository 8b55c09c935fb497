from itertools import combinations

import numpy as np
import pytest

from game.audio.catalogue import Music, peak_of
from game.modes.boss.assets import Theme
from game.modes.boss.roster_files import built_in_roster
from models.workshop.sounds.instruments import whistle
from models.workshop.sounds.recipes import SONGS
from models.workshop.sounds.score import Part, Song
from rules.boss.definition import BODIES
from rules.core.numbers import TICKS_PER_SECOND
from tests.game.audio.listening import RATE, shipped


def song(name):
    return SONGS[name][0]()


def bars(text):
    return {tuple(bar.split()) for bar in text.split("|")}


@pytest.mark.parametrize("name", [*Music, *Theme])
def test_music_loops_in_time_with_no_gap_and_no_click(name):
    score, sound = song(name), shipped(name)
    assert len(sound) == len(" ".join(score.chords.values()).split()) * 240 * RATE / score.tempo
    assert sound[-RATE // 50 :].std() > 0.05 * sound.std()
    assert np.abs(sound[0] - sound[-1]).max() < np.diff(sound, axis=0).std()
    assert np.abs(sound).max() <= peak_of(name)


def test_each_body_has_its_own_tempo_key_tune_and_lead():
    for pair in combinations([song(body) for body in BODIES], 2):
        tempos = sorted(each.tempo for each in pair)
        assert tempos[1] > 1.08 * tempos[0]
        homes = {next(iter(each.chords.values())).split()[0].rstrip("m7") for each in pair}
        assert len(homes) == 2
        first, second = (each.parts[0] for each in pair)
        assert first.voice is not second.voice
        assert not bars("|".join(first.sections.values())) & bars(
            "|".join(second.sections.values())
        )


def test_fevers_music_lasts_as_long_as_fever():
    seconds = built_in_roster().config.fever_ticks / TICKS_PER_SECOND
    assert len(shipped(Music.FEVER)) == seconds * RATE


def test_a_score_plays_its_notes_and_its_chords_tones_on_their_beats():
    tune = Part(whistle, 0, {"only": "A5 1 3 Bb4 | 5 - 8 F#5"}, room=0)
    beats = Song(120, {"only": "Dm Eb7"}, [tune]).loop()[0].reshape(8, -1)
    pitches = np.abs(np.fft.rfft(beats)).argmax(axis=1) * 2
    assert pitches == pytest.approx([880, 294, 349, 466, 466, 466, 622, 740], rel=0.015)


def test_a_bar_with_a_step_missing_is_refused():
    with pytest.raises(ValueError, match="bar 2 has 3 steps"):
        Song(120, {"only": "C C"}, [Part(whistle, 0, {"only": "C5 | C5 . E5"})]).loop()
