"""Pitched instruments. Each plays one note, given its pitch and how long it is held."""

from collections.abc import Callable

import numpy as np

from models.workshop.sounds.signals import (
    Signal,
    clock,
    decay,
    driven,
    gate,
    glide,
    harmonics,
    line,
    modes,
    noise,
    panned,
    phase,
    saw,
    sine,
    square,
    vibrato,
)

Instrument = Callable[[float, float], Signal]


def brass(pitch: float, held: float) -> Signal:
    """Play a note on three horns, slightly apart, that scoop into it and brighten."""
    time = clock(held + 0.05)
    bent = glide(time, pitch * 0.97, pitch, 0.018) * vibrato(time, 0.006, delay=0.35)
    cutoff = (pitch + 500) * line(time, (0, 1.2), (0.03, 4.2), (0.2, 2.6))
    level = gate(time, 0.008, 0.07) * line(time, (0.04, 1), (0.2, 0.75))
    players = ((1, 0, 0.5), (0.9955, -0.7, 0.25), (1.004, 0.7, 0.25))
    voices = [panned(saw(time, bent * tune, cutoff) * loud, side) for tune, side, loud in players]
    return np.asarray(sum(voices) * level)


def reed(pitch: float, held: float) -> Signal:
    """Play a note as the narrow pulse of an old console, with its edges rounded."""
    time = clock(held + 0.02)
    bent = pitch * vibrato(time, 0.009, 6, 0.3)
    wave = harmonics(time, bent, lambda number: np.sin(number * np.pi * 0.3) / number, 3800)
    return wave * gate(time, 0.004, 0.05) * line(time, (0, 1), (0.15, 0.7))


def whistle(pitch: float, held: float) -> Signal:
    time = clock(held + 0.03)
    bent = glide(time, pitch * 0.94, pitch, 0.025) * vibrato(time, 0.011, delay=0.3)
    breath = 0.05 * noise(time, pitch, pitch * 4)
    tone = sine(time, bent) + 0.2 * sine(time, 2 * bent) + 0.08 * sine(time, 3 * bent)
    return (tone + breath) * gate(time, 0.02, 0.07)


def marimba(pitch: float, held: float) -> Signal:
    time = clock(held + 0.35)
    bar = modes(time, pitch, [(1, 1, 0.14), (4, 0.4, 0.04), (9.9, 0.12, 0.012)])
    return bar + 0.15 * noise(time, 800, 3500) * decay(time, 0.004)


def steel_pan(pitch: float, held: float) -> Signal:
    time = clock(held + 0.45)
    dent = modes(
        time, pitch, [(1, 1, 0.22), (3.01, 0.25, 0.09), (4.02, 0.14, 0.06), (5.4, 0.06, 0.02)]
    )
    # A pan's octave swells just after the stroke.
    return dent + 0.7 * sine(time, pitch * 2.003) * decay(time, 0.16, attack=0.025)


def chime(pitch: float, held: float) -> Signal:
    time = clock(held + 0.6)
    return modes(time, pitch, [(1, 1, 0.24), (2.76, 0.25, 0.08), (5.4, 0.1, 0.03)])


def keys(pitch: float, held: float) -> Signal:
    """Play a note on an electric piano: a sine whose phase a second sine bends, less and less."""
    time = clock(held + 0.05)
    turns = phase(time, pitch)
    tone = np.sin(turns + (0.6 + 1.8 * np.exp(-time / 0.09)) * np.sin(turns))
    return (tone + 0.1 * sine(time, pitch * 7) * decay(time, 0.02)) * decay(time, 0.5, 0.002)


def pluck(pitch: float, held: float) -> Signal:
    time = clock(held + 0.06)
    return saw(time, pitch, glide(time, 6000, pitch * 2.5, 0.06)) * decay(time, 0.14, 0.002)


def strings(pitch: float, held: float) -> Signal:
    time = clock(held + 0.15)
    sides = [
        saw(time, pitch * tune, 2200) + saw(time, pitch / tune, 1500) for tune in (1.003, 1.005)
    ]
    return np.stack(sides) * gate(time, 0.08, 0.2)


def bass(pitch: float, held: float) -> Signal:
    """Play a bass note, whose overtones carry on a speaker too small for the fundamental."""
    time = clock(held)
    cutoff = glide(time, 2200, 520, 0.06)
    tone = 0.6 * saw(time, pitch, cutoff) + 0.25 * square(time, 2 * pitch, cutoff)
    return driven(tone * line(time, (0, 1), (0.2, 0.65)), 1.3) * gate(time, 0.003, 0.03)
