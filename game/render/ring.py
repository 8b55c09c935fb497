"""The arena, and a fighter standing on each of its two marks."""

from collections.abc import Sequence

from panda3d.core import TransformState

from game.animation.contract import SEPARATION
from game.render.arena import Arena
from game.render.art import HALL
from game.render.boxer_model import Appearance, BoxerModel, ModelCache
from rules.core.inputs import PLAYERS

SHOULDER_TO_SHOULDER = 0.62
FACING_OFF = {
    1: TransformState.make_pos_hpr((0, -SEPARATION / 2, 0), (0, 0, 0)),
    2: TransformState.make_pos_hpr((0, SEPARATION / 2, 0), (180, 0, 0)),
}


class Ring:
    """An arena with a mark for each player, and the boxers who stand on those marks."""

    def __init__(self, models: ModelCache) -> None:
        self.arena = Arena(models.art)
        self.arena.set_place(HALL)
        self.root = self.arena.scene
        self.corners = {player: self.root.attach_new_node(f"P{player}") for player in PLAYERS}
        """Each player's mark: the node that is their fighter's own space."""
        self.boxers: dict[int, BoxerModel] = {}
        self._models = models
        self.face_off()

    def set_characters(self, characters: Sequence[str]) -> None:
        """Stand these characters on the players' marks, 1P's first."""
        for player, character in enumerate(characters, start=1):
            self.dress(player, character)

    def dress(self, player: int, character: str) -> None:
        """Stand a character on the player's mark."""
        self.place(player, Appearance.of(character, player, self._models.art.beasts))

    def place(self, player: int, appearance: Appearance) -> None:
        """Stand a boxer with this appearance on the player's mark, in place of any other."""
        self.arena.set_place(HALL)
        self.boxers[player] = self._models.place(appearance, self.corners[player])

    def face_off(self) -> None:
        """Move the two marks so that the fighters face each other at fighting distance."""
        for player, place in FACING_OFF.items():
            self.corners[player].set_transform(place)

    def face_the_crowd(self) -> None:
        """Move the two marks side by side, facing -Y, with 1P on the left as seen from there."""
        self.corners[1].set_pos_hpr((-SHOULDER_TO_SHOULDER, 0, 0), (190, 0, 0))
        self.corners[2].set_pos_hpr((SHOULDER_TO_SHOULDER, 0, 0), (170, 0, 0))
