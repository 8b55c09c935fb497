"""The table in which a VRM file says which of its nodes is which bone, whatever they are called."""

from game.animation.formats.scene import Scene

_TRUNK = {
    "hips": ("hips",),
    "spine": ("spine",),
    "chest": ("upperChest", "chest"),
    "neck": ("neck",),
    "head": ("head",),
}
_LIMBS = {
    "clavicle": "Shoulder",
    "upper_arm": "UpperArm",
    "forearm": "LowerArm",
    "hand": "Hand",
    "thigh": "UpperLeg",
    "shin": "LowerLeg",
    "foot": "Foot",
}
VRM_NAMES = _TRUNK | {
    f"{ours}.{letter}": (side + theirs,)
    for letter, side in (("R", "right"), ("L", "left"))
    for ours, theirs in _LIMBS.items()
}
"""What VRM calls each of our bones, the likeliest name first."""


def declared_bones(scene: Scene) -> dict[str, list[int]]:
    """Return the nodes that a VRM file declares for each of our bones, the likeliest first.

    The result is empty for a file that has no such table.
    """
    extensions = scene.file.header.get("extensions", {})
    vrm = extensions.get("VRMC_vrm") or extensions.get("VRM") or {}
    table = vrm.get("humanoid", {}).get("humanBones", {})
    if isinstance(table, list):  # VRM 0.x
        table = {entry.get("bone"): entry for entry in table}
    # VRM 0.x lists an absent bone with a node of -1.
    nodes = {name: entry["node"] for name, entry in table.items() if entry.get("node", -1) >= 0}
    if not nodes:
        return {}
    return {
        bone: [range(len(scene.nodes))[nodes[name]] for name in names if name in nodes]
        for bone, names in VRM_NAMES.items()
    }
