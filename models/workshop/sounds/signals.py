"""Oscillators, noise, envelopes and filters. Times are in seconds and frequencies in hertz."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 44100
HIGHEST_PARTIAL = 15000
HIGHEST_VOICED = 4000
MOST_HARMONICS = 48

Signal = NDArray[np.float64]
"""Mono is a row of samples. Stereo is two such rows, left first."""
Curve = Signal | float


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """Return the time of each sample in a sound that lasts this long."""
    return np.arange(samples(seconds)) / RATE


def line(time: Signal, *points: tuple[float, float]) -> Signal:
    """Return a curve of straight lines through points of (seconds, value)."""
    seconds, values = zip(*points, strict=True)
    return np.asarray(np.interp(time, seconds, values))


def decay(time: Signal, seconds: float, attack: float = 0.001) -> Signal:
    """Return an envelope that falls to 1/e in `seconds`, and is silent by the end of `time`."""
    return np.exp(-time / seconds) * gate(time, attack, time[-1] / 4)


def gate(time: Signal, attack: float, release: float) -> Signal:
    """Return an envelope that fades in over `attack` seconds, and out over the last `release`."""
    return np.asarray(np.minimum(1, time / attack) * np.minimum(1, (time[-1] - time) / release))


def glide(time: Signal, start: float, end: float, seconds: float) -> Signal:
    """Return a pitch that settles from `start` to `end`, with the time constant `seconds`."""
    return np.asarray(end * (start / end) ** np.exp(-time / seconds))


def vibrato(time: Signal, depth: float, speed: float = 5.5, delay: float = 0.2) -> Signal:
    """Return a factor for a pitch that wavers by `depth` at `speed` Hz, growing until `delay`."""
    return 1 + depth * line(time, (0, 0), (delay, 1)) ** 2 * sine(time, speed)


def phase(time: Signal, pitch: Curve) -> Signal:
    """Return the phase in radians, at each sample, of an oscillator that follows `pitch`."""
    steps = np.broadcast_to(pitch, time.shape)
    return np.asarray(2 * np.pi / RATE * (np.cumsum(steps) - steps[0]))


def sine(time: Signal, pitch: Curve) -> Signal:
    return np.sin(phase(time, pitch))


def harmonics(time: Signal, pitch: Curve, weight: Callable[[int], float], cutoff: Curve) -> Signal:
    """Return a tone whose nth harmonic has the level `weight(n)`.

    It is a sum of sines, so it cannot alias. `cutoff` rolls it off like a two-pole filter.
    """
    turns = phase(time, pitch)
    step, dulling = 2 * np.cos(turns), (pitch / cutoff) ** 4
    total, below, wave = np.zeros_like(time), np.zeros_like(time), np.sin(turns)
    for number in range(1, min(MOST_HARMONICS, int(HIGHEST_PARTIAL / np.max(pitch))) + 1):
        total += weight(number) * wave / np.sqrt(1 + number**4 * dulling)
        # Each harmonic follows from the two below it, which is far quicker than another sine.
        below, wave = wave, step * wave - below
    return total


def saw(time: Signal, pitch: Curve, cutoff: Curve) -> Signal:
    return harmonics(time, pitch, lambda number: 1 / number, cutoff)


def square(time: Signal, pitch: Curve, cutoff: Curve) -> Signal:
    return harmonics(time, pitch, lambda number: number % 2 / number, cutoff)


def throat(time: Signal, pitch: Curve, formants: Sequence[Curve]) -> Signal:
    """Return a buzz shaped by a mouth's `formants`, lowest and loudest first. It peaks near 1."""
    turns = phase(time, pitch)
    total = np.zeros_like(time)
    for number in range(1, int(HIGHEST_VOICED / np.mean(pitch)) + 2):
        weight = sum(
            0.6**order / (1 + (5 * (number * pitch / formant - 1)) ** 2)
            for order, formant in enumerate(formants)
        )
        # Harmonics in step would add up to spikes, and leave no room to be loud.
        total += (weight + 0.15 / number) * np.sin(number * turns + 0.3 * number**2)
    return _levelled(total)


def modes(time: Signal, pitch: float, partials: Iterable[tuple[float, float, float]]) -> Signal:
    """Return the ring of a struck object.

    Each partial is a ratio to `pitch`, a level and a decay time.
    """
    total = np.zeros_like(time)
    for ratio, level, seconds in partials:
        if pitch * ratio < HIGHEST_PARTIAL:
            total += level * sine(time, pitch * ratio) * decay(time, seconds)
    return total


def noise(time: Signal, low: float, high: float, seed: int = 0) -> Signal:
    """Return a band of noise that peaks near 1. The same arguments give the same samples."""
    white = np.random.default_rng([seed, round(low), round(high)]).standard_normal(len(time))
    return _levelled(filtered(white, "bandpass", (low, high)))


def wind(time: Signal, centre: Signal, octaves: float, seed: int = 0) -> Signal:
    """Return noise in a band `octaves` wide, which follows the frequency `centre`."""
    white = np.random.default_rng(seed).standard_normal(len(time))
    transform = signal.ShortTimeFFT(signal.windows.hann(512, sym=False), 128, RATE)
    centres = np.interp(transform.t(len(time)), time, centre)
    distance = np.log2(np.maximum(transform.f, 1)[:, None] / centres) / octaves
    band = np.exp(-2 * distance**2) / np.sqrt(centres)
    return _levelled(transform.istft(transform.stft(white) * band, k1=len(time)))


def filtered(sound: Signal, kind: str, edges: float | Sequence[float], order: int = 2) -> Signal:
    """Return the sound through a Butterworth filter of a `kind` such as "lowpass"."""
    sections = signal.butter(order, edges, kind, fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(sections, sound))


def driven(sound: Signal, drive: float) -> Signal:
    """Return the sound softly saturated, at four times the rate so that it does not alias."""
    fine = signal.resample_poly(sound, 4, 1, axis=-1)
    return np.asarray(signal.resample_poly(np.tanh(drive * fine), 1, 4, axis=-1))


def panned(sound: Signal, position: Curve = 0.0) -> Signal:
    """Place a mono sound in stereo, from -1 (left) to 1 (right). Stereo is returned unchanged."""
    if sound.ndim == 2:
        return sound
    angle = (position + 1) * np.pi / 4
    return np.stack([sound * np.cos(angle), sound * np.sin(angle)])


def layered(*layers: tuple[float, Signal]) -> Signal:
    """Mix sounds, each from its own starting time, into stereo."""
    total = np.zeros((2, max(samples(start) + sound.shape[-1] for start, sound in layers)))
    for start, sound in layers:
        total[:, samples(start) : samples(start) + sound.shape[-1]] += panned(sound)
    return total


def _levelled(sound: Signal) -> Signal:
    return np.asarray(sound / (3 * sound.std()))
