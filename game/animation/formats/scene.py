"""The objects of a glTF file, and where each is at rest and through a take. Z is up.

Panda3D's own loader cannot be trusted with clips: it does not interpolate linear keys, drops the
closing key, and so shows many frames one early.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

import numpy as np
from attrs import frozen

from game.animation import quaternions
from game.animation.formats.container import Container, numbers, reading
from game.animation.quaternions import Floats
from rules.core.numbers import TICKS_PER_SECOND

MOST_FRAMES = 1200
MOST_CLIPS = 100
MOST_NODES = 2000
MOST_VALUES = 20_000
"""The most values in one track. Tracks may share values, so a small file could be slow to read."""
TO_Z_UP = np.array([(1.0, 0, 0, 0), (0, 0, -1, 0), (0, 1, 0, 0), (0, 0, 0, 1)])
_AT_REST = {"translation": (0, 0, 0), "rotation": (0, 0, 0, 1), "scale": (1, 1, 1)}

Placer = Callable[[int], Floats]
"""A function that gives a node's 4x4 matrix in the scene, on each frame."""


@frozen
class Take:
    """One animation of a file: where it puts each node, its length, and the nodes that it moves."""

    place: Placer
    frames: int
    keyed: frozenset[int]


class Scene:
    """The nodes of a glTF file, with their names, parents, rest pose and animations."""

    def __init__(self, file: Container) -> None:
        self.file = file
        with reading("header"):
            self.nodes, animations = file.header.get("nodes", []), file.header.get("animations", [])
            if len(self.nodes) > MOST_NODES or len(animations) > MOST_CLIPS:
                raise ValueError(f"more than {MOST_NODES} objects or {MOST_CLIPS} clips")
            self.names = [str(node.get("name", "")) for node in self.nodes]
            self._animations = dict(zip(_titles(animations), animations, strict=True))
            self.parents: dict[int, int] = {
                range(len(self.nodes))[child]: number
                for number, node in enumerate(self.nodes)
                for child in node.get("children", ())
            }
            self.rest = self._placer({}, 0)
            # A loop among the parents shows here.
            list(map(self.rest, range(len(self.nodes))))

    @property
    def take_names(self) -> list[str]:
        return list(self._animations)

    def lineage(self, node: int) -> Iterator[int]:
        """Yield the node and then each of its ancestors, up to the root."""
        yield node
        if node in self.parents:
            yield from self.lineage(self.parents[node])

    def inverse_binds(self, skin: int) -> list[tuple[int, Floats]]:
        """List a skin's joints, each with the matrix from the mesh's own space into the joint's."""
        table = self.file.header["skins"][skin]
        joints = [range(len(self.nodes))[joint] for joint in table["joints"]]
        if "inverseBindMatrices" not in table:
            return [(joint, np.eye(4)) for joint in joints]
        matrices = self.file.rows(table["inverseBindMatrices"], MOST_VALUES).reshape(-1, 4, 4)
        return [(joint, matrices[place].T) for place, joint in enumerate(joints)]

    def take(self, name: str) -> Take:
        """Return the animation of this name, sampled at 60 frames a second from its first key."""
        animation, rows = self._animations[name], partial(self.file.rows, most=MOST_VALUES)
        samplers = {
            (channel["target"]["node"], path): animation["samplers"][channel["sampler"]]
            for channel in animation["channels"]
            if (path := channel["target"]["path"]) in _AT_REST and "node" in channel["target"]
        }
        if not samplers:
            raise ValueError("no bone has a key")
        keys = {at: rows(each["input"])[:, 0] * TICKS_PER_SECOND for at, each in samplers.items()}
        start = min(times[0] for times in keys.values())
        frames = round(max(times[-1] for times in keys.values()) - start)
        if not 0 <= frames <= MOST_FRAMES:
            raise ValueError(f"{frames} frames long, and the limit is {MOST_FRAMES}")

        def track(target: tuple[int, str]) -> Floats:
            values, kind = rows(samplers[target]["output"]), samplers[target].get("interpolation")
            return _sample(keys[target] - start, values, kind, frames)

        tracks = {target: partial(track, target) for target in samplers}
        return Take(self._placer(tracks, frames), frames, frozenset(node for node, _ in samplers))

    def _placer(self, tracks: dict[Any, Any], frames: int) -> Placer:
        @cache
        def place(node: int) -> Floats:
            table, local = self.nodes[node], np.tile(np.eye(4), (frames + 1, 1, 1))
            if "matrix" in table:
                local[:] = numbers(table["matrix"]).reshape(4, 4).T
            else:
                position, rotation, scale = (
                    tracks[node, path]()
                    if (node, path) in tracks
                    else numbers(table.get(path, rest))
                    for path, rest in _AT_REST.items()
                )
                turn = quaternions.matrices(quaternions.unit(np.roll(rotation, 1, axis=-1)))
                local[:, :3, :3], local[:, :3, 3] = turn * scale[..., None, :], position
            return (place(self.parents[node]) if node in self.parents else TO_Z_UP) @ local

        return place


def _titles(animations: list[Any]) -> Iterator[str]:
    """Yield each take's name, numbering repeated or missing names as Blender would."""
    seen: Counter[str] = Counter()
    for animation in animations:
        name = str(animation.get("name") or "Animation")
        yield f"{name}.{seen[name]:03}" if seen[name] else name
        seen[name] += 1


def _sample(keys: Floats, values: Floats, interpolation: str | None, frames: int) -> Floats:
    frame = np.arange(frames + 1)
    if len(keys) == len(values) == len(frame) and np.abs(keys - frame).max() < 1e-3:
        return values
    # Key times are stored in single precision, so one meant for a frame may lie just past it.
    before = np.clip(np.searchsorted(keys, frame + 1e-3) - 1, 0, len(keys) - 1)
    after = np.minimum(before + 1, len(keys) - 1)
    gap = (keys[after] - keys[before])[:, None]
    share = np.clip((frame - keys[before])[:, None] / np.maximum(gap, 1e-9), 0, 1)
    if interpolation == "STEP":
        return values[before]
    if interpolation == "CUBICSPLINE":
        entering, values, leaving = values[0::3], values[1::3], values[2::3]
        slopes = leaving[before] * (1 - share) - entering[after] * share
        eased = values[before] + (values[after] - values[before]) * share**2 * (3 - 2 * share)
        return np.asarray(eased + slopes * share * (1 - share) * gap / TICKS_PER_SECOND)
    if values.shape[1] == 4:
        return quaternions.slerp(values[before], values[after], share)
    return np.asarray(values[before] + (values[after] - values[before]) * share)
