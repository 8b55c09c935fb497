"""Cross-fading one part of the body from clip to clip."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

import numpy as np
from attrs import define

from game.animation.contract import ClipLibrary
from game.animation.poses import Pose, blend, eased
from game.animation.quaternions import Floats

GUARD_FADE, PUNCH_FADE, SNAP_FADE, TRUNK_FADE, HOMING_FADE = 4, 5, 2, 7, 14
"""The lengths of the cross-fades, in ticks."""


class ClipFrame(NamedTuple):
    """A cue: the clip and frame that a part of the body should be showing."""

    clips: tuple[str, ...]
    """The names of the clips to show. Several are mixed evenly."""
    frame: float
    fade: int = 8
    """The ticks that this cue takes to replace the one before."""
    take: Hashable = None
    """A value that stays the same while one movement goes on, if the clips' names cannot tell."""
    loose: bool = False
    """Whether this is an arm with nothing of its own to show, which a blow may throw about."""
    own: "ClipFrame | None" = None
    """The cue that the fighter's own eye sees in place of this one, if any."""

    @classmethod
    def looping(cls, library: ClipLibrary, clip: str, ticks: int, fade: int = 8) -> "ClipFrame":
        """Make the cue for a clip that has been playing in a loop for this many ticks."""
        return cls((clip,), ticks % max(1, library.clips[clip].frames), fade)

    def pose(self, library: ClipLibrary) -> Pose:
        """Return the whole body's pose for this cue alone, with no cross-fade."""
        return Track(self).pose(library)


@define
class _Layer:
    cue: ClipFrame
    progress: float

    @property
    def cover(self) -> float:
        return 1 if self.progress == 1 else eased(self.progress)


class Track:
    """The cues that one part of the body is showing, each fading in over those before it."""

    def __init__(self, cue: ClipFrame) -> None:
        self._layers = [_Layer(cue, 1)]

    def play(self, cue: ClipFrame) -> None:
        """Show this cue, cross-fading if it starts a new movement. Call it once a tick.

        A replaced cue stays on its last frame while it fades.
        """
        shown = self._layers[-1].cue
        if cue.loose != shown.loose or (cue.take or cue.clips) != (shown.take or shown.clips):
            self._layers.append(_Layer(cue, 0))
        self._layers[-1].cue = cue
        if len(self._layers) == 1:
            return
        for layer in self._layers:
            layer.progress = min(1, layer.progress + 1 / layer.cue.fade + 1e-9)
        opaque = max(i for i, layer in enumerate(self._layers) if layer.progress == 1)
        del self._layers[:opaque]

    def sway(self, library: ClipLibrary) -> Floats:
        """Return how far hair and ears trail behind the head in the newest cue, as it fades in."""
        layer = self._layers[-1]
        lag = library.sway(layer.cue.clips[0], layer.cue.frame)
        return lag if layer.progress == 1 else lag * layer.cover

    def share(self, chosen: Callable[[ClipFrame], bool]) -> float:
        """Return how much of the pose, from 0 to 1, comes from the cues that `chosen` accepts."""
        total = 0.0
        for layer in self._layers:
            total += (chosen(layer.cue) - total) * layer.cover
        return total

    @property
    def has_own(self) -> bool:
        """Whether the fighter's own eye sees another pose than everyone else does."""
        layers = self._layers
        return bool(layers[0].cue.own or (len(layers) > 1 and any(e.cue.own for e in layers)))

    def pose(self, library: ClipLibrary, arms: Sequence["Track"] = (), own: bool = False) -> Pose:
        """Return the pose that blends this track's cues, or with `own` those for its own eye.

        Given the tracks of the left and right `arms`, this one poses only the trunk. All three
        blend in one operation.
        """
        if still := self._one_frame(library, arms, own):
            return still
        weights: dict[Pose, list[float]] = defaultdict(lambda: [0.0] * (1 + len(arms)))
        for part, track in enumerate((self, *arms)):
            left = 1.0
            for layer in reversed(track._layers):
                share, cue = left * layer.cover, (own and layer.cue.own) or layer.cue
                left -= share
                frame, between = divmod(cue.frame, 1)
                for name in cue.clips:
                    poses, each = library.poses(name), share / len(cue.clips)
                    weights[poses[min(int(frame), len(poses) - 1)]][part] += each * (1 - between)
                    if between:
                        weights[poses[min(int(frame) + 1, len(poses) - 1)]][part] += each * between
        if len(weights) == 1:
            return next(iter(weights))
        parts = library.skeleton.parts if arms else np.ones((1, len(library.skeleton.names)))
        return blend(list(weights), np.array(list(weights.values())) @ parts)

    def _one_frame(self, library: ClipLibrary, arms: Sequence["Track"], own: bool) -> Pose | None:
        """Return the pose if every part shows the same whole frame of one clip, as is usual."""
        cue = self._layers[0].cue
        clips, frame, *_ = (own and cue.own) or cue
        for track in (self, *arms):
            if len(track._layers) > 1 or track._layers[0].cue[:2] != cue[:2]:
                return None
        if frame % 1 or len(clips) > 1:
            return None
        poses = library.poses(clips[0])
        return poses[min(int(frame), len(poses) - 1)]
