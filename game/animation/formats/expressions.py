"""The shapes that a file's faces can take: its named morph targets, and VRM's expressions."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from game.animation.formats.container import numbers
from game.animation.formats.scene import Scene

Morph = Mapping[tuple[int, int], float]
"""The weight of each morph target in a shape, by the numbers of its mesh and of the target."""

_OLDER_VRM = {"joy": "happy", "sorrow": "sad", "a": "aa", "i": "ih"}
"""The names that VRM 1 gives to VRM 0's presets."""


def shapes(scene: Scene) -> dict[str, Morph]:
    """Return the file's shapes by their `plain_name`."""
    found = defaultdict[str, dict[tuple[int, int], float]](dict)
    for mesh, entry in enumerate(scene.file.header.get("meshes", ())):
        names = next(filter(None, map(_target_names, (entry, *entry["primitives"]))), ())
        for target, name in enumerate(names):
            found[plain_name(str(name))][mesh, target] = 1
    return found | {name: morph for name, morph in _vrm_shapes(scene) if morph}


def _target_names(entry: Any) -> Any:
    extras = entry.get("extras")
    return extras.get("targetNames", ()) if isinstance(extras, dict) else ()


def _vrm_shapes(scene: Scene) -> Iterator[tuple[str, Morph]]:
    extensions = scene.file.header.get("extensions", {})
    for group in extensions.get("VRM", {}).get("blendShapeMaster", {}).get("blendShapeGroups", ()):
        preset, binds = group.get("presetName", "unknown"), group.get("binds", ())
        name = plain_name(group.get("name", "") if preset == "unknown" else preset)
        morph = {(b["mesh"], b["index"]): float(numbers(b["weight"])) / 100 for b in binds}
        yield _OLDER_VRM.get(name, name), morph
    presets = extensions.get("VRMC_vrm", {}).get("expressions", {}).get("preset", {})
    for name, expression in presets.items():
        binds = expression.get("morphTargetBinds", ())
        meshes = (scene.nodes[b["node"]].get("mesh") for b in binds)
        pairs = zip(meshes, binds, strict=True)
        yield (
            plain_name(name),
            {(mesh, b["index"]): float(numbers(b["weight"])) for mesh, b in pairs},
        )


def plain_name(name: str) -> str:
    """Return a shape's letters and digits in lower case, without Maya's "blendShape1." before."""
    return re.sub(r"^blend_?shapes?\d*\.|[\W_]", "", name.lower())
