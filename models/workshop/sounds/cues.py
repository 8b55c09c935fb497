"""Openings, endings and clicks, in C major like the match's music."""

from models.workshop.sounds.drums import crash, kick, ring_bell, snare, tom
from models.workshop.sounds.fighting import punch
from models.workshop.sounds.instruments import bass, brass, chime, marimba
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
    noise,
    saw,
    sine,
    vibrato,
    wind,
)
from models.workshop.sounds.studio import in_room


def ready() -> Signal:
    """Make the "ready" cue: two calls on the dominant over a roll, which `fight` answers."""
    roll = [(0.2 + 0.045 * stroke, (0.1 + 0.025 * stroke) * snare()) for stroke in range(12)]
    calls = layered(
        (0, 0.6 * tom(98)),
        (0, chord(brass, "G3 D4 G4", 0.12)),
        (0.18, chord(brass, "G3 F4 B4 D5", 0.48)),
        *roll,
    )
    return in_room(calls, 0.25)


def fight() -> Signal:
    """Make the cue that starts a match: a chord and two strokes of the bell."""
    start = layered(
        (0, 0.7 * kick()),
        (0, 0.45 * crash()),
        (0, chord(brass, "C4 G4 C5 E5", 0.3)),
        (0, 0.8 * ring_bell()),
        (0.19, 0.9 * ring_bell()),
    )
    return in_room(start, 0.25)


def knockout() -> Signal:
    """Make the knockout cue: the blow, a boom as the card comes in, and the bell five times."""
    time = clock(1.5)
    boom = driven(sine(time, glide(time, 150, 41, 0.1)) * decay(time, 0.3), 2.5)
    rumble = wind(time, glide(time, 2500, 140, 0.22), 1.6) * decay(time, 0.32)
    bells = [(0.62 + 0.15 * stroke, 0.4 * ring_bell()) for stroke in range(5)]
    ending = layered(
        (0, punch(48, 0.08, 1100)),
        (0.12, 0.8 * boom + 0.8 * rumble),
        (0.12, 0.6 * crash()),
        (0.12, 0.8 * chord(brass, "C3 G3 C4 G4", 0.45)),
        *bells,
    )
    return in_room(ending, 0.3, 1.3)


def time_up() -> Signal:
    """Make the time-up cue: a whistle, short then long, and one stroke of the bell."""

    def blast(seconds: float) -> Signal:
        time = clock(seconds)
        pea = sine(time, 34)
        pitch = glide(time, 1900, 2350, 0.012) * (1 + 0.035 * pea)
        tone = sine(time, pitch) + 0.4 * sine(time, pitch * 1.12) + 0.25 * noise(time, 1800, 5000)
        return tone * (0.75 + 0.25 * pea) * gate(time, 0.005, 0.04)

    return in_room(layered((0, blast(0.13)), (0.2, blast(0.5)), (0.72, 1.3 * ring_bell())), 0.25)


def win() -> Signal:
    beat = 0.125
    chords = [
        (0, "E4 G4 C5", "C3", 1.5),
        (2, "G4 C5 E5", "C3", 0.8),
        (3, "C5 E5 G5", "E3", 1.8),
        (5, "A4 C5 F5", "F2", 0.8),
        (6, "C5 F5 A5", "F2", 1.6),
        (8, "D5 G5 B5", "G2", 0.8),
        (9, "D5 G5 B5", "G2", 0.8),
        (11, "G4 E5 G5 C6", "C3", 8),
    ]
    layers = []
    for start, notes, root, held in chords:
        layers.append((start * beat, chord(brass, notes, held * beat)))
        layers.append((start * beat, 0.4 * bass(hertz(root), held * beat)))
        layers.append((start * beat, 0.25 * snare()))
    sparkle = 0.25 * run(chime, "C6 E6 G6 C7 E7 G7", 0.07)
    finish = layered((0, 0.5 * kick()), (0, 0.45 * crash()), (beat, sparkle))
    return in_room(layered(*layers, (11 * beat, finish)), 0.3, 1.2)


def lose() -> Signal:
    """Make the loser's tune: a horn droops, then a marimba rises to cheer up a child."""

    def droop(note: str, seconds: float) -> Signal:
        time = clock(seconds)
        pitch = hertz(note) * line(time, (0, 1.01), (seconds, 0.985)) * vibrato(time, 0.02, 6, 0.5)
        mute = line(time, (0, 500), (0.1, 1700), (seconds, 450))
        return saw(time, pitch, mute) * gate(time, 0.006, 0.08)

    tune = layered(
        (0, droop("A4", 0.28)),
        (0.3, droop("F4", 0.28)),
        (0.6, droop("D4", 0.75)),
        (1.45, 0.6 * run(marimba, "G4 C5", 0.16)),
    )
    return in_room(tune, 0.25)


def move() -> Signal:
    """Make the click of moving between a menu's items."""
    time = clock(0.07)
    bubble = sine(time, glide(time, 700, hertz("C6"), 0.006)) * decay(time, 0.016)
    return bubble + 0.2 * noise(time, 2000, 6000) * decay(time, 0.002)


def confirm() -> Signal:
    """Make the sound of choosing a menu's item."""
    rising = layered((0, run(marimba, "G5 C6", 0.06)), (0.06, 0.35 * chime(hertz("C7"), 0)))
    return in_room(rising, 0.12, 0.4)


def back() -> Signal:
    """Make the sound of going back in a menu."""
    return in_room(run(marimba, "C5 G4", 0.07), 0.12, 0.4)
