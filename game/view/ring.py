"""The arena, and a fighter standing on each of its two marks."""

from collections.abc import Mapping

import numpy as np
from panda3d.core import BitMask32, NodePath

from game.animation.contract import SEPARATION
from game.animation.performer import Face
from game.animation.poses import Pose, Skeleton
from game.view import toon
from game.view.cameras import hide_only_from
from game.view.figure import Figure
from game.view.marks import Marks
from rules.inputs import PLAYERS
from rules.replay import CHARACTERS
from ui.resources import load_shader

FLOOR = np.array([(1.0, 0, 0), (0, 1, 0)])
SHADOW = (0.16, 0.1, 0.4)
SHOULDER_TO_SHOULDER = 0.62

# Drawn in this order, before the fighters.
BACKDROP_ORDER, ROPES_ORDER, SHADOW_ORDER, WAVES_ORDER = range(4)


class Ring:
    def __init__(self, skeleton: Skeleton) -> None:
        self.root = NodePath("ring")
        toon.light(self.root)
        self.arena = self.root.attach_new_node("arena")
        _build_arena(self.arena)
        self.corners = {player: self.root.attach_new_node(f"P{player}") for player in PLAYERS}
        """Each fighter's own space."""
        self.figures: dict[int, Figure] = {}
        self._skeleton = skeleton
        self._wardrobe = {
            (character, player): Figure(character, player, skeleton, NodePath("wings"))
            for character in CHARACTERS
            for player in PLAYERS
        }
        self._shadows = {player: Marks("shadow", self.corners[player]) for player in PLAYERS}
        for shadows in self._shadows.values():
            shadows.root.set_bin("background", SHADOW_ORDER)
        self.face_off()

    def cast(self, characters: Mapping[int, str]) -> None:
        for figure in self.figures.values():
            figure.root.detach_node()
        self.figures = {player: self._wardrobe[characters[player], player] for player in PLAYERS}
        for player, figure in self.figures.items():
            figure.root.reparent_to(self.corners[player])

    def face_off(self) -> None:
        self.corners[1].set_pos_hpr((0, -SEPARATION / 2, 0), (0, 0, 0))
        self.corners[2].set_pos_hpr((0, SEPARATION / 2, 0), (180, 0, 0))

    def face_the_crowd(self) -> None:
        """Side by side, as seen from -Y, with 1P on the left."""
        self.corners[1].set_pos_hpr((-SHOULDER_TO_SHOULDER, 0, 0), (190, 0, 0))
        self.corners[2].set_pos_hpr((SHOULDER_TO_SHOULDER, 0, 0), (170, 0, 0))

    def hide_from(self, player: int, cameras: BitMask32) -> None:
        for node in (self.figures[player].root, self._shadows[player].root):
            hide_only_from(node, cameras)

    def pose(self, player: int, pose: Pose, face: Face = Face.FOCUSED) -> None:
        self.figures[player].wear(pose, face)
        places, shadows = self._skeleton.places(pose), self._shadows[player]
        x, y, _ = places[self._skeleton.index("chest")]
        shadows.add_square(np.array([x, y, 0]), FLOOR, 0.62, (*SHADOW, 0.4))
        for foot in ("foot.L", "foot.R"):
            x, y, z = places[self._skeleton.index(foot)]
            contact = float(np.clip(1.6 - 6 * z, 0, 1))
            shadows.add_square(np.array([x, y + 0.05, 0]), FLOOR, 0.22, (*SHADOW, 0.55 * contact))
        shadows.flush()


def _build_arena(parent: NodePath) -> None:
    arena = toon.load_model("arena", parent)
    backdrop, ropes = arena.find("**/Backdrop"), arena.find("**/Ring")
    backdrop.set_shader(load_shader("mural"))
    backdrop.set_bin("background", BACKDROP_ORDER)
    backdrop.set_depth_write(False)
    backdrop.set_depth_test(False)
    toon.shade(ropes, [ropes], skinned=False)
    ropes.set_bin("background", ROPES_ORDER)
