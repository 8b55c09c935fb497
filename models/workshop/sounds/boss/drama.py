"""The sounds of a boss bout's warnings, entrances and endings."""

from models.workshop.sounds.drums import crash, gong, kick, ring_bell, taiko, tom
from models.workshop.sounds.fighting import punch
from models.workshop.sounds.instruments import brass, chime, marimba, reed
from models.workshop.sounds.score import chord, run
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
    panned,
    saw,
    sine,
    wind,
)
from models.workshop.sounds.studio import in_room


def go() -> Signal:
    """Make the cue that starts a boss bout: a leap upwards and one stroke of the bell."""
    start = layered(
        (0, 0.7 * kick()),
        (0, 0.8 * ring_bell()),
        (0, chord(brass, "G4 C5", 0.07)),
        (0.1, 1.2 * chord(brass, "C5 E5 G5 C6", 0.36)),
        (0.1, 0.45 * crash()),
    )
    return in_room(start, 0.25)


def entrance() -> Signal:
    """Make the sound of a boss's entrance: footsteps that quicken, and end on a gong."""
    time = clock(0.25)
    # A small speaker gives only the stamp.
    stamp = driven(noise(time, 280, 1400) * decay(time, 0.05), 2)
    foot = layered((0, 0.55 * taiko()), (0, stamp))
    steps = [(start, (0.7 + 0.3 * start) * foot) for start in (0, 0.34, 0.6, 0.76, 0.88)]
    arrival = layered((0, foot), (0, 0.6 * gong()), (0, 1.2 * chord(brass, "C3 G3 Eb4 C5", 0.25)))
    return in_room(layered(*steps, (1, arrival)), 0.3, 1.1)


def cut_in() -> Signal:
    """Make the sound of the cut-in: a slash, then a charge that builds until the attack."""
    time = clock(0.3)
    slash = wind(time, glide(time, 9000, 1800, 0.1), 0.8) * decay(time, 0.09)
    time = clock(1.1)
    pitch = line(time, (0, 160), (0.7, 330), (1.1, 700))
    throb = 1 + 0.6 * sine(time, line(time, (0, 7), (1.1, 22)))
    charge = (saw(time, pitch, 5 * pitch) + wind(time, 6 * pitch, 1)) * throb * gate(time, 1, 0.06)
    card = layered(
        (0, panned(1.4 * slash, line(clock(0.3), (0, 0.7), (0.15, -0.7)))),
        (0, 0.8 * taiko()),
        (0.02, chord(brass, "C3 F#3 C4 F#4", 0.14)),
        (0.35, 0.3 * charge),
    )
    return in_room(card, 0.25, 0.7)


def warning() -> Signal:
    """Make the alarm that warns of a boss's attack, on a tritone."""
    return in_room(run(reed, "F6 B5 F6 B5 F6 B5", 0.085), 0.15, 0.4)


def fever_end() -> Signal:
    """Make the sound of Fever ending: the gloves' fire going out."""
    time = clock(0.5)
    steam = wind(time, glide(time, 7000, 900, 0.25), 1.2) * decay(time, 0.2, attack=0.004)
    return in_room(layered((0, steam), (0, 0.5 * run(reed, "C6 G5 E5 C5", 0.06))), 0.2, 0.5)


def ally_joins() -> Signal:
    """Make the sound of the ally joining: a shimmer from their side, and a bugle call."""
    shimmer = [(0.04 * step, run(chime, note, 0)) for step, note in enumerate(("C6", "G6", "C7"))]
    time = clock(0.4)
    beam = wind(time, glide(time, 900, 7000, 0.15), 0.8) * gate(time, 0.1, 0.25)
    call = layered((0, run(brass, "G4 C5 E5", 0.09)), (0.27, chord(brass, "C5 G5", 0.3)))
    return in_room(
        layered((0, 0.4 * layered(*shimmer)), (0, panned(0.5 * beam, 0.6)), (0.1, call)), 0.25
    )


def ally_leaves() -> Signal:
    return in_room(run(marimba, "G5 E5 C5", 0.1), 0.2, 0.5)


def boss_falls() -> Signal:
    """Make the sound of a boss's defeat: the last blow, a gap for its cry, its fall, the bell."""
    time = clock(0.7)
    quake = driven(wind(time, glide(time, 900, 110, 0.1), 1.5) * decay(time, 0.16), 2)
    canvas = layered((0, taiko()), (0, 0.7 * quake), (0.2, 0.4 * tom(70)))
    bells = [(1.35 + 0.15 * stroke, 0.4 * ring_bell()) for stroke in range(3)]
    fall = layered((0, punch(48, 0.08, 1100)), (0, 0.5 * crash()), (1.1, canvas), *bells)
    return in_room(fall, 0.3, 1.1)
