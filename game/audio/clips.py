"""A sound file held in memory, with how loud it can still get from each moment on."""

from pathlib import Path

import numpy as np
from panda3d.core import AudioManager, AudioSound, Datagram, Filename, MovieAudio

from game.errors import UserError

FULL_SCALE = 32768
STEP_SECONDS = 0.01


class Clip:
    def __init__(self, manager: AudioManager, path: Path, copies: int) -> None:
        """It can sound `copies` times over itself."""
        file = Filename.from_os_specific(str(path))
        self._peaks = _peaks_to_come(file)
        if not self._peaks:
            raise UserError(f"{path}: missing, or not a sound file; install the game again")
        self._copies = [
            manager.get_sound(file, False, AudioManager.SM_sample) for _ in range(copies)
        ]

    def take(self) -> AudioSound:
        """The copy that has waited longest."""
        self._copies.append(self._copies.pop(0))
        return self._copies[-1]

    def peak_after(self, seconds: float) -> float:
        step = int(max(0, seconds) / STEP_SECONDS)
        return self._peaks[step] if step < len(self._peaks) else 0.0


def _peaks_to_come(file: Filename) -> list[float]:
    cursor = MovieAudio.get(file).open() if file.exists() else None
    if cursor is None:
        return []
    data = Datagram()
    cursor.read_samples(int(cursor.length() * cursor.audio_rate()), data)
    samples = np.frombuffer(data.get_message(), np.int16)
    step = round(STEP_SECONDS * cursor.audio_rate()) * cursor.audio_channels()
    peaks = np.maximum.reduceat(np.abs(samples, dtype=np.int32), np.arange(0, len(samples), step))
    return [int(peak) / FULL_SCALE for peak in np.maximum.accumulate(peaks[::-1])[::-1]]
