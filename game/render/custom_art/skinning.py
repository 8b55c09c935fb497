"""Which of our bones move each vertex of an artist's humanoid, and where it lies at rest."""

import numpy as np

from game.animation.formats.surfaces import Surface
from game.animation.quaternions import Floats, length
from game.animation.retargeting.bone_names import BONES
from game.animation.retargeting.rig import Rig


def bound(rig: Rig, surface: Surface) -> tuple[Floats, Floats]:
    """Return each vertex's matrix into the rig's rest pose, and its weight on each of our bones."""
    count, bones = len(surface.points), len(rig.skeleton.names)
    if surface.skin is None:
        nodes, matrices = [surface.node], rig.bound(surface.node)[None]
        joints, shares = np.zeros((count, 1), np.int64), np.ones((count, 1))
    else:
        nodes, binds = map(list, zip(*rig.scene.inverse_binds(surface.skin), strict=True))
        matrices = np.array([*map(rig.bound, nodes)]) @ binds
        joints, shares = surface.joints, surface.weights.clip(0)
        shares = shares / np.maximum(shares.sum(axis=1, keepdims=True), 1e-9)
    weights = np.zeros((count, bones + 1))
    ours = {its: bone for bone, its in rig.bones.items() if bone in BONES}
    owners = np.array([_owner(rig, ours, node) for node in nodes])
    np.add.at(weights, (np.arange(count)[:, None], owners[joints]), shares)
    return rig.to_ours @ np.einsum("vk,vkij->vij", shares, matrices[joints]), weights[:, :-1]


def _owner(rig: Rig, ours: dict[int, str], node: int) -> int:
    """Return the index of the nearest of our bones at or above a node, or -1 if there is none."""
    bone = next((ours[each] for each in rig.scene.lineage(node) if each in ours), None)
    if not bone and rig.scene.names[node].startswith("DEF-"):
        # Rigify hangs some deforming bones from its controls.
        here = rig.to_ours @ rig.bound(node)
        bone = min(ours.values(), key=lambda each: length(rig.rest[each][:3, 3] - here[:3, 3]))
    return rig.skeleton.index(bone) if bone else -1
