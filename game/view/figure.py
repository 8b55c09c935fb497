"""One body in one colour, with its shadow, wearing whatever pose it is handed."""

from collections.abc import Mapping

import numpy as np
from attrs import frozen
from panda3d.core import (
    BitMask32,
    Character,
    Material,
    NodePath,
    OmniBoundingVolume,
    TransformState,
)

from game.animation.performer import Face
from game.animation.poses import Pose, Skeleton, side
from game.view import toon
from game.view.arena import SHADOW_ORDER
from game.view.cameras import hide_only_from
from game.view.marks import Marks
from rules.inputs import PLAYERS, Hand
from rules.replay import CHARACTERS
from ui.paint import TEAM, Colour, premultiplied

FLOOR = np.array([(1.0, 0, 0), (0, 1, 0)])
SHADOW = (0.16, 0.1, 0.4)


@frozen
class Costume:
    model: str
    colour: Colour
    """Of the gloves and kit."""
    team: int | None = None
    """Whose emblem it wears."""

    @classmethod
    def of(cls, character: str, player: int) -> "Costume":
        return cls(character, TEAM[player], player)

    @classmethod
    def on_show(cls, body: str) -> "Costume":
        """Any body in 2P's colour, as the artists' tool shows it."""
        return cls.of(body, 2) if body in CHARACTERS else cls.of_boss(body, TEAM[2])

    @classmethod
    def of_boss(cls, body: str, kit: Colour) -> "Costume":
        return cls(f"bosses/{body}", kit)


class Figure:
    def __init__(self, costume: Costume, skeleton: Skeleton, grounded: bool = True) -> None:
        self.root = NodePath(costume.model)
        self._model = toon.load_model(costume.model, self.root)
        self._skeleton = skeleton
        # Culling does not follow the pose, and would drop your own arms.
        self._model.node().set_bounds(OmniBoundingVolume())
        self._model.node().set_final(True)
        rig = self._model.find("**/+Character").node()
        assert isinstance(rig, Character)
        self._bundle = rig.get_bundle(0)
        self._joints = [NodePath(name) for name in skeleton.names]
        for joint in self._joints:
            self._bundle.control_joint(joint.name, joint.node())

        for team in set(PLAYERS) - {costume.team}:
            for emblem in self._model.find_all_matches(f"**/*_{team}P"):
                emblem.remove_node()
        self._arms = {hand: self._part(f"Arm_{side(hand)}") for hand in Hand}
        self._faces = {face: self._part(f"Face_{face}") for face in Face}
        solid = [self._part("Head"), self._part("Body")]
        kit = self._model.find_all_matches("**/Kit_*")
        self._behind_the_eye = [*solid, *kit, *self._faces.values()]
        self._dye(costume.colour)
        toon.shade(self._model, [*solid, *self._arms.values()], skinned=True)
        self._shadow = Marks("shadow", self.root) if grounded else None
        if self._shadow:
            self._shadow.root.set_bin("background", SHADOW_ORDER)

    def wear(
        self, pose: Pose, face: Face = Face.FOCUSED, charges: Mapping[Hand, float] = {}
    ) -> None:
        """`charges` light up the arms' outlines, from 0 to 1."""
        positions, rotations = (each.tolist() for each in self._skeleton.local(pose))
        for joint, position, rotation in zip(self._joints, positions, rotations, strict=True):
            place = TransformState.make_pos_quat_scale(tuple(position), tuple(rotation), (1, 1, 1))
            joint.set_transform(place)
        self._bundle.force_update()
        for expression, part in self._faces.items():
            part.show() if expression is face else part.hide()
        for hand, arm in self._arms.items():
            arm.set_shader_input("charge", float(charges.get(hand, 0)))
        if self._shadow:
            self._cast_shadow(self._shadow, pose)

    def show_only_arms_to(self, cameras: BitMask32) -> None:
        for part in self._behind_the_eye:
            hide_only_from(part, cameras)

    def hide_from(self, cameras: BitMask32) -> None:
        hide_only_from(self.root, cameras)

    def _part(self, name: str) -> NodePath:
        return self._model.find(f"**/{name}")

    def _dye(self, colour: Colour) -> None:
        red, green, blue, _ = (channel**2.2 for channel in premultiplied(colour))
        for name in ("team", "glove"):
            plain = self._model.find_material(name)
            dyed = Material(plain)
            dyed.set_base_color((red, green, blue, 1))
            self._model.replace_material(plain, dyed)

    def _cast_shadow(self, shadow: Marks, pose: Pose) -> None:
        places = self._skeleton.places(pose)
        x, y, _ = places[self._skeleton.index("chest")]
        shadow.add_square(np.array([x, y, 0]), FLOOR, 0.62, (*SHADOW, 0.4))
        for foot in ("foot.L", "foot.R"):
            x, y, z = places[self._skeleton.index(foot)]
            contact = min(1, max(0, 1.6 - 6 * z))
            shadow.add_square(np.array([x, y + 0.05, 0]), FLOOR, 0.22, (*SHADOW, 0.55 * contact))
        shadow.flush()


class Wardrobe:
    """Figures, made when first asked for and then kept."""

    def __init__(self, skeleton: Skeleton, grounded: bool = True) -> None:
        self._skeleton, self._grounded = skeleton, grounded
        self._figures: dict[Costume, Figure] = {}

    def dress(self, costume: Costume, mark: NodePath) -> Figure:
        """Stand a figure on `mark`, in place of whoever was there."""
        if costume not in self._figures:
            self._figures[costume] = Figure(costume, self._skeleton, self._grounded)
        for figure in self._figures.values():
            if figure.root.has_parent() and figure.root.parent == mark:
                figure.root.detach_node()
        self._figures[costume].root.reparent_to(mark)
        return self._figures[costume]
