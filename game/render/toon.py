"""Giving meshes the game's look."""

from collections.abc import Iterable

from panda3d.core import CullFaceAttrib, NodePath, TransparencyAttrib

from game.render.dyes import Dyes
from game.render.meshes import BENDING, TEXTURED, Mesh
from ui.toolkit.geometry import attach
from ui.toolkit.resources import load_shader

KEY_LIGHT = (0, 0.78, 0.62)

# Nearest first, so that little is painted only to be covered. The order is fixed, since sorting
# by state differs between runs and tips pixels where two surfaces meet.
OWN_ARMS_ORDER, FIGURE_ORDER, DECAL_ORDER, WAVES_ORDER, PROPS_ORDER, BACKDROP_ORDER = range(6)
SHADOW_ORDER, EFFECTS_ORDER, WASH_ORDER = 6, 8, 20


def light(scene: NodePath) -> None:
    """Set the light and the other defaults that every toon surface under `scene` needs."""
    scene.set_shader_inputs(
        key_light=KEY_LIGHT, side=0.0, own=0.0, ghost=0.0, mask=(0, 0, 0, 0), team=(1, 1, 1)
    )
    scene.set_shader_inputs(gloves=(1, 1, 1), dyes=Dyes().table("#FFFFFF"))
    scene.set_bin("fixed", FIGURE_ORDER)


def solid(meshes: Iterable[Mesh], parent: NodePath) -> NodePath:
    """Attach meshes under `parent` with toon shading and an outline, and return their node."""
    part = parent.attach_new_node("solid")
    for mesh in meshes:
        if len(mesh.triangles):
            _surface(mesh, part)
        if len(mesh.outline):
            _outline(mesh, part)
    return part


def ghost(meshes: Iterable[Mesh], parent: NodePath) -> NodePath:
    """Attach a nearly transparent copy of an arm's glove under `parent`, and return its node.

    It shows where the opponent has been drawn over the glove.
    """
    part = decal((mesh for mesh in meshes if mesh.bone != BENDING), parent)
    part.set_shader_input("ghost", 1.0)
    part.set_transparency(TransparencyAttrib.M_alpha)
    return part


def decal(meshes: Iterable[Mesh], parent: NodePath) -> NodePath:
    """Attach meshes that lie on a surface, such as a face or an emblem, and return their node.

    Their layers lie too close for the depth buffer, and are painted in order.
    """
    part = parent.attach_new_node("decal")
    part.set_depth_write(False)
    part.set_bin("fixed", DECAL_ORDER)
    for mesh in meshes:
        _surface(mesh, part)
    return part


def _surface(mesh: Mesh, parent: NodePath) -> None:
    node = attach(mesh.geom, parent)
    if mesh.material:
        mesh.material.apply(node, "textured")
    else:
        node.set_shader(load_shader("world", f"toon_{_motion(mesh)}", "toon"))
        node.set_shader_input("bone", mesh.bone)


def _outline(mesh: Mesh, parent: NodePath) -> None:
    node = attach(mesh.outline_geom, parent)
    node.set_shader(load_shader("world", f"outline_{_motion(mesh)}", "flat"))
    node.set_shader_input("bone", mesh.bone)
    node.set_attrib(CullFaceAttrib.make_reverse())


def _motion(mesh: Mesh) -> str:
    if mesh.layout is TEXTURED:
        return "textured"
    return "bending" if mesh.bone == BENDING else "rigid"
