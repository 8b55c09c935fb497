"""How an artist's face moves for each of our expressions, and for a blink."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from game.animation.faces import BLINK, Face, shapes_for
from game.animation.formats.expressions import shapes
from game.animation.formats.scene import Scene
from game.animation.formats.surfaces import Surface
from game.animation.quaternions import Floats


def face_moves(scene: Scene, surfaces: Sequence[Surface]) -> dict[str, Floats]:
    """Return how far each of the surfaces' points moves, for each face that the file can make."""
    offered, moves = shapes(scene), {}
    for face in (*Face, BLINK):
        by_mesh = defaultdict[int, Counter[int]](Counter)
        for name, amount in shapes_for(face, offered).items():
            for (mesh, target), weight in offered[name].items():
                by_mesh[mesh].update({target: amount * weight})
        if by_mesh:
            moves[face] = np.vstack(
                [each.morphed(by_mesh[scene.nodes[each.node]["mesh"]]) for each in surfaces]
            )
    return moves
