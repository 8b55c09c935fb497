"""Ways to measure a sound."""

from functools import cache

import numpy as np
import soundfile

from game.audio.catalogue import file_of

RATE = 44100
OCTAVES = 62.5 * 2.0 ** np.arange(9)


@cache
def shipped(name, seconds=None):
    frames = -1 if seconds is None else round(seconds * RATE)
    return soundfile.read(file_of(name), frames, dtype="float32")[0]


def spectrum(sound, edges=OCTAVES):
    """The share of the energy in each band."""
    length = 1 << len(sound).bit_length()
    power = np.sum(np.abs(np.fft.rfft(sound, length, axis=0)) ** 2, axis=1)
    shares, _ = np.histogram(np.fft.rfftfreq(length, 1 / RATE), edges, weights=power)
    return shares / shares.sum()


def overlap(first, second):
    return np.minimum(spectrum(first), spectrum(second)).sum()


def mean_octave(sound):
    return spectrum(sound) @ np.arange(len(OCTAVES) - 1)


def energy(sound):
    return np.sum(sound**2)


def decibels_to_the_left(sound):
    left, right = np.sum(sound**2, axis=0)
    return 10 * np.log10(left / right)
