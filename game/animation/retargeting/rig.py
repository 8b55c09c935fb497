"""A humanoid in a file: its bones, its rest pose, and its takes as clips for our skeleton."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import pairwise

import numpy as np

from game.animation import quaternions
from game.animation.contract import ClipLibrary
from game.animation.formats.container import numbers
from game.animation.formats.scene import Scene, Take
from game.animation.formats.writer import NO_REST_POSE
from game.animation.poses import Clip
from game.animation.quaternions import Floats, length
from game.animation.reach import standing
from game.animation.retargeting.bone_names import BONES, OPTIONAL, BoneMap, recognise
from game.animation.retargeting.rest_pose import inferred_rest, squared
from game.animation.retargeting.vrm import declared_bones

FARTHEST_M = 10_000
"""The farthest that a bone may go, which is beyond any mistake in units.

Much farther, and centimetres are lost in rounding.
"""
SAME_SIZE = 0.001
CHAINS = [
    [f"{bone}.{side}" for bone in chain]
    for side in "RL"
    for chain in (("upper_arm", "forearm", "hand"), ("thigh", "shin", "foot"))
]


class Rig:
    """One humanoid armature in a file. `bones` gives its node for each of our bones' names."""

    def __init__(self, scene: Scene, bones: Mapping[str, int], library: ClipLibrary) -> None:
        self.scene, self.bones, self.skeleton = scene, bones, library.skeleton
        self._library = library
        self.missing = [bone for bone in BONES if bone not in (*bones, *OPTIONAL)]

    @cached_property
    def rest(self) -> dict[str, Floats]:
        """Each bone's matrix in the pose that the mesh was bound in, in a fighter's own space."""
        rest = {bone: self.to_ours @ self.bound(node) for bone, node in self.bones.items()}
        return _unposed(rest, self._library) if self.is_ours and not self._binds else rest

    @cached_property
    def to_ours(self) -> Floats:
        """The matrix that stands the rig upright, facing +Y, with legs as long as ours."""
        at = {bone: self.bound(node)[:3, 3] for bone, node in self.bones.items()}
        up = quaternions.unit(at["head"] - (at["foot.L"] + at["foot.R"]) / 2)
        right = quaternions.unit(at["thigh.R"] - at["thigh.L"])
        turn = squared(np.array([right, np.cross(up, right), up]))
        ours = dict(zip(self.skeleton.names, self.skeleton.t_pose, strict=True))
        scale = numbers(np.divide(_leg_length(ours), _leg_length(at)))
        matrix = np.eye(4)
        matrix[:3, :3] = turn * (1 if abs(scale - 1) < SAME_SIZE else scale)
        if not self._has_rest_pose:
            # Motion capture begins anywhere in the studio.
            matrix[:2, 3] = -(matrix[:3, :3] @ at["hips"])[:2]
        return matrix

    @cached_property
    def corrections(self) -> dict[str, Floats]:
        """Each bone's turn from our T pose to this rig's rest pose, which may be an A pose."""
        turns = dict.fromkeys(self.skeleton.names, quaternions.IDENTITY)
        for chain in CHAINS:
            turn = quaternions.IDENTITY
            for bone, below in pairwise(chain):
                ours = np.subtract(*(self.skeleton.t_place(each) for each in (below, bone)))
                theirs = self.rest[below][:3, 3] - self.rest[bone][:3, 3]
                further = quaternions.between(quaternions.rotate(turn, ours), theirs)
                turn = turns[bone] = quaternions.multiply(further, turn)
            # A foot rests flat on the floor, however the leg lies.
            turns[chain[2]] = turn if chain[2].startswith("hand") else quaternions.IDENTITY
        return turns

    @property
    def is_ours(self) -> bool:
        """Whether the rig has exactly our bones, which are then taken as the artist placed them."""
        return self.bones.keys() == {*self.skeleton.names}

    def bound(self, node: int) -> Floats:
        """Return a node's matrix in the scene, in the rest pose."""
        if node in self._binds:
            return self._binds[node]
        here: Floats = self.scene.rest(node)[0]
        above = next((each for each in self.scene.lineage(node) if each in self._binds), None)
        if above is None:
            return here
        return self._binds[above] @ np.linalg.inv(self.scene.rest(above)[0]) @ here

    def check_complete(self) -> None:
        """Raise `ValueError` if the rig lacks a bone that is not optional."""
        if self.missing:
            raise ValueError(f"the armature has no bone called {', '.join(self.missing)}")

    def clip(self, take: Take) -> Clip:
        """Convert a take of this rig to a clip for our skeleton, or raise `ValueError`."""
        self.check_complete()
        skeleton, ours = self.skeleton, self.is_ours
        placed = {bone: self.to_ours @ take.place(node) for bone, node in self.bones.items()}
        if not all(np.abs(each[:, :3, 3]).max() <= FARTHEST_M for each in placed.values()):
            raise ValueError(f"a bone goes more than {FARTHEST_M} m from the middle")
        turns = np.tile(quaternions.IDENTITY, (take.frames + 1, len(skeleton.names), 1))
        for joint, bone in enumerate(skeleton.names):
            if bone not in placed or not (ours or bone in BONES):
                turns[:, joint] = turns[:, skeleton.parents[joint]]
                continue
            now, rest = map(quaternions.from_matrix, (placed[bone], self.rest[bone]))
            turns[:, joint] = quaternions.multiply(now, quaternions.inverse(rest))
            if not ours:
                turns[:, joint] = quaternions.multiply(turns[:, joint], self.corrections[bone])
        keyed = frozenset(bone for bone, node in self.bones.items() if node in take.keyed)
        if ours:
            places = np.stack([placed[bone][:, :3, 3] for bone in skeleton.names], axis=1)
            return Clip(numbers(turns), skeleton.offsets(turns, places), keyed)
        return self._in_our_proportions(numbers(turns), placed, keyed)

    def _in_our_proportions(
        self, turns: Floats, placed: Mapping[str, Floats], keyed: frozenset[str]
    ) -> Clip:
        """Make a clip with our bones' lengths, whose hips and feet go where the rig's do."""
        skeleton, hips = self.skeleton, self.skeleton.index("hips")
        lift = 0, 0, skeleton.t_place("foot.L")[2] - self.rest["foot.L"][2, 3]
        at = {bone: matrices[:, :3, 3] + lift for bone, matrices in placed.items()}
        offsets = np.tile(skeleton.t_offsets, (len(turns), 1, 1))
        above_legs = (skeleton.t_place("hips") - skeleton.t_place("thigh.L")) * (0, 1, 1)
        between_legs = (at["thigh.L"] + at["thigh.R"]) / 2
        offsets[:, hips] = between_legs + quaternions.rotate(turns[:, hips], above_legs)
        return standing(skeleton, Clip(turns, offsets, keyed), {s: at[f"foot.{s}"] for s in "LR"})

    @property
    def _has_rest_pose(self) -> bool:
        return bool(self.scene.file.header.get("extras") != NO_REST_POSE)

    @cached_property
    def _binds(self) -> dict[int, Floats]:
        """Each skinned node's matrix in the scene, in the pose that the mesh was bound in.

        Each skin has a space of its own. Its highest bone, which is seldom turned, places it.
        """
        scene, binds = self.scene, dict[int, Floats]()
        if not self._has_rest_pose:
            take = scene.take(scene.take_names[0])
            moving = {bone: take.place(n) for bone, n in self.bones.items() if bone in BONES}
            rest = inferred_rest(moving, self.skeleton)
            return {self.bones[bone]: matrix for bone, matrix in rest.items()}
        # A skin with no matrices says nothing of the rest pose.
        tables = enumerate(scene.file.header.get("skins", ()))
        skins = (dict(scene.inverse_binds(n)) for n, it in tables if "inverseBindMatrices" in it)
        for skin in sorted(skins, key=lambda each: -len(each.keys() & self.bones.values())):
            if shared := [node for node in skin if node in binds]:
                to_scene = binds[shared[0]] @ skin[shared[0]]
            elif binds or not (
                above := [n for n in scene.lineage(self.bones["hips"]) if n in skin]
            ):
                continue
            else:
                to_scene = scene.rest(above[-1])[0] @ skin[above[-1]]
                size = np.cbrt(abs(np.linalg.det(to_scene)))
                to_scene[:3, :3] = squared(to_scene[:3, :3]) * size
                to_scene[:3, 3] *= above[-1] != self.bones["hips"]
            binds = {node: to_scene @ np.linalg.pinv(each) for node, each in skin.items()} | binds
        return binds


def find_rigs(scene: Scene, library: ClipLibrary, given: BoneMap) -> list[Rig]:
    """List the scene's humanoid rigs, the most complete first.

    Raise `ValueError` if it has none.
    """
    names = {n: name for n, name in enumerate(scene.names) if "mesh" not in scene.nodes[n]}
    candidates = recognise(names, given)
    candidates |= {bone: its for bone, its in declared_bones(scene).items() if bone not in given}
    # The markers are in no other rig.
    candidates |= {
        bone: [node for node, name in names.items() if name == bone]
        for bone in library.skeleton.names
        if bone not in BONES
    }
    rigs = [
        Rig(scene, dict(_within(scene, top, candidates)), library)
        for top in _tops(scene, candidates)
    ]
    rigs.sort(key=lambda each: len(each.missing))
    if len(rigs[0].missing) > len(BONES) / 3:
        raise ValueError(
            "holds no humanoid whose bones are named as in Mixamo, Unity, Rigify or Unreal; "
            "for any other rig, list its bones in a map file"
        )
    return rigs


def _tops(scene: Scene, candidates: Mapping[str, list[int]]) -> Iterator[int | None]:
    """Yield the highest node of each armature. None stands for the whole scene."""
    heads = [list(scene.lineage(node)) for node in candidates["head"]]
    if len(heads) < 2:
        yield None
        return
    for lineage in heads:
        others = {
            node
            for each in heads
            if each[0] not in lineage and lineage[0] not in each
            for node in each
        }
        yield [node for node in lineage if node not in others][-1]


def _within(
    scene: Scene, top: int | None, candidates: Mapping[str, list[int]]
) -> Iterator[tuple[str, int]]:
    taken = set()
    for bone, nodes in candidates.items():
        for node in nodes:
            if node not in taken and (top is None or top in scene.lineage(node)):
                taken.add(node)
                yield bone, node
                break


def _unposed(posed: Mapping[str, Floats], library: ClipLibrary) -> dict[str, Floats]:
    """Return the rest matrices of our own bones, from a file that was exported with no mesh.

    Such bones are left in whatever pose was on show. An editor turns a bone's axes only by right
    angles, so the nearest pose of ours settles them.
    """
    skeleton = library.skeleton
    t_turns = np.tile(quaternions.IDENTITY, (1, len(skeleton.names), 1))
    known = [Clip(t_turns, skeleton.t_offsets[None], frozenset()), *library.clips.values()]
    matrices = np.array([posed[bone] for bone in skeleton.names])
    gaps = length(np.vstack([*map(skeleton.paths, known)]) - matrices[:, :3, 3]).sum(axis=1)
    turns = quaternions.matrices(np.vstack([clip.turns for clip in known])[gaps.argmin()])
    matrices[:, :3, :3] = [*map(squared, turns.swapaxes(1, 2) @ matrices[:, :3, :3])]
    matrices[:, :3, 3] = skeleton.t_pose
    return dict(zip(skeleton.names, matrices, strict=True))


def _leg_length(at: Mapping[str, Floats]) -> float:
    return float(length(at["shin.L"] - at["thigh.L"]) + length(at["foot.L"] - at["shin.L"]))
