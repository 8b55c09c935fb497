"""A file's takes, by name, as clips for our skeleton. And clips, as a file."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from game.animation import quaternions
from game.animation.contract import ClipLibrary
from game.animation.formats.container import reading
from game.animation.formats.files import open_scene
from game.animation.formats.scene import TO_Z_UP
from game.animation.formats.writer import GlbWriter, Track
from game.animation.poses import Clip, Skeleton
from game.animation.quaternions import Floats
from game.animation.retargeting.bone_names import load_map
from game.animation.retargeting.rig import find_rigs

ARMATURE = "Fighter"
UP = np.array([0.0, 0, 1])
AT_REST = 1e-5
_TO_Y_UP = quaternions.from_matrix(TO_Z_UP.T)


class ClipFile:
    """An artist's glTF, FBX or BVH file, whose takes can be read as clips for our skeleton."""

    def __init__(self, path: Path, built_in: ClipLibrary, bone_map: Path | None = None) -> None:
        with open_scene(path) as scene:
            self._scene, self.clip_names = scene, scene.take_names
            with reading("armature"):
                self._rigs = find_rigs(scene, built_in, load_map(path, bone_map))
            if not self.clip_names:
                raise ValueError("holds no clips; export it with 'Animation' ticked")

    def clip(self, name: str) -> Clip:
        """Convert the named take to a clip, from the armature that it moves most.

        Raise `ValueError` if the take cannot be used.
        """
        with reading("animation"):
            take = self._scene.take(name)
            rig = max(self._rigs, key=lambda each: len(take.keyed & {*each.bones.values()}))
            return rig.clip(take)

    def find(self, wanted: str | None) -> str:
        """Return the full name of the take that `wanted` means, or of the only take if it is None.

        Raise `ValueError` if there is no such take, or more than one.
        """
        matches = [
            title
            for title in self.clip_names
            if wanted is None or wanted.casefold() in (title.casefold(), bare(title).casefold())
        ]
        if wanted in matches or len(matches) == 1:
            return wanted if wanted in matches else matches[0]
        cause = "choose a take with --take" if matches else f'no take is called "{wanted}"'
        raise ValueError(f"{cause}; it has {', '.join(matches or self.clip_names)}")


def bare(title: str) -> str:
    """Return a take's title without the armature's name, which FBX puts in front."""
    return title.rpartition("|")[2].strip()


class ClipWriter(GlbWriter):
    """A writer of a glTF file that holds our armature as its first skin, and clips for it."""

    def __init__(self, skeleton: Skeleton, generator: str = "Dual Fist") -> None:
        super().__init__(generator)
        self._skeleton, self.armature = skeleton, self.node(None, name=ARMATURE)
        self._orientations = np.array([_orientation(name) for name in skeleton.names])
        t_pose = np.tile(quaternions.IDENTITY, (1, len(skeleton.names), 1))
        rotations, self._translations = self._local(t_pose, skeleton.t_offsets[None])
        self._joints: list[int] = []
        for joint, name in enumerate(skeleton.names):
            node = self.node(
                self._joints[skeleton.parents[joint]] if joint else self.armature,
                name=name,
                translation=self._translations[0, joint].round(6).tolist(),
                rotation=rotations[0, joint].round(8).tolist(),
            )
            self._joints.append(node)
        binds = np.tile(np.eye(4), (len(skeleton.names), 1, 1))
        binds[:, :3, :3], binds[:, :3, 3] = (
            quaternions.matrices(self._orientations),
            skeleton.t_pose,
        )
        self.skin(self._joints, np.linalg.inv(TO_Z_UP.T @ binds @ TO_Z_UP))

    def add_clips(self, clips: Mapping[str, Clip]) -> "ClipWriter":
        """Add each clip as an animation under its title, and return this writer."""
        for title, clip in clips.items():
            self.take(title, self._tracks(clip), np.arange(clip.frames + 1))
        return self

    def _tracks(self, clip: Clip) -> list[Track]:
        rotations, translations = self._local(clip.turns, clip.offsets)
        moved = np.abs(translations - self._translations).max(axis=(0, 2)) > AT_REST
        tracks: list[Track] = []
        for joint, (name, node) in enumerate(zip(self._skeleton.names, self._joints, strict=True)):
            tracks += [(node, "translation", translations[:, joint])] * bool(moved[joint])
            tracks += [(node, "rotation", rotations[:, joint])] * (name in clip.keyed)
        return tracks

    def _local(self, turns: Floats, offsets: Floats) -> tuple[Floats, Floats]:
        """Return each joint's rotation and translation from its parent, as glTF has them."""
        parents, inverse = list(self._skeleton.parents), quaternions.inverse
        turned = quaternions.multiply(turns, self._orientations)
        rotations = quaternions.multiply(inverse(turned[:, parents]), turned)
        rotations[:, 0] = turned[:, 0]
        translations = quaternions.rotate(inverse(self._orientations[parents]), offsets)
        axes = quaternions.rotate(_TO_Y_UP, rotations[..., 1:])
        return np.dstack([axes, rotations[..., :1]]), quaternions.rotate(_TO_Y_UP, translations)


def _orientation(bone: str) -> Floats:
    """Return the rest rotation that makes an editor draw this bone along its limb."""
    stem, _, side = bone.partition(".")
    if stem in ("thigh", "shin"):
        return np.array([0.0, 1, 0, 0])
    outwards = {"R": (1, 0, 0), "L": (-1, 0, 0)}.get(side, UP)
    return quaternions.between(UP, np.array((0, 1, 0) if stem in ("face", "foot") else outwards))
