"""The built-in clips' small, quick-loading files, from which a clip is read when first used."""

import io
from collections.abc import Iterator, Mapping

import numpy as np

from game.animation import quaternions
from game.animation.contract import ClipLibrary
from game.animation.poses import Clip, Skeleton

STEPS = 2**16
"""Each number is stored as a whole count of this fraction of 1."""


def bake_library(library: ClipLibrary) -> bytes:
    """Return the library's skeleton and clips as the content of an .npz file."""
    skeleton = library.skeleton
    np.savez_compressed(
        baked := io.BytesIO(),
        allow_pickle=False,
        bones=skeleton.names,
        parents=skeleton.parents,
        t_pose=skeleton.t_pose,
        clips=list(library.clips),
        **{name: _packed(clip) for name, clip in library.clips.items()},
    )
    return baked.getvalue()


def read_baked(content: bytes) -> ClipLibrary:
    """Return the library that `bake_library` made this content of."""
    file = np.load(io.BytesIO(content))
    skeleton = Skeleton(file["bones"].tolist(), file["parents"].tolist(), file["t_pose"])
    return ClipLibrary(skeleton, _BakedClips(file, frozenset(skeleton.names)))


def _packed(clip: Clip) -> np.ndarray:
    """Return each channel's second differences, low bytes first. Smooth motion packs well so."""
    counts = np.rint(np.dstack([clip.turns, clip.offsets]).T * STEPS)
    bends = np.diff(counts, 2, prepend=np.zeros((*counts.shape[:2], 2))).astype("<i4", order="C")
    return np.ascontiguousarray(np.moveaxis(bends[..., None].view(np.uint8), -1, 0))


class _BakedClips(Mapping[str, Clip]):
    def __init__(self, file: Mapping[str, np.ndarray], bones: frozenset[str]) -> None:
        self._file, self._bones = file, bones
        self._clips: dict[str, Clip | None] = dict.fromkeys(file["clips"].tolist())

    def __getitem__(self, name: str) -> Clip:
        if not (clip := self._clips[name]):
            bends = np.ascontiguousarray(self._file[name].T).view("<i4")[..., 0]
            frames = bends.cumsum(axis=0).cumsum(axis=0) / STEPS
            clip = Clip(quaternions.unit(frames[..., :4]), frames[..., 4:], self._bones)
            self._clips[name] = clip
        return clip

    def __contains__(self, name: object) -> bool:
        return name in self._clips

    def __iter__(self) -> Iterator[str]:
        return iter(self._clips)

    def __len__(self) -> int:
        return len(self._clips)
