"""The sounds of blows in a boss bout. Successes are bright and rise; failures are dull and fall."""

from models.workshop.sounds.drums import crash, taiko
from models.workshop.sounds.fighting import SIDE, punch
from models.workshop.sounds.instruments import brass, chime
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


def weak_straight() -> Signal:
    """Make the sound of a straight on the weak point: one clean ding."""
    return _on_weak_point(punch(78, 0.07, 1900), chord(chime, "G6 G7", 0))


def weak_hook() -> Signal:
    """Make the sound of a hook on the weak point: a ricochet from side to side."""
    time = clock(0.4)
    zing = sine(time, hertz("E6") * (1 + 0.14 * sine(time, 17))) * decay(time, 0.17)
    return _on_weak_point(punch(70, 0.08, 1400), panned(1.2 * zing, 0.5 * sine(time, 6)))


def weak_uppercut() -> Signal:
    """Make the sound of an uppercut on the weak point: a rocket going up."""
    time = clock(0.3)
    rocket = square(time, line(time, (0, 450), (0.24, 2093)), 3000) * gate(time, 0.02, 0.1)
    rise = layered((0, 0.6 * rocket), (0.22, 0.5 * chime(hertz("C7"), 0)))
    return _on_weak_point(punch(62, 0.08, 2300), rise)


def fever_pop() -> Signal:
    """Make the sound of a hit in Fever: a firework and its crackle."""
    time = clock(0.03)
    sparks = [
        (0.03 + 0.024 * spark, panned(0.9**spark * crack * decay(time, 0.005), (-0.5) ** spark))
        for spark, crack in enumerate(1.6 * noise(time, 2500, 9000, seed) for seed in range(9))
    ]
    return _burning(punch(98, 0.045, 2400), "C5 G5", layered(*sparks))


def fever_zap() -> Signal:
    time = clock(0.22)
    bolt = saw(time, glide(time, 3200, 330, 0.06), 6000) * decay(time, 0.1)
    return _burning(punch(87, 0.05, 1800), "E5 C6", 0.7 * bolt)


def fever_boom() -> Signal:
    time = clock(0.35)
    blast = driven(wind(time, glide(time, 1800, 180, 0.07), 1.4) * decay(time, 0.11), 2)
    return _burning(punch(60, 0.08, 1100), "G4 E5", 0.7 * blast)


def joint_strike() -> Signal:
    """Make the sound of a joint strike: a punch from each side, and a chord between them."""
    time = clock(0.7)
    boom = driven(sine(time, glide(time, 190, 44, 0.06)) * decay(time, 0.16), 2.5)
    strike = layered(
        (0, panned(punch(55, 0.09, 1200), -0.6)),
        (0.025, panned(punch(73, 0.08, 2000), 0.6)),
        (0, 0.6 * boom),
        (0.03, 0.5 * crash()),
        (0.03, 0.9 * chord(brass, "C4 G4 D5 G5", 0.26)),
        (0.1, 0.3 * run(chime, "G6 C7 D7 G7", 0.045)),
    )
    # Squashed, or its peaks would keep it quieter than an ordinary hit.
    return driven(in_room(strike, 0.28, 0.8), 1.3)


def swing(side: float) -> Signal:
    """Make the whoosh of a boss's swing, from `side`: -1 is left, 1 is right and 0 is both.

    It is far bigger and lower than a player's, and peaks just before the blow arrives.
    """
    time = clock(0.26)
    centre = line(time, (0, 260), (0.14, 950), (0.26, 350)) * 1.3**side
    level = line(time, (0, 0), (0.002, 0.35), (0.13, 1), (0.18, 0.4), (0.26, 0))
    return panned(wind(time, centre, 1.3, seed=2) * level * (1 + 0.3 * sine(time, 38)), side * SIDE)


def shield() -> Signal:
    """Make the sound of blocking a boss's blow, as if it bounced off glass."""
    time = clock(0.5)
    glass = [(1, 1, 0.13), (1.006, 0.5, 0.16), (1.5, 0.7, 0.11), (2, 0.5, 0.08), (3.01, 0.3, 0.04)]
    knock = noise(time, 900, 3000) * decay(time, 0.012)
    bounce = 0.5 * sine(time, glide(time, 500, 1568, 0.03)) * decay(time, 0.05)
    return in_room(modes(time, hertz("G6"), glass) + 1.5 * knock + bounce, 0.25, 0.6)


def hurt() -> Signal:
    """Make the sound of being hit by a boss: a thud and a buzz, unlike the player's own hits."""
    time = clock(0.36)
    sag = glide(time, 311, 175, 0.2)
    buzz = (saw(time, sag, 1000) + saw(time, sag * 1.06, 1000)) * gate(time, 0.02, 0.15)
    thud = driven(noise(time, 220, 800) * decay(time, 0.05), 2.5)
    return in_room(layered((0, 0.4 * taiko()), (0, thud), (0.03, 0.55 * buzz)), 0.12, 0.4)


def _on_weak_point(blow: Signal, reward: Signal) -> Signal:
    return in_room(layered((0, blow), (0.01, 0.6 * reward)), 0.2, 0.5)


def _burning(blow: Signal, notes: str, flourish: Signal) -> Signal:
    stab = 0.5 * chord(brass, notes, 0.08)
    return in_room(layered((0, blow), (0, flourish), (0.01, stab)), 0.18, 0.45)
