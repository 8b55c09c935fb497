"""Percussion. Each function is one stroke."""

import numpy as np

from models.workshop.sounds.signals import (
    Signal,
    clock,
    decay,
    driven,
    glide,
    layered,
    modes,
    noise,
    sine,
)


def kick() -> Signal:
    time = clock(0.25)
    body = sine(time, glide(time, 190, 52, 0.022)) * decay(time, 0.07)
    return driven(body + 0.25 * noise(time, 1500, 5000) * decay(time, 0.004), 1.6)


def snare() -> Signal:
    time = clock(0.25)
    skin = modes(time, 196, [(1, 0.6, 0.04), (1.7, 0.35, 0.025)])
    return driven(skin + noise(time, 1200, 9000) * decay(time, 0.05), 1.4)


def clap() -> Signal:
    time = clock(0.22)
    hands = np.where(time < 0.027, np.exp(-(time % 0.009) / 0.003), np.exp((0.027 - time) / 0.04))
    sides = [noise(time, 900, 3800) + 0.5 * noise(time, 900, 3800, side) for side in (1, 2)]
    return np.asarray(np.stack(sides) * hands * decay(time, 1))


def hat() -> Signal:
    time = clock(0.08)
    return noise(time, 6500, 13000) * decay(time, 0.015)


def open_hat() -> Signal:
    time = clock(0.2)
    return noise(time, 5500, 12500) * decay(time, 0.07)


def shaker() -> Signal:
    time = clock(0.11)
    return noise(time, 4500, 10000) * decay(time, 0.025, attack=0.012)


def crash() -> Signal:
    time = clock(1.7)
    sides = [
        noise(time, 3000, 8000, side) * decay(time, 0.42)
        + noise(time, 7000, 14000, side) * decay(time, 0.22)
        for side in range(2)
    ]
    return 0.6 * np.stack(sides)


def tom(pitch: float = 130) -> Signal:
    time = clock(0.35)
    skin = sine(time, glide(time, pitch * 1.5, pitch, 0.03)) * decay(time, 0.09)
    return driven(skin + 0.3 * noise(time, 400, 3000) * decay(time, 0.01), 1.5)


def bongo(pitch: float = 350) -> Signal:
    time = clock(0.18)
    skin = modes(time, pitch, [(1, 1, 0.04), (1.59, 0.4, 0.02), (2.3, 0.25, 0.01)])
    return skin + 0.25 * noise(time, 1000, 4000) * decay(time, 0.004)


def ring_bell() -> Signal:
    """Make one stroke of the boxing bell. Close pairs of partials beat, as in a real one."""
    time = clock(1.6)
    partials = [
        (1, 0.7, 0.45),
        (1.005, 0.3, 0.5),
        (2.32, 0.8, 0.32),
        (2.331, 0.35, 0.36),
        (3.9, 0.45, 0.18),
        (5.73, 0.3, 0.1),
        (7.8, 0.16, 0.05),
    ]
    return 0.45 * modes(time, 1046.5, partials) + 0.4 * noise(time, 2000, 9000) * decay(time, 0.004)


def wood_block(pitch: float = 850) -> Signal:
    time = clock(0.1)
    return modes(time, pitch, [(1, 1, 0.018), (1.8, 0.4, 0.01), (2.9, 0.2, 0.005)])


def guiro() -> Signal:
    """Make the sound of a stick drawn along a wooden frog's back."""
    ridges = [(0.022 * ridge, wood_block(560 + 35 * ridge)) for ridge in range(6)]
    return np.asarray(layered(*ridges)[0])


def anvil() -> Signal:
    time = clock(0.3)
    steel = modes(
        time, 1180, [(1, 0.6, 0.05), (1.41, 0.7, 0.07), (2.37, 0.5, 0.04), (3.7, 0.3, 0.02)]
    )
    return steel + noise(time, 1500, 7000) * decay(time, 0.02)


def taiko() -> Signal:
    time = clock(0.5)
    skin = sine(time, glide(time, 150, 72, 0.025)) * decay(time, 0.12)
    shell = modes(time, 165, [(1, 0.5, 0.07), (1.52, 0.4, 0.05), (2.3, 0.3, 0.03)])
    return driven(skin + shell + 0.6 * noise(time, 250, 1800) * decay(time, 0.02), 1.5)


def gong() -> Signal:
    """Make one stroke of a gong, whose shimmer swells afterwards."""
    time = clock(1.8)
    ratios = (1, 1.52, 2.01, 2.47, 2.93, 3.61, 4.4, 5.3, 6.9)
    plate = modes(time, 175, [(ratio, ratio**-0.6, 0.8 / ratio**0.4) for ratio in ratios])
    return 0.4 * plate + 0.35 * noise(time, 1200, 5000) * decay(time, 0.45, attack=0.15)
