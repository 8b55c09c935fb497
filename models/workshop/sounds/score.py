"""Music written as text.

Bars are separated by `|`, and a bar's steps share it equally. A step is a note (`Bb4`), a tone of
the bar's chord (`1`, `3`, `5`, `8`), the whole chord (`x`), a hold (`-`) or a rest (`.`). For a
drum, `x` is a full stroke and `o` a soft one. Text shorter than its section repeats.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import cycle, islice

import numpy as np
from attrs import frozen

from models.workshop.sounds.instruments import Instrument
from models.workshop.sounds.signals import Signal, layered, panned
from models.workshop.sounds.studio import amplitude, at_steady_loudness, in_room, wrapped

BEATS = 4
STEPS_TO_A_BAR = (1, 2, 4, 8, 12, 16)
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10)}
LOWEST_ROOT = 53
LOWEST_CHORD_TONE = 57
SHARE_HELD = 0.88
SOFT_STROKE = 0.45


def hertz(note: str) -> float:
    """Return the frequency of a note such as "Bb4"."""
    return _hertz(_key(note))


def chord(instrument: Instrument, notes: str, held: float) -> Signal:
    """Return the sound of notes such as `C4 E4 G4` struck together, and `held` for seconds."""
    struck = [(0.0, instrument(hertz(note), held)) for note in notes.split()]
    return layered(*struck) / float(np.sqrt(len(struck)))


def run(instrument: Instrument, notes: str, step: float) -> Signal:
    """Return the sound of notes such as `C5 E5 G5` played in turn, `step` seconds apart."""
    played = [instrument(hertz(note), step * SHARE_HELD) for note in notes.split()]
    return layered(*((index * step, sound) for index, sound in enumerate(played)))


@frozen
class Part:
    """One instrument's or drum's line in a song."""

    voice: Instrument | Signal
    """An instrument, or one stroke of a drum."""
    decibels: float
    """The part's loudness while it plays, against the other parts."""
    sections: dict[str, str]
    """What the part plays in each section. It rests in the others."""
    octave: int = 0
    pan: float = 0
    room: float = 0.2


@frozen
class Song:
    tempo: int
    chords: dict[str, str]
    """The sections in order, with one chord to a bar."""
    parts: Sequence[Part]
    swing: float = 0.5
    """How far into a beat its second half begins."""

    def loop(self) -> Signal:
        """Synthesise the whole song as a stereo sound that repeats without a seam."""
        bars = sum(len(chords.split()) for chords in self.chords.values())
        return np.asarray(
            sum(wrapped(self._stem(part), self._seconds(bars)) for part in self.parts)
        )

    def _stem(self, part: Part) -> Signal:
        dice = np.random.default_rng(self.tempo)
        # No player strikes twice with quite the same force.
        notes = [
            (start, sound * amplitude(dice.uniform(-1.5, 0))) for start, sound in self._notes(part)
        ]
        return at_steady_loudness(in_room(layered(*notes), part.room, 1.2), part.decibels)

    def _notes(self, part: Part) -> Iterator[tuple[float, Signal]]:
        voice = part.voice
        play = cache(voice) if callable(voice) else voice
        for step, harmony, start, end in self._steps(part):
            if callable(play):
                held = round((end - start) * SHARE_HELD, 3)
                for key in _keys(step, harmony):
                    yield start, panned(play(_hertz(key + 12 * part.octave), held), part.pan)
            else:
                yield start, panned(play * {"x": 1, "o": SOFT_STROKE}[step], part.pan)

    def _steps(self, part: Part) -> Iterator[tuple[str, str, float, float]]:
        """Yield each step that sounds, with its chord and when it starts and ends."""
        bars: list[tuple[str, str]] = []
        for section, chords in self.chords.items():
            written = cycle(part.sections.get(section, ".").split("|"))
            bars += zip(islice(written, len(chords.split())), chords.split(), strict=True)
        for bar, (text, harmony) in enumerate(bars):
            steps = text.split()
            if len(steps) not in STEPS_TO_A_BAR:
                raise ValueError(f"bar {bar + 1} has {len(steps)} steps: {text}")
            for index, step in enumerate(steps):
                if step not in "-.":
                    after = index + 1
                    while steps[after : after + 1] == ["-"]:
                        after += 1
                    start, end = (self._seconds(bar + at / len(steps)) for at in (index, after))
                    yield step, harmony, start, end

    def _seconds(self, bars: float) -> float:
        beats, within = divmod(bars * BEATS, 1)
        return (beats + float(np.interp(within, (0, 0.5, 1), (0, self.swing, 1)))) * 60 / self.tempo


def _keys(step: str, harmony: str) -> list[int]:
    root, quality = _split(harmony)
    tones = QUALITIES[quality]
    if step == "x":
        # Every chord is folded into one octave, so that its voices move by small steps.
        return [_lowest_from(LOWEST_CHORD_TONE, root + tone) for tone in tones]
    if step.isdigit():
        interval = {"1": 0, "3": tones[1], "5": tones[2], "8": 12}[step]
        return [_lowest_from(LOWEST_ROOT, root) + interval]
    return [_key(step)]


def _split(text: str) -> tuple[int, str]:
    """Split a note's or chord's name into its semitone within the octave, and the rest."""
    letter, accidental, rest = re.split(r"(?<=^.)([#b]?)", text, maxsplit=1)
    return LETTERS[letter] + ACCIDENTALS[accidental], rest


def _key(note: str) -> int:
    """Return the note's MIDI number."""
    semitone, octave = _split(note)
    return semitone + 12 * (int(octave) + 1)


def _lowest_from(key: int, semitone: int) -> int:
    return key + (semitone - key) % 12


def _hertz(key: int) -> float:
    return float(440 * 2 ** ((key - 69) / 12))
