"""Bake the lines: python -m models.workshop.speech.bake VOICES

VOICES is Kokoro's folder of voices. It is `voices` in the model's repository, and in its makers'
npm package, kokoro-js 1.2.1.
"""

import argparse
import io
from pathlib import Path

import numpy as np
import soundfile
from scipy.signal import resample_poly

from game.audio.ducking import SPEECH_PEAK
from game.audio.lines import Announcement, recording_of
from game.storage.files import write_atomically
from models.workshop.sounds.recipes import ENCODER_MARGIN
from models.workshop.sounds.signals import RATE, Signal, filtered, panned, samples
from models.workshop.sounds.studio import amplitude, at_steady_loudness, in_room, limited
from models.workshop.speech import kokoro
from models.workshop.speech.options import add_line_options, chosen_lines
from models.workshop.speech.script import WORDS, voice_of

DECIBELS = -13
SILENCE = amplitude(-42)
MARGIN_SECONDS = 0.04
HALL_WET, HALL_SECONDS = 0.12, 0.5
OPUS_RATE, COMPRESSION = 48_000, 0.965
"""These give about 30 kbit/s."""


def finished(speech: Signal, in_hall: bool) -> Signal:
    """Return the model's speech in stereo, trimmed, and at the loudness that the game plays."""
    sound = filtered(resample_poly(speech, RATE, kokoro.RATE), "highpass", 90)
    sound = in_room(sound, HALL_WET, HALL_SECONDS) if in_hall else panned(sound)
    levels, margin = np.abs(sound).max(axis=0), samples(MARGIN_SECONDS)
    first, last = np.flatnonzero(levels > SILENCE * levels.max())[[0, -1]]
    sound = sound[:, max(0, first - margin) : last + margin]
    steps = np.arange(sound.shape[1])
    sound *= np.minimum(1, np.minimum(steps, steps[::-1]) / margin)
    return limited(at_steady_loudness(sound, DECIBELS), SPEECH_PEAK * ENCODER_MARGIN)


def encoded(sound: Signal) -> bytes:
    """Return the sound as Opus, since a Vorbis file's header alone is as big as a short line."""
    data, frames = io.BytesIO(), resample_poly(sound.T, OPUS_RATE, RATE)
    soundfile.write(data, frames, OPUS_RATE, "OPUS", format="OGG", compression_level=COMPRESSION)
    # The codec may give a peak back a quarter higher than it took it.
    peak = np.abs(soundfile.read(io.BytesIO(data.getvalue()))[0]).max()
    return data.getvalue() if peak < SPEECH_PEAK else encoded(0.95 * sound)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voices", type=Path, metavar="VOICES")
    add_line_options(parser)
    args = parser.parse_args()
    model = kokoro.Kokoro(args.voices)
    for language, line in chosen_lines(args):
        speech = model.say(WORDS[line].spelled(language), language, voice_of(line, language))
        sound = finished(speech, in_hall=isinstance(line, Announcement))
        write_atomically(path := recording_of(line, language), data := encoded(sound))
        print(f"{path}: {sound.shape[1] / RATE:.2f} s, {len(data) / 1000:.1f} kB")


if __name__ == "__main__":
    main()
