"""Check that Whisper hears each line over the game's music: python -m models.workshop.speech.check

Each line is mixed as in a video, with music as loud as effects, and with any cue that comes with
it. The recogniser is told the language and nothing else. It exits 1 if a line is misheard.
"""

import argparse
import re
import sys
from functools import cache, partial

from opencc import OpenCC
from pypinyin import Style, lazy_pinyin
from scipy.signal import resample_poly
from transformers import pipeline

from game.audio.catalogue import SHARED_NAMES, Cue, Music
from game.audio.lines import CUE_LEAD_TICKS, LINES, Announcement, Line, recording_of
from game.audio.soundtrack import RATE, Samples, Soundtrack
from models.workshop.speech.options import add_line_options, chosen_lines
from models.workshop.speech.script import WORDS
from rules.core.numbers import TICKS_PER_SECOND
from ui.phrases import Language

WHISPER_RATE = 16_000
WHISPERS = {
    Language.ENGLISH: ("openai/whisper-base", "en"),
    Language.CHINESE: ("openai/whisper-small", "zh"),
}
"""The smallest model that is good enough for each language, and its name for the language."""
MOST_TOKENS = 40
LEAD_SECONDS, STEP_SECONDS = 0.7, 0.05
AFTER = CUE_LEAD_TICKS / TICKS_PER_SECOND
CUES: dict[Line, tuple[Cue, float]] = {
    Announcement.READY: (Cue.READY, 0),
    Announcement.FIGHT: (Cue.FIGHT, 0),
    Announcement.GO: (Cue.GO, 0),
    Announcement.KNOCKOUT: (Cue.KO, AFTER),
    Announcement.TIME_UP: (Cue.TIME_UP, AFTER),
    Announcement.GOOD_TRY: (Cue.LOSE, AFTER),
    Announcement.DRAW: (Cue.LOSE, AFTER),
} | dict.fromkeys(
    (Announcement.PINK_WINS, Announcement.BLUE_WINS, Announcement.YOU_WIN, Announcement.WELL_DONE),
    (Cue.WIN, AFTER),
)
"""The cue that a line is said over, and the fewest seconds by which any mode plays it first."""
DIGITS = {
    Language.ENGLISH: {"1": "one", "2": "two"},
    Language.CHINESE: {"1": "一", "2": "二"},
}
simplified = OpenCC("t2s").convert
recogniser = cache(partial(pipeline, "automatic-speech-recognition"))


def in_the_mix(line: Line, language: Language) -> Samples:
    """Return the line over a stretch of the match's music, which differs from line to line."""
    track = Soundtrack(SHARED_NAMES)
    track.loop(Music.MATCH, True, seconds=1.7 * LINES.index(line))
    if line in CUES:
        cue, earlier = CUES[line]
        track.seconds = LEAD_SECONDS - earlier
        track.start([(cue, 0)])
    track.seconds = LEAD_SECONDS
    track.speak(recording_of(line, language))
    while track.speaking:
        track.seconds += STEP_SECONDS
    track.seconds += LEAD_SECONDS
    return track.mix()


def transcribe(sound: Samples, language: Language) -> str:
    """Return the words that Whisper hears in the sound."""
    model, code = WHISPERS[language]
    options = {"language": code, "max_new_tokens": MOST_TOKENS, "num_beams": 1}
    mono = resample_poly(sound.mean(axis=1), WHISPER_RATE, RATE)
    return str(recogniser(model)(mono, generate_kwargs=options)["text"])


def as_heard(words: str, language: Language) -> str:
    """Return the words without what cannot be heard. Chinese becomes its syllables and tones."""
    words = re.sub(r"\W", "", words.lower()).translate(str.maketrans(DIGITS[language]))
    return " ".join(lazy_pinyin(simplified(words), Style.TONE3))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_line_options(parser)
    args = parser.parse_args()
    chosen, misheard = chosen_lines(args), 0
    for language, line in chosen:
        heard, words = (
            transcribe(in_the_mix(line, language), language),
            WORDS[line].spelled(language),
        )
        if as_heard(heard, language) != as_heard(words, language):
            misheard += 1
            print(f"{language} {line}: {words} was heard as {heard}", flush=True)
    print(f"{len(chosen) - misheard} of {len(chosen)} lines were heard word for word")
    sys.exit(bool(misheard))


if __name__ == "__main__":
    main()
