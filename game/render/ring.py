"""The arena, and a fighter standing on each of its two marks."""

from collections.abc import Sequence

from game.animation.contract import SEPARATION
from game.render.arena import Arena
from game.render.art import HALL
from game.render.boxer_model import Appearance, BoxerModel, ModelCache
from rules.core.inputs import PLAYERS

SHOULDER_TO_SHOULDER = 0.62


class Ring:
    def __init__(self, models: ModelCache) -> None:
        self.arena = Arena(models.art)
        self.arena.set_place(HALL)
        self.root = self.arena.scene
        self.corners = {player: self.root.attach_new_node(f"P{player}") for player in PLAYERS}
        """Each fighter's own space."""
        self.boxers: dict[int, BoxerModel] = {}
        self._models = models
        self.face_off()

    def set_characters(self, characters: Sequence[str]) -> None:
        for player, character in enumerate(characters, start=1):
            self.dress(player, character)

    def dress(self, player: int, character: str) -> None:
        """Stand a character on the player's mark."""
        self.place(player, Appearance.of(character, player, self._models.art.beasts))

    def place(self, player: int, appearance: Appearance) -> None:
        self.arena.set_place(HALL)
        self.boxers[player] = self._models.place(appearance, self.corners[player])

    def face_off(self) -> None:
        self.corners[1].set_pos_hpr((0, -SEPARATION / 2, 0), (0, 0, 0))
        self.corners[2].set_pos_hpr((0, SEPARATION / 2, 0), (180, 0, 0))

    def face_the_crowd(self) -> None:
        """Side by side, as seen from -Y, with 1P on the left."""
        self.corners[1].set_pos_hpr((-SHOULDER_TO_SHOULDER, 0, 0), (190, 0, 0))
        self.corners[2].set_pos_hpr((SHOULDER_TO_SHOULDER, 0, 0), (170, 0, 0))
