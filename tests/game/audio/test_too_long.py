"""People's own sounds that last longer than the limit."""

import numpy as np
import pytest
import soundfile

from game.audio.catalogue import SHARED_NAMES, Cue, Music, file_of, peak_of
from game.audio.loading import FULL_SCALE, decode
from game.audio.own import SoundFiles

RATE = 8000


def played(home, name, seconds, level):
    tone = level * np.sin(np.arange(seconds * RATE) * 2 * np.pi * 440 / RATE)
    (home / "sounds").mkdir(parents=True, exist_ok=True)
    soundfile.write(home / "sounds" / f"{name}.wav", tone, RATE)
    files = SoundFiles(SHARED_NAMES)
    assert files.refresh(pytest.fail) == [name]
    return files


def loudest(samples, rate):
    return max(each.std() for each in np.array_split(samples, round(10 * len(samples) / rate)))


@pytest.mark.parametrize("level", [0.99, 0.15])
def test_an_effect_is_faded_out_and_made_as_loud_as_ours(home, level):
    files = played(home, Cue.WIN, 9, level)
    samples, rate = decode(files[Cue.WIN].path)
    assert len(samples) == 6 * rate
    ours = loudest(*decode(file_of(Cue.WIN)))
    assert samples[: 4 * rate].std() == pytest.approx(ours, rel=0.05)
    assert samples[5 * rate :].std() < ours / 5
    assert np.abs(samples[-rate // 100 :]).max() < 5


def test_music_stays_within_the_room_that_the_mixer_keeps_for_it(home):
    files = played(home, Music.MATCH, 301, 0.99)
    samples, rate = decode(files[Music.MATCH].path)
    assert len(samples) == 300 * rate
    assert 0.05 < samples.max() / FULL_SCALE <= peak_of(Music.MATCH)


def test_the_file_is_left_as_it_was_and_its_copy_is_cleared_away(home):
    files = played(home, Cue.WIN, 9, 0.5)
    copy = files[Cue.WIN].path
    assert soundfile.info(home / "sounds" / "win.wav").duration == 9
    (home / "sounds" / "win.wav").unlink()
    assert [files.refresh(pytest.fail) for _ in range(2)] == [[], [Cue.WIN]]
    assert not copy.parent.exists()
