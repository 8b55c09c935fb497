"""The instruments that give each boss a band of its own."""

import numpy as np

from models.workshop.sounds.signals import (
    Signal,
    clock,
    decay,
    driven,
    filtered,
    gate,
    glide,
    harmonics,
    line,
    modes,
    noise,
    saw,
    sine,
    square,
    throat,
    vibrato,
)


def kalimba(pitch: float, held: float) -> Signal:
    time = clock(held + 0.4)
    tine = modes(time, pitch, [(1, 1, 0.2), (2, 0.22, 0.09), (5.9, 0.3, 0.025)])
    return tine + 0.15 * noise(time, 400, 1500) * decay(time, 0.006)


def rubber_bass(pitch: float, held: float) -> Signal:
    """Play a bass note that opens and shuts like a mouth."""
    time = clock(held)
    cutoff = line(time, (0, 250), (0.05, 1100), (0.2, 300))
    return square(time, glide(time, pitch * 0.9, pitch, 0.015), cutoff) * gate(time, 0.004, 0.04)


def banjo(pitch: float, held: float) -> Signal:
    time = clock(held + 0.18)
    cutoff = glide(time, 8000, pitch * 3, 0.07)
    string = harmonics(time, pitch, lambda number: np.sin(number * 0.45) / number**0.7, cutoff)
    return (string + 0.3 * noise(time, 900, 3500) * decay(time, 0.006)) * decay(time, 0.1)


def fiddle(pitch: float, held: float) -> Signal:
    time = clock(held + 0.04)
    string = saw(time, glide(time, pitch * 0.98, pitch, 0.015) * vibrato(time, 0.01, 6.5), 4000)
    body = string + 0.8 * filtered(string, "bandpass", (2200, 3300))
    return (body + 0.12 * noise(time, 2000, 6000) * decay(time, 0.04)) * gate(time, 0.015, 0.05)


def harmonica(pitch: float, held: float) -> Signal:
    """Play a note that bends up to its pitch, behind a hand that opens and then flutters."""
    time = clock(held + 0.04)
    flutter = vibrato(time, 0.3, 5.2, 0.4)
    hand = line(time, (0, 900), (0.09, 2800)) * flutter
    bent = glide(time, pitch * 0.94, pitch, 0.03)
    tone = harmonics(time, bent, lambda number: (0.55 + number % 2 * 0.45) / number**0.6, hand)
    return (tone + 0.06 * noise(time, 1500, 5000)) * np.sqrt(flutter) * gate(time, 0.015, 0.06)


def tuba(pitch: float, held: float) -> Signal:
    time = clock(held + 0.03)
    cutoff = line(time, (0, 200), (0.04, 800), (0.25, 380))
    return saw(time, glide(time, pitch * 0.95, pitch, 0.02), cutoff) * gate(time, 0.012, 0.06)


def organ(pitch: float, held: float) -> Signal:
    time = clock(held + 0.03)
    drawbars = ((1, 1), (2, 0.7), (3, 0.5), (4, 0.25), (6, 0.12))
    tone = sum(level * sine(time, pitch * ratio) for ratio, level in drawbars)
    speaker = 0.25 * sine(time, 6.3)
    return np.stack([tone * (1 + speaker), tone * (1 - speaker)]) * gate(time, 0.005, 0.04)


def chip(pitch: float, held: float) -> Signal:
    """Play a square wave that blips down from the octave above."""
    time = clock(held + 0.015)
    return square(time, np.where(time < 0.018, 2 * pitch, pitch), 6000) * gate(time, 0.002, 0.02)


def acid_bass(pitch: float, held: float) -> Signal:
    time = clock(held)
    squelch = throat(time, pitch, [glide(time, 1800, 260, 0.04)])
    return driven(squelch + 0.6 * saw(time, pitch, 400), 1.6) * gate(time, 0.002, 0.02)


def zither(pitch: float, held: float) -> Signal:
    """Play a guzheng, whose string is pressed up to the note and then shaken."""
    time = clock(held + 0.6)
    bent = glide(time, pitch * 0.965, pitch, 0.02) * vibrato(time, 0.012, 5.5, 0.35)
    cutoff = glide(time, 7000, pitch * 2.2, 0.12)
    string = harmonics(time, bent, lambda number: np.sin(number * 0.7) / number, cutoff)
    return (string + 0.15 * noise(time, 2000, 6000) * decay(time, 0.003)) * decay(time, 0.24)


def flute(pitch: float, held: float) -> Signal:
    """Play a dizi, with a grace note from above and the buzz of its membrane."""
    time = clock(held + 0.05)
    graced = line(time, (0.03, 1.122), (0.045, 1)) * pitch * vibrato(time, 0.012, 5.8, 0.35)
    tone = sine(time, graced) + 0.35 * saw(time, graced, 5000)
    return (tone + 0.14 * noise(time, pitch, 6000)) * gate(time, 0.015, 0.08)


def guitar(pitch: float, held: float) -> Signal:
    time = clock(held + 0.04)
    bent = glide(time, pitch * 0.97, pitch, 0.02) * vibrato(time, 0.012, 6, 0.4)
    return _amplified(saw(time, bent, 2500) + 0.3 * sine(time, 2 * bent)) * gate(time, 0.004, 0.05)


def power_chord(pitch: float, held: float) -> Signal:
    time = clock(held + 0.02)
    sides = [
        (saw(time, pitch * tune, 900) + saw(time, pitch * 1.498 / tune, 900)) * decay(time, 0.2)
        for tune in (0.997, 1.003)
    ]
    return _amplified(np.stack(sides)) * gate(time, 0.003, 0.03)


def choir(pitch: float, held: float) -> Signal:
    time = clock(held + 0.2)
    sides = [
        throat(time, pitch * tune * vibrato(time, 0.008, speed), [720, 1150, 2800])
        for tune, speed in ((0.997, 5.1), (1.003, 5.7))
    ]
    return np.stack(sides) * gate(time, 0.09, 0.25)


def rave_lead(pitch: float, held: float) -> Signal:
    time = clock(held + 0.07)
    sides = [
        saw(time, pitch * tune, 6000) + saw(time, pitch / tune, 4000) for tune in (1.004, 1.009)
    ]
    return np.stack(sides) * decay(time, 0.2, 0.002)


def _amplified(strings: Signal) -> Signal:
    return filtered(driven(strings, 5), "lowpass", 3600, order=4)
