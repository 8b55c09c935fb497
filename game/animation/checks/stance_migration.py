"""Clips that were made to go with the first release's stance and wind-up, fitted to today's."""

import numpy as np

from game.animation import quaternions
from game.animation.checks.problems import PUNCH_HANDS, difference
from game.animation.contract import PUNCH_FRAMES, WOUND_UP_FRAME, ClipLibrary
from game.animation.poses import Clip, Pose
from game.animation.quaternions import Floats

WIND_UP_FADE, STANCE_FADE = 10, 9
"""The frames over which a correction to the wind-up, and one to the stance, dies away."""


def adapted(name: str, clip: Clip, then: ClipLibrary, now: ClipLibrary) -> Clip:
    """Return a clip that was made to go with the library `then`, fitted to the library `now`.

    Only the stance and the wind-up that it shares with the earlier clips are changed.
    """

    def alike(first: Pose, second: Pose) -> bool:
        return not difference(now.skeleton, first, second)

    if name not in ("Stay", *PUNCH_HANDS) or not alike(clip.at(0), then.stance):
        return clip
    frames = np.arange(clip.frames + 1)
    stance = then.clips["Stay"], now.clips["Stay"], 0 * frames
    if name == "Stay":
        return _corrected(clip, *stance, np.ones(len(frames)))
    clip = _corrected(clip, *stance, 1 - (PUNCH_FRAMES - frames) / (2 * STANCE_FADE))
    if all(alike(clip.at(f), then.clips[name].at(f)) for f in range(WOUND_UP_FRAME + 1)):
        wind_up = then.clips[name], now.clips[name], np.minimum(frames, WOUND_UP_FRAME)
        return _corrected(clip, *wind_up, 1 - (frames - WOUND_UP_FRAME) / WIND_UP_FADE)
    return _corrected(clip, *stance, 1 - frames / STANCE_FADE)


def _corrected(clip: Clip, old: Clip, new: Clip, frames: np.ndarray, shares: Floats) -> Clip:
    """Return `clip` with a share, on each frame, of the change from `old` to `new` at `frames`."""
    shares = np.clip(shares, 0, 1)[:, None, None]
    change = quaternions.multiply(new.turns[frames], quaternions.inverse(old.turns[frames]))
    turns = quaternions.multiply(quaternions.mix(quaternions.IDENTITY, change, shares), clip.turns)
    offsets = clip.offsets + (new.offsets[frames] - old.offsets[frames]) * shares
    return Clip(turns, offsets, clip.keyed)
