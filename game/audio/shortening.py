"""Making a sound that is too long into one that can be played."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.int16]

FADE_S = 2
MOMENT_S = 0.1
MOST_GAIN = 4
"""The most that a quiet sound is turned up, since its hiss comes up with it."""


def write_faded(path: Path, samples: Samples, rate: int, like: tuple[Samples, int]) -> None:
    """Write the samples as a WAV file that fades out, and is as loud as the sound `like`.

    Neither its peak nor its loudest moment is above that sound's.
    """
    gain = min(MOST_GAIN, *(_levels(*like) / _levels(samples, rate)))
    faded = samples * np.float32(gain)
    tail = faded[-FADE_S * rate :]
    tail *= np.linspace(1, 0, len(tail), dtype=np.float32)[:, None] ** 2
    with wave.open(str(path), "wb") as file:
        file.setparams((samples.shape[1], 2, rate, len(samples), "NONE", ""))
        file.writeframes(faded.astype(np.int16).tobytes())


def _levels(samples: Samples, rate: int) -> NDArray[np.float64]:
    """Return a sound's peak, and the root mean square of its loudest moment."""
    moments = np.array_split(samples, max(1, round(len(samples) / rate / MOMENT_S)))
    loudest = max(np.sqrt(np.square(each, dtype=np.float32).mean()) for each in moments)
    return np.maximum(1.0, [max(int(samples.max()), -int(samples.min())), loudest])
