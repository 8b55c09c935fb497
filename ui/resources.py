"""Files that ship with the game, found from the package and never from the working folder."""

from functools import cache
from pathlib import Path

from panda3d.core import Filename, Shader

ROOT = Path(__file__).resolve().parent.parent


def resource(relative: str) -> Filename:
    """A shipped file as Panda3D names it, such as `resource("models/male.glb")`."""
    return Filename.from_os_specific(str(ROOT / relative))


@cache
def load_shader(vertex: str, fragment: str | None = None) -> Shader:
    """`shaders/VERTEX.vert` with `shaders/FRAGMENT.frag`, by default of the same name."""
    return Shader.load(
        Shader.SL_GLSL,
        resource(f"shaders/{vertex}.vert"),
        resource(f"shaders/{fragment or vertex}.frag"),
    )
