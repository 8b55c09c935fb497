"""Poses, the skeleton that wears them, and clips of them.

Each joint's turn is measured from the T pose in the fighter's own space, and not from its parent.
An arm taken from one clip therefore keeps its aim over a trunk taken from another, and a clip
does not depend on how an editor chose to roll its bones.
"""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from attrs import define, field, frozen
from numpy.typing import NDArray

from game.animation import quaternions
from game.animation.quaternions import Floats
from rules.core.inputs import Hand

_HALO = np.array([(0, 0, 0.14), (1, 0, 0.14), (0, 1, 0.14)])


def side(hand: Hand) -> str:
    """Return the letter, "L" or "R", that stands for a hand in the names of bones and clips."""
    return "L" if hand is Hand.LEFT else "R"


def glove_bone(hand: Hand) -> str:
    return f"glove.{side(hand)}"


def eased(share: float) -> float:
    """Return a share from 0 to 1, smoothed so that it starts and ends slowly."""
    share = min(1, max(0, share))
    return share**2 * (3 - 2 * share)


@define(eq=False)
class Pose:
    """Each joint's turn and offset on one frame.

    A pose is never changed once made, so its joints' places need be worked out only once.
    """

    turns: Floats
    offsets: Floats
    """The vector from each joint's parent to the joint, before the parent's turn."""
    places: Floats | None = field(default=None, init=False)
    matrices: Floats | None = field(default=None, init=False)
    shifts: Floats | None = field(default=None, init=False)
    own: "Pose | None" = field(default=None, init=False)
    """The pose that the fighter's own eye goes by and sees, where that is not this one."""

    def stepped(self, joint: int, forward: float) -> "Pose":
        """Return this pose with a joint, and all that hangs from it, moved `forward` metres."""
        if not forward:
            return self
        offsets = self.offsets.copy()
        offsets[joint, 1] += forward
        stepped = Pose(self.turns, offsets)
        stepped.matrices = self.matrices
        return stepped

    def mixed(self, other: "Pose", share: float | Floats) -> "Pose":
        """Return the pose that is `share` of the way from this one to `other`.

        `share` is one number, or a column with one for each joint.
        """
        turns = quaternions.mix(self.turns, other.turns, share)
        return Pose(turns, self.offsets + (other.offsets - self.offsets) * share)

    def plus(self, movement: "Pose", share: float | Floats) -> "Pose":
        """Return this pose with a share of a pose from `Clip.movement` added on top."""
        turn = quaternions.IDENTITY + (movement.turns - quaternions.IDENTITY) * share
        turns = quaternions.unit(quaternions.multiply(turn, self.turns))
        return Pose(turns, self.offsets + movement.offsets * share)


def blend(poses: Sequence[Pose], weights: Floats) -> Pose:
    """Return the weighted average of poses that came from `ClipLibrary.poses`.

    `weights` has a row for each pose and a column for each joint. Each column adds up to 1.
    """
    turns = np.array([pose.turns for pose in poses])
    offsets = np.einsum("pj,pjx->jx", weights, np.array([pose.offsets for pose in poses]))
    return Pose(quaternions.unit(np.einsum("pj,pjq->jq", weights, turns)), offsets)


@frozen(eq=False, slots=False)
class Clip:
    """An animation, which has a pose on every whole frame, the closing one included."""

    turns: Floats
    offsets: Floats
    keyed: frozenset[str]
    """The bones that the file animates."""

    @classmethod
    def of(cls, poses: Sequence[Pose], keyed: frozenset[str]) -> "Clip":
        """Make a clip that has one of these poses on each frame."""
        return cls(np.array([p.turns for p in poses]), np.array([p.offsets for p in poses]), keyed)

    @property
    def frames(self) -> int:
        """The clip's length, which is the number of its closing frame."""
        return len(self.turns) - 1

    def at(self, frame: float) -> Pose:
        """Return the pose on a frame, which may be fractional and is clamped to the clip."""
        whole, part = divmod(min(max(frame, 0), self.frames), 1)
        pose = self._poses[int(whole)]
        return pose.mixed(self._poses[int(whole) + 1], part) if part else pose

    @cached_property
    def movement(self) -> "Clip":
        """A clip of the change from this one's first frame to each, for adding to another pose."""
        turns = quaternions.multiply(self.turns, quaternions.inverse(self.turns[0]))
        shortest = np.where(turns[..., :1] < 0, -turns, turns)
        return Clip(shortest, self.offsets - self.offsets[0], self.keyed)

    @cached_property
    def _poses(self) -> list[Pose]:
        return list(map(Pose, self.turns, self.offsets))


@frozen(eq=False, slots=False)
class Skeleton:
    names: Sequence[str]
    parents: Sequence[int]
    """The index of each joint's parent. The first joint is the root, and its own parent."""
    t_pose: Floats
    """Where each joint is in the T pose."""

    def index(self, name: str) -> int:
        return self._indices[name]

    def t_place(self, name: str) -> Floats:
        """Return where the named joint is in the T pose."""
        place: Floats = self.t_pose[self.index(name)]
        return place

    @cached_property
    def t_offsets(self) -> Floats:
        """The vector from each joint's parent to the joint, in the T pose."""
        return self.offsets(np.tile(quaternions.IDENTITY, (len(self.names), 1)), self.t_pose)

    def mirrored(self, clip: Clip) -> Clip:
        """Return a clip's mirror image, with left and right swapped."""
        swap = str.maketrans("LR", "RL")
        twins = [self.index(name.translate(swap)) for name in self.names]
        keyed = frozenset(name.translate(swap) for name in clip.keyed)
        return Clip(
            clip.turns[:, twins] * (1, 1, -1, -1), clip.offsets[:, twins] * (-1, 1, 1), keyed
        )

    def below(self, name: str) -> Floats:
        """Return a column with 1 for this joint and all that hang from it, and 0 for the rest."""
        joint = self.index(name)
        return self._lineage[:, joint : joint + 1]

    @cached_property
    def parts(self) -> Floats:
        """Three rows of 1s and 0s, which pick the joints of the trunk, left arm and right arm."""
        left, right = (self.below(f"clavicle.{side(hand)}")[:, 0] for hand in Hand)
        return np.array([1 - left - right, left, right])

    def places(self, pose: Pose) -> Floats:
        """Return where each joint is in this pose, in the fighter's own space."""
        if pose.places is None:
            steps = _matrices(pose).take(self._parents, axis=0) @ pose.offsets[..., None]
            steps[0, :, 0] = pose.offsets[0]
            pose.places = self._lineage.dot(steps[..., 0])
        return pose.places

    def paths(self, clip: Clip) -> Floats:
        """Return where each joint is on each frame of a clip."""
        return self._lineage @ quaternions.rotate(self._parent_turns(clip.turns), clip.offsets)

    def place(self, pose: Pose, name: str) -> Floats:
        """Return where the named joint is in this pose, in the fighter's own space."""
        place: Floats = self.places(pose)[self.index(name)]
        return place

    def halo(self, pose: Pose) -> Floats:
        """Return a point over the head, and the points a metre to its right and in front of it."""
        return np.asarray(self.place(pose, "face") + _HALO @ _matrices(pose)[self.index("face")].T)

    def looking(self, pose: Pose, degrees: float) -> Pose:
        """Return the pose with its head turned to the left by this many degrees."""
        half = math.radians(degrees) / 2
        turned = quaternions.multiply(np.array([math.cos(half), 0, 0, math.sin(half)]), pose.turns)
        return Pose(np.where(self.below("head"), turned, pose.turns), pose.offsets)

    def shifts(self, pose: Pose) -> Floats:
        """Return each joint's translation which, after its turn, takes the T pose to this pose."""
        if pose.shifts is None:
            pose.shifts = self.places(pose) - (_matrices(pose) @ self.t_pose[..., None])[..., 0]
        return pose.shifts

    def with_own(self, pose: Pose, own: Pose | None = None) -> Pose:
        """Return `pose` as others are to see it, while the fighter's own eye goes by any `own`."""
        if not own:
            return pose
        both = Pose(pose.turns, pose.offsets)
        both.shifts, both.own = self.shifts(pose), own
        both.places, both.matrices = pose.places, pose.matrices
        return both

    def offsets(self, turns: Floats, places: Floats) -> Floats:
        """Return the `Pose.offsets` that put joints with these turns in these places."""
        steps = places - places[..., self.parents, :]
        steps[..., 0, :] = places[..., 0, :]
        return quaternions.rotate(quaternions.inverse(self._parent_turns(turns)), steps)

    def _parent_turns(self, turns: Floats) -> Floats:
        above = turns[..., self.parents, :]
        above[..., 0, :] = quaternions.IDENTITY
        return above

    @cached_property
    def _indices(self) -> dict[str, int]:
        return {name: joint for joint, name in enumerate(self.names)}

    @cached_property
    def _parents(self) -> NDArray[np.int64]:
        return np.array(self.parents)

    @cached_property
    def _lineage(self) -> Floats:
        table = np.eye(len(self.names))
        for joint in range(len(self.names)):
            ancestor = joint
            while ancestor:
                ancestor = self.parents[ancestor]
                table[joint, ancestor] = 1
        return table


def _matrices(pose: Pose) -> Floats:
    if pose.matrices is None:
        pose.matrices = quaternions.matrices(pose.turns)
    return pose.matrices
