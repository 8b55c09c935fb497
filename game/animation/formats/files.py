"""Opening a .glb, a .gltf, a .vrm, an .fbx or a .bvh."""

import codecs
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec
from pathlib import Path, PureWindowsPath

from game.animation.formats.container import Container
from game.animation.formats.scene import Scene
from game.platform.errors import UserError, blaming
from game.platform.folders import ROOT
from game.storage.files import MEGABYTE, load_bytes

SUFFIXES = ".glb", ".gltf", ".vrm", ".fbx"
CLIP_SUFFIXES = *SUFFIXES, ".bvh"
COMPANIONS = ".bin", ".png", ".jpg", ".jpeg", ".webp", ".tga", ".toml"
"""Files that a model may need beside it."""
SIZE_LIMIT = 50 * MEGABYTE
PATIENCE_S = 60
REFUSED = 3
_BEFORE_TEXT = codecs.BOM_UTF8 + codecs.BOM_UTF16 + b" \t\r\n"


@contextmanager
def open_scene(path: Path, most_triangles: int = 0) -> Iterator[Scene]:
    """Yield the scene in a glTF, FBX or BVH file.

    Of an FBX file, the meshes are read, up to `most_triangles`, or if that is 0 the takes. A
    `ValueError` in the block comes out as a `UserError` that names the file.
    """
    data = load_bytes(path, bytes, SIZE_LIMIT)
    with blaming(path):
        if data.startswith(b"Kaydara FBX") or b"FBXHeaderExtension" in data[:4096]:
            data = _converted(data, path.parent, most_triangles)
        elif data[:256].replace(b"\0", b"").lstrip(_BEFORE_TEXT).startswith(b"HIERARCHY"):
            # Late, since pybvh takes 50 ms to import.
            from game.animation.formats.bvh import to_gltf

            data = to_gltf(data, path.stem)
        elif not data.removeprefix(codecs.BOM_UTF8).lstrip().startswith((b"glTF", b"{")):
            raise ValueError("is neither glTF nor FBX nor BVH; export it as one of those")
        yield Scene(Container(data, partial(read_beside, path.parent)))


def read_beside(folder: Path, name: str) -> bytes:
    """Read a file that a model in `folder` names. Raise `ValueError` if that cannot be done."""
    try:
        return load_bytes(find_beside(folder, name), bytes, SIZE_LIMIT)
    except UserError as error:
        raise ValueError(str(error)) from error


def find_beside(folder: Path, name: str) -> Path:
    """Return the path of a file that a model names, or raise `ValueError` if not in `folder`.

    A model from a stranger must not bring the user's other files into what is made from it.
    """
    written = PureWindowsPath(name)
    path = folder.joinpath(*written.parts)
    climbs_out = written.anchor or ".." in written.parts or ":" in name
    if climbs_out or not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        raise ValueError(f"needs {name}, which is outside its own folder")
    if not os.path.isfile(path):  # noqa: PTH113 (`Path.is_file` raises on a long name)
        raise ValueError(f"needs the file {name} beside it")
    return path


def _converted(data: bytes, folder: Path, most_triangles: int) -> bytes:
    if not find_spec("ufbx"):
        raise ValueError(
            "FBX is read only by a pip install on Python 3.11 to 3.13; use one, or export a .glb"
        )
    program = sys.executable, "-m", "game.animation.formats.fbx"
    command = *program, str(folder.absolute()), str(most_triangles)
    try:
        done = subprocess.run(
            command, input=data, capture_output=True, timeout=PATIENCE_S, cwd=ROOT, check=False
        )
    except subprocess.TimeoutExpired as error:
        raise ValueError(f"takes more than {PATIENCE_S} s to read") from error
    if done.returncode == REFUSED:
        raise ValueError(done.stdout.decode())
    if done.returncode:
        raise ValueError("is damaged or incomplete; export the file again")
    return done.stdout
