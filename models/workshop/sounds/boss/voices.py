"""The bosses' voices. The boss decides the tone, and the call decides the tune.

So all six tell the guard in the same way, on one speaker too: one low note for the left, one high
note for the right, and two short ones for both.
"""

from collections.abc import Callable

import numpy as np

from game.audio.catalogue import Call, Cry
from models.workshop.sounds.fighting import SIDE
from models.workshop.sounds.signals import (
    Curve,
    Signal,
    clock,
    driven,
    layered,
    line,
    noise,
    panned,
    sine,
    square,
    throat,
    wind,
)
from models.workshop.sounds.studio import in_room

Voice = Callable[[Signal, Signal], Signal]
"""A function that makes a voice from the time, and the tune as a ratio to its speaking pitch."""


def frog(time: Signal, tune: Signal) -> Signal:
    """Make the frog's voice: a croak, which is a rattle of separate pulses."""
    rattle = (0.5 + 0.5 * np.cos(2 * np.pi * 27 * time)) ** 2
    return throat(time, 210 * tune, [620 * tune, 1650 * tune**0.5]) * (0.08 + rattle)


def rabbit(time: Signal, tune: Signal) -> Signal:
    """Make the rabbit's voice: a squeaky toy's "yip"."""
    pitch = 760 * tune * (1 + 0.04 * sine(time, 13))
    return throat(time, pitch, [900 * tune, _mouth(time, 3100, 2700, 2000)])


def bear(time: Signal, tune: Signal) -> Signal:
    """Make the bear's voice: a round "woah", with a slow rumble in it."""
    mouth = [_mouth(time, 300, 560, 380) * tune**0.6, _mouth(time, 620, 950, 720) * tune**0.6]
    growl = throat(time, 92 * tune * (1 + 0.05 * noise(time, 15, 70)), mouth)
    return driven(growl * (1 + 0.35 * sine(time, 19)), 1.2)


def robot(time: Signal, tune: Signal) -> Signal:
    """Make the robot's voice: steps of three semitones, through a ring modulator."""
    stepped = 2 ** (np.round(4 * np.log2(tune)) / 4)
    return square(time, 392 * stepped, 3500) * (0.6 + 0.4 * np.cos(2 * np.pi * 98 * time))


def tiger(time: Signal, tune: Signal) -> Signal:
    """Make the tiger's voice: a big cat's "ee-ow", through its teeth."""
    mouth = [_mouth(time, 600, 1050, 650) * tune**0.5, _mouth(time, 2400, 1800, 1100) * tune**0.5]
    snarl = throat(time, 250 * tune * (1 + 0.06 * noise(time, 40, 220)), [*mouth, 3300])
    return driven((snarl + 0.4 * wind(time, 1.5 * mouth[1], 0.8)) * (1 + 0.5 * sine(time, 47)), 1.5)


def dragon(time: Signal, tune: Signal) -> Signal:
    """Make the dragon's voice: two throats a tritone apart, and fire."""
    mouth: list[Curve] = [_mouth(time, 480, 800, 560) * tune**0.7, 1400 * tune**0.7, 2600]
    rough = tune * (1 + 0.07 * noise(time, 25, 160))
    throats = throat(time, 70 * rough, mouth) + 0.7 * throat(time, 198 * rough, mouth)
    return driven(throats + 0.9 * wind(time, _mouth(time, 700, 2600, 1500) * tune, 1.8), 2.2)


VOICES: dict[str, Voice] = {
    voice.__name__: voice for voice in (frog, rabbit, bear, robot, tiger, dragon)
}

# Each syllable's start and length in seconds, and its tune at the start, the crest and the end.
SYLLABLES: dict[Call, list[tuple[float, float, tuple[float, float, float]]]] = {
    Call.LEFT: [(0, 0.36, (0.68, 0.78, 0.8))],
    Call.RIGHT: [(0, 0.3, (1.3, 1.6, 1.75))],
    Call.BOTH: [(0, 0.14, (1, 1.12, 1.05)), (0.2, 0.18, (1, 1.12, 1.15))],
    Call.ROAR: [(0, 0.15, (0.85, 1, 0.95)), (0.19, 0.8, (0.9, 1.4, 0.85))],
    Call.BEATEN: [(0, 0.3, (1.3, 1.7, 1.3)), (0.36, 0.72, (1.35, 1.15, 0.55))],
}
SIDES = {Call.LEFT: -SIDE, Call.RIGHT: SIDE}


def cry(name: Cry) -> Signal:
    """Make the sound of one boss giving one call."""
    syllables = []
    for start, seconds, tune in SYLLABLES[name.call]:
        time = clock(seconds)
        level = line(time, (0, 0), (0.002, 0.6), (0.04, 1), (0.7 * seconds, 0.8), (seconds, 0))
        sound = VOICES[name.body](time, _mouth(time, *tune)) * level
        syllables.append((start, panned(sound, SIDES.get(name.call, 0))))
    return in_room(layered(*syllables), 0.15, 0.5)


def _mouth(time: Signal, start: float, crest: float, end: float) -> Signal:
    """A syllable opens to its crest a third of the way through."""
    return line(time, (0, start), (time[-1] / 3, crest), (time[-1], end))
