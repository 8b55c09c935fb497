"""The recordings of the lines, and when they are said."""

from itertools import pairwise, product
from random import Random

import numpy as np
import pytest

from game.audio.catalogue import SHARED_NAMES, Music
from game.audio.ducking import MUSIC_UNDER_SPEECH, SPEECH_PEAK
from game.audio.lines import FOLDER, LINES, Announcement, Explanation, Prompt, recording_of
from game.audio.loading import FULL_SCALE, decode
from game.audio.sound import Sound
from game.audio.soundtrack import RATE, Soundtrack
from game.audio.spoken_phrases import line_for
from models.workshop.speech.script import WORDS
from tests.game.audio.listening import shipped
from ui.phrases import Language, camera

STEP_TICKS = 3


def follow(*wanted, language=Language.ENGLISH, music=None):
    """The soundtrack of wanting each line for its number of seconds, in turn."""
    track = Soundtrack(SHARED_NAMES)
    sound = Sound(soundtrack=track)
    sound.music(music)
    for line, seconds in wanted:
        for _ in range(round(seconds * 60 / STEP_TICKS)):
            sound.speech(line, language, STEP_TICKS)
            track.seconds += STEP_TICKS / 60
    return track


def said(track):
    return [each.recording.stem for each in track.speeches]


def starts(track):
    return [each.start / RATE for each in track.speeches]


def is_whole(speech):
    samples, rate = decode(speech.recording)
    return len(speech.samples) / RATE == pytest.approx(len(samples) / rate, abs=0.01)


def test_the_folder_holds_each_line_in_each_language_and_stays_small():
    files = sorted(FOLDER.glob("*/*"))
    assert files == sorted(recording_of(*each) for each in product(LINES, Language))
    assert set(WORDS) == set(LINES)
    assert sum(path.stat().st_size for path in files) < 1_000_000


def test_every_line_is_short_starts_at_once_and_keeps_under_the_peak_allowed_it():
    for line, language in product(LINES, Language):
        samples, rate = decode(recording_of(line, language))
        levels = np.abs(samples / FULL_SCALE)
        assert 0.3 < levels.max() <= SPEECH_PEAK, (line, language)
        assert levels[: rate // 5].max() > 0.05, (line, language)
        assert len(levels) / rate < (5 if isinstance(line, Explanation) else 2.5), (line, language)


def test_an_announcement_is_said_once_at_once_and_to_its_end():
    track = follow((Announcement.READY, 0.05), (None, 2), (Announcement.FIGHT, 30))
    assert (said(track), starts(track)) == (["ready", "fight"], pytest.approx([0, 2.05], abs=0.01))
    assert all(map(is_whole, track.speeches))


def test_an_announcement_waits_for_another_and_interrupts_the_coach():
    track = follow((Prompt.STEP_IN, 0.6), (Announcement.READY, 0.1), (Announcement.FIGHT, 2))
    assert said(track) == ["step_in", "ready", "fight"]
    assert list(map(is_whole, track.speeches)) == [False, True, True]


def test_a_line_whose_moment_passes_while_it_waits_is_dropped():
    track = follow((Announcement.PINK_IS_CHAMPION, 0.1), (Prompt.STEP_BACK, 0.6), (None, 5))
    assert said(track) == ["pink_is_champion"]


def test_a_flicker_says_nothing():
    assert said(follow(*[(Prompt.STEP_BACK, 0.2), (None, 0.1)] * 20)) == []


def test_a_prompt_that_is_ignored_is_repeated_once():
    assert starts(follow((Prompt.STEP_IN, 300))) == pytest.approx([0.4, 10.4], abs=0.11)


def test_a_prompt_that_keeps_coming_back_is_said_less_and_less_until_it_has_been_away():
    recurring = [(Prompt.STEP_BACK, 1), (None, 1)]
    track = follow(*recurring * 60, (None, 61), *recurring * 3)
    *gaps, _, afresh = np.diff(starts(track))
    assert gaps == pytest.approx([4, 6, 12, 24, 48], abs=0.5)
    assert afresh == pytest.approx(4, abs=0.5)


def test_an_explanation_stops_with_its_page_and_is_given_again_on_coming_back():
    track = follow((Explanation.GUARD, 1), (None, 0.1), (Explanation.GUARD, 40))
    assert list(map(is_whole, track.speeches)) == [False, True]


def test_no_two_lines_ever_overlap():
    dice = Random(1)
    track = follow(*((dice.choice([*LINES, None]), dice.uniform(0, 1.2)) for _ in range(50)))
    assert len(track.speeches) > 10
    assert all(first.end <= second.start for first, second in pairwise(track.speeches))


@pytest.mark.parametrize("language", Language)
def test_a_soundtrack_holds_the_line_in_its_language_over_ducked_music(language):
    track = follow((Announcement.FIGHT, 2), language=language, music=Music.MATCH)
    mixed, music, (speech,) = track.mix(), shipped(Music.MATCH, 2), track.speeches
    assert speech.recording.parent.name == language
    during = speech.samples + MUSIC_UNDER_SPEECH * music[: speech.end]
    assert np.abs(mixed[: speech.end] - during).max() < 0.001
    assert np.abs(mixed - music)[-RATE // 2 :].max() < 0.001


def test_a_phrase_keeps_its_line_inside_another():
    notice = camera.TO_PLAYER.filled(2, camera.STEP_BACK)
    assert line_for("Mia", None, camera.CAMERA, notice, camera.STEP_IN) is Prompt.STEP_BACK
    assert line_for(camera.CAMERA) is None
