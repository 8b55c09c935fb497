"""Files that ship with the game, found from the package and never from the working folder."""

import os
from functools import cache
from pathlib import Path

from panda3d.core import Filename, Shader

ROOT = Path(__file__).resolve().parents[2]


def resource(relative: str) -> Filename:
    """Return Panda3D's name for a shipped file, such as `resource("ui/fonts/latin.otf")`."""
    return filename(ROOT / relative)


def filename(path: Path) -> Filename:
    """Convert a path to the `Filename` by which Panda3D knows that file."""
    # As bytes, since Panda3D would encode text as UTF-8 whatever the locale.
    return Filename.from_os_specific(os.fsencode(path))  # type: ignore[arg-type]


@cache
def load_shader(folder: str, vertex: str, fragment: str | None = None) -> Shader:
    """Load the GLSL shader made of `VERTEX.vert` and `FRAGMENT.frag` in `shaders/FOLDER`.

    By default the fragment shader has the vertex shader's name. Each pair is loaded only once.
    """
    return Shader.load(
        Shader.SL_GLSL,
        resource(f"shaders/{folder}/{vertex}.vert"),
        resource(f"shaders/{folder}/{fragment or vertex}.frag"),
    )
