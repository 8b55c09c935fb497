"""Opening sound files."""

import math
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from panda3d.core import AudioManager, AudioSound, Datagram, MovieAudio

from game.platform.errors import UserError
from ui.toolkit.resources import filename

COPIES = 3
FULL_SCALE = 32768
STEP_SECONDS = 0.01


def load(manager: AudioManager, path: Path, streamed: bool = False) -> AudioSound:
    """Load a sound file, or raise `UserError` if it is missing or holds no sound.

    It is decoded into memory at once or, if `streamed`, bit by bit as the manager is updated.
    """
    mode = AudioManager.SM_stream if streamed else AudioManager.SM_sample
    if path.is_file():
        sound = manager.get_sound(filename(path), False, mode)
        if sound.length():
            return sound
    raise UserError(f"{path}: missing, or not a sound file; install the game again")


class LoadedSound:
    """A short sound that can play over itself, and knows how loud it has yet to get."""

    def __init__(self, manager: AudioManager, path: Path) -> None:
        self._copies = [load(manager, path) for _ in range(COPIES)]
        self._peaks = _peaks_to_come(path)

    def take(self) -> AudioSound:
        """Return the copy of the sound that was taken longest ago, stopped and ready to play."""
        self._copies.append(self._copies.pop(0))
        self._copies[-1].stop()
        return self._copies[-1]

    def stop(self) -> None:
        """Stop every copy of the sound that is playing."""
        for copy in self._copies:
            copy.stop()

    def peak_after(self, seconds: float) -> float:
        """Return the highest level, out of 1, that the sound reaches from `seconds` to its end."""
        step = int(max(0, seconds) / STEP_SECONDS)
        return self._peaks[step] if step < len(self._peaks) else 0.0


def decode(path: Path, most_seconds: float = math.inf) -> tuple[NDArray[np.int16], int]:
    """Return a sound file's samples, with a column for each channel, and their rate in hertz."""
    cursor, data = MovieAudio.get(filename(path)).open(), Datagram()
    cursor.read_samples(int(min(cursor.length(), most_seconds) * cursor.audio_rate()), data)
    samples = np.frombuffer(data.get_message(), np.int16)
    return samples.reshape(-1, cursor.audio_channels()), cursor.audio_rate()


def _peaks_to_come(path: Path) -> list[float]:
    samples, rate = decode(path)
    levels, step = (
        np.abs(samples.ravel(), dtype=np.int32),
        round(STEP_SECONDS * rate) * samples.shape[1],
    )
    peaks = np.maximum.reduceat(levels, np.arange(0, len(levels), step))
    return [int(peak) / FULL_SCALE for peak in np.maximum.accumulate(peaks[::-1])[::-1]]
