"""The one skeleton that every body shares, standing in a T."""

from collections.abc import Sequence

import numpy as np
from attrs import evolve, frozen

from models.workshop.fields import Floats
from models.workshop.meshes import Mesh

Point = tuple[float, float, float]
UP, DOWN, FORWARD = (0, 0, 1), (0, 0, -1), (0, 1, 0)


@frozen
class Joint:
    parent: str | None
    position: Point
    direction: Point
    """Which way the bone runs."""


def _limbs(side: str, x: int) -> dict[str, Joint]:
    out = (x, 0, 0)
    return {
        f"clavicle.{side}": Joint("chest", (x * 0.05, 0, 1.32), out),
        f"upper_arm.{side}": Joint(f"clavicle.{side}", (x * 0.205, 0, 1.32), out),
        f"forearm.{side}": Joint(f"upper_arm.{side}", (x * 0.495, 0, 1.32), out),
        f"hand.{side}": Joint(f"forearm.{side}", (x * 0.765, 0, 1.32), out),
        f"glove.{side}": Joint(f"hand.{side}", (x * 0.885, 0, 1.32), out),
        f"thigh.{side}": Joint("hips", (x * 0.10, 0, 0.83), DOWN),
        f"shin.{side}": Joint(f"thigh.{side}", (x * 0.10, 0, 0.46), DOWN),
        f"foot.{side}": Joint(f"shin.{side}", (x * 0.10, 0, 0.10), FORWARD),
    }


# `face` and the gloves carry no skin. They mark the middle of the head and of each glove.
JOINTS = {
    "root": Joint(None, (0, 0, 0), UP),
    "hips": Joint("root", (0, 0, 0.87), UP),
    "spine": Joint("hips", (0, 0, 0.98), UP),
    "chest": Joint("spine", (0, 0, 1.12), UP),
    "neck": Joint("chest", (0, 0, 1.37), UP),
    "head": Joint("neck", (0, 0, 1.46), UP),
    "face": Joint("head", (0, 0, 1.60), FORWARD),
    **_limbs("R", 1),
    **_limbs("L", -1),
}


def place_of(joint: str) -> Floats:
    """Return the joint's position in the T pose."""
    return np.array(JOINTS[joint].position, dtype=float)


def offset_of(joint: str) -> Floats:
    """Return the joint's position relative to its parent's, in the T pose."""
    parent = JOINTS[joint].parent
    return place_of(joint) - place_of(parent) if parent else place_of(joint)


def rigid(meshes: Sequence[Mesh], joint: str) -> list[Mesh]:
    """Return the meshes bound wholly to one joint, so that they move without bending."""
    return [evolve(mesh, weights={joint: np.ones(len(mesh.points))}) for mesh in meshes]


def ease(values: Floats, start: float, end: float) -> Floats:
    """Return a smooth step for each value, from 0 at `start` to 1 at `end`."""
    share = np.clip((values - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def chained(meshes: Sequence[Mesh], joints: Sequence[str], softness: float) -> list[Mesh]:
    """Skin the meshes to a straight chain of joints, blending within `softness` of each pivot."""

    def weights(points: Floats) -> dict[str, Floats]:
        past = [
            ease((points - place_of(joint)) @ JOINTS[joint].direction, -softness, softness)
            for joint in joints[1:]
        ]
        reached = [np.ones(len(points)), *past, np.zeros(len(points))]
        return {joint: reached[i] - reached[i + 1] for i, joint in enumerate(joints)}

    return [evolve(mesh, weights=weights(mesh.points)) for mesh in meshes]


def shared_with(mesh: Mesh, joint: str, share: Floats) -> Mesh:
    """Return the mesh with `share` of each point's skin weight handed over to `joint`."""
    weights = {name: weight * (1 - share) for name, weight in mesh.weights.items()}
    return evolve(mesh, weights={**weights, joint: share})


def weight_table(meshes: Sequence[Mesh]) -> Floats:
    """Return the skin weights, with a row for each point and a column for each joint."""
    return np.vstack(
        [
            np.column_stack([m.weights.get(joint, np.zeros(len(m.points))) for joint in JOINTS])
            for m in meshes
        ]
    )
