"""A whole boss, on the fighters' skeleton and with their gloves, shorts and boots."""

import numpy as np

from models.workshop import arms, trunk
from models.workshop.beasts import Beast, Piece
from models.workshop.decals import lay_on
from models.workshop.faces import EXPRESSIONS, Drawing, fitted
from models.workshop.fields import Floats, beyond, ellipsoid, moved, union
from models.workshop.head import MIDDLE, UP, VIEWER_RIGHT, evenly_lit
from models.workshop.meshes import Mesh, clip, mirrored, occluded, painted, refined, sculpt
from models.workshop.skeleton import rigid

BELLY = ellipsoid((0, 0.26, 1.1), (0.16, 0.26, 0.21))


def parts(beast: Beast) -> dict[str, list[Mesh]]:
    """Make a boss's meshes, by the names of the parts that the game shows and hides."""
    right_arm = arms.arm(beast) + arms.glove()
    return {
        "Head": _head(beast),
        "Body": _torso(beast) + trunk.shorts() + trunk.legs(beast),
        "Arm_R": right_arm,
        "Arm_L": [mirrored(mesh) for mesh in right_arm],
        **{f"Face_{name}": _face(beast, draw(beast)) for name, draw in EXPRESSIONS.items()},
    }


def _sculpted(piece: Piece, origin: Floats) -> Mesh:
    shape = moved(piece.shape, origin)
    return sculpt(shape, origin + piece.low, origin + piece.high, piece.triangles, piece.paint)


def _head(beast: Beast) -> list[Mesh]:
    skull = moved(beast.skull, MIDDLE)
    mesh = sculpt(skull, MIDDLE - (0.28, 0.19, 0.21), MIDDLE + 0.27, 1700, beast.skin)
    skin = painted(refined(mesh, skull, 0.05), (moved(beast.chin, MIDDLE), beast.pale))
    pieces = [_sculpted(piece, MIDDLE) for piece in beast.on_head]
    return rigid(occluded([*map(evenly_lit, skin), *pieces], skull), "head")


def _face(beast: Beast, drawing: Drawing) -> list[Mesh]:
    layers = [*beast.face_markings, *fitted(beast, drawing)]
    meshes = lay_on(moved(beast.skull, MIDDLE), MIDDLE, VIEWER_RIGHT, UP, layers)
    return rigid([evenly_lit(mesh) for mesh in meshes], "head")


def _torso(beast: Beast) -> list[Mesh]:
    field = union(*filter(None, (trunk.torso_field(beast), beast.paunch)), blend=0.03)
    whole = sculpt(field, (-0.42, -0.3, 0.66), (0.42, 0.36, 1.66), 1300, beast.skin)
    hide = painted(refined(clip(whole, beyond((0, 0, 0.86), UP)), field, 0.06), (BELLY, beast.pale))
    markings = lay_on(field, (0, 0, 1.18), VIEWER_RIGHT, UP, beast.chest_markings)
    on_back = [_sculpted(piece, np.zeros(3)) for piece in beast.on_back]
    return trunk.on_torso(hide + markings) + rigid(on_back, "chest")
