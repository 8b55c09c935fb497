"""BVH motion capture, turned into glTF with one take."""

import re
import tempfile
from pathlib import Path

import numpy as np
import pybvh
import webencodings

from game.animation.formats.container import numbers, reading
from game.animation.formats.scene import MOST_FRAMES, MOST_NODES, MOST_VALUES
from game.animation.formats.writer import NO_REST_POSE, GlbWriter, Track
from game.animation.quaternions import Floats
from rules.core.numbers import TICKS_PER_SECOND

_NAME = re.compile(r"(?m)^[ \t]*(ROOT|JOINT)[ \t]+(.*\S)")
_CHANNELS = re.compile(r"(?m)^[ \t]*CHANNELS[ \t]+\d+(.*)")
_MOTION = re.compile(r"Frames:\s*(\d{1,9})\s+Frame Time:\s*([-+.\deE]+)")
_ROOT_POSITION = "Xposition Yposition Zposition"


def to_gltf(data: bytes, take_name: str) -> bytes:
    """Return a BVH file's joints and motion as binary glTF, or raise `ValueError`."""
    # Only names can be other than ASCII, so a file in another code page is not refused.
    text = "\n".join(webencodings.decode(data, webencodings.UTF8)[0].splitlines())
    if not (motion := _MOTION.search(text)):
        raise ValueError("has no 'Frames:' and 'Frame Time:'; export the file again")
    with reading("MOTION"):
        count, step = int(motion[1]), float(motion[2]) * TICKS_PER_SECOND
        if not (count > 0 and 0 < step < MOST_FRAMES):
            raise ValueError("has no frames, or no time between them")
        if (frames := round((count - 1) * step)) > MOST_FRAMES or count > MOST_VALUES:
            raise ValueError(f"{frames} frames long, and the limit is {MOST_FRAMES}; trim it")
    hierarchy = text[: motion.start()]
    names = [name for _, name in _NAME.findall(hierarchy)]
    channels = [line.split() for line in _CHANNELS.findall(hierarchy)]
    if not 0 < len(names) == len(channels) <= MOST_NODES:
        raise ValueError(f"HIERARCHY: needs 1 to {MOST_NODES} joints, each with its CHANNELS")
    with reading("MOTION"):
        values = _values(text[motion.end() :], count, sum(map(len, channels)))
    with reading("HIERARCHY"):
        columns = iter(values.T)
        joints = [{name.capitalize(): next(columns) for name in each} for each in channels]
        return _written(_read(hierarchy, joints, count), names, joints, take_name, step)


def _values(text: str, count: int, width: int) -> Floats:
    """Return the number for each channel on each frame."""
    if len(words := text.split(maxsplit=count * width)) < count * width:
        raise ValueError(f"is cut short, at frame {len(words) // width} of {count}")
    return numbers(np.array(words[: count * width], dtype=float)).reshape(count, width)


def _read(hierarchy: str, joints: list[dict[str, Floats]], count: int) -> pybvh.Bvh:
    """Have pybvh read the joints' tree and rotations.

    It reads only from a path, in the system's code page, and refuses a position on any joint but
    the root, though most exporters write them. So it gets a copy without names or positions.
    """
    rotations = [{n: v for n, v in each.items() if n.endswith("rotation")} for each in joints]
    lines = [f"CHANNELS 3 {' '.join(each)}" for each in rotations]
    lines[0] = lines[0].replace("3", f"6 {_ROOT_POSITION}", 1)
    numbered, listed = iter(range(len(joints))), iter(lines)
    hierarchy = _NAME.sub(lambda found: f"{found[1]} {next(numbered)}", hierarchy)
    hierarchy = _CHANNELS.sub(lambda _: next(listed), hierarchy)
    table = np.column_stack([np.zeros((count, 3)), *(v for e in rotations for v in e.values())])
    with tempfile.TemporaryDirectory() as scratch:
        with (path := Path(scratch, "take.bvh")).open("w", encoding="ascii", errors="replace") as f:
            f.write(f"{hierarchy}Frames: {count}\nFrame Time: 1\n")
            np.savetxt(f, table, "%.6f")
        try:
            return pybvh.read_bvh_file(path, world_up="+y")
        except ValueError as error:
            raise ValueError(str(error).replace(f" in file {path}", "")) from error


def _written(
    bvh: pybvh.Bvh, names: list[str], joints: list[dict[str, Floats]], take_name: str, step: float
) -> bytes:
    file, (_, turns) = GlbWriter(), bvh.to_quat()
    file.header["extras"] = NO_REST_POSE
    tracks: list[Track] = []
    for joint in (each for each in bvh.nodes if not each.is_end_site()):
        number, offset = int(joint.name), numbers(joint.offset)
        parent = int(joint.parent.name) if joint.parent else None
        node = file.node(parent, name=names[number], translation=offset.tolist())
        # A position channel stands in place of the offset.
        place = np.tile(offset, (len(turns), 1))
        for axis, channel in enumerate(_ROOT_POSITION.split()):
            place[:, axis] = joints[number].get(channel, offset[axis])
        tracks += [(node, "translation", place), (node, "rotation", turns[:, number, [1, 2, 3, 0]])]
    file.take(take_name, tracks, np.arange(len(turns)) * step)
    return file.to_bytes()
