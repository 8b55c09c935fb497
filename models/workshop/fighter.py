"""A whole fighter, as the named parts that the game shows and hides."""

from itertools import product

from models.workshop import arms, head, trunk
from models.workshop.characters import Build
from models.workshop.decals import Patch, lay_on, star, stripes, stroke
from models.workshop.faces import EXPRESSIONS, Drawing, fitted
from models.workshop.meshes import Mesh, mirrored
from models.workshop.paints import TEAM, WHITE, Paint
from models.workshop.skeleton import rigid

PALE = Paint("#E6E8FF")


def _emblem(player: int, radius: float) -> list[Patch]:
    """Return the player's emblem, so that each team has a shape as well as a colour."""
    return [star(radius)] if player == 1 else stripes(radius)


def _kit_emblems(character: Build, player: int) -> list[Mesh]:
    # The pale edge shows it up on a vest of any colour.
    edge = [patch * 1.25 for patch in _emblem(1, 0.074)] if player == 1 else stripes(0.074, 0.008)
    on_vest = [(patch, PALE) for patch in edge] + [(p, TEAM) for p in _emblem(player, 0.074)]
    on_brow = [(patch, WHITE) for patch in _emblem(player, 0.026)]
    front = head.VIEWER_RIGHT, head.UP
    return [
        *trunk.on_torso(lay_on(trunk.torso_field(character), (0, 0, 1.2), *front, on_vest)),
        *rigid(lay_on(head.HEADGEAR, head.BROW, *front, on_brow), "head"),
    ]


def _laces() -> Drawing:
    crossings = product((-0.028, 0, 0.028), (-0.011, 0.011))
    return [
        (stroke((-0.024, y - rise), (0, y), (0.024, y + rise), 0.004), WHITE)
        for y, rise in crossings
    ]


def glove_emblems(player: int) -> dict[str, list[Mesh]]:
    """Make the emblems and laces on a player's gloves, by the names of their parts."""
    drawing = [(patch, WHITE) for patch in _emblem(player, 0.048)]
    back = lay_on(arms.FIST, arms.BADGE, (0, -1, 0), (1, 0, 0), drawing)
    palm = lay_on(arms.FIST, arms.PALM, (0, 1, 0), (1, 0, 0), _laces())
    right = rigid(back + palm, "hand.R")
    return {f"Glove_R_{player}P": right, f"Glove_L_{player}P": [mirrored(mesh) for mesh in right]}


def parts(character: Build, hairstyle: str) -> dict[str, list[Mesh]]:
    """Make a fighter's meshes, by the names of the parts that the game shows and hides."""
    right_arm = arms.arm(character) + arms.glove()
    return {
        "Head": head.head(hairstyle),
        "Body": trunk.torso(character) + trunk.shorts() + trunk.legs(character),
        "Arm_R": right_arm,
        "Arm_L": [mirrored(mesh) for mesh in right_arm],
        **{
            f"Face_{name}": head.face(fitted(character, draw(character)))
            for name, draw in EXPRESSIONS.items()
        },
        **{f"Kit_{player}P": _kit_emblems(character, player) for player in (1, 2)},
        **glove_emblems(1),
        **glove_emblems(2),
    }
