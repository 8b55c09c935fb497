"""A whole rival, on the fighters' skeleton and with their gloves and expressions."""

from collections.abc import Callable, Sequence

from attrs import Factory, frozen

from models.workshop import arms
from models.workshop.characters import Build
from models.workshop.decals import lay_on
from models.workshop.faces import EXPRESSIONS, Drawing, fitted
from models.workshop.fields import (
    Field,
    beyond,
    both_sides,
    ellipsoid,
    grown,
    outside,
    overlap,
    union,
)
from models.workshop.fighter import glove_emblems
from models.workshop.head import MIDDLE, NOSE, UP, VIEWER_RIGHT, evenly_lit
from models.workshop.meshes import Mesh, mirrored, occluded
from models.workshop.paints import Paint
from models.workshop.shapes import ball, pair, placed, shaped
from models.workshop.skeleton import Point, rigid

ORIGIN = 0, 0, 0


@frozen(kw_only=True)
class Rival(Build):
    """A rival's body. Its head is made about the origin, at the fighters' size, and then placed."""

    skull: Field
    nose: Field = NOSE
    ear: tuple[float, float] | None = (0.152, 0.036)
    """How far out each ear is, and its radius."""
    head_size: float = 1
    head_shift: Point = ORIGIN
    on_head: Callable[[], list[Mesh]]
    at_rest: Callable[[Build], Drawing]
    """The rival's own expression, which takes the place of the fighters' focused one."""
    markings: Callable[[], Drawing] = list
    """What is drawn on the face under every expression."""
    outfit: Callable[[Build], list[Mesh]]
    """The skinned trunk and legs."""
    sleeve: Sequence[tuple[float, Paint]] = Factory(tuple)

    def parts(self) -> dict[str, list[Mesh]]:
        """Make the meshes, by the names of the parts that the game shows and hides."""
        right_arm = arms.arm(self, self.sleeve) + arms.glove()
        expressions = EXPRESSIONS | {"focused": self.at_rest}
        return {
            "Head": self._on_neck(self._skin() + self.on_head()),
            "Body": self.outfit(self),
            "Arm_R": right_arm,
            "Arm_L": [mirrored(mesh) for mesh in right_arm],
            **{f"Face_{name}": self._face(draw(self)) for name, draw in expressions.items()},
            **glove_emblems(1),
            **glove_emblems(2),
        }

    def _skin(self) -> list[Mesh]:
        head = shaped(self.skull, self.skin, 1000)
        meshes = [evenly_lit(head), shaped(self.nose, self.skin.shaded("#FFEAE4"), 130)]
        if self.ear:
            x, size = self.ear
            lobe = ball(self.skin, (x, 0.01, -0.025), (0.8 * size, 0.5 * size, size))
            hollow = (x + 0.15 * size, 0.01 + 0.35 * size, -0.025), (0.4 * size, 0.006, 0.55 * size)
            meshes += pair(lobe, ball(self.skin.shaded("#F0C8C4"), *hollow, sides=8))
        return meshes

    def _face(self, drawing: Drawing) -> list[Mesh]:
        layers = [*self.markings(), *fitted(self, drawing)]
        drawn = lay_on(self.skull, ORIGIN, VIEWER_RIGHT, UP, layers)
        return self._on_neck([evenly_lit(mesh) for mesh in drawn])

    def _on_neck(self, meshes: Sequence[Mesh]) -> list[Mesh]:
        return rigid(placed(meshes, MIDDLE + self.head_shift, self.head_size), "head")


def scalp(skull: Field, thickness: float, hairline: float = 0.105) -> Field:
    """Return short hair over a skull, from this height on the forehead down to the nape."""
    face = ellipsoid((0, 0.15, -0.04), (0.145, 0.16, hairline + 0.045))
    ears = both_sides(ellipsoid((0.17, 0.01, -0.05), (0.09, 0.05, 0.065)))
    above_nape = beyond((0, 0, -0.05), (0, -0.4, 1))
    return overlap(grown(skull, thickness), above_nape, outside(union(face, ears)), blend=0.012)


def hair(field: Field, paint: Paint, triangles: int) -> list[Mesh]:
    """Mesh a shape of hair or fur, with shade between its locks."""
    return occluded([shaped(field, paint, triangles)], field)
