"""A check that a character's body does not hide its own gloves from the opponent."""

from collections.abc import Iterator, Sequence

import numpy as np
from attrs import evolve

from game.animation import quaternions
from game.animation.contract import GLOVE_RADIUS, WOUND_UP_FRAME, ClipLibrary, punch_clip, sided
from game.animation.poses import glove_bone
from game.animation.quaternions import Floats
from game.animation.viewpoints import eye_of
from game.render.custom_art.models import moved
from game.render.meshes import Mesh
from game.render.proportions import Proportions
from rules.core.inputs import Action, Hand

MOST_HIDDEN = 0.4
STEPS_BACK = 0, 0.08, 0.16, 0.3, 0.45, 0.6
_GRID = (
    np.array([(x, 0, z) for x in range(-3, 4) for z in range(-3, 4) if x * x + z * z <= 10]) / 3.5
)


def clear_of_gloves(library: ClipLibrary, body: Proportions, trunk: Sequence[Mesh]) -> Proportions:
    """Return the body set back until its trunk leaves its wind-ups and guards in view.

    Raise `ValueError` if a short step is not enough.
    """
    for step in STEPS_BACK:
        stepped = evolve(body, set_back=body.set_back + step)
        if not (fault := next(_faults(library, stepped, trunk), None)):
            return stepped
    raise ValueError(fault)


def _faults(library: ClipLibrary, body: Proportions, trunk: Sequence[Mesh]) -> Iterator[str]:
    eye, skeleton = eye_of(library, library.stance).across_the_ring(), library.skeleton
    for hand in Hand:
        wind_up = punch_clip(Action.STRAIGHT, hand), WOUND_UP_FRAME
        for what, (clip, frame) in {"wind-up": wind_up, "guard": (sided("Guard", hand), 0)}.items():
            pose = library.clips[clip].at(frame)
            glove, bones = skeleton.place(pose, glove_bone(hand)), body.bones(pose)
            surfaces = (posed(bones, m)[m.triangles] for m in trunk if len(m.triangles))
            triangles = np.vstack([np.zeros((0, 3, 3)), *surfaces])
            nearer = triangles[triangles[..., 1].mean(axis=1) > glove[1] + GLOVE_RADIUS / 2]
            hidden = _covered(eye.project(glove + _GRID * GLOVE_RADIUS), eye.project(nearer))
            if hidden > MOST_HIDDEN:
                yield (
                    f"its body hides {hidden:.0%} of the {hand} glove in a {what}, and the limit "
                    f"is {MOST_HIDDEN:.0%}; trim what sticks out in front"
                )


def posed(bones: Floats, mesh: Mesh) -> Floats:
    """Return where an artist's mesh has its vertices, given the rows of `Proportions.bones`."""
    stretches = 1 + np.outer(bones[:, 7], (1, 0, 0))
    matrices = np.dstack([quaternions.matrices(bones[:, :4]) * stretches[:, None], bones[:, 4:7]])
    joints, weights = mesh.vertices[:, -8:-4].astype(int), mesh.vertices[:, -4:]
    return moved(np.einsum("vk,vkij->vij", weights, matrices[joints]), mesh.vertices[:, :3])


def _covered(points: Floats, triangles: Floats) -> float:
    """Return the share of these 2D points that lie in any of the triangles."""
    edges, spokes = np.roll(triangles, -1, axis=1) - triangles, points[:, None, None] - triangles
    sides = edges[..., 0] * spokes[..., 1] - edges[..., 1] * spokes[..., 0]
    return float(np.mean(np.any(np.abs(np.sign(sides).sum(axis=2)) == 3, axis=1)))
