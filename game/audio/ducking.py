"""How far other sounds are turned down under speech, in the game and in a video alike."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

SPEECH_PEAK = 0.52
"""No sample of a line passes this level. It leaves room for ducked music and the loudest effect."""
MUSIC_UNDER_SPEECH, EFFECTS_UNDER_SPEECH = 0.35, 0.5
RECOVERY_SECONDS = 0.4

Seconds = TypeVar("Seconds", float, NDArray[np.float64])


def ducked(lowest: float, since_speech: Seconds) -> Seconds:
    """Return a gain that is `lowest` during speech, and climbs back to 1 in the seconds after."""
    share: Any = since_speech / RECOVERY_SECONDS
    # For one number, as in each frame of the game, `np.clip` is ten times slower.
    share = share.clip(0, 1) if isinstance(share, np.ndarray) else min(1.0, max(0.0, share))
    gain: Seconds = lowest + (1 - lowest) * share
    return gain
