"""Recording a match's sound without an audio device."""

from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path

import numpy as np
from attrs import define
from numpy.typing import NDArray

from game.audio.catalogue import Looped, Music, OneShot, Piece, SoundName
from game.audio.ducking import EFFECTS_UNDER_SPEECH, MUSIC_UNDER_SPEECH, ducked
from game.audio.loading import FULL_SCALE, decode
from game.audio.own import SoundFile, SoundFiles
from game.platform.errors import warn

RATE = 44100

Samples = NDArray[np.float32]
"""Stereo sound, with a row for each instant and a column for each ear."""


@define
class Speech:
    """A recording of speech in a soundtrack. `samples` holds as much of it as was heard."""

    recording: Path
    start: int
    samples: Samples

    @property
    def end(self) -> int:
        return self.start + len(self.samples)


class Soundtrack:
    """A stand-in for `Mixer` that notes when each sound would play, and mixes them afterwards.

    It needs no device, so `load`, `update`, `set_gains` and `close` do nothing.
    """

    def __init__(self, names: Collection[SoundName]) -> None:
        """`names` are the sounds that people's own files may replace."""
        self._names = names
        self.seconds = 0.0
        """The current time in the recording. The caller advances it as the match plays."""
        self._shots: list[tuple[int, OneShot, int]] = []
        self._loops: list[tuple[Looped, int, int, int]] = []
        """Each finished loop with its start, its end and how far in it began, all in samples."""
        self._playing: dict[Looped, tuple[int, int]] = {}
        self.speeches: list[Speech] = []

    @property
    def speaking(self) -> bool:
        """Whether the last recording of speech would still be playing."""
        return bool(self.speeches) and self._now < self.speeches[-1].end

    def speak(self, recording: Path | None) -> None:
        """Note that any speech stops now, and that this recording starts, if one is given."""
        for last in self.speeches[-1:]:
            last.samples = last.samples[: self._now - last.start]
        if recording:
            self.speeches.append(Speech(recording, self._now, _samples(SoundFile(recording), 0)))

    def start(self, pitched: Collection[tuple[OneShot, int]]) -> None:
        """Note that these one-shot sounds start now, each raised by its number of semitones."""
        self._shots += [(self._now, name, semitones) for name, semitones in pitched]

    def loop(self, name: Looped, playing: bool, seconds: float = 0) -> None:
        """Note that a loop starts now, from `seconds` into its file, or that it stops now."""
        if playing:
            self._playing.setdefault(name, (self._now, round(seconds * RATE)))
        elif name in self._playing:
            start, offset = self._playing.pop(name)
            self._loops.append((name, start, self._now, offset))

    def mix(self) -> Samples:
        """End any loops, and return all that was noted up to now as stereo samples.

        Sounds are turned down only under speech, so a crowd of sounds may pass full scale.
        """
        for name in list(self._playing):
            self.loop(name, False)
        (files := SoundFiles(self._names)).refresh(warn)
        music, effects = np.zeros((2, self._now, 2), np.float32)
        samples = cache(lambda name, semitones: _samples(files[name], semitones))
        fevers = [(start, end) for name, start, end, _ in self._loops if name is Music.FEVER]
        for name, start, end, offset in self._loops:
            piece = samples(name, 0).take(np.arange(end - start) + offset, axis=0, mode="wrap")
            covered = isinstance(name, Piece) and name is not Music.FEVER
            for first, last in fevers if covered else ():
                piece[max(0, first - start) : max(0, last - start)] = 0
            (music if isinstance(name, Piece) else effects)[start:end] += piece
        for start, shot, semitones in self._shots:
            piece = samples(shot, semitones)[: self._now - start]
            effects[start : start + len(piece)] += piece
        since_speech = self._seconds_since_speech()[:, None]
        music *= ducked(MUSIC_UNDER_SPEECH, since_speech)
        effects *= ducked(EFFECTS_UNDER_SPEECH, since_speech)
        for speech in self.speeches:
            effects[speech.start : speech.end] += speech.samples[: self._now - speech.start]
        return np.asarray(music + effects)

    def load(self, names: Iterable[SoundName]) -> None: ...

    def update(self) -> None: ...

    def set_gains(self, effects: float, music: float) -> None: ...

    def close(self) -> None: ...

    def _seconds_since_speech(self) -> NDArray[np.float64]:
        """Return each sample's time since speech last ended, which is negative during speech."""
        ends = np.full(self._now, -np.inf)
        for speech in self.speeches:
            ends[speech.start :] = speech.end
        return np.asarray((np.arange(self._now) - ends) / RATE)

    @property
    def _now(self) -> int:
        return round(self.seconds * RATE)


def _samples(file: SoundFile, semitones: int) -> Samples:
    levels, rate = decode(file.path)
    instants = np.arange(0, len(levels), rate / RATE * 2 ** (semitones / 12))
    ears = [np.interp(instants, np.arange(len(levels)), levels[:, ear]) for ear in (0, -1)]
    return np.column_stack(ears).astype(np.float32) / np.float32(FULL_SCALE / file.gain)
