"""What stands behind the menus: the empty hall, or each player's fighter."""

from collections.abc import Sequence

from game.animation.faces import blinking, face_for
from game.animation.tracks import ClipFrame
from game.render import shots
from game.render.cameras import ALL_CAMERAS, NO_CAMERAS
from game.render.renderer import CameraPlacement, Renderer
from rules.core.inputs import PLAYERS, opponent_of

STANCE = "Stay"


def show_hall(renderer: Renderer) -> None:
    """Set up the next frame to show the empty hall across the whole window."""
    ring = renderer.ring
    for boxer in ring.boxers.values():
        boxer.hide_from(ALL_CAMERAS)
    renderer.compose({1: CameraPlacement(ring.root, shots.HALL)})


class Lineup:
    """A backdrop with each player's fighter in their half, seen from the front, looping a clip."""

    def __init__(self) -> None:
        self._clock = 0
        self._playing = dict.fromkeys(PLAYERS, (STANCE, 0))

    def play(self, player: int, clip: str) -> None:
        """Have this player's fighter loop a clip, starting now from its first frame."""
        self._playing[player] = clip, self._clock

    def tick(self) -> None:
        """Advance both fighters' clips by one tick."""
        self._clock += 1

    def show(self, renderer: Renderer, characters: Sequence[str]) -> None:
        """Set up the next frame to show the fighters as these characters, 1P's first."""
        ring, library = renderer.ring, renderer.library
        ring.set_characters(characters)
        ring.face_off()
        for player, (clip, began) in self._playing.items():
            boxer = ring.boxers[player]
            pose = ClipFrame.looping(library, clip, self._clock - began).pose(library)
            boxer.set_pose(pose, face_for(clip))
            if blinking(self._clock, player):
                boxer.blink()
            boxer.show_only_arms_to(NO_CAMERAS)
            boxer.hide_from(renderer.cameras([opponent_of(player)]))
        renderer.compose({p: CameraPlacement(ring.corners[p], shots.FRONT) for p in PLAYERS})
