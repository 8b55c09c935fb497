"""The arena, and a fighter standing on each of its two marks."""

from collections.abc import Mapping

from game.animation.contract import SEPARATION
from game.animation.poses import Skeleton
from game.view.arena import Arena
from game.view.figure import Costume, Figure, Wardrobe
from rules.inputs import PLAYERS

SHOULDER_TO_SHOULDER = 0.62


class Ring:
    def __init__(self, skeleton: Skeleton) -> None:
        self.arena = Arena()
        self.root = self.arena.scene
        self.corners = {player: self.root.attach_new_node(f"P{player}") for player in PLAYERS}
        """Each fighter's own space."""
        self.figures: dict[int, Figure] = {}
        self._wardrobe = Wardrobe(skeleton)
        self.face_off()

    def cast(self, characters: Mapping[int, str]) -> None:
        for player, character in characters.items():
            self.dress(player, Costume.of(character, player))

    def dress(self, player: int, costume: Costume) -> None:
        self.figures[player] = self._wardrobe.dress(costume, self.corners[player])

    def face_off(self) -> None:
        self.corners[1].set_pos_hpr((0, -SEPARATION / 2, 0), (0, 0, 0))
        self.corners[2].set_pos_hpr((0, SEPARATION / 2, 0), (180, 0, 0))

    def face_the_crowd(self) -> None:
        """Side by side, as seen from -Y, with 1P on the left."""
        self.corners[1].set_pos_hpr((-SHOULDER_TO_SHOULDER, 0, 0), (190, 0, 0))
        self.corners[2].set_pos_hpr((SHOULDER_TO_SHOULDER, 0, 0), (170, 0, 0))
