"""A rest pose for a rig whose file has none, worked out from how its bones move.

With every angle at zero, one BVH skeleton stands in a T and the next lies in a heap.
"""

from collections.abc import Mapping
from itertools import permutations, product

import numpy as np

from game.animation import quaternions
from game.animation.poses import Skeleton
from game.animation.quaternions import Floats, unit

SAME_AXES_DEGREES, SAME_FOOT_DEGREES = 70, 35
"""A bone that seems to rest within this angle of its parent is taken to have its parent's axes."""
STANDING_PERCENTILE = 25
_SQUARE_TURNS = np.array(
    [
        np.eye(3)[[*axes]] * signs
        for axes in permutations(range(3))
        for signs in product((1, -1), repeat=3)
    ]
)


def squared(matrix: Floats) -> Floats:
    """Return the matrix nearest to this one that takes each axis to an axis."""
    return np.asarray(_SQUARE_TURNS[(_SQUARE_TURNS * matrix).sum(axis=(1, 2)).argmax()])


def inferred_rest(moving: Mapping[str, Floats], skeleton: Skeleton) -> dict[str, Floats]:
    """Return each bone's matrix in a T-pose, given its matrix on each frame of a take.

    The pose stands on the take's floor, where the take begins and facing as it does.
    """
    at = {bone: matrices[:, :3, 3] for bone, matrices in moving.items()}
    turns = _turns_from_a_t_pose(at)
    standing = squared(turns["hips"][0])
    rest: dict[str, Floats] = {}
    for bone in (each for each in skeleton.names if each in moving):
        axes, matrix = moving[bone][:, :3, :3], np.eye(4)
        if bone == "hips":
            matrix[:3, :3] = squared(_mean(turns[bone].swapaxes(1, 2) @ axes))
        else:
            parent = _parent(bone, moving, skeleton)
            above = rest[parent][:3, :3]
            steps = (at[bone] - at[parent])[:, None] @ moving[parent][:, :3, :3]
            matrix[:3, 3] = rest[parent][:3, 3] + above @ steps.mean(axis=0)[0]
            matrix[:3, :3] = _rest_axes(bone, axes, turns, above, standing[:, 2])
        rest[bone] = matrix
    up, placing = standing[:, 2], np.eye(4)
    floor = np.percentile(np.minimum(at["foot.L"] @ up, at["foot.R"] @ up), STANDING_PERCENTILE)
    rise = floor - rest["foot.L"][2, 3] - at["hips"][0] @ up
    placing[:3, :3], placing[:3, 3] = standing, at["hips"][0] + up * rise
    return {bone: placing @ matrix for bone, matrix in rest.items()}


def _rest_axes(
    bone: str, axes: Floats, turns: Mapping[str, Floats], parents: Floats, up: Floats
) -> Floats:
    """Return a bone's axes in the T-pose, given those on each frame and its parent's at rest."""
    stem, _, side = bone.partition(".")
    if stem == "hand":
        return parents
    if stem == "foot":
        turn = _frames(turns[f"shin.{side}"][:, :, 0], up, upright=True)
    else:
        turn = turns.get(bone, turns["chest"])
    seeming = _mean(turn.swapaxes(1, 2) @ axes)
    degrees = np.degrees(np.arccos(np.clip(((seeming * parents).sum() - 1) / 2, -1, 1)))
    if degrees < (SAME_FOOT_DEGREES if stem == "foot" else SAME_AXES_DEGREES):
        return parents
    # Riggers lay a bone along one of its own axes, and a foot's bone slopes down to the toes.
    return seeming if stem == "foot" else squared(seeming)


def _turns_from_a_t_pose(at: Mapping[str, Floats]) -> dict[str, Floats]:
    """Return the turn of the trunk and of each limb's bones on each frame, from joints' places."""
    shoulders, legs = ((at[f"{b}.R"] + at[f"{b}.L"]) / 2 for b in ("upper_arm", "thigh"))
    turns = {
        "hips": _frames(at["thigh.R"] - at["thigh.L"], shoulders - legs),
        "chest": _frames(at["upper_arm.R"] - at["upper_arm.L"], shoulders - legs),
    }
    for side, outwards in (("R", 1), ("L", -1)):
        shoulder, elbow, wrist, hip, knee, ankle = (
            at[f"{bone}.{side}"]
            for bone in ("upper_arm", "forearm", "hand", "thigh", "shin", "foot")
        )
        # In a T-pose an elbow bends forwards and a knee backwards. A straight one tells nothing,
        # so the trunk settles it.
        hinge = np.cross(unit(elbow - shoulder), unit(wrist - elbow)) * outwards
        hinge += 0.1 * turns["chest"][:, :, 2]
        turns[f"upper_arm.{side}"] = _frames((elbow - shoulder) * outwards, hinge)
        turns[f"forearm.{side}"] = _frames((wrist - elbow) * outwards, hinge)
        hinge = np.cross(unit(ankle - knee), unit(knee - hip)) + 0.1 * turns["hips"][:, :, 0]
        turns[f"thigh.{side}"] = _frames(hinge, hip - knee, upright=True)
        turns[f"shin.{side}"] = _frames(hinge, knee - ankle, upright=True)
    return turns


def _frames(right: Floats, up: Floats, upright: bool = False) -> Floats:
    """Return the turns that take +X to `right` and +Z to `up`, which is exact if `upright`."""
    right, up = np.broadcast_arrays(unit(right), unit(up))
    forward = unit(np.cross(up, right))
    right, up = (np.cross(forward, up), up) if upright else (right, np.cross(right, forward))
    return np.stack([right, forward, up], axis=-1)


def _mean(turns: Floats) -> Floats:
    """Return the mean of rotation matrices."""
    each = quaternions.from_matrix(turns)
    return quaternions.matrices(np.linalg.eigh(each.T @ each)[1][:, -1])


def _parent(bone: str, present: Mapping[str, object], skeleton: Skeleton) -> str:
    parent = skeleton.names[skeleton.parents[skeleton.index(bone)]]
    return parent if parent in present else _parent(parent, present, skeleton)
