"""Recording a match's sound without an audio device."""

from collections.abc import Collection, Iterable
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from game.audio.catalogue import Looped, Music, OneShot, Piece, SoundName
from game.audio.loading import FULL_SCALE, decode
from game.audio.own import SoundFiles
from game.platform.errors import warn

RATE = 44100

Samples = NDArray[np.float32]
"""Stereo sound, with a row for each instant and a column for each ear."""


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

        Nothing is turned down, so a crowd of sounds may pass full scale.
        """
        for name in list(self._playing):
            self.loop(name, False)
        (files := SoundFiles(self._names)).refresh(warn)
        track, samples = np.zeros((self._now, 2), np.float32), cache(partial(_samples, files))
        fevers = [(start, end) for name, start, end, _ in self._loops if name is Music.FEVER]
        for name, start, end, offset in self._loops:
            piece = samples(name, 0).take(np.arange(end - start) + offset, axis=0, mode="wrap")
            covered = isinstance(name, Piece) and name is not Music.FEVER
            for first, last in fevers if covered else ():
                piece[max(0, first - start) : max(0, last - start)] = 0
            track[start:end] += piece
        for start, shot, semitones in self._shots:
            piece = samples(shot, semitones)[: len(track) - start]
            track[start : start + len(piece)] += piece
        return track

    def load(self, names: Iterable[SoundName]) -> None: ...

    def update(self) -> None: ...

    def set_gains(self, effects: float, music: float) -> None: ...

    def close(self) -> None: ...

    @property
    def _now(self) -> int:
        return round(self.seconds * RATE)


def _samples(files: SoundFiles, name: SoundName, semitones: int) -> Samples:
    levels, rate = decode(files[name].path)
    instants = np.arange(0, len(levels), rate / RATE * 2 ** (semitones / 12))
    ears = [np.interp(instants, np.arange(len(levels)), levels[:, ear]) for ear in (0, -1)]
    return np.column_stack(ears).astype(np.float32) / np.float32(FULL_SCALE / files[name].gain)
