"""Which of a file's bones is which of ours: by the common rigs' names, or by a map file."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from game.animation.formats.files import find_beside
from game.storage.files import MEGABYTE, load_text
from rules.core.reading import Value, narrow, parse_toml

MAP_VERSION, MAP_LIMIT, MAP_SUFFIX = 1, MEGABYTE // 100, ".bones.toml"
TRUNK = {
    "hips": "hips pelvis hip spine",
    "spine": "spine01 spine001 spine spine1 abdomen",
    "chest": "upperchest spine05 spine03 spine003 spine3 spine2 chest spine02 spine1",
    "neck": "neck neck01 neck1 spine004",
    "head": "head spine006",
}
LIMBS = {
    "clavicle": "clavicle collar shoulder",
    "upper_arm": "upperarm uparm arm shoulder shldr",
    "forearm": "forearm lowerarm lowarm elbow",
    "hand": "wrist hand",
    "thigh": "thigh upperleg upleg hip",
    "shin": "shin lowerleg lowleg calf knee leg",
    "foot": "foot ankle",
}
"""What Mixamo, Unity, Rigify, Unreal, SMPL and BVH files call each bone, the likeliest first."""
BONES = (*TRUNK, *(f"{limb}.{side}" for side in "RL" for limb in LIMBS))
OPTIONAL = "spine", "chest", "neck", "clavicle.R", "clavicle.L"
SIDES = {"l": "L", "left": "L", "r": "R", "right": "R"}
CONTROLS = {"ik", "fk", "mch", "org", "ctrl", "control", "pole", "twist", "tweak", "vis", "wgt"}
_ALIASES = {alias for names in (TRUNK | LIMBS).values() for alias in names.split()}
_WORDS = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")

BoneMap = Mapping[str, str]
"""A mapping from our name for each bone to the file's."""


def recognise(names: Mapping[int, str], given: BoneMap) -> dict[str, list[int]]:
    """Return, for each of our bones, the file's nodes that it may be, the likeliest first.

    They are found by their `names`, except for the bones that the map `given` lists.
    """
    deforming = {node: name for node, name in names.items() if name.startswith("DEF-")}
    known = deforming or names
    if not any(alias == "head" for name in known.values() for _, alias, _ in _read(name)):
        # Sketchfab adds a number to the name of every bone.
        known = {node: re.sub(r"_\d+$", "", name) for node, name in known.items()}
    found = sorted((*meaning, node) for node, name in known.items() for meaning in _read(name))
    candidates = {}
    for bone in BONES:
        stem, _, side = bone.partition(".")
        aliases = (TRUNK | LIMBS)[stem].split()
        candidates[bone] = [
            node for alias in aliases for _, *its, node in found if its == [alias, side]
        ]
    for bone, wanted in given.items():
        candidates[bone] = [node for node, name in names.items() if _same(name, wanted)]
        if not candidates[bone]:
            raise ValueError(f'there is no bone called "{wanted}", which the map gives for {bone}')
    return candidates


def load_map(model: Path, named: Path | None = None) -> BoneMap:
    """Read the bone map that is `named`, or else the one beside the model.

    With none, it is empty.
    """
    if named:
        return read_map(named)
    beside = model.with_suffix(MAP_SUFFIX)
    return read_map(find_beside(model.parent, beside.name)) if os.path.lexists(beside) else {}


def read_map(path: Path) -> BoneMap:
    return load_text(path, lambda text: _parse_map(parse_toml(text)), MAP_LIMIT)


def _parse_map(table: Value) -> BoneMap:
    table.check_version(MAP_VERSION)
    bones = table.fields(required=["bones"], optional=["version"])["bones"]
    flat: dict[str, str] = {}
    for name, value in bones.entries().items():
        # Unquoted, hand.L is a table called hand.
        sides = value.entries() if isinstance(value.content, dict) else {"": value}
        flat |= {f"{name}.{side}".strip("."): each.text() for side, each in sides.items()}
    ours = {bone.lower(): bone for bone in BONES}
    given = Value(flat, bones.place).fields(optional=ours)
    return {ours[name]: each.text() for name, each in given.items()}


def _read(name: str) -> Iterator[tuple[int, str, str]]:
    """For a known bone name, yield how many words come before its alias, the alias and its side."""
    words = [word.lower() for word in _WORDS.findall(re.split("[:|]", name)[-1])]
    sides: Sequence[str] = [SIDES[word] for word in words if word in SIDES]
    words = [word for word in words if word not in SIDES]
    for start in range(len(words)) if CONTROLS.isdisjoint(words) else ():
        if (alias := "".join(words[start:])) in _ALIASES:
            yield start, alias, "".join(sides[:1])
            return


def _same(name: str, wanted: str) -> bool:
    whole = narrow(name).strip().casefold()
    return bool(whole) and wanted.strip().casefold() in (whole, whole.rpartition(":")[2])
