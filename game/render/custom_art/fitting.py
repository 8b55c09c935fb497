"""Measuring an artist's humanoid, and laying its vertices out as our shaders expect them.

It is scaled as a whole, until its face is as high as ours, and so keeps its proportions.
"""

import numpy as np
from attrs import evolve, frozen

from game.animation import quaternions
from game.animation.contract import ClipLibrary
from game.animation.poses import Skeleton
from game.animation.quaternions import Floats, length
from game.animation.retargeting.bone_names import BONES
from game.animation.retargeting.rig import CHAINS, Rig
from game.render.proportions import Proportions

OUR_HEAD_WIDTH, OUR_FACE_FRONT = 0.38, 0.17
FACE_ABOVE_NECK, CROWN_ABOVE_FACE = 0.35, 0.65
"""Heights in widths of the head: from its joint to the middle of the face, and on to the top."""
TALLEST, WIDEST_SHOULDER = 1.88, 0.55
"""The limits, in metres, that hold down the scale of a body with a huge head or shoulders."""
SLICES = 8
ARM = "upper_arm", "forearm", "hand"
CUFF_STARTS, CUFF_RADIUS, GLOVE_MIDDLE = (0.56, 0.7), 0.068, 0.84
THICKEST_OWN_ARM = 0.1


@frozen(eq=False)
class Fit:
    """A humanoid's proportions, and for each bone a matrix from its rest pose into our mesh."""

    proportions: Proportions
    placings: Floats
    turns: Floats
    """The turn alone in each of `placings`, as a 3x3 matrix, for normals."""


def share(skeleton: Skeleton, weights: Floats, *bones: str) -> Floats:
    """Return how much of each vertex's weight is on these bones."""
    return np.asarray(weights[..., [*map(skeleton.index, bones)]].sum(axis=-1))


def on_arm(skeleton: Skeleton, weights: Floats, sides: str) -> Floats:
    """Return how much of each vertex's weight is on the arms of these sides, such as "LR"."""
    return share(skeleton, weights, *(f"{bone}.{side}" for bone in ARM for side in sides))


def check_limbs(rig: Rig) -> None:
    """Raise `ValueError` if a limb ends at or before its middle joint, as a mistaken bone does."""
    for chain in CHAINS:
        first, second = np.diff([rig.rest[bone][:3, 3] for bone in chain], axis=0)
        if not first @ second > -0.9 * length(first) * length(second):
            raise ValueError(
                f'"{rig.scene.names[rig.bones[chain[2]]]}" is taken for {chain[2]}, but is not at '
                "the end of that limb; list the bones in a map file"
            )


def fit(rig: Rig, library: ClipLibrary, points: Floats, weights: Floats) -> Fit:
    """Fit a rig to our fighters, given its points at rest and each one's weight on every bone."""
    ours = library.skeleton
    at, index, leaders = ours.t_place, ours.index, _leaders(rig)
    rest = np.array([rig.rest[ours.names[max(leader, 1)]][:3, 3] for leader in leaders])
    turns = quaternions.matrices(np.array([rig.corrections[bone] for bone in ours.names]))
    turns = turns.swapaxes(1, 2)

    joints = rest.copy()
    for above, below in (map(index, chain[n : n + 2]) for chain in CHAINS for n in (0, 1)):
        joints[below] = joints[above] + turns[above] @ (rest[below] - rest[above])
    feet, head = [index("foot.L"), index("foot.R")], index("head")
    soles = _mostly(points, share(ours, weights, "foot.L", "foot.R", "shin.L", "shin.R"))
    floor = joints[feet, 2].mean() - max(0, rest[feet, 2].mean() - soles[:, 2].min())
    width, front = _head(_mostly(points, weights[:, head]) - rest[head])
    joints[index("face")] = joints[head] + (0, 0, FACE_ABOVE_NECK * width)
    hips = joints[[index("thigh.L"), index("thigh.R")]].mean(axis=0)
    joints -= hips[0], hips[1], floor
    shoulders = [index("upper_arm.L"), index("upper_arm.R")]
    scale = min(
        at("face")[2] / joints[index("face"), 2],
        TALLEST / (joints[index("face"), 2] + CROWN_ABOVE_FACE * width),
        WIDEST_SHOULDER / np.abs(joints[shoulders, 0]).max(),
    )
    joints *= scale
    joints[0] = 0

    in_mesh = joints - (joints[shoulders].mean(axis=0) - at("upper_arm.R")) * (0, 1, 1)
    placings = np.tile(np.eye(4), (len(joints), 1, 1))
    placings[:, :3, :3] = turns * scale
    for side in "LR":
        arm = [index(f"{bone}.{side}") for bone in ARM]
        in_mesh[arm[2]] = ours.t_pose[arm[2]]
        in_mesh[arm[1]] = (in_mesh[arm[0]] + in_mesh[arm[2]]) / 2
        stretches = np.diff(in_mesh[arm, 0]) / np.diff(joints[arm, 0])
        placings[arm[:2], 0, :3] *= stretches[:, None]
    placings[:, :3, 3] = in_mesh - (placings[:, :3, :3] @ rest[..., None])[..., 0]

    own = Skeleton(ours.names, ours.parents, joints)
    body = Proportions(ours, own, in_mesh, np.array(leaders), width * scale / OUR_HEAD_WIDTH)
    nose = body.places(library.stance)[index("face"), 1] + front * scale
    beyond_ours = nose - ours.place(library.stance, "face")[1] - OUR_FACE_FRONT
    return Fit(evolve(body, set_back=max(0, beyond_ours)), placings, turns)


def tucked_into_gloves(skeleton: Skeleton, points: Floats, weights: Floats) -> Floats:
    """Return the mesh's points with each sleeve narrowed to fit our glove's cuff."""
    axis = _arm_axis(skeleton, points)
    radius = np.maximum(length(points - axis), 1e-9)
    near = np.interp(np.abs(points[:, 0]), CUFF_STARTS, (0, 1)) * on_arm(skeleton, weights, "LR")
    narrowed = points - (points - axis) * (near * (1 - CUFF_RADIUS / radius).clip(0))[:, None]
    narrowed[near > 0.5, 0] = narrowed[near > 0.5, 0].clip(-GLOVE_MIDDLE, GLOVE_MIDDLE)
    return np.asarray(narrowed)


def as_own_arm(body: Proportions, side: str, points: Floats) -> Floats:
    """Return an arm's points as long as ours and not much thicker, for its owner's view."""
    joints = [body.ours.index(f"{bone}.{side}") for bone in ARM]
    theirs, ours = np.abs(body.in_mesh[joints, 0]), np.abs(body.ours.t_pose[joints, 0])
    axis = _arm_axis(body.ours, points)
    spokes = (points - axis) / np.hypot(1, length(points - axis) / THICKEST_OWN_ARM)[:, None]
    axis[:, 0] += np.sign(axis[:, 0]) * np.interp(np.abs(axis[:, 0]), theirs, ours - theirs)
    return np.asarray(axis + spokes)


def _arm_axis(skeleton: Skeleton, points: Floats) -> Floats:
    return np.asarray(points * (1, 0, 0) + skeleton.t_place("hand.R") * (0, 1, 1))


def _leaders(rig: Rig) -> list[int]:
    """Return, for each of our joints, the nearest at or above it that the rig has."""
    leaders = [0]
    for joint, bone in list(enumerate(rig.skeleton.names))[1:]:
        has_it = bone in BONES and bone in rig.bones
        leaders.append(joint if has_it else leaders[rig.skeleton.parents[joint]])
    return leaders


def _mostly(points: Floats, shares: Floats) -> Floats:
    """Return the points with a share of over half, or all points if none has."""
    return np.asarray(points[shares > 0.5] if (shares > 0.5).any() else points)


def _head(points: Floats) -> tuple[float, float]:
    """Return a head's width, and how far its face is in front of its joint, the points' origin.

    Both are usual ones among slices of its lower half, which leaves out brims, horns and long hair.
    """
    above = _mostly(points, np.sign(points[:, 2]))
    slices = (2 * SLICES * above[:, 2] / above[:, 2].max()).astype(int)
    lower = [above[slices == number] for number in range(SLICES) if (slices == number).sum() > 2]
    width, front = np.median([*map(_bulk, lower or [points])], axis=0)
    return float(width), float(front)


def _bulk(points: Floats) -> tuple[float, float]:
    """Return the width and the front of a slice of a head, without any points that stick out."""
    across, along = points[:, 0], points[:, 1]
    width = min(np.ptp(across), 2.6 * np.percentile(np.abs(across - across.mean()), 70))
    return width, np.percentile(along, 90)
