"""Loading a model, and giving it the game's look."""

from collections.abc import Iterable
from functools import cache

import gltf
from panda3d.core import CullFaceAttrib, NodePath, RenderAttrib, Shader, ShaderAttrib

from ui.resources import load_shader, resource

KEY_LIGHT = (0, 0.78, 0.62)


@cache
def _original(name: str) -> NodePath:
    settings = gltf.GltfSettings(no_srgb=True, skip_animations=True)
    return NodePath(gltf.load_model(resource(f"models/{name}.glb"), settings))


def load_model(name: str, parent: NodePath) -> NodePath:
    return _original(name).copy_to(parent)


def light(scene: NodePath) -> None:
    """What every toon surface under `scene` needs, until something lower down says otherwise."""
    scene.set_shader_inputs(key_light=KEY_LIGHT, charge=0.0, mask=(0, 0, 0, 0))


def shade(model: NodePath, outlined: Iterable[NodePath], skinned: bool) -> None:
    model.set_attrib(_program(load_shader("toon"), skinned))
    model.set_shader_input("skinned", float(skinned))
    for part in outlined:
        hull = part.attach_new_node("outline")
        for mesh in part.find_all_matches("**/+GeomNode"):
            hull.attach_new_node(mesh.node().make_copy()).node().remove_all_children()
        hull.set_attrib(_program(load_shader("outline"), skinned))
        hull.set_attrib(CullFaceAttrib.make_reverse(), 1)


def _program(shader: Shader, skinned: bool) -> RenderAttrib:
    program = ShaderAttrib.make(shader)
    assert isinstance(program, ShaderAttrib)
    return program.set_flag(ShaderAttrib.F_hardware_skinning, skinned)
