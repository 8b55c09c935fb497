"""Finishing: the room, loudness and peaks."""

from functools import cache

import numpy as np
from scipy import ndimage, signal

from models.workshop.sounds.signals import RATE, Signal, clock, filtered, noise, panned, samples

INAUDIBLE = 10 ** (-54 / 20)


def amplitude(decibels: float) -> float:
    """Return the factor by which a gain in decibels multiplies a signal."""
    return float(10 ** (decibels / 20))


def in_room(sound: Signal, wet: float, seconds: float = 0.9) -> Signal:
    """Add reverberation that dies away in `seconds`, the highs first."""
    return np.asarray(signal.fftconvolve(panned(sound), _echoes(wet, seconds), axes=-1))


@cache
def _echoes(wet: float, seconds: float) -> Signal:
    time = clock(seconds)
    bands = ((250, 1500, 1.0), (1500, 4500, 0.75), (4500, 10000, 0.4))
    echoes = np.zeros((2, len(time)))
    for side in range(2):
        for low, high, life in bands:
            echoes[side] += noise(time, low, high, side) * np.exp(-7 * time / (seconds * life))
    echoes *= np.clip((time - 0.012) / 0.01, 0, 1)
    echoes *= wet / np.abs(np.fft.rfft(echoes))[:, samples(0.01) : samples(0.08)].mean()
    echoes[:, 0] = 1
    return echoes


def loudness(sound: Signal, window: float) -> Signal:
    """Return the loudness in decibels at each sample, averaged over `window` seconds.

    It has roughly the weighting of broadcast loudness meters.
    """
    weighted = filtered(panned(sound), "highpass", 60, order=1)
    weighted += 0.58 * filtered(weighted, "highpass", 1700, order=1)
    power = ndimage.uniform_filter1d((weighted**2).sum(axis=0), samples(window), mode="constant")
    return np.asarray(10 * np.log10(np.maximum(power, 1e-12)))


def at_steady_loudness(sound: Signal, decibels: float) -> Signal:
    """Return the sound scaled to a mean loudness of `decibels`, not counting its rests."""
    levels = loudness(sound, 0.4)
    playing = levels[levels > levels.max() - 12]
    return sound * amplitude(decibels - 10 * np.log10(np.mean(10 ** (playing / 10))))


def limited(sound: Signal, peak: float) -> Signal:
    """Return the sound turned down, smoothly and ahead of time, wherever it would pass `peak`."""
    width = samples(0.004) | 1
    needed = peak / np.maximum(peak, np.abs(sound).max(axis=0))
    held = ndimage.minimum_filter1d(needed, 2 * width - 1, mode="wrap")
    return np.asarray(sound * ndimage.uniform_filter1d(held, width, mode="wrap"))


def wrapped(sound: Signal, seconds: float) -> Signal:
    """Return a loop of this length, with what rings on past its end mixed into its beginning."""
    length = samples(seconds)
    padded = np.pad(sound, ((0, 0), (0, -sound.shape[-1] % length)))
    return np.asarray(padded.reshape(2, -1, length).sum(axis=1))


def one_shot(sound: Signal, decibels: float, peak: float) -> Signal:
    """Finish an effect: bring its loudest tenth of a second to `decibels`, limited to `peak`.

    The inaudible tail is cut off.
    """
    sound = filtered(panned(sound), "highpass", 30)
    sound = limited(sound * amplitude(decibels - loudness(sound, 0.1).max()), peak)
    end = np.flatnonzero(np.abs(sound).max(axis=0) > INAUDIBLE)[-1]
    return np.asarray(sound[:, :end] * np.minimum(1, np.arange(end)[::-1] / (0.01 * RATE)))
