"""A check that a character's body does not hide its own gloves from the opponent."""

from collections.abc import Sequence

import numpy as np

from game.animation import quaternions
from game.animation.contract import GLOVE_RADIUS, WOUND_UP_FRAME, ClipLibrary, punch_clip, sided
from game.animation.poses import Pose, Skeleton, glove_bone
from game.animation.quaternions import Floats
from game.animation.viewpoints import eye_of
from game.render.meshes import Mesh
from rules.core.inputs import Action, Hand

MOST_HIDDEN = 0.4
_GRID = (
    np.array([(x, 0, z) for x in range(-3, 4) for z in range(-3, 4) if x * x + z * z <= 10]) / 3.5
)


def check_tells(library: ClipLibrary, body: Sequence[Mesh]) -> None:
    """Raise `ValueError` if the body hides too much of a wind-up or guard from the opponent."""
    eye, skeleton = eye_of(library, library.stance).across_the_ring(), library.skeleton
    for hand in Hand:
        wind_up = punch_clip(Action.STRAIGHT, hand), WOUND_UP_FRAME
        for what, (clip, frame) in {"wind-up": wind_up, "guard": (sided("Guard", hand), 0)}.items():
            pose = library.clips[clip].at(frame)
            glove = skeleton.place(pose, glove_bone(hand))
            triangles = np.vstack([np.zeros((0, 3, 3)), *(_posed(skeleton, pose, m) for m in body)])
            nearer = triangles[triangles[..., 1].mean(axis=1) > glove[1] + GLOVE_RADIUS / 2]
            hidden = _covered(eye.project(glove + _GRID * GLOVE_RADIUS), eye.project(nearer))
            if hidden > MOST_HIDDEN:
                raise ValueError(
                    f"its body hides {hidden:.0%} of the {hand} glove in a {what}, and the limit "
                    f"is {MOST_HIDDEN:.0%}; trim what sticks out in front"
                )


def _posed(skeleton: Skeleton, pose: Pose, mesh: Mesh) -> Floats:
    points, bones, weights = (
        mesh.vertices[:, None, :3],
        mesh.vertices[:, 10:13],
        mesh.vertices[:, 13:],
    )
    joints = bones.astype(int)
    turned = (quaternions.matrices(pose.turns)[joints] @ points[..., None])[..., 0]
    placed = ((turned + skeleton.shifts(pose)[joints]) * weights[..., None]).sum(axis=1)
    return np.asarray(placed[mesh.triangles])


def _covered(points: Floats, triangles: Floats) -> float:
    """Return the share of these 2D points that lie in any of the triangles."""
    edges, spokes = np.roll(triangles, -1, axis=1) - triangles, points[:, None, None] - triangles
    sides = edges[..., 0] * spokes[..., 1] - edges[..., 1] * spokes[..., 0]
    return float(np.mean(np.any(np.abs(np.sign(sides).sum(axis=2)) == 3, axis=1)))
