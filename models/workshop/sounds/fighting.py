"""The sounds of a fight. A hit is low and fat, a block dry and hollow, a parry high and bright."""

import numpy as np

from models.workshop.sounds.drums import crash, tom
from models.workshop.sounds.instruments import brass, chime, reed
from models.workshop.sounds.score import chord, hertz, run
from models.workshop.sounds.signals import (
    Signal,
    clock,
    decay,
    driven,
    gate,
    glide,
    layered,
    line,
    modes,
    noise,
    panned,
    saw,
    sine,
    square,
    wind,
)
from models.workshop.sounds.studio import in_room

SIDE = 0.85
BREATHING_SECONDS = 1.6


def windup_left() -> Signal:
    """Make the sound of a wind-up on the left: a low, hollow spring being wound."""
    time = clock(0.22)
    spring = square(time, glide(time, 196, 440, 0.09), glide(time, 700, 1500, 0.08))
    spring *= 1 + 0.3 * sine(time, 32)
    cloth = 0.4 * noise(time, 500, 1500) * decay(time, 0.02)
    return panned(spring * gate(time, 0.003, 0.08) + cloth, -SIDE)


def windup_right() -> Signal:
    """Make the sound of a wind-up on the right: a high zip, unlike the left on any speaker."""
    time = clock(0.2)
    zip_ = saw(time, glide(time, 700, 1760, 0.08), 4200)
    air = 0.4 * wind(time, glide(time, 3000, 6000, 0.08), 0.6)
    return panned((zip_ + air) * gate(time, 0.003, 0.1), SIDE)


def whoosh(side: float) -> Signal:
    """Make the sound of a glove travelling in from `side`: -1 is left and 1 is right."""
    time = clock(0.2)
    centre = line(time, (0, 500), (0.11, 1900), (0.2, 900)) * 1.15**side
    level = line(time, (0, 0), (0.003, 0.35), (0.1, 1), (0.14, 0.35), (0.2, 0))
    return panned(wind(time, centre, 1.0) * level, side * line(time, (0, 0.7), (0.13, 0.25)))


def whiff() -> Signal:
    """Make the sound of a failed swing: thin and falling, where a wind-up is solid and rises."""
    time = clock(0.28)
    air = wind(time, glide(time, 5000, 900, 0.1), 0.6, seed=1)
    slide = 0.22 * sine(time, glide(time, 1500, 420, 0.12))
    return (air + slide) * decay(time, 0.11, attack=0.004)


def punch(pitch: float, ring: float, slap: float) -> Signal:
    """Make a dry punch: a thump that settles on `pitch` Hz and decays in `ring` seconds.

    Over it is a slap of leather near `slap` Hz.
    """
    time = clock(ring * 5)
    thump = sine(time, glide(time, pitch * 4.5, pitch, 0.035)) * decay(time, ring)
    flesh = noise(time, 200, 650, round(pitch)) * decay(time, ring * 0.8)
    leather = noise(time, slap * 0.6, slap * 2.2) * decay(time, 0.032)
    snap = noise(time, 3000, 9000) * decay(time, 0.005, attack=0.0003)
    # Mostly middle and top, because a laptop's speaker gives nothing of the thump.
    return driven(0.55 * thump + flesh + 1.1 * leather + 0.6 * snap, 2.2)


def hit(pitch: float, ring: float, slap: float) -> Signal:
    """Make the sound of a landed punch: `punch`, with reverberation."""
    return in_room(punch(pitch, ring, slap), 0.16, 0.45)


def hit_in_opening() -> Signal:
    time = clock(0.45)
    blast = driven(wind(time, glide(time, 4200, 220, 0.06), 1.6) * decay(time, 0.09), 2)
    stab = chord(brass, "C3 G3 C4", 0.12)
    heavy = layered((0, punch(58, 0.12, 1300)), (0, 0.45 * blast), (0.01, 0.55 * stab))
    return in_room(heavy, 0.28, 0.8)


def block() -> Signal:
    time = clock(0.16)
    partials = [(1, 1, 0.028), (1.47, 0.75, 0.022), (2.09, 0.45, 0.014), (3.3, 0.2, 0.007)]
    padding = 0.9 * noise(time, 500, 1300) * decay(time, 0.018)
    return in_room(driven(modes(time, 600, partials) + padding, 0.9), 0.08, 0.25)


def parry() -> Signal:
    """Make the sound of a parry: two strokes of a blade, the second a fifth higher."""
    time = clock(0.7)
    blade = [
        (1, 0.7, 0.14),
        (1.007, 0.4, 0.17),
        (1.51, 0.35, 0.1),
        (2.41, 0.4, 0.07),
        (3.2, 0.2, 0.04),
    ]
    scrape = wind(time, glide(time, 3500, 9000, 0.05), 0.7) * decay(time, 0.05)
    strokes = layered(
        (0, 0.8 * modes(time, hertz("C7"), blade) + scrape),
        (0.055, 0.7 * modes(time, hertz("G7"), blade)),
    )
    return in_room(strokes, 0.25, 0.7)


def guard_drop() -> Signal:
    """Make the sound of a guard dropping: two sagging notes, like a toy running down."""

    def sag(start: float, end: float, seconds: float) -> Signal:
        time = clock(seconds)
        return saw(time, glide(time, start, end, seconds), 1300) * gate(time, 0.003, seconds / 2)

    return layered((0, sag(520, 390, 0.09)), (0.1, sag(370, 150, 0.22)))


def breathing() -> Signal:
    """Make the sound of two panting breaths, from noise shaped by the resonances of a mouth."""

    def breath(seconds: float, formants: tuple[int, ...], crest: float, seed: int) -> Signal:
        time = clock(seconds)
        sag = line(time, (0, 1.06), (seconds, 0.92))
        mouth = sum(
            wind(time, formant * sag, 0.28, seed + formant) * 0.62**order
            for order, formant in enumerate(formants)
        )
        level = line(time, (0, 0), (0.004, 0.25), (crest, 1), (seconds, 0)) ** 1.3
        return np.asarray((mouth + 0.1 * noise(time, 2500, 7000, seed)) * level)

    return layered(
        (0, breath(0.4, (820, 1300, 2800), 0.04, 1)),
        (0.45, 0.4 * breath(0.28, (1100, 1900, 3200), 0.18, 2)),
        (0.8, 0.9 * breath(0.42, (740, 1180, 2700), 0.05, 3)),
        (1.26, 0.4 * breath(0.27, (1050, 1800, 3100), 0.17, 4)),
    )


def stars() -> Signal:
    """Make the sound of seeing stars: twinkles that circle between the speakers, and birds."""
    notes = ["E7", "C7", "G6", "C7", "D7", "A6", "E6", "A6", "C7", "G6"]
    twinkles = [
        (0.085 * index, panned(chime(hertz(note), 0) * 0.86**index, 0.7 * np.sin(index * 1.3)))
        for index, note in enumerate(notes)
    ]
    time = clock(0.08)
    tweet = 0.35 * sine(time, line(time, (0, 2600), (0.03, 3900), (0.08, 3000)))
    tweet *= gate(time, 0.01, 0.04)
    birds = [(start, panned(tweet, start * 2 - 1)) for start in (0.22, 0.33, 0.66, 0.77)]
    return in_room(layered(*twinkles, *birds), 0.25)


def fever() -> Signal:
    """Make the sound of Fever starting: gloves catching fire, and a run up to a chord."""
    time = clock(0.9)
    flame = wind(time, glide(time, 300, 2600, 0.2), 1.5) * (1 + 0.35 * sine(time, 23))
    blaze = layered(
        (0, 0.6 * tom(98)),
        (0, 0.7 * flame * decay(time, 0.35, attack=0.01)),
        (0, 0.6 * run(reed, "C5 E5 G5 C6 E6 G6", 0.042)),
        (0.25, chord(brass, "G4 C5 E5 C6", 0.42)),
        (0.25, 0.35 * crash()),
    )
    return in_room(blaze, 0.25)
