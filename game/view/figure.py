"""One fighter's body, in one team's colours, wearing whatever pose it is handed."""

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
from game.view.cameras import hide_only_from
from rules.inputs import Hand, opponent_of
from ui.paint import TEAM, premultiplied


class Figure:
    def __init__(self, character: str, player: int, skeleton: Skeleton, parent: NodePath) -> None:
        self.root = toon.load_model(character, parent)
        self._skeleton = skeleton
        # Culling does not follow the pose, and would drop your own arms.
        self.root.node().set_bounds(OmniBoundingVolume())
        self.root.node().set_final(True)
        rig = self.root.find("**/+Character").node()
        assert isinstance(rig, Character)
        self._bundle = rig.get_bundle(0)
        self._joints = [NodePath(name) for name in skeleton.names]
        for joint in self._joints:
            self._bundle.control_joint(joint.name, joint.node())

        for emblems in ("Kit", "Gloves"):
            self._part(f"{emblems}_{opponent_of(player)}P").remove_node()
        self._arms = {hand: self._part(f"Arm_{side(hand)}") for hand in Hand}
        self._faces = {face: self._part(f"Face_{face}") for face in Face}
        solid = [self._part("Head"), self._part("Body")]
        self._behind_the_eye = [*solid, self._part(f"Kit_{player}P"), *self._faces.values()]
        self._wear_colour(player)
        toon.shade(self.root, [*solid, *self._arms.values()], skinned=True)

    def wear(self, pose: Pose, face: Face = Face.FOCUSED) -> None:
        positions, rotations = self._skeleton.local(pose)
        for joint, position, rotation in zip(
            self._joints, positions.tolist(), rotations.tolist(), strict=True
        ):
            joint.set_transform(
                TransformState.make_pos_quat_scale(tuple(position), tuple(rotation), (1, 1, 1))
            )
        self._bundle.force_update()
        for expression, part in self._faces.items():
            part.show() if expression is face else part.hide()

    def show_only_arms_to(self, cameras: BitMask32) -> None:
        for part in self._behind_the_eye:
            hide_only_from(part, cameras)

    def charge(self, hand: Hand, level: float) -> None:
        """Light up an arm's outline, from 0 to 1."""
        self._arms[hand].set_shader_input("charge", level)

    def _part(self, name: str) -> NodePath:
        return self.root.find(f"**/{name}")

    def _wear_colour(self, player: int) -> None:
        red, green, blue, _ = (channel**2.2 for channel in premultiplied(TEAM[player]))
        for name in ("team", "glove"):
            plain = self.root.find_material(name)
            dyed = Material(plain)
            dyed.set_base_color((red, green, blue, 1))
            self.root.replace_material(plain, dyed)
