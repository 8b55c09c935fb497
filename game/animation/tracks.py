"""Cross-fading one part of the body from clip to clip."""

from collections.abc import Callable, Hashable

from attrs import define, frozen

from game.animation.contract import Repertoire
from game.animation.poses import Pose, eased


@frozen
class Cue:
    """What a part of the body should be showing."""

    clips: tuple[str, ...]
    """More than one are mixed evenly."""
    frame: float
    fade: int = 8
    """Ticks that it takes to replace what went before."""
    take: Hashable = None
    """Tells whether this carries on from the last cue, where the clips' names do not."""
    loose: bool = False
    """An arm with nothing of its own to show, which a blow may throw about."""

    @classmethod
    def looping(cls, repertoire: Repertoire, clip: str, ticks: int) -> "Cue":
        return cls((clip,), ticks % max(1, repertoire.clips[clip].frames))

    @property
    def identity(self) -> Hashable:
        return self.take or self.clips, self.loose

    def pose(self, repertoire: Repertoire) -> Pose:
        pose, *others = (repertoire.clips[name].at(self.frame) for name in self.clips)
        for count, other in enumerate(others, start=2):
            pose = pose.mixed(other, 1 / count)
        return pose


@define
class _Layer:
    cue: Cue
    progress: float

    @property
    def cover(self) -> float:
        return eased(self.progress)


class Track:
    def __init__(self, cue: Cue) -> None:
        self._layers = [_Layer(cue, 1)]

    def play(self, cue: Cue) -> None:
        """Call once a tick. A replaced cue stays on its last frame while it fades."""
        if cue.identity != self._layers[-1].cue.identity:
            self._layers.append(_Layer(cue, 0))
        self._layers[-1].cue = cue
        for layer in self._layers:
            layer.progress = min(1, layer.progress + 1 / layer.cue.fade + 1e-9)
        opaque = max(i for i, layer in enumerate(self._layers) if layer.progress == 1)
        del self._layers[:opaque]

    def share(self, chosen: Callable[[Cue], bool]) -> float:
        """How much of the pose comes from the chosen cues."""
        total = 0.0
        for layer in self._layers:
            total += (chosen(layer.cue) - total) * layer.cover
        return total

    def shows_the_same_as(self, other: "Track") -> bool:
        mine, theirs = self._layers[0].cue, other._layers[0].cue
        settled = len(self._layers) == len(other._layers) == 1
        return settled and (mine.clips, mine.frame) == (theirs.clips, theirs.frame)

    def pose(self, repertoire: Repertoire) -> Pose:
        pose = self._layers[0].cue.pose(repertoire)
        for layer in self._layers[1:]:
            pose = pose.mixed(layer.cue.pose(repertoire), layer.cover)
        return pose
